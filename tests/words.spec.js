// Every screen in the pseudo-language, where each word of the catalogue ends in a mark that cannot be seen.
// A word without it has bypassed the catalogue, unless it is notation or somebody's data.
import { readFileSync } from "node:fs";
import { expect, LEGAL, RIVAL, STUDY, test } from "./site.js";
import { GUEST, inspectTour, LONG_NAMES, TOURS } from "./tours.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1].trim());
const GAMES = [LEGAL, RIVAL, STUDY, LONG_NAMES, read("../crates/app/src/repertoire/ready.pgn")].join("\n");
/** Whole names and comments, the longest first, so that no word of theirs excuses the same word elsewhere. */
const DATA = [
  ...found(GAMES, /\[\w+ "(.*)"\]/g).flatMap((tag) => [tag, ...tag.split(": ")]),
  ...found(GAMES, /\{([^}]*)\}/g),
  ...found(read("../crates/tutor/src/opening_names.txt"), /^...(.+)/gm).flatMap((name) => [name, name.split(/[:,]/)[0]]),
  ...found(read("../crates/app/src/training/middlegame/examples.tsv"), /([^\t]+\t[^\t]+)\t\d+$/gm).flatMap((players) => players.split("\t")),
  ...[GUEST, "Solid", "“bot”", "“nobody”", "lichess", "chess.com", "relay.damus.io", "nos.lol", "relay.primal.net", "stun.cloudflare.com"],
  ...Array.from({ length: 12 }, (_, month) => new Date(2000, month).toLocaleString("en", { month: "short" })),
  ...["Deutsch", "English", "Español", "Français", "Português"],
  // Examples of a query, which is the same in every language.
  ...["KRPvKR", "elo>2400 eco:B90-B99", "elo>2400 year:2000-2025"],
].sort((one, other) => other.length - one.length);
const NOTATION = /\b([KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](=[QRBN])?|[A-E]\d\d)\b|(\w{1,8}\/){7}\w{1,8}( [wb] \S+)?|https?:\S+/g;

/** All that can be read or heard, apart from what has been typed or is there to be copied. */
function texts() {
  const ATTRIBUTES = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext", "title", "placeholder", "alt"];
  const elements = [...document.body.querySelectorAll("*")].filter((element) => !element.closest("script, style, #pieces"));
  const ownText = (element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
  const generated = (element) => ["::before", "::after"].map((part) => getComputedStyle(element, part).content).filter((content) => content.startsWith('"'));
  const said = (element) => [
    ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""),
    ...(element.matches("textarea") ? [] : ownText(element)),
    ...generated(element),
  ];
  return [...new Set([document.title, ...elements.flatMap(said)])];
}

function bypassesCatalogue(text) {
  const hasPlainWord = (rest) => /(?<!\p{L})[A-Za-z]{2,}(?![\p{L}\d\u200b])/u.test(rest.replace(NOTATION, ""));
  return hasPlainWord(text) && hasPlainWord(DATA.reduce((rest, datum) => rest.replaceAll(datum, " "), text));
}

test.use({ locale: "en-XA", reducedMotion: "reduce" });

for (const tour of Object.keys(TOURS)) {
  test(`${tour} take every word from the catalogue`, async ({ page, site }) => {
    const inspect = async (name) => (await page.evaluate(texts)).filter(bypassesCatalogue).map((text) => `${name}: ${text}`);
    expect(await inspectTour(site, tour, inspect)).toEqual([]);
  });
}

test("the check tells plain words from marked ones, notation and data", () => {
  const samples = ["Play", "Play\u200b again", "Play\u200b Nf3", "Sicilian Defense", "Defense", "Ann: Nbd7"];
  expect(samples.filter(bypassesCatalogue)).toEqual(["Play", "Play\u200b again", "Defense"]);
});
