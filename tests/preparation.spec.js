// Preparing for a game: the explorer, collections, an opponent and the repertoire.
import { readFile } from "node:fs/promises";

import { expect, RIVAL, SCHOLAR, test } from "./site.js";

const played = (page) => page.getByRole("list", { name: "Moves played" }).getByRole("button");

test("an opponent is imported, and a gap is found, filled, drilled and sparred", async ({ page, site }) => {
  await page.goto("#/openings");
  await site.button("New repertoire").click();
  await page.getByLabel("Name", { exact: true }).fill("Open games");
  await site.button("Start on the board").click();
  await site.type("1. e4 e6 2. d4");
  await site.link("Done").click();
  await expect(page.getByRole("list", { name: "Gaps" }).getByRole("link").first()).toContainText("1. e4 e5");

  await page.goto("#/opponent");
  await site.button("Get their games").click();
  await page.getByLabel("Paste PGN").fill(RIVAL);
  await site.button("Import the text").click();
  await site.link("Bo 9 games").click();
  const black = page.getByRole("region", { name: "As Black" });
  await expect(black).toContainText("Meets 1. e4 with c5 (100%), in 9 games.");
  await expect(black.getByRole("list", { name: "Where they score badly" })).toContainText("2. c3");
  await black.getByRole("list", { name: "Gaps in your repertoire" }).getByRole("link", { name: "1. e4 c5" }).click();

  await expect(played(page)).toHaveText([/^Nf3 6/, /^c3 3/]);
  await played(page).last().click();
  await page.keyboard.press("c");
  await expect(page.getByLabel("Your comment")).toBeFocused();
  await page.keyboard.type("Builds a centre.");
  await page.keyboard.press("Escape");
  await page.reload();
  await site.link("Done").click();
  await site.link("Learn").click();
  // The first line is shown, and then recalled.
  for (let round = 0; round < 2; round += 1) {
    await site.type("e4");
    await site.type("d4");
    await site.button("Next line").click();
  }
  await site.type("e4");
  await expect(site.feedback).toHaveText("New move: play c3Builds a centre.");
  await site.type("c3");

  await page.goto("#/opponent?name=Bo");
  await expect(black.getByRole("list", { name: "Gaps in your repertoire" })).toContainText("2. c3 d5");
  await site.link("Spar as White").click();
  await site.type("e4");
  await expect(site.moves).toHaveText(["e4", "c5"]);
  await page.reload();
  await expect(site.seat("Black")).toContainText("Bo (bot)");
  await site.type("c3");
  await expect(site.moves).toHaveText(["e4", "c5", "c3", "d5"]);
  await site.type("exd5");
  await expect(site.moves).toHaveCount(6);
  await expect(site.stake).toHaveText("Casual: this is a sparring game.");
});

test("the explorer shows what masters play until there are games, and keeps its filter over a reload", async ({ page, site }) => {
  await page.goto("#/explorer");
  await expect(played(page).first()).toHaveText(/^e4 \d{6}/);
  await site.importText(RIVAL + SCHOLAR);
  await expect(site.result).toContainText("Added 10 games");
  await site.link("Explorer").click();
  await played(page).first().click();
  await expect(played(page)).toHaveText([/^c5 9.*1810 01\/09\/2025$/, /^e5 1/]);

  await site.button("Filter").click();
  await page.getByLabel("From").fill("3/4/2025");
  await site.button("Apply").click();
  await expect(page.getByRole("alert")).toContainText("may have its day or its month first");
  await page.getByLabel("From").fill("8 Jan 2025");
  await page.getByLabel("Until").fill("2023");
  await site.button("Apply").click();
  await expect(page.getByRole("alert")).toContainText("2023 is before 2025-01-08");
  await page.getByLabel("Until").fill("");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/line=e4&since=2025-01-08/);
  await page.reload();
  await expect(played(page)).toHaveText([/^c5 2/]);

  await site.move("c7c5", "c2c3");
  await site.button("Add to repertoire").click();
  await site.button("A new one for White").click();
  await site.link("List the games with this position").click();
  await expect(site.games).toHaveCount(2);
  await expect(page.getByText("from 01/08/2025")).toBeVisible();
  await site.button("Remove the filter").click();
  await expect(site.games).toHaveCount(3);
  await expect(site.games.first()).toContainText(/Cy 1650 – Bo 1810.*10\+5.*B22/);
  await site.games.first().getByRole("link").click();
  await site.tab("Explorer").click();
  await expect(played(page)).toHaveText([/^d5 3/]);

  await page.goto("#/openings");
  await page.getByRole("group", { name: "My White repertoire" }).getByRole("link", { name: "Open" }).click();
  expect(await readFile(await site.download("Export PGN"), "utf8")).toContain("1. e4 c5 2. c3 *");
});

test("theory has the Poisoned Pawn, says where it ends, and is fetched once", async ({ context, page, site }) => {
  await context.route("**/counts/*", (route) => route.fulfill({ body: "cut" }));
  await page.goto("#/explorer?line=e4+c5+Nf3+d6+d4+cxd4+Nxd4+Nf6+Nc3+a6+Bg5+e6+f4");
  await expect(page.getByText("The counts could not be fetched")).toBeVisible();
  await context.unroute("**/counts/*");
  await site.button("Try again").click();
  await expect.poll(async () => (await played(page).allTextContents()).slice(0, 2).join()).toContain("Qb6");

  await context.route("**/counts/masters*", (route) => route.abort());
  await page.reload();
  await expect(page.getByText(/^Counted in [\d,]+ master games/)).toBeVisible();
  await site.move("h8g8");
  await expect(page.getByText("The counts end here")).toBeVisible();
  await expect(page.getByText("A model’s guess, not counted games.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Estimated moves" }).getByRole("button").first()).toBeVisible();

  await page.goto("#/explorer?line=e4");
  await expect(played(page).first()).toHaveText(/^c5/);
  await page.getByLabel("Whose moves").selectOption("Club players");
  await expect(played(page).first()).toHaveText(/^e5/);
});

test("a review says where the game left theory", async ({ site }) => {
  await site.analyse({ pgn: "1. e4 c5 2. Nf3 Qa5 3. Ke2 d6 4. d3 0-1", review: 1 });
  await expect(site.button(/left theory.*Masters p/)).toBeVisible({ timeout: 60_000 });
});

test("games that were stored before are indexed in the background", async ({ page, site }) => {
  await site.seedFirstFormat();
  await page.goto("#/explorer");
  await expect(played(page).first()).toContainText("e4");
  await expect.poll(async () => (await site.stored("index:")).length).toBe(1);
  const rows = await played(page).allTextContents();
  await site.button("Filter").click();
  await site.button("Rebuild the index").click();
  await expect(played(page)).toHaveText(rows);
});

test("several games are moved to a collection, and deleted, at once", async ({ page, site }) => {
  await site.importText(RIVAL);
  await expect(site.games).toHaveCount(9);
  await site.button("Select").click();
  for (const row of [0, 1]) await site.games.nth(row).getByRole("checkbox").check();
  await site.button("Move").click();
  await page.getByLabel("A new collection").fill("Cup");
  await page.keyboard.press("Enter");
  await expect(site.games).toHaveCount(7);

  await page.getByLabel("Collection", { exact: true }).selectOption("Cup");
  await expect(page).toHaveURL(/collection=Cup/);
  await page.reload();
  await site.button("Select").click();
  await site.button("Select all").click();
  await site.button("Delete").click();
  await expect(site.games).toHaveCount(0);
  await site.button("Undo").click();
  await expect(site.games).toHaveCount(2);
});

test("a game is typed in and annotated without the mouse, and survives reload, export and import", async ({ other, page, site }) => {
  await page.goto("#/analysis");
  await expect(site.board).toBeVisible();
  await page.keyboard.press("t");
  await expect(page.getByRole("textbox", { name: "White", exact: true })).toBeFocused();
  for (const field of ["Zoë", "1650", "Bo", "", ""]) {
    await page.keyboard.type(field);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.type("9.3.2026\n");
  await expect(site.seat("White")).toContainText("Zoë");
  await page.keyboard.press("m");
  await page.keyboard.type("e4\ne5\n2. Bc4!? Nc6 3. Qh5\n");
  await page.keyboard.press("Escape");
  await page.keyboard.press("x");
  await expect(page.locator(".threat")).toContainText("4. Qxf7#");
  await page.keyboard.press("c");
  await expect(page.getByLabel("Your comment")).toBeFocused();
  await page.keyboard.type("Aims at f7.");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/game=.*ply=5/);
  await page.reload();
  await site.type("Nf6?? 4. Qxf7# 1-0");
  await site.drag("c4f7", "right");
  await site.moves.nth(4).click();
  await site.move("g7g6");
  await site.menu("Comment before the move");
  await expect(page.getByLabel("Your comment before this move")).toBeFocused();
  await page.keyboard.type("Simply");
  await page.keyboard.press("Escape");

  const exported = async (tab) => {
    await tab.page.goto("#/library");
    await tab.page.reload();
    return readFile(await tab.download("Export PGN"), "utf8");
  };
  const text = await exported(site);
  expect(text.replace(/\s+/g, " ")).toContain(
    '[Date "2026.03.09"] [Round "?"] [White "Zoë"] [Black "Bo"] [Result "1-0"] [WhiteElo "1650"] 1. e4 e5 2. Bc4 $5 Nc6 3. Qh5 { Aims at f7. } ' +
      "3... Nf6 $4 ({ Simply } 3... g6 ) 4. Qxf7# { [%cal Gc4f7] } 1-0",
  );
  await other.importText(text);
  await expect(other.games).toHaveCount(1);
  expect(await exported(other)).toBe(text);
});

test("the engine thinks without a limit, and its line joins the game", async ({ page, site }) => {
  await site.watchWorkers();
  await site.analyse({ pgn: SCHOLAR, ply: 5 });
  await site.button("No limit to the engine’s time").click();
  await expect.poll(async () => (await site.traffic("Start")).some(([, job]) => job.task.Analyse && !job.limits.move_time_ms)).toBe(true);
  await expect(page.locator("button.line").first()).toBeEnabled();
  await site.button("Add this line to the game").first().click();
  await expect(page.locator(".branch[aria-current]")).toContainText("3...");
  await expect(site.moves).toHaveCount(7);
});

test("a repertoire's file says which side it is for", async ({ page, site }) => {
  await page.goto("#/openings");
  await site.button("Import PGN").click();
  await page.getByLabel("PGN, with variations").fill('[Orientation "black"]\n\n1. e4 c5 *');
  await site.button("Import").click();
  await expect(site.feedback).toContainText("play c5");
});

test("the reviews of chosen games go on after a reload", async ({ page, site }) => {
  await site.importText(SCHOLAR);
  await page.route(/outpost-worker/, () => {});
  await site.button("Review these").click();
  await page.unroute(/outpost-worker/);
  await page.reload();
  await expect(site.games.getByTitle("Accuracy")).toBeVisible();
  await site.games.getByRole("link").click();
  await expect(site.button("Quiz me")).toBeVisible();
});

test("reviews that an earlier release had begun go on", async ({ page, site }) => {
  await site.importText(SCHOLAR);
  await expect(site.games).toHaveCount(1);
  await page.goto("#/settings");
  await page.getByLabel("Names, separated by semicolons").fill("Bo");
  await page.keyboard.press("Tab");
  await expect.poll(() => site.stored("name:")).toHaveLength(1);
  await page.evaluate(() => localStorage.setItem("outpost:preferences", '{"version":1,"data":{"games_to_review":25}}'));
  await page.goto("#/library");
  await page.reload();
  await expect(site.games.getByTitle("Accuracy")).toBeVisible();
});
