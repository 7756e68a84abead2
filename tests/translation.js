// Lets a test that is written in English find its way in another language.
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "../web/node_modules/@fluent/bundle/esm/index.js";

const CATALOGUE = new URL("../crates/words/catalogue/", import.meta.url);
export const LANGUAGES = readdirSync(CATALOGUE);
/** Enough to give the names of buttons and fields that have an argument. */
const SAMPLES = [{ side: "white", what: "code", count: 1 }, { side: "black", what: "invitation", count: 1 }];

/** Gives a function from a message's id and arguments to its text. */
export function catalogue(language) {
  const bundle = new FluentBundle(language, { useIsolating: false, functions: { GROUPED: ([number]) => number } });
  const folder = new URL(`${language}/`, CATALOGUE);
  const text = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
  bundle.addResource(new FluentResource(text));
  const say = (id, values) => bundle.formatPattern(bundle.getMessage(id).value, values, []);
  return Object.assign(say, { ids: [...text.matchAll(/^([a-z][\w-]*) =/gm)].map((match) => match[1]) });
}

/** Gives a function from an English message, or else its start, to a pattern for whatever the language has for it. */
export function translator(language) {
  if (!LANGUAGES.includes(language) || language === "en") return (english) => english;
  const [en, own] = ["en", language].map(catalogue);
  const pairs = en.ids.filter((id) => own.ids.includes(id)).flatMap((id) => SAMPLES.map((values) => [en(id, values), own(id, values)]));
  const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&").replace(/\s/g, "\\s");
  return (english, { exact } = {}) => {
    const whole = pairs.filter(([text]) => text === english);
    const fitting = whole.length ? whole : pairs.filter(([text]) => text.startsWith(english));
    const choices = [...new Set(fitting.map(([, text]) => escaped(text)))].join("|") || escaped(english);
    return new RegExp(exact ? `^(${choices})$` : choices, "u");
  };
}
