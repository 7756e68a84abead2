import { readFile } from "node:fs/promises";
import { host } from "./host.js";
import { expect, LEGAL, SCHOLAR, test } from "./site.js";

const numbered = (count) => Array.from({ length: count }, (_, n) => `[White "Player ${n}"]\n\n1. e4 e5 *\n\n`).join("");

test("pasted games are listed as text, searched, deleted, brought back and exported", async ({ page, site }) => {
  await site.importText(`${SCHOLAR}\n\n[White "<img src=x>"]\n1. d4 d5 2. Ke3 *\n\n[Variant "Atomic"]\n1. e4 *`);
  await expect(site.result).toContainText("Added 2 games; 1 read only in part and 1 refused.");
  await expect(site.result).toContainText(/Game 2, line \d+: .*Ke3.*Atomic/);
  await expect(site.games).toHaveText([/<img src=x>/, /Ann – Bo/]);
  await page.getByLabel("Search names").fill("bo");
  await site.button("Delete").click();
  await expect(page.getByText("No game matches.")).toBeVisible();
  await site.button("Undo").click();
  await page.getByLabel("Search names").fill("");

  const exported = await site.download("Export PGN");
  expect(await readFile(exported, "utf8")).toContain("4. Qxf7# 1-0");
  await page.reload();
  await site.importFile(exported);
  await expect(site.result).toContainText("Added 0 games; 2 already here.");
});

test("a dropped Windows-1252 file is read, and a long list draws only what is in view", async ({ page, site }) => {
  await page.goto("#/library");
  await expect(page.getByText("No games yet")).toBeVisible();
  const bytes = [...Buffer.from(`[White "Müller"]\n1. c4 *\n\n${numbered(1500)}`, "latin1")];
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "games.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
  await expect(site.result).toContainText("Added 1501 games.");
  await page.reload();
  await expect(page.getByText("1501 games")).toBeVisible();
  expect(await site.games.count()).toBeLessThan(40);
  await page.locator(".games").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(site.link("Müller")).toBeInViewport();
});

test("a game is in the library as it is played, in another tab too", async ({ context, site }) => {
  const other = await context.newPage();
  await other.goto("#/library");
  await expect(other.getByText("No games yet")).toBeVisible();
  await site.play({ bot: "none" });
  await site.move("e2e4", "c7c5");
  await expect(other.getByRole("listitem")).toContainText("Sicilian");
  await other.getByRole("link", { name: "Resume" }).click();
  await expect(other.locator(".san")).toHaveText(["e4", "c5"]);
});

test("two tabs that change one game both keep their work", async ({ context, page, site }) => {
  await page.goto("#/analysis");
  await site.move("e2e4");
  await expect.poll(() => site.stored("game:")).toHaveLength(1);
  const other = await context.newPage();
  await other.goto(page.url());
  for (const name of ["e7", "e5"]) await other.locator(`[data-square=${name}]`).click();
  await expect(page.getByRole("alert")).toContainText("Another tab has changed this game");
  await site.move("c7c5");
  await expect.poll(async () => (await site.stored("game:")).map((text) => text.match(/e4 (..)/)[1]).sort()).toEqual(["c5", "e5"]);
});

test("many games are reviewed in the background", async ({ page, site }) => {
  await site.importText(`${SCHOLAR}\n\n${LEGAL}`);
  await site.button("Review these").click();
  await page.getByRole("link", { name: "Train" }).click();
  await expect.poll(() => site.stored("review:")).toHaveLength(2);
  await page.goBack();
  await expect(page.getByTitle("Accuracy")).toHaveCount(2);
});

test("a full disk is reported, and what it refused is stored once there is room", async ({ page, site }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...record) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await site.importText(SCHOLAR);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(site.games).toHaveCount(1);
  await page.evaluate(() => (window.hasRoom = true));
  await site.button("Dismiss").first().click();
  await site.importText(LEGAL);
  await expect.poll(() => site.stored("game:")).toHaveLength(2);
});

test("with the database denied, the library works in memory and says so", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { get: () => { throw new Error("denied"); } }));
  await site.importText(SCHOLAR);
  await expect(page.getByRole("alert")).toContainText("does not let this page store anything");
  await site.link("Ann – Bo").click();
  await expect(site.moves).toHaveCount(7);
});

test("a damaged entry is reported, left as it is, and its game still opens", async ({ page, site }) => {
  await site.seed([["entry:x", "{broken"], ["game:x", JSON.stringify({ version: 1, data: SCHOLAR })]]);
  await page.goto("#/library");
  await expect(page.getByRole("alert")).toContainText("“entry:x” is damaged");
  await site.link("Unreadable entry").click();
  await site.button("Review the game").click();
  await expect(site.review).toBeVisible();
  expect(await site.stored("entry:")).toEqual(["{broken"]);
});

test.describe("fetching a player's games", () => {
  const headers = { "Access-Control-Allow-Origin": "*" };

  async function fetchGames(page, site, service, answers) {
    const asked = [];
    await page.route(/lichess\.org|chess\.com/, (route) => {
      asked.push(`${route.request().url()} ${route.request().headers().accept}`);
      return route.fulfill({ headers, ...answers.shift() });
    });
    await page.goto("#/library");
    await site.button("Import").click();
    await site.choice("Service", service).click();
    await page.getByLabel("Your username").fill("Bo");
    await site.button("Fetch").click();
    return asked;
  }

  test("lichess's stream is read, and its other variants are refused", async ({ page, site }) => {
    const asked = await fetchGames(page, site, "lichess", [{ body: `${SCHOLAR}\n\n[Variant "Horde"]\n1. e4 *\n` }]);
    await expect(site.result).toContainText("Added 1 game; 1 refused.");
    expect(asked).toEqual(["https://lichess.org/api/games/user/Bo?clocks=true&perfType=ultraBullet,bullet,blitz,rapid,classical,correspondence,chess960&max=100 application/x-chess-pgn"]);
    await expect(page.locator(".outcome.lost")).toHaveCount(1);
  });

  test("chess.com's months are read newest first, and a failure keeps what came", async ({ page, site }) => {
    const archives = ["01", "02"].map((month) => `https://api.chess.com/pub/player/bo/games/2020/${month}`);
    const games = [{ rules: "chess", pgn: SCHOLAR }, { rules: "bughouse", pgn: LEGAL }, { rules: "chess" }];
    const asked = await fetchGames(page, site, "chess.com", [{ json: { archives } }, { json: { games } }, { status: 410 }]);
    await expect(site.result).toContainText("no longer available from chess.com. Added 1 game.");
    expect(asked.slice(1).map((line) => line.split(" ")[0])).toEqual(archives.reverse());
  });

  test("an unknown player is named, and a 429 is respected", async ({ page, site }) => {
    await fetchGames(page, site, "lichess", [{ status: 404, contentType: "text/html", body: "<h1>No</h1>" }]);
    await expect(site.result).toContainText("There is no player “Bo” on lichess.");
    await fetchGames(page, site, "lichess", [{ status: 429 }]);
    await expect(site.result).toContainText("Wait a minute");
    await site.button("Dismiss").click();
    const asked = await fetchGames(page, site, "lichess", []);
    await expect(site.result).toContainText("Wait a minute");
    expect(asked).toEqual([]);
  });
});

test("a backup restores everything on another origin, and a bad one changes nothing", async ({ page, site }) => {
  await site.importText(SCHOLAR);
  await expect(site.games).toHaveCount(1);
  await page.goto("#/settings");
  await site.choice("Theme", "Dark").click();
  const backup = await readFile(await site.download("Save a backup"), "utf8");

  const elsewhere = await host();
  await page.goto(`${elsewhere.url}#/settings`);
  const restore = (text) => page.getByLabel("Restore a backup").setInputFiles({ name: "b.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  for (const [text, fault] of [[backup.replace("format 2", "format 3"), "newer Outpost"], [backup.slice(0, -9), "cut short"], [SCHOLAR, "not an Outpost backup"]]) {
    await restore(text);
    await expect(site.result).toContainText(fault);
  }
  expect(await site.stored("")).toEqual([]);
  await restore(backup);
  await expect(page.locator("html")).toHaveClass(/theme-dark/);
  await page.getByRole("link", { name: "Library" }).click();
  await expect(site.games).toHaveText([/Ann – Bo/]);
  elsewhere.close();
});

test("a database of the first format opens whole", async ({ page, site }) => {
  await site.seedFirstFormat();
  await page.goto("#/library");
  await expect(site.games).toHaveCount(3);
  await site.link("Ann – Bo").click();
  await expect(site.review).toBeVisible();
  await page.goto("#/train");
  await expect(page.getByRole("main")).toContainText(/1 card due.*moves due.*1 of \d+ passed/s);
  await page.goto("#/rating");
  await expect(page.getByRole("row")).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
