// The site in each language, and the ways of choosing one. The catalogue itself is checked natively.
import { readFile } from "node:fs/promises";
import { built, host } from "./host.js";
import { expect, SCHOLAR, Site, test } from "./site.js";
import { catalogue, LANGUAGES } from "./translation.js";

const ROOK_CHAPTER = ["e2e7", "c6c3 c3g3", "a1a5 a5e5 e5e8 e8h8", "d1c1 c1c7 c7d7", "a1a6 a6c6 h1h4"];
const [de, fr, ru] = ["de", "fr", "ru"].map(catalogue);
const shown = (page) => page.locator("html");
const choice = (page) => page.locator(".language-choice select");

test.use({ reducedMotion: "reduce" });

for (const language of LANGUAGES.filter((tag) => tag !== "en")) {
  test.describe(() => {
    test.use({ locale: language });

    test(`a browser in ${language} gets the first chapter, a game and its review in that language alone`, async ({ page, site }) => {
      const [say, fetched] = [catalogue(language), []];
      const [, queen, , bishop, knight] = say("language-letters").split(" ");
      page.on("request", (request) => fetched.push(...(request.url().match(/[\w-]+\.ftl/) ?? [])));
      await page.goto("#/learn?task=rook-1");
      await expect(shown(page)).toHaveAttribute("lang", language);
      for (const [index, moves] of ROOK_CHAPTER.entries()) {
        await expect(page.locator(".panel")).toContainText(say("course-prompt", { id: `rook-${index + 1}` }));
        await site.move(...moves.split(" "));
        await expect(site.feedback).toContainText(say("course-well-done"));
        await page.locator(".panel-next .primary").press("Enter");
      }
      await expect(page).toHaveURL(/bishop-1/);

      await site.play({ bot: "none" });
      await site.type("Nf3");
      await expect(page.locator(".response")).toHaveText(say("san-unreadable", { text: "Nf3" }));
      const moves = ["e4", "e5", `${bishop}c4`, `${knight}c6`, `${queen}h5`, `${knight}f6`, `${queen}xf7#`];
      for (const move of moves) await site.type(move);
      await expect(site.moves).toHaveText(moves);
      await site.button("Review").or(site.link("Review")).click();
      await site.button("Start review").click();
      await expect(page.locator(".judgement")).toContainText(say("analysis-judgement-of-move", { san: `3... ${knight}f6`, grade: "blunder" }));
      await expect(page.locator(".proof")).toContainText(say("step-punishes-mate", { move: `4. ${queen}xf7#`, count: 1 }));

      await site.menu("Share");
      expect(await readFile(await site.download("Save PGN"), "utf8")).toMatch(/2\. Bc4\b[^]*\bNf6\b/);
      expect(fetched).toEqual([`${language}.ftl`]);
    });
  });
}

test("a link's language lasts in its tab alone, and a game and its review go on in another", async ({ context, page, site }) => {
  await site.play({ bot: "none", lang: "fr-CA" });
  await site.move("g1f3");
  await page.reload();
  await expect(site.moves).toHaveText(["Cf3"]);
  await page.goto(`${page.url()}&lang=ru`);
  await expect(site.moves).toHaveText(["Кf3"]);
  await expect(shown(page)).toHaveAttribute("lang", "ru");
  await expect(page.locator(".masthead")).toContainText(ru("site-train"));

  const next = new Site(await context.newPage());
  await next.page.goto("#/library?lang=tlh");
  await expect(next.games).toHaveCount(1);
  await expect(shown(next.page)).toHaveAttribute("lang", "en");
});

test("Settings changes the language, which another tab takes up after its game, and a backup brings along", async ({ context, page, site, other }) => {
  const playing = new Site(await context.newPage());
  await playing.play({ bot: "none" });
  await page.goto("#/settings?lang=fr");
  await choice(page).selectOption("Deutsch");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(de("settings-title"));
  await expect(choice(page)).toBeFocused();
  await page.reload();
  await expect(shown(page)).toHaveAttribute("lang", "de");

  await playing.type("Nf3");
  await expect(playing.moves).toHaveText(["Nf3"]);
  await playing.page.goto("#/train");
  await expect(playing.page.getByRole("heading", { level: 1 })).toHaveText(de("training-title"));

  await other.restore(await readFile(await site.download(de("settings-save-backup")), "utf8"));
  await expect(other.page.getByRole("heading", { level: 1 })).toHaveText(de("settings-title"));
  await choice(other.page).selectOption({ index: 0 });
  await expect(other.page.getByRole("heading", { level: 1 })).toHaveText("Settings");
});

test.describe(() => {
  test.use({ locale: "de-AT", serviceWorkers: "allow" });

  test("the language works offline after one visit, and one that cannot be fetched is refused", async ({ page, site }) => {
    const asked = [];
    const server = await host({ read: (name) => (asked.push(name), built(name)) });
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    expect([...new Set(asked.filter((name) => name.endsWith(".ftl")))]).toEqual(["words/de.ftl"]);

    await page.goto("about:blank");
    await page.goto(`${server.url}#/analysis?${new URLSearchParams({ pgn: SCHOLAR })}`);
    await expect(site.moves.last()).toHaveText("Dxf7#");
    await page.goto(`${server.url}#/settings`);
    await choice(page).selectOption("Français");
    await expect(page.getByRole("alert")).toHaveText(de("settings-language-failed"));
    await expect(choice(page)).toHaveValue("0");
    await page.goto("about:blank");
    await page.goto(`${server.url}#/train?lang=fr`);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await expect(shown(page)).toHaveAttribute("lang", "en");
  });
});

test("each board of a page has its own language, and takes moves in standard notation", async ({ page }) => {
  const boards = ["", 'lang="fr"', 'lang="tlh"'].map((lang) => `<outpost-board ${lang} move="2. Nf3">1. e4 e5 2. Nf3</outpost-board>`);
  const text = `<!doctype html><html lang="de-CH"><script type="module" src="outpost-board.js"></script>${boards.join("")}`;
  const headers = { "Content-Security-Policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
  const server = await host({ read: (name) => (name === "index.html" ? text : built(name)), headers });
  await page.goto(server.url);
  await expect(page.locator("[aria-current]")).toHaveText(["Sf3", "Cf3", "Nf3"]);
  await page.locator("outpost-board").evaluateAll((all) => all.forEach((board) => (board.ply = 0)));
  const knight = { square: "g1", side: "white", piece: "knight" };
  for (const [index, say] of [de, fr, catalogue("en")].entries()) {
    await expect(page.locator("[data-square=g1]").nth(index)).toHaveAttribute("aria-label", say("board-square", knight));
  }
  await page.locator("outpost-board").last().evaluate((board) => (board.lang = "ru"));
  await expect(page.locator(".move").last()).toHaveText("Кf3");
  server.close();
});
