import { START, expect, test } from "./site.js";

const squares = (locator) => locator.evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());

test("targets and the last move are marked, and a clicked piece slides", async ({ page, site }) => {
  await site.play({ bot: "none" });
  await page.evaluate(() => addEventListener("transitionrun", (event) => (window.slid ||= event.target.matches(".piece"))));
  await site.square("g1").click();
  expect(await squares(page.locator(".target"))).toEqual(["f3", "h3"]);
  await site.square("f3").click();
  await expect(site.square("f3")).toHaveAccessibleName("f3, white knight");
  expect(await squares(page.locator(".last"))).toEqual(["f3", "g1"]);
  await page.waitForFunction(() => window.slid);
});

test("a dragged piece is centred under the pointer, and goes back from a wrong square", async ({ page, site }) => {
  await site.play({ bot: "none" });
  const [x, y] = await site.centre("e2");
  await page.mouse.move(x + 20, y);
  await page.mouse.down();
  await page.mouse.move(x + 22, y);
  await expect(page.locator(".dragged")).toHaveCount(0);
  await page.mouse.move(x + 20, y - 300);
  const piece = await page.locator(".dragged").boundingBox();
  expect(Math.hypot(piece.x + piece.width / 2 - x - 20, piece.y + piece.height / 2 - y + 300)).toBeLessThan(3);
  await page.mouse.up();
  await expect(site.board).toHaveAttribute("data-fen", START);
  await site.drag("e2e4");
  await expect(site.moves).toHaveText(["e4"]);
});

test("the king castles by two squares or onto its rook", async ({ site }) => {
  await site.play({ bot: "none", fen: "r3k2r/8/8/8/8/8/8/R3K2R w KQkq" });
  await site.move("e1g1", "e8a8");
  await expect(site.moves).toHaveText(["O-O", "O-O-O"]);
});

test("the promotion chooser is cancelled by Escape or a click away", async ({ page, site }) => {
  await site.play({ bot: "none", fen: "8/P6k/7p/8/8/8/8/K7 w" });
  const chooser = page.getByRole("dialog", { name: "Promotion" });
  const onBoard = await site.centre("e4");
  const ways = [() => page.keyboard.press("Escape"), () => page.mouse.click(...onBoard), () => site.status.click()];
  for (const cancel of ways) {
    await site.move("a7a8");
    await expect(chooser).toBeVisible();
    await cancel();
    await expect(chooser).toBeHidden();
    await expect(site.moves).toHaveCount(0);
  }
  await site.drag("a7a8");
  await site.button("Promote to knight").click();
  await expect(site.moves).toHaveText(["a8=N"]);
});

test("moves are made with the arrow keys or typed, and are announced", async ({ page, site }) => {
  await site.play({ bot: "none" });
  await site.square("e2").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter", "m"]) await page.keyboard.press(key);
  const type = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  await type("e7e5");
  await type("Ke3");
  await expect(page.locator(".response")).toHaveText("Ke3 is not legal here");
  await type("Nf3");
  await type("last");
  await expect(site.moves).toHaveText(["e4", "e5", "Nf3"]);
  const said = await page.getByRole("log").locator("p").allTextContents();
  expect(said.slice(-2)).toEqual(["White knight g1 to f3", "White knight g1 to f3"]);
});

test("keys step through the game, flip the board and list themselves", async ({ page, site }) => {
  await site.play({ bot: "none" });
  await site.move("e2e4", "e7e5");
  for (const [key, fen] of [["Home", START], ["ArrowRight", / b /], ["End", / 2$/], ["ArrowLeft", / b /]]) {
    await page.keyboard.press(key);
    await expect(site.board).toHaveAttribute("data-fen", fen);
  }
  await expect(site.moves).toHaveCount(2);
  await page.keyboard.press("f");
  await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-square", "h1");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
});

test("arrows and circles take colours, toggle, and clear with a left click", async ({ page, site }) => {
  await site.play({ bot: "none" });
  const shapes = page.locator("[data-shape]");
  for (const [move, keys] of [["e2e4", []], ["d4d4", ["Shift"]], ["g1f3", ["Alt"]], ["a2a3", ["Shift", "Alt"]]]) {
    for (const key of keys) await page.keyboard.down(key);
    await site.drag(move, "right");
    for (const key of keys) await page.keyboard.up(key);
  }
  await expect(shapes).toHaveClass(["green", "red", "blue", "yellow"]);
  await expect(page.locator("circle[data-shape=d4d4]")).toBeVisible();
  await site.drag("e2e4", "right");
  await expect(shapes).toHaveClass(["red", "blue", "yellow"]);
  await site.square("h5").click();
  await expect(shapes).toHaveCount(0);
});

test("premoves queue on the board, clear with a right click, and play in turn", async ({ page, site }) => {
  await site.stopTime();
  await site.play({ bot: "warm-up", fen: "7k/8/8/8/8/8/P7/K7 w" });
  await site.move("a2a3", "a1b1");
  expect(await squares(page.locator(".premove"))).toEqual(["a1", "b1"]);
  await site.square("d4").click({ button: "right" });
  await site.move("a3a4", "a4a5");
  expect(await squares(page.locator(".premove"))).toEqual(["a3", "a4", "a5"]);
  await page.clock.resume();
  await expect(site.moves).toHaveText(["a3", /K/, "a4", /K/, "a5", /K/]);
});

test("a move makes a sound unless sound is off", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => (window.notes += 1);
  });
  await site.play({ bot: "none" });
  await site.move("e2e4");
  await site.menu("Sound");
  await site.move("e7e5");
  await expect(site.moves).toHaveCount(2);
  expect(await page.evaluate(() => window.notes)).toBe(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("taps and a flick move, the tap after a flick counts, and a tap does not choose the promotion too", async ({ context, page, site }) => {
    await site.play({ bot: "none", fen: "8/P6k/7p/8/8/8/8/K7 w" });
    await site.square("a7").tap();
    await site.square("a8").tap();
    await site.button("Promote to rook").tap();
    const screen = await context.newCDPSession(page);
    const swipe = async (from, to) => {
      for (const [type, name] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
        const [x, y] = name ? await site.centre(name) : [];
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: name ? [{ x, y }] : [] });
      }
    };
    await swipe("h6", "h5");
    await expect(site.moves).toHaveText(["a8=R", "h5"]);
    await site.button("Menu").tap();
    await site.button("Draw arrows").tap();
    await swipe("a8", "a4");
    await expect(page.locator("[data-shape=a8a4]")).toBeVisible();
    await expect(site.moves).toHaveCount(2);
  });

  test("board and controls fit without scrolling, and the board stays put", async ({ page, site }) => {
    await site.play({ bot: "flashlight", time: "10+5" });
    const before = await site.board.boundingBox();
    await site.resign();
    await expect(site.button("Undo")).toBeInViewport({ ratio: 1 });
    expect(await site.board.boundingBox()).toEqual(before);
    const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
    expect(size).toEqual([390, 664]);
  });
});

test("check and an illegal move are shown and said", async ({ page, site }) => {
  await site.play({ bot: "none", fen: "4k3/p7/8/8/8/8/8/R3K3 w" });
  await site.move("a1a2", "a7a6", "a2e2");
  await expect(page.locator(".caption")).toHaveText("Check");
  await expect(site.status).toHaveText("Check! Black to move");
  await site.drag("a6a5");
  for (const place of [page.locator(".caption"), page.getByRole("log")]) await expect(place).toContainText("Your king is in check");
});

test("a step is announced, questions are about the position shown, and no line is said twice", async ({ page, site }) => {
  await site.play({ bot: "none" });
  await site.move("f2f3", "e7e5", "g2g4");
  await page.keyboard.press("ArrowLeft");
  const last = page.getByRole("log").locator("p").last();
  await expect(last).toHaveText("Black pawn e7 to e5");
  await page.getByLabel("Type a move").fill("rank 4");
  await page.keyboard.press("Enter");
  await expect(last).toHaveText("rank 4: none");

  await page.getByRole("log").evaluate((log) => {
    window.added = [];
    const note = (changes) => window.added.push(...changes.flatMap((change) => [...change.addedNodes].map((line) => line.textContent)));
    new MutationObserver(note).observe(log, { childList: true });
  });
  await page.getByLabel("Type a move").fill("Qh4");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate(() => window.added)).toEqual(["Black queen d8 to h4, checkmate", "Black wins by checkmate"]);
});

test("the promotion chooser is walked with the arrows, and gives the focus back", async ({ page, site }) => {
  await site.play({ bot: "none", fen: "8/P6k/7p/8/8/8/8/K7 w" });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await site.square("a7").focus();
  await press("Enter", "ArrowUp", "Enter");
  await expect(site.button("Promote to queen")).toBeFocused();
  await press("Escape");
  await expect(site.square("a7")).toBeFocused();
  await press("Enter", "ArrowUp", "Enter");
  await expect(site.button("Promote to queen")).toBeFocused();
  await press("ArrowDown", "Enter");
  await expect(site.moves).toHaveText([/a8=[RN]/]);
  await expect(site.square("a8")).toBeFocused();
});
