// Editing, sharing and exact endings on the analysis board.
import { expect, SCHOLAR, START, test } from "./site.js";

const current = (page) => page.locator(".moves [aria-current]");

async function sharedLink(page, site, kind) {
  await site.menu("Share");
  await site.choice("What to share", kind).click();
  await site.button("Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  await page.keyboard.press("Escape");
  return page.evaluate(() => navigator.clipboard.readText());
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("arrows stay on their move, over a reload and in the PGN", async ({ page, site }) => {
  await site.analyse({ pgn: "1. e4 e5", ply: 1 });
  await site.drag("g8f6", "right");
  await site.drag("d5d5", "right");
  const drawn = page.locator(".shapes .green");
  await page.keyboard.press("ArrowRight");
  await expect(drawn).toHaveCount(0);
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/game=.*ply=1/);
  await page.reload();
  await expect(drawn).toHaveCount(2);
  await site.menu("Share");
  await page.getByText("as text").click();
  await expect(page.getByRole("textbox", { name: "PGN" })).toHaveValue(/\[%csl Gd5\] \[%cal Gg8f6\]/);
});

test("a move's menu marks and deletes it, and every edit is undone and redone", async ({ page, site }) => {
  await site.analyse({ pgn: "1. e4 e5 2. Nf3" });
  const choose = async (name) => {
    await site.moves.nth(1).click({ button: "right" });
    await page.getByRole("dialog", { name: "This move" }).getByRole("button", { name }).click();
  };
  await choose("Dubious move");
  await page.keyboard.press("Escape");
  await expect(site.moves).toHaveText(["e4", "e5?!", "Nf3"]);
  await choose("Delete from here");
  await site.move("c7c5");
  await expect(site.moves).toHaveText(["e4", "c5"]);
  for (let count = 0; count < 3; count++) await page.keyboard.press("Control+z");
  await expect(site.moves).toHaveText(["e4", "e5", "Nf3"]);
  for (let count = 0; count < 3; count++) await site.menu("Redo");
  await expect(site.moves).toHaveText(["e4", "c5"]);
});

test("a typed command is kept once, and a comment outlives leaving at once", async ({ page, site }) => {
  await site.analyse({ pgn: "1. e4" });
  await site.tab("Notes").click();
  await page.getByLabel("Your comment").pressSequentially("[%clk 0:01:00] good");
  await page.getByRole("link", { name: "Games" }).click();
  await expect(page).toHaveURL(/library/);
  await site.games.getByRole("link").click();
  await site.menu("Share");
  await page.getByText("as text").click();
  await expect(page.getByRole("textbox", { name: "PGN" })).toHaveValue(/e4 \{ ?\[%clk 0:01:00\] good ?\}/);
});

test("a move past the end of a reviewed game is a variation of the same game", async ({ page, site }) => {
  await site.analyse({ pgn: '[White "Ann"]\n[Black "Bo"]\n\n1. e4 e5 2. Nf3 1-0', review: 1 });
  await expect(site.review).toBeVisible();
  await page.keyboard.press("End");
  await site.move("b8c6");
  await expect(current(page)).toHaveText("Nc6");
  await expect(site.review).toBeVisible();
  await page.goto("#/library");
  await expect(site.games).toHaveCount(1);
});

test("a button takes its click while the field for moves is open", async ({ site }) => {
  await site.analyse({ pgn: "1. e4 e5", ply: 1 });
  await site.type("c5");
  await site.button("Make main line").click();
  await expect(site.moves).toHaveText(["e4", "c5"]);
});

test("the wheel steps through the moves", async ({ page, site }) => {
  await site.analyse({ pgn: "1. e4 e5", ply: 0 });
  await site.square("d4").hover();
  await page.mouse.wheel(0, 100);
  await expect(current(page)).toHaveText("e4");
  await page.mouse.wheel(0, -100);
  await expect(site.board).toHaveAttribute("data-fen", START);
});

test("a link and a reload open the variation in view", async ({ page, site }) => {
  await site.analyse({ pgn: SCHOLAR, ply: 1 });
  await site.move("c7c5", "g1f3");
  const link = await sharedLink(page, site, "Game");
  expect(link).toMatch(/analysis\?z=[\w-]+&ply=1&line=c5\+Nf3/);
  await expect(page).toHaveURL(/line=c5\+Nf3/);
  await page.reload();
  await expect(current(page)).toHaveText("2. Nf3");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(current(page)).toHaveText("2. Nf3");
});

test("a position is shared alone, or as a puzzle with the game's move", async ({ page, site }) => {
  await site.analyse({ pgn: SCHOLAR });
  await site.menu("Share");
  await expect(page.getByRole("group", { name: "What to share" }).getByRole("button")).toHaveText(["Game", "Position", "Review"]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  expect(await sharedLink(page, site, "Position")).toMatch(/analysis\?fen=/);
  await page.goto(await sharedLink(page, site, "Find move"));
  await expect(page).toHaveURL(/solution=Qxf7/);
  await site.type("Qxf7");
  await expect(site.feedback).toContainText("Checkmate");
});

test("the engine names a draw by the rules, and does not think for ever", async ({ page, site }) => {
  const draws = { "8/8/8/3k4/8/8/8/4K3 w": "insufficient material", "8/8/8/3k4/8/8/8/R3K3 w - - 100 90": "fifty-move rule" };
  for (const [fen, reason] of Object.entries(draws)) {
    await site.analyse({ fen });
    await expect(page.getByRole("group", { name: "Engine lines" })).toContainText(reason);
  }
});

test("a solved ending lists every move with its result", async ({ page, site }) => {
  await site.analyse({ fen: "7k/8/6K1/8/8/8/8/5Q2 w" });
  const moves = page.getByRole("list", { name: "Every move" }).getByRole("button");
  await expect(moves).toHaveCount(27);
  await expect(moves.first()).toHaveText("Qf8# Mate in 1");
  await expect(moves.filter({ hasText: "Draw" })).toHaveText([/Qf7|Qc4/, /Qf7|Qc4/]);
  await moves.filter({ hasText: "Qa1+" }).click();
  await expect(moves).toHaveText([/^Kg8 Loses in \d$/]);
});

test("solving an ending shows its progress, and can be cancelled", async ({ page, site }) => {
  await site.watchWorkers();
  await site.analyse({ fen: "8/8/4k3/3p4/8/8/2P5/4K3 w" });
  await expect(page.getByRole("progressbar", { name: "Solving the ending" })).toBeVisible();
  await site.button("Cancel").click();
  await site.heard("Cancel", (await site.traffic("Solving"))[0][0]);
  await expect(page.getByRole("switch", { name: "Engine" })).not.toBeChecked();
});
