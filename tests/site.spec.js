import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, SCHOLAR, test } from "./site.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SCREENS = [
  ...["", "levels", "build", "brawl", "sandbox", "rating", "play?bot=none&time=5+0", "play?bot=nobody"],
  ...["analysis", "library", "train", "progress", "settings", "mistakes", "mistakes?cause=any", "puzzles"],
  ...["openings?search=italian", "endgames", "endgames?drill=lucena", "play?embed=1"],
];

/** States that no link opens. */
const STATES = {
  review: async (site) => {
    await site.analyse({ pgn: SCHOLAR, review: 1 });
    await expect(site.review).toBeVisible();
  },
  verdict: (site) => site.button("Next mistake").click(),
  share: (site) => site.menu("Share"),
  import: async (site) => {
    await site.page.goto("#/library");
    await site.button("Import").click();
  },
  rehearsal: async (site) => {
    await site.page.goto("#/openings");
    await site.link("Recall").click();
    await expect(site.feedback).toBeVisible();
  },
  coach: async (site) => {
    await site.play({ bot: "warm-up" });
    await site.menu("Coach");
  },
};

test("a bad link says what is wrong with it, as text", async ({ page, site }) => {
  const links = {
    "play?bot=<b>x</b>": "“bot” parameter is wrong: there is no bot called “<b>x</b>”",
    "play?time=soon": "“time”",
    "play?fen=8/8/8/8/8/8/8/8 w": "has no king",
    "play?game=abc": "No game “abc” is saved",
    nowhere: "no page called “nowhere”",
  };
  for (const [link, message] of Object.entries(links)) {
    await page.goto(`#/${link}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(site.board).toHaveCount(0);
  }
});

test("a damaged record is reported and left as it is", async ({ page, site }) => {
  await page.goto("");
  await page.evaluate(() => localStorage.setItem("outpost:preferences", "{broken"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("“outpost:preferences” is damaged");
  await site.choice("Play as", "Black").click();
  await site.link("Easy").click();
  await expect(site.moves).toHaveCount(1);
  expect(await page.evaluate(() => localStorage.getItem("outpost:preferences"))).toBe("{broken");
});

test("with storage denied a game still plays, and the page says that nothing is saved", async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } });
  });
  await site.play({ bot: "warm-up" });
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await site.button("Dismiss").click();
  await site.move("e2e4");
  await expect(site.moves).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game open in two tabs is the same game in both", async ({ context, page, site }) => {
  await site.play({ bot: "none" });
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("grid")).toBeVisible();
  await site.move("e2e4");
  await expect(other.locator(".san")).toHaveText(["e4"]);
  for (const name of ["e7", "e5"]) await other.locator(`[data-square=${name}]`).click();
  await expect(site.moves).toHaveText(["e4", "e5"]);
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 390]]) {
  test(`every screen fits ${width} px and passes axe in the ${colorScheme} theme`, async ({ page, site }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    await site.seedFirstFormat();
    const audit = async (name) => {
      await expect(page.locator("h1")).toBeAttached();
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
      await page.evaluate(AXE);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, preload: false }));
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)), name).toEqual([]);
    };
    for (const screen of SCREENS) {
      await page.goto("about:blank");
      await page.goto(`#/${screen}`);
      await audit(screen);
    }
    await page.goto("about:blank");
    for (const [name, reach] of Object.entries(STATES)) {
      await reach(site);
      await audit(name);
    }
  });
}
