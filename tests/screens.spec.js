// Every screen, empty and full, at every size, in both themes and with large text. One page is resized throughout.
// With OUTPOST_SHOTS set to a folder, each is also photographed there.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { misfits } from "./fit.js";
import { expect, LEGAL, RIVAL, STUDY, test } from "./site.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SIZES = [
  { width: 320, height: 568, isTouch: true },
  { width: 390, height: 844, isTouch: true },
  { width: 768, height: 1024, isTouch: true },
  { width: 844, height: 390, isTouch: true },
  { width: 1280, height: 800, isTouch: false },
];
/** axe is slow, so it sees each theme at one width. */
const AXE_WIDTHS = { light: 1280, dark: 390 };
const LONG_NAMES = `[White "Maximiliana Featherstonehaugh"]\n[Black "Rameshbabu Praggnanandhaa"]\n[WhiteElo "1834"]\n[Date "2024.03.09"]\n\n${LEGAL}`;

const link = (address) => (site) => site.page.goto(`#/${address}`);
const links = (...addresses) => Object.fromEntries(addresses.map((address) => [address || "home", link(address)]));

/** The screens that show what is stored. */
const RECORDS = links("rating", "library", "train", "today", "progress", "mistakes", "openings", "endgames");

/** Each is reached from the one before. */
const TOURS = {
  "empty pages": {
    welcome: async (site) => {
      await site.page.goto("");
      await site.button("I have a rating").click();
    },
    skipped: (site) => site.button("Skip").click(),
    ...RECORDS,
    ...links("new", "levels", "build", "settings", "opponent", "explorer", "openings?search=italian", "play?bot=nobody"),
  },
  "full pages": {
    imported: async (site) => {
      await site.seedFirstFormat();
      await site.importText(LONG_NAMES);
      await expect(site.result).toContainText("Added 1 game");
    },
    import: (site) => site.button("Import").click(),
    ...links(""),
    ...RECORDS,
  },
  games: {
    game: async (site) => {
      await site.play({ bot: "none", time: "30+0" });
      await site.move("e2e4", "e7e5", "g1f3");
    },
    resigning: (site) => site.button("Resign").click(),
    ended: (site) => site.button("White").click(),
    coach: async (site) => {
      await site.play({ bot: "warm-up" });
      await site.menu("Coach");
    },
    menu: (site) => site.button("Menu").click(),
    brawl: async (site) => {
      await site.page.goto("#/brawl");
      await site.button("Pause").click();
    },
  },
  analysis: {
    ...links("sandbox", "analysis"),
    variations: async (site) => {
      await site.analyse({ pgn: "1. e4 (1. d4 d5 {Solid}) e5 2. Nf3 *" });
      await site.tab("Moves").click();
    },
    review: async (site) => {
      await site.analyse({ pgn: LONG_NAMES, review: 1 });
      await expect(site.review).toBeVisible();
    },
    verdict: (site) => site.button("Next mistake").click(),
    notes: (site) => site.tab("Notes").click(),
    share: (site) => site.menu("Share"),
  },
  preparation: {
    selecting: async (site) => {
      await site.importText(RIVAL + LONG_NAMES);
      await site.button("Select").click();
      await site.games.first().getByRole("checkbox").check();
    },
    explorer: async (site) => {
      await site.page.goto("#/explorer?line=e4");
      await expect(site.page.locator(".played.total")).toBeVisible();
    },
    filter: (site) => site.button("Filter").click(),
    editor: async (site) => {
      await site.page.goto("#/openings");
      await site.button("New repertoire").click();
      await site.button("Start on the board").click();
      await site.type("1. e4 e5 2. Ba6 Nxa6 3. d4");
    },
    details: (site) => site.menu("Game details"),
    repertoire: async (site) => {
      await site.button("Close").click();
      await site.link("Done").click();
      await expect(site.page.getByText("It has checked")).toBeVisible();
    },
    ...links("opponent?name=Bo"),
  },
  exercises: {
    card: async (site) => {
      await site.seedFirstFormat();
      await site.page.goto("#/mistakes?cause=any");
    },
    ...links("puzzles", "endgames?drill=lucena"),
    rehearsal: async (site) => {
      await site.page.goto("#/openings");
      await site.link("Recall").click();
      await expect(site.feedback).toBeVisible();
    },
  },
  "first steps": {
    ...links("learn", "learn?task=rook-3", "friend", "friend?by=link"),
    sending: async (site) => {
      await site.button("Start").click();
      await site.move("e2e4");
    },
  },
  lessons: {
    ...links("lessons"),
    author: (site) => site.importLesson(STUDY),
    sharing: (site) => site.button("Share").click(),
    chapter: async (site) => {
      await site.button("Close").click();
      await site.button("Edit").nth(1).click();
    },
    reading: async (site) => {
      await site.button("Close").click();
      await site.link("Try it as a pupil").click();
    },
    solving: (site) => site.page.getByLabel("Chapter").selectOption({ index: 1 }),
    result: async (site) => {
      await site.menu("My result");
      await site.page.getByLabel("Your name").fill("Maximiliana Featherstonehaugh");
    },
    class: async (site) => {
      const code = await site.copied("Code");
      await site.page.goto("#/lessons");
      await site.link("Edit").click();
      await site.page.getByLabel("Paste their codes").fill(code);
      await site.button("Add to the table").click();
    },
    worksheet: (site) => site.link("Worksheet").click(),
  },
  embeds: links("play?embed=1"),
};

async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const result = await page.evaluate(() => window.axe.run({ iframes: false, preload: false, resultTypes: ["violations"] }));
  return result.violations.flatMap(({ id, nodes }) => nodes.map((node) => `axe, ${id}: ${node.html}`));
}

/** Gives each fault once, with the settings under which it shows. */
async function audit(page, tools, name) {
  const faults = new Map();
  for (const percent of [200, 100]) {
    await tools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
    for (const { width, height, isTouch } of SIZES) {
      await tools.send("Emulation.setTouchEmulationEnabled", { enabled: isTouch });
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        const found = await page.evaluate(misfits, isTouch);
        if (percent === 100 && width === AXE_WIDTHS[colorScheme]) found.push(...(await violations(page)));
        const setting = `${width}-${percent}-${colorScheme}`;
        for (const fault of new Set(found)) faults.set(fault, [...(faults.get(fault) ?? []), setting]);
        const isPictured = colorScheme === "light" || (percent === 100 && width === AXE_WIDTHS.dark);
        if (process.env.OUTPOST_SHOTS && isPictured) await page.screenshot({ path: `${process.env.OUTPOST_SHOTS}/${name.replace(/\W/g, "_")}-${setting}.png` });
      }
    }
  }
  return [...faults].map(([fault, settings]) => `${name}: ${fault} (${settings.join(" ")})`);
}

test.use({ reducedMotion: "reduce" });

for (const [tour, screens] of Object.entries(TOURS)) {
  test(`${tour} fit every size and pass axe`, async ({ context, page, site }) => {
    test.setTimeout(600_000);
    const tools = await context.newCDPSession(page);
    const faults = [];
    for (const [name, reach] of Object.entries(screens)) {
      await reach(site);
      await expect(page.locator("h1")).toBeAttached();
      await expect(page.locator(".loading")).toHaveCount(0);
      faults.push(...(await audit(page, tools, `${tour}, ${name}`)));
    }
    expect(faults).toEqual([]);
  });
}

test("the check of fit finds each kind of fault", async ({ page }) => {
  await page.setContent(`
    <style>button { width: 50px; height: 50px; white-space: nowrap }</style>
    <p style="width: 200vw">wide</p>
    <div style="height: 20px; overflow: hidden"><button>a</button></div>
    <div><button>b</button><button style="margin-left: -20px">c</button></div>
    <button style="height: 40px">d</button><button>a long label</button><button>ok</button>`);
  expect(await page.evaluate(misfits, true)).toEqual([
    "the page scrolls sideways",
    "button. “a” is clipped",
    "button. “b” overlaps button. “c”",
    "button. “d” is a small target",
    "button. “a long label” is narrower than its text",
  ]);
});
