// Nothing is lost: not by an update, a restore, a second tab or a failing disk.
import { readFile } from "node:fs/promises";
import { expect, LEGAL, PUZZLE, SCHOLAR, Site, test } from "./site.js";

async function loseRatedGame(site, bot) {
  await site.play({ bot });
  await site.type("e4");
  await expect(site.moves).toHaveCount(2);
  await site.resign();
  await expect(site.stake).toContainText("Rating -");
}

async function solvePuzzle(site, id) {
  await site.importPuzzle(PUZZLE.replace("x1", id));
  await site.type("Nc7+");
  await expect(site.board).toHaveAttribute("data-fen", /^r7\/p1Nk/);
  await site.type("Nxa8");
  await expect(site.button("Next puzzle")).toBeVisible();
}

async function expectRatedGames({ page }, count) {
  await page.goto("#/rating");
  await expect(page.getByRole("row")).toHaveCount(count + 1);
}

/** The database takes nothing until the page's `hasRoom` is set. */
function fillDisk(page) {
  return page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...record) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
}

const namesField = (page) => page.getByLabel("Names, separated by semicolons");

test("the first release's records open whole, and a restore between two busy browsers keeps the work of both", async ({ browser, page, site }) => {
  test.slow();
  await site.seedFirstFormat();
  await page.goto("#/library");
  await expect(site.games).toHaveCount(3);
  await site.link("Ann – Bo").click();
  await expect(site.review).toBeVisible();
  await page.goto("#/mistakes");
  await expect(page.getByRole("main")).toContainText("1 due");
  await page.goto("#/openings");
  await expect(page.getByRole("main")).toContainText("2 of 3 learned");
  await expectRatedGames(site, 1);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["outpost:preferences"]);
  await loseRatedGame(site, "rung-02");

  const other = new Site(await browser.newPage());
  await loseRatedGame(other, "rung-03");
  await solvePuzzle(other, "x2");
  await other.play({ bot: "none" });
  await other.move("d2d4");
  await other.page.goto("#/settings");
  await namesField(other.page).fill("Cy");
  await namesField(other.page).blur();

  const backups = [await other.backUp(), await site.backUp()];
  const puzzleRatings = [];
  for (const [index, each] of [site, other].entries()) {
    await each.restore(backups[index]);
    await expect(each.result).toContainText("What was already here has been kept.");
    await expect(namesField(each.page)).toHaveValue("Bo; Cy");
    await each.button("Dismiss").click();
    await each.restore(backups[index]);
    await expect(each.result).toContainText("Restored 0 records.");
    await each.page.reload();
    await expectRatedGames(each, 3);
    await each.page.goto("#/library");
    await expect(each.games).toHaveCount(6);
    await expect(each.link("Resume")).toHaveCount(1);
    await each.page.goto("#/endgames");
    await expect(each.page.getByRole("img", { name: "passed" })).toHaveCount(1);
    await each.page.goto("#/puzzles");
    await expect(each.page.locator(".tallies b").nth(1)).toHaveText("2");
    puzzleRatings.push(await each.page.locator(".tallies b").first().textContent());
  }
  expect(puzzleRatings[0]).toBe(puzzleRatings[1]);
  await other.page.close();
});

test("a backup brings its settings, and a bad one changes nothing", async ({ browser, page, site }) => {
  await site.importText(SCHOLAR);
  await expect(site.games).toHaveCount(1);
  await page.goto("#/settings");
  await site.choice("Theme", "Dark").click();
  const backup = await site.backUp();

  const other = new Site(await browser.newPage());
  for (const [text, fault] of [[backup.replace("format 2", "format 3"), "newer Outpost"], [backup.slice(0, -9), "cut short"], [SCHOLAR, "not an Outpost backup"]]) {
    await other.restore(text);
    await expect(other.result).toContainText(fault);
  }
  expect(await other.stored("")).toEqual([]);
  await other.restore(backup);
  await expect(other.page.locator("html")).toHaveClass(/theme-dark/);
  await other.page.goto("#/library");
  await expect(other.games).toHaveText([/Ann – Bo/]);
  await other.page.close();
});

test("while a tab of the first release is open that is said, and play meanwhile is kept", async ({ context, page, site }) => {
  const old = new Site(await context.newPage());
  await old.seedFirstFormat();
  await old.page.evaluate(() => new Promise((resolve) => (indexedDB.open("outpost", 1).onsuccess = (event) => resolve(void (window.held = event.target.result)))));
  await site.play({ bot: "none" });
  await expect(page.getByRole("alert")).toContainText("an older Outpost is open in another tab");
  await site.move("e2e4", "e7e5");
  await page.reload();
  await expect(site.moves).toHaveCount(2);
  await page.goto("#/library");
  await old.page.close();
  await expect(site.games).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).sort())).toEqual(["outpost:preferences", "outpost:unbegun"]);
});

test("a connection that the browser closes is opened again", async ({ page, site }) => {
  await page.addInitScript(() => {
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...terms) {
      window.connection ??= this;
      return transaction.apply(this, terms);
    };
  });
  await site.play({ bot: "none" });
  await site.move("e2e4");
  await expect.poll(() => site.stored("game:")).toHaveLength(1);
  await page.evaluate(() => window.connection.close());
  await site.move("e7e5");
  await expect.poll(async () => (await site.stored("game:")).join()).toContain("e4 e5");
  expect(await site.backUp()).toContain("e4 e5");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("on a full disk an import counts what was stored, and a game waits for room", async ({ page, site }) => {
  await fillDisk(page);
  await site.importText(SCHOLAR);
  await expect(site.result).toContainText("storage is full");
  await expect(site.games).toHaveCount(0);
  await site.play({ bot: "none" });
  await site.move("e2e4");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.reload();
  await expect(site.moves).toHaveCount(1);
  await page.evaluate(() => (window.hasRoom = true));
  await site.button("Dismiss").click();
  await site.importText(LEGAL);
  await expect.poll(() => site.stored("game:")).toHaveLength(2);
});

test("the warning of a full disk goes when there is room, and returns when there is none", async ({ page, site }) => {
  await fillDisk(page);
  await site.play({ bot: "none" });
  for (const [white, black] of [["e2e4", "e7e5"], ["d2d4", "d7d5"]]) {
    await page.evaluate(() => (window.hasRoom = false));
    await site.move(white);
    await expect(page.getByRole("alert")).toContainText("storage is full");
    await page.evaluate(() => (window.hasRoom = true));
    await site.move(black);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await expect.poll(async () => (await site.stored("game:")).join()).toContain("e4 e5 2. d4 d5");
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

test("a game pasted and reviewed a second time keeps the first one's comment", async ({ page, site }) => {
  await site.analyse({ pgn: SCHOLAR, review: 1 });
  await expect(site.review).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("c");
  await page.getByRole("textbox", { name: "Comment" }).fill("first thoughts");
  await expect(page).toHaveURL(/game=/);
  const bookmark = page.url();
  await page.goto("#/library");
  await expect.poll(async () => (await site.stored("game:")).join()).toContain("first thoughts");
  await site.analyse({ pgn: SCHOLAR, review: 1 });
  await expect(site.review).toBeVisible();
  await site.move("d2d4");
  await expect(page.getByText("This game has 2 versions")).toBeVisible();
  await page.goto(bookmark);
  await expect(page.locator(".moves")).toContainText("first thoughts");
  await page.goto("#/library");
  await expect(site.games).toHaveCount(2);
  expect(await readFile(await site.download("Export PGN"), "utf8")).toMatch(/(?=.*first thoughts)(?=.*\(1\. d4\))/s);
});

test("a game whose record is damaged is reported at its own address, and the record is left", async ({ page, site }) => {
  await site.seed([["play:7", "{broken"]]);
  await page.goto("#/play?game=7");
  await expect(page.getByRole("main")).toContainText("“play:7” is damaged");
  await expect(site.board).toHaveCount(0);
  expect(await site.stored("play:")).toEqual(["{broken"]);
});

test("three tabs that resign at once all have their games rated", async ({ context }) => {
  const tabs = [];
  for (const bot of ["rung-01", "rung-02", "rung-03"]) {
    const tab = new Site(await context.newPage());
    await tab.play({ bot });
    await tab.type("e4");
    await expect(tab.moves).toHaveCount(2);
    await tab.button("Resign").click();
    tabs.push(tab);
  }
  await Promise.all(tabs.map((tab) => tab.button("Yes, resign").dispatchEvent("click")));
  await expectRatedGames(tabs[0], 3);
  await tabs[0].page.reload();
  await expectRatedGames(tabs[0], 3);
});

test("a side that was claimed by mistake is changed, and the cards follow it and go with their game", async ({ page, site }) => {
  await site.analyse({ pgn: SCHOLAR, review: 1 });
  await site.button("I was White").click();
  await expect(page.getByText("You were White.")).toBeVisible();
  await expect(site.link(/Practise \d+ position/)).toHaveCount(0);
  await site.button("Change").click();
  await site.button("I was Black").click();
  await site.link("Practise 1 position").click();
  await expect(page.getByRole("main")).toContainText("1 due");
  await page.goto("#/settings");
  await expect(namesField(page)).toHaveValue("Bo");
  await page.goto("#/library");
  await site.button("Delete").click();
  await expect(site.games).toHaveCount(0);
  await page.goto("#/mistakes");
  await expect(page.getByText("No cards yet")).toBeVisible();
});

test("a card is deleted alone, and stays so after a reload", async ({ page, site }) => {
  await site.seedFirstFormat();
  await page.goto("#/mistakes?cause=any");
  await site.type("g6");
  await site.button("Delete this card").click();
  await expect(page.getByText("No cards yet")).toBeVisible();
  await page.reload();
  await expect(page.getByText("No cards yet")).toBeVisible();
  await page.goto("#/library");
  await expect(site.games).toHaveCount(3);
});

test("an earlier engine's review keeps its grades until it is redone, and is then kept too", async ({ page, site }) => {
  await site.seedFirstFormat();
  await page.goto("#/library");
  await site.link("Ann – Bo").click();
  await site.button("Review again").click();
  await expect.poll(() => site.stored("review:")).toHaveLength(2);
  await page.reload();
  await expect(site.review).toBeVisible();
  await expect(site.button("Review again")).toHaveCount(0);
});

test("a timed game that is left past its flag is shown and counted as lost", async ({ page, site }) => {
  await page.clock.install();
  await site.play({ bot: "rung-03", time: "5+0" });
  await site.type("e4");
  await expect(site.moves).toHaveCount(2);
  await page.goto("#/library");
  await expect(site.link("Resume")).toBeVisible();
  await page.clock.fastForward("06:00");
  await expect(page.locator(".outcome.lost")).toBeVisible();
  await expect(site.link("Resume")).toHaveCount(0);
  await expectRatedGames(site, 1);
});

test.describe("in Auckland at five in the morning", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the library and a backup's name give the local day", async ({ page, site }) => {
    await page.clock.install({ time: new Date("2027-01-15T16:00:00Z") });
    await site.play({ bot: "none" });
    await site.move("e2e4");
    await page.goto("#/library");
    await expect(site.games).toHaveText([/01\/16\/2027/]);
    await page.goto("#/settings");
    const [download] = await Promise.all([page.waitForEvent("download"), site.button("Save a backup").click()]);
    expect(download.suggestedFilename()).toBe("outpost-backup-2027-01-16.txt");
  });
});

test("persistent storage is asked for once a game has ended, and not during it", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.askings = 0;
    navigator.storage.persist = async () => (window.askings += 1) > 0;
  });
  await site.play({ bot: "none" });
  await site.move("f2f3", "e7e5", "g2g4");
  await expect(site.moves).toHaveCount(3);
  expect(await page.evaluate(() => window.askings)).toBe(0);
  await site.move("d8h4");
  await expect.poll(() => page.evaluate(() => window.askings)).toBe(1);
});

test("a database that fails to open is tried again, and said to fail if it goes on", async ({ page, site }) => {
  await site.importText(SCHOLAR);
  await expect(site.games).toHaveCount(1);
  await page.addInitScript(() => {
    let failures = Number(sessionStorage.failures);
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => {
      if (failures-- <= 0) return open(name, version);
      const request = open("failing");
      request.addEventListener("upgradeneeded", () => request.transaction.abort());
      return Object.defineProperty(request, "error", { value: new DOMException("", "UnknownError") });
    };
  });
  await page.evaluate(() => (sessionStorage.failures = 1));
  await page.reload();
  await expect(site.games).toHaveCount(1);
  await page.evaluate(() => (sessionStorage.failures = 1000));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("full or failing");
});
