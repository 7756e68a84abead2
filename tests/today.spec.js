import { expect, test } from "./site.js";

/** Twelve games in which Bo walks into the same mate, against as many opponents and with seconds left. */
const GAMES = Array.from({ length: 12 }, (_, index) => {
  const tags = { White: `Rival ${index}`, Black: "Bo", Date: `2026.03.${10 + index}`, BlackElo: 1400, TimeControl: 60 };
  const moves = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#".replaceAll(" ", " {[%clk 0:00:04]} ");
  return `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`).join("\n")}\n\n${moves} 1-0`;
}).join("\n\n");

test("an import leads to findings, and to a finished day", async ({ page, site }) => {
  test.slow();
  await page.route("**/outpost-worker_bg.wasm*", () => {});
  await site.importText(GAMES);
  await expect(page.getByText("Are you Bo?")).toBeVisible();
  await site.button("Yes, that’s me").click();
  await expect(page.getByText("You are rated about 1400. Review 12 recent games of yours")).toBeVisible();
  await site.button("Review them").click();
  await expect(page.getByText("Reviewing in the background: 12 games left")).toBeVisible();

  await page.unroute("**/outpost-worker_bg.wasm*");
  await page.goto("#/progress");
  await page.reload();
  const findings = page.getByRole("region", { name: "Where your points go" });
  await expect(findings).toContainText("From 12 games, compared with players rated about 1400.", { timeout: 60_000 });
  const king = findings.getByRole("listitem").filter({ hasText: "Your king comes under attack" });
  await expect(king).toContainText("This was behind 12 serious errors in 12 games");
  await expect(page.getByRole("link", { name: /\d+%\s*Accuracy/ })).toBeVisible();
  await expect(king.locator('[data-shape="g8f6"]')).toBeVisible();
  await expect(page.getByRole("link", { name: /^King safety\s*12 serious errors$/ })).toBeVisible();
  await king.getByRole("link", { name: "3... Nf6" }).first().click();
  await expect(site.review).toContainText("3... Nf6 is a blunder");
  await page.keyboard.press("Home");
  await expect(page.getByRole("img", { name: "Graph of the time spent on each move" })).toBeVisible();

  await page.goto("#/today");
  await site.choice("Length", "5 min").click();
  await expect(page.getByRole("main").getByRole("listitem")).toContainText(["3 positions on your focus", "2 puzzles"]);
  await site.button("Start").click();
  await expect(site.feedback).toContainText("Find a better move");
  await site.move("g7g6");
  await expect(site.feedback).toContainText(/Solved|That works too/);

  await page.reload();
  await expect(page.getByText("4 minutes to go")).toBeVisible();
  await site.button("Carry on").click();
  for (let left = 4; left > 0; left--) {
    await expect(page.getByRole("progressbar", { name: "Today’s training" })).toHaveJSProperty("value", 100 - 20 * left);
    await site.button("Skip").press("Enter");
    await site.giveUp();
  }
  await expect(page.getByRole("heading", { name: "Done for today" })).toBeVisible();
  await expect(page.getByRole("main").getByRole("listitem").first()).toHaveText(/^2 positions on your focus\s*[12] right/);
  await page.goto("");
  await expect(site.link("Today")).toContainText("Done for today");
});

test("a name that is not the player's is asked about once", async ({ page, site }) => {
  await site.importText(GAMES);
  await site.button("No").click();
  await expect.poll(() => site.stored("name:")).toHaveLength(1);
  await page.reload();
  await expect(site.games).not.toHaveCount(0);
  await expect(page.getByText("Are you")).toBeHidden();
});

test("a drill goes on from the same place after a reload", async ({ page, site }) => {
  await site.importText(GAMES);
  await site.button("Yes, that’s me").click();
  await expect(page.getByText("You are rated about 1400.")).toBeVisible();
  await page.goto("#/practice?finding=time_trouble");
  await expect(page.getByText("Your position 1 of 1.")).toBeVisible();
  await site.button("Skip").click();
  await expect(page.getByText("Your position")).toBeHidden();
  await expect(page.locator(".square.movable")).not.toHaveCount(0);
  const position = await site.board.getAttribute("data-fen");
  await expect.poll(() => site.stored("day:")).toHaveLength(1);
  await page.reload();
  await expect(site.board).toHaveAttribute("data-fen", position);
});
