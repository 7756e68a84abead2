import { readFile } from "node:fs/promises";
import { expect, LEGAL, SCHOLAR, Site, test } from "./site.js";

test("a blunder is played, reviewed, found due, failed, and solved after a reload", async ({ page, site }) => {
  await site.play({ bot: "boss", fen: "3r2k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1" });
  await site.move("b1b7");
  await expect(site.status).toHaveText("Black wins by checkmate");
  await site.link("Review").click();
  await expect(site.review).toContainText("The game turned on 1. Rb7, which allowed mate");
  await expect(site.link("Practise 1 position")).toBeVisible();

  await page.goto("#/train");
  await site.link(/Mistakes.*1 card due/).click();
  await site.link("Allowed mate").click();
  await site.move("b1b7");
  await expect(site.feedback).toContainText("That is the move of the game");
  await expect(page.getByText("This card comes back tomorrow.")).toBeVisible();

  await page.reload();
  await expect(site.feedback).toContainText("Find a better move");
  await site.move("g1f1");
  await expect(site.feedback).toContainText(/Solved|That works too/);
  // Practising ahead, straight after a failure, proves nothing.
  await expect(page.getByText("This card comes back tomorrow.")).toBeVisible();
  await site.button("Next").click();
  await expect(page.getByText("All done")).toBeVisible();

  await page.goto("#/progress");
  await expect(page.getByRole("img", { name: /Accuracy graph/ })).toBeVisible();
  await expect(site.link("As White")).toContainText("1 lost");
  await site.link("Errors in the endgame 1 serious error").click();
  await expect(site.board).toBeVisible();
});

test("a review explains an error, plays its proof, lets it be retried, and is saved", async ({ page, site }) => {
  await site.watchWorkers();
  await page.goto("#/analysis");
  await site.button("Open FEN or PGN").click();
  await page.getByLabel("Paste a FEN or a PGN").fill(SCHOLAR);
  await site.button("Open and review").click();
  await expect(page).toHaveURL(/game=/);
  await site.button("I was Black").click();
  await site.button("Start review").click();
  await expect(site.review).toContainText("3... Nf6 is a blunder");
  await expect(page.locator(".grade")).toHaveText("??");
  await expect(page.locator(".stage .shapes .green")).toHaveAttribute("data-shape", /g7g6|d8e7/);
  await expect(page.locator(".cost")).toHaveText(/ → #1$/);
  await page.locator(".harm", { hasText: "4. Qxf7#" }).click();
  await expect(site.square("f7")).toHaveAccessibleName("f7, white queen");
  await page.locator(".remedy").click();
  await expect(page.locator(".stage .shapes .green")).not.toHaveCount(0);

  await site.button("Back to the game").click();
  await site.button("Retry").click();
  await site.move("g7g6");
  await expect(site.feedback).toContainText(/Solved|That works too/);
  await site.button("Back to the review").click();
  await page.getByRole("img", { name: /winning chance/ }).click({ position: { x: 2, y: 20 } });
  await expect(site.review).toContainText("The game turned on 3... Nf6, which allowed mate");

  await page.reload();
  await expect(site.review).toBeVisible();
  expect((await site.traffic("Start")).filter(([, job]) => job.task.Survey)).toEqual([]);
});

test("a review asks about the key moments, judges a move that is tried, and is exported", async ({ page, site }) => {
  await site.analyse({ pgn: SCHOLAR, review: 1 });
  await site.button("I was Black").click();
  await site.button("Quiz me").click();
  await expect(page.getByText("Moment 1 of 1")).toBeVisible();
  await site.type("a6");
  await expect(site.feedback).toContainText("White was threatening Qxf7#");
  await site.type("g6");
  await site.button("Continue").click();
  await expect(site.review).toContainText("You found the move in 0 of 1 key moment.");

  await site.button("Start review").click();
  await site.button("Why not another move?").click();
  await site.move("d7d6");
  await expect(site.review).toContainText("3... d6 is a blunder");
  await expect(page.locator(".shapes .red")).not.toHaveCount(0);

  await site.menu("Share");
  await site.choice("What to share", "Review").click();
  expect(await readFile(await site.download("Save PGN with review"), "utf8")).toMatch(/Nf6 \$4/);
});

test("a review is the same on one core, on four, and in the terminal", async ({ browser, baseURL, site }) => {
  const [{ summary, moves }] = site.program(["review", "-", "--json"], LEGAL).trim().split("\n").map(JSON.parse);
  for (const cores of [1, 4]) {
    const page = await browser.newPage({ baseURL });
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    await page.goto(`#/analysis?${new URLSearchParams({ pgn: LEGAL, review: 1 })}`);
    await expect(page.getByRole("group", { name: "Review" })).toContainText(summary);
    await page.keyboard.press("ArrowRight");
    const grades = [];
    for (const move of await page.locator(".move").all()) {
      await move.click();
      await expect(move).toHaveAttribute("aria-current");
      grades.push(await page.locator(".grade .mark").getAttribute("aria-label"));
    }
    expect(grades).toEqual(moves.map((move) => (move.praise ? "praised" : move.grade)));
    const listed = await page.locator(".moves .mark").evaluateAll((marks) => marks.map((mark) => mark.ariaLabel));
    expect(listed).toEqual(grades.filter((grade) => !["book", "forced", "best", "good"].includes(grade)));
    await page.locator(".move").nth(9).click();
    await expect(page.locator(".proof")).toHaveText(moves[9].explanation);
    await page.close();
  }
});

test("the current move stays in view when a review takes the list's room", async ({ page, site }) => {
  const pgn = `e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O Bg5 h6 Bh4 g5 Bg3 Bg4 Nbd2 Nh5 h3 Nxg3 hxg4 Nxf1 Nxf1 Qd7
    Ne3 Bxe3 fxe3 Qxg4 Qb3 Na5 Qb5 Nxc4 Qxc4 c6 Rf1 Kg7 Nh2 Qd7 d4 f6 Qe2 Qe6 Qh5 Qxa2 Ng4 Rh8`;
  await page.goto(`#/analysis?${new URLSearchParams({ pgn, review: 1, ply: 46 })}`);
  await expect(site.review).toBeVisible();
  await expect(page.locator(".moves [aria-current]")).toBeInViewport();
});

test("a quiet error leads to its lesson in the middlegame course, and Back returns to it", async ({ page, site }) => {
  await site.analyse({ pgn: "1. e4 e5 2. Ke2 Nf6", review: 1, ply: 3 });
  await expect(page.locator(".cost")).toContainText(`→ ${await page.getByRole("meter").getAttribute("aria-valuetext")}`);
  const idea = (await site.link("Lesson: ").textContent()).replace("Lesson: ", "").trim();
  await site.link("Lesson: ").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(idea);
  await page.goBack();
  await expect(site.review).toContainText("2. Ke2 is");
});

test("a review can be cancelled", async ({ page, site }) => {
  await page.route("**/outpost-worker_bg.wasm*", () => {});
  await site.analyse({ pgn: LEGAL, review: 1 });
  await expect(page.getByRole("progressbar", { name: "Review" })).toBeVisible();
  await site.button("Cancel").click();
  await expect(site.button("Review the game")).toBeVisible();
});

test("analysis keeps its variations and comments over a reload", async ({ page, site }) => {
  await page.goto("#/analysis");
  await site.move("e2e4", "e7e5");
  await page.keyboard.press("ArrowLeft");
  await site.move("c7c5");
  await expect(page.getByText("B20 Sicilian Defense")).toBeVisible();
  await site.button("Make main line").click();
  await site.menu("Comment");
  await page.getByLabel("Your comment").fill("<b>sharp</b>");
  await site.menu("Delete from here");
  await expect(site.moves).toHaveText(["e4", "e5"]);
  await site.button("Undo").click();
  await expect.poll(() => site.stored("game:")).toMatchObject([expect.stringContaining("sharp")]);
  await page.reload();
  await expect(site.moves).toHaveText(["e4", "c5"]);
  await expect(page.locator(".aside")).toHaveText(["<b>sharp</b>", "1... e5"]);
  await site.menu("Play from here");
  await expect(site.status).toHaveText("Your move");
});

test("the engine shows the lines asked for, plays one, and stays on at a mate", async ({ page, site }) => {
  await site.analyse({ fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" });
  await page.getByLabel("Number of lines").selectOption("5 lines");
  const lines = page.getByRole("group", { name: "Engine lines" });
  await expect(page.locator(".shapes .blue")).toHaveCount(5);
  await lines.getByRole("button", { name: "#1 1. Ra8#" }).click();
  await expect(lines).toContainText("White wins by checkmate");
  await page.keyboard.press("ArrowLeft");
  await expect(lines).toContainText("Depth");
});

test("Share gives a link, the FEN, the PGN, a picture, a GIF and working embeds", async ({ page, site }) => {
  await site.analyse({ pgn: SCHOLAR, ply: 2 });
  await site.menu("Share");
  for (const name of ["as text", "Embed as a board", "Embed as a frame"]) await page.getByText(name).click();
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  await expect(field("FEN")).toHaveValue(await site.board.first().getAttribute("data-fen"));
  await expect(field("PGN")).toHaveValue(/Qxf7# 1-0/);
  await expect(field("Embed")).toHaveValue(/^<iframe src=".*embed=1&amp;theme=light"/);
  await expect(page.getByAltText("The position")).toHaveJSProperty("naturalWidth", 800);
  await expect(page.frameLocator("iframe").locator(".san")).toHaveCount(7);
  await expect(field("Board’s HTML")).toHaveValue(/^<script defer src=".*outpost-board.js"><\/script>\n<outpost-board /);
  await expect(page.locator("outpost-board [aria-current]")).toHaveText("e5");
  const gif = [...(await readFile(await site.download("Save GIF")))];
  const frames = await page.evaluate(async (bytes) => {
    const decoder = new window.ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
    await decoder.tracks.ready;
    return decoder.tracks.selectedTrack.frameCount;
  }, gif);
  expect(frames).toBe(8);
  const link = await field("Link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".move[aria-current]")).toHaveText("e5");
});

test("an edit that is undone leaves no copy, and Back returns to the same place", async ({ page, site }) => {
  await site.importText(SCHOLAR);
  await site.link("Ann – Bo").click();
  await site.menu("Delete from here");
  await expect.poll(() => site.stored("game:")).toHaveLength(2);
  await page.keyboard.press("z");
  const kept = async () => (await site.stored("game:")).filter((record) => JSON.parse(record).data[0].content);
  await expect.poll(kept).toEqual([expect.stringContaining("Qxf7#")]);
  await page.locator(".move").first().click();
  await expect(page).toHaveURL(/ply=1/);
  await site.menu("Play from here");
  await expect(page).toHaveURL(/play/);
  await page.goBack();
  await expect(page.locator(".move[aria-current]")).toHaveText("e4");
});

test("a game is played and reviewed by keyboard alone", async ({ page, site }) => {
  const press = async (name) => {
    const control = page.getByRole("main").getByRole("link", { name }).or(site.button(name));
    await expect(control).toBeVisible();
    while (!(await control.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  await page.goto("#/new");
  await press("Two players");
  await press("Start");
  await expect(site.board).toBeVisible();
  await page.keyboard.press("m");
  await page.keyboard.type("f3\ne5\nread attackers h4\n");
  await expect(page.getByRole("log")).toContainText("h4, empty. Attackers: black queen d8. Defenders: none");
  await page.keyboard.type("g4\nQh4\n");
  await press("Review");
  await press("I was White");
  await expect(site.button("Change")).toBeFocused();
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("log")).toContainText("White pawn g2 to g4, a blunder");
  await page.keyboard.press("c");
  await expect(page.getByLabel("Your comment")).toBeFocused();
});

test("someone's Review link is reviewed, over a reload too, and its game is kept only on request", async ({ page, site }) => {
  await site.analyse({ pgn: SCHOLAR, review: 1 });
  await site.button("Start review").click();
  await expect(page).toHaveURL(/ply=6&review=1/);
  await page.reload();
  await expect(site.review).toContainText("3... Nf6 is a blunder");
  expect(await site.stored("game:")).toEqual([]);
  const reloaded = page.waitForEvent("load");
  await site.button("Keep").evaluate((button) => {
    button.click();
    setTimeout(() => location.reload());
  });
  await reloaded;
  await expect(page).toHaveURL(/game=/);
  await page.goto("#/library");
  await expect(site.games.getByTitle("Accuracy")).toBeVisible();
});

test("one of two tabs does the background reviews, and the other takes over when it closes", async ({ context, page, site }) => {
  await site.importText(SCHOLAR);
  await page.route(/outpost-worker/, () => {});
  await site.button("Review these").click();
  const second = new Site(await context.newPage());
  await second.page.goto("#/library");
  await expect(second.page.getByText("Reviewing in the background: 1 game left")).toBeVisible();
  const waiting = () => second.page.evaluate(async () => (await navigator.locks.query()).pending.map((lock) => lock.name));
  await expect.poll(waiting).toEqual(["outpost-reviews"]);
  await page.close();
  await expect(second.games.getByTitle("Accuracy")).toBeVisible();
});
