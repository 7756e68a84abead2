// The ways of meeting puzzles, guess the move, and the player's level.
import { expect, LEGAL, PUZZLE, shippedPuzzles, test } from "./site.js";

const tallies = (site) => site.page.locator(".tallies");
const MOVABLE = ".square.movable";

/** Fills each band with copies of one mate, by Rb8. */
async function serveOnePuzzle(page, copies) {
  await page.route("**/data/puzzles/*", (route) => {
    const band = route.request().url().match(/(\d+)\.csv/)[1];
    const rows = Array.from({ length: copies }, (_, copy) => `m${band}x${copy},6k1/5ppp/8/8/8/8/r7/1R2K3 b - - 0 1,a2a3 b1b8,${band},mateIn1`);
    return route.fulfill({ body: ["PuzzleId,FEN,Moves,Rating,Themes", ...rows].join("\n") });
  });
}

test("only the bands near the player's rating are fetched", async ({ page }) => {
  const bands = [];
  page.on("request", (request) => bands.push(...(request.url().match(/(?<=puzzles\/)\d+/) ?? [])));
  await page.goto("#/puzzles");
  await expect(page.locator(MOVABLE)).not.toHaveCount(0);
  expect(bands.toSorted()).toEqual(["1000", "800"]);
});

test("a failed puzzle comes back the next day, unrated", async ({ page, site }) => {
  await page.clock.setSystemTime(new Date(2026, 2, 1, 12));
  await page.goto("#/puzzles");
  await expect(page.locator(MOVABLE)).not.toHaveCount(0);
  const failed = await site.board.getAttribute("data-fen");
  await site.button("Show the move").click();
  await expect.poll(() => site.stored("miss:")).toHaveLength(1);
  await page.clock.setSystemTime(new Date(2026, 2, 2, 12));
  await page.reload();
  await expect(page.getByText("A puzzle that you missed before")).toBeVisible();
  await expect(site.board).toHaveAttribute("data-fen", failed);
});

test("the puzzle of the day is the same in two browsers, and is remembered", async ({ page, site, other }) => {
  for (const each of [site, other]) {
    await each.page.clock.setSystemTime(new Date(2026, 2, 2, 12));
    await each.page.goto("#/daily");
    await expect(each.page.locator(MOVABLE)).not.toHaveCount(0);
  }
  expect(await site.board.getAttribute("data-fen")).toBe(await other.board.getAttribute("data-fen"));
  await site.button("Show the move").click();
  await expect.poll(() => site.stored("attempt:")).toHaveLength(1);
  const [attempt] = await site.stored("attempt:");
  expect((await shippedPuzzles()).some((row) => row.startsWith(`${JSON.parse(attempt).data.puzzle},`))).toBe(true);
  await page.reload();
  await expect(page.getByText("It caught you out")).toBeVisible();
});

test("a run ends when its time is up, and its best score outlasts a reload", async ({ page, site }) => {
  await serveOnePuzzle(page, 3);
  await page.clock.install();
  await page.goto("#/run");
  await site.button("Start").click();
  for (const [move, tally] of [["Rb8", "1Solved0 of 3"], ["Rb7", "1Solved1 of 3"], ["Rb8", "2Solved1 of 3"]]) {
    await site.type(move);
    await expect(tallies(site)).toContainText(tally);
  }
  await expect(page.locator(MOVABLE)).not.toHaveCount(0);
  await page.clock.fastForward("03:00");
  await expect(page.getByRole("heading", { name: "A new best score" })).toBeVisible();
  await expect(site.link(/^Rated/)).toHaveCount(1);
  await page.reload();
  await expect(tallies(site)).toHaveText("2Best score");
});

test("a run goes on after a reload, and says so if its time ran out meanwhile", async ({ page, site }) => {
  await serveOnePuzzle(page, 3);
  await page.clock.setSystemTime(new Date(2026, 2, 1, 12, 0));
  await page.goto("#/run");
  await site.button("Start").click();
  await site.type("Rb8");
  await expect.poll(() => site.stored("run:")).toHaveLength(1);
  await page.reload();
  await expect(tallies(site)).toContainText("1Solved0 of 3");
  await site.type("Rb7");
  await expect(tallies(site)).toContainText("1Solved1 of 3");
  await page.goto("#/train");
  await page.clock.setSystemTime(new Date(2026, 2, 1, 12, 10));
  await page.goto("#/run");
  await expect(page.getByText("Your last run ended while you were away.")).toBeVisible();
  await expect(tallies(site)).toHaveText("1Solved1Best score");
});

test("a set is solved in cycles, and goes on after a reload", async ({ page, site }) => {
  await serveOnePuzzle(page, 10);
  await page.goto("#/cycles");
  await page.getByLabel("Puzzles in the set").selectOption("10 puzzles");
  await site.button("Make the set").click();
  for (let done = 0; done < 10; done++) {
    if (done === 4) {
      await expect.poll(async () => (await site.stored("cycle:")).length).toBeGreaterThan(4);
      await page.reload();
    }
    await expect(tallies(site)).toContainText(`${done} of 10`);
    await expect(page.locator(MOVABLE)).not.toHaveCount(0);
    if (done === 1) await site.button("Hint").click();
    await site.type("Rb8");
    await site.button("Continue").press("Enter");
  }
  await expect(page.getByRole("row").last()).toHaveText(/^110 of 10\d+:\d\d90%$/);
  await site.link("Start cycle 2").click();
  await expect(page.getByRole("heading", { name: "Cycle 2" })).toBeVisible();
});

test("imported puzzles can be removed, and the shipped ones take over", async ({ page, site }) => {
  await site.importPuzzle(PUZZLE);
  await expect(page.getByLabel("Theme").getByRole("option")).toHaveText(["Any theme", "Fork", "Two moves"]);
  await site.menu("Remove imported puzzles");
  await expect(page.getByLabel("Source")).toBeHidden();
  await expect.poll(() => site.stored("puzzles:")).toHaveLength(0);
});

test("a guess is scored by what it loses, and the game goes on after a reload", async ({ page, site }) => {
  await site.importText(`[SetUp "1"]\n[FEN "rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5"]\n\n${LEGAL.slice(LEGAL.indexOf("5. "))}`);
  await expect(site.result).toContainText("Added 1 game");
  await page.goto("#/guess");
  await site.link("As White").click();
  await site.type("Nxe5");
  await expect(tallies(site)).toContainText("10 of 10Points1As played2Moves left");
  await expect.poll(() => site.stored("guess:")).toHaveLength(1);
  await page.reload();
  await site.type("a3");
  await expect(site.feedback).toContainText("The game went 6. Bxf7+");
  await site.type("Nd5");
  await expect(site.feedback).toContainText("The end of the game");
  await expect(tallies(site)).toContainText("20 of 30Points2As played");
});

test("a wrong first answer is corrected in Settings", async ({ page, site }) => {
  await page.goto("");
  await site.button("I play casually").click();
  await page.goto("#/settings");
  await page.getByLabel("Starting rating").fill("1700");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Your rating is now 1700, and your puzzle rating 1700.")).toBeVisible();
  await page.goto("#/");
  await page.reload();
  await expect(page.getByRole("group", { name: "Where you stand" })).toContainText("1700");
});

test("of a large puzzle file, the chosen ratings and themes are imported", async ({ page, site }) => {
  const row = (id) => `x${id},6k1/5ppp/8/8/8/8/r7/1R2K3 b - - 0 1,a2a3 b1b8,${1000 + (id % 1000)},80,90,100,${id % 2 ? "fork" : "pin"},,\n`;
  const buffer = Buffer.from(Array.from({ length: 20_000 }, (_, id) => row(id)).join(""));
  await page.goto("#/puzzles");
  await page.getByLabel("Import CSV").setInputFiles({ name: "p.csv", mimeType: "text/csv", buffer });
  const form = page.getByRole("dialog");
  await form.getByLabel("Rated from").fill("1990");
  await form.getByLabel("Rated up to").fill("1500");
  await form.getByRole("button", { name: "Import" }).click();
  await expect(form.getByRole("alert")).toContainText("the lower first");
  await form.getByLabel("Rated up to").fill("");
  await form.getByRole("button", { name: "Fork", exact: true }).click();
  await form.getByRole("button", { name: "Import" }).click();
  await expect(site.result).toContainText("Added 100 puzzles.");
});
