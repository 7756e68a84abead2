// The one layout of the board screens, and the navigation around it.
import { misfits } from "./fit.js";
import { expect, LEGAL, SCHOLAR, test } from "./site.js";

const TIMED = `[White "Ann"]\n[Black "Bo"]\n[WhiteElo "1834"]\n\n${LEGAL.replace("e4", "e4 {[%clk 0:04:58]}")}`;
const LONGEST = "The bishop takes on f7 with check, and after 6... Ke7 7. Nd5# the king has nowhere to go. ".repeat(4).slice(0, 330);
const WHOLE = { ratio: 0.99 };
const pageSize = (page) => page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
// Some screens have a navigation of their own, which comes with their code, a moment after the site's.
const siteNavigation = (page) => page.getByRole("navigation", { name: "Site" });

test("a review on a desktop shows its whole summary, then the players and the moves, with few wordless buttons", async ({ page, site }) => {
  await site.analyse({ pgn: TIMED, review: 1 });
  await expect(site.button("I was White")).toBeInViewport(WHOLE);
  await expect(page.getByRole("row", { name: "Pawns lost a move" })).toBeInViewport(WHOLE);
  const step = await site.button("Next move").boundingBox();
  await site.button("Next move").click();
  await expect(site.moves.first()).toBeInViewport(WHOLE);
  expect(await site.button("Next move").boundingBox()).toEqual(step);
  await expect(site.seat("White")).toHaveText(/Ann1834.*accuracy.*4:58/);
  // The engine's lines are empty buttons until it has found them.
  await expect(site.button("No line")).toHaveCount(0);
  const wordless = await page.locator("button, a").evaluateAll((all) => all.filter((it) => it.checkVisibility() && !it.textContent.trim()).length);
  expect(wordless).toBeLessThanOrEqual(6);
});

test("the workbench shows the moves, the engine and the review together, and at 1920 px the explorer too", async ({ page, site }) => {
  await site.analyse({ pgn: TIMED, review: 1, ply: 10 });
  const together = [site.moves.last(), page.locator("button.line").last(), page.locator(".proof"), site.button("Next mistake")];
  await expect(page.locator("button.line").first()).toContainText("Bxf7+");
  for (const part of together) await expect(part).toBeInViewport(WHOLE);
  expect((await page.locator(".moves").boundingBox()).width).toBe((await page.locator(".panel").boundingBox()).width);
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const part of [...together, page.locator("button.played").first()]) await expect(part).toBeInViewport(WHOLE);
  await site.button("Menu").click();
  await expect(page.locator(".menu-item")).toHaveCount(12);
  await page.keyboard.press("Escape");

  // The game is no evidence about itself.
  await site.button("Keep").click();
  await page.locator(".panel-dock select").first().selectOption("Your library");
  await expect(page.locator(".panel-dock")).toContainText("No other games");
  await expect(page.locator("button.played.likely").first()).toBeVisible();

  await page.goto("#/explorer?line=f3+e5+g4");
  await page.getByRole("button", { name: "#-1 2... Qh4#" }).click();
  await expect(site.moves.last()).toHaveText("Qh4#");
});

test("figurines are a setting, and a notice stays on its own screen", async ({ page, site }) => {
  await site.analyse({ pgn: LEGAL, ply: 99 });
  await expect(page.getByRole("alert")).toContainText("only 13");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("switch", { name: "Figurines" }).check();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await site.analyse({ pgn: "1. e4 e5 2. Nf3" });
  await expect(page.locator(".moves .figurine")).toHaveAttribute("data-piece", "N");
  await expect(site.moves).toHaveText(["e4", "e5", "Nf3"]);
});

test("the navigation marks the part of the site that is open", async ({ page }) => {
  const navigation = siteNavigation(page);
  for (const [address, name] of [["levels", "Play"], ["endgames", "Train"], ["sandbox", "Analyse"], ["library", "Games"]]) {
    await page.goto(`#/${address}`);
    await expect(navigation.locator("[aria-current]")).toHaveText(name);
  }
});

for (const [width, height] of [[320, 568], [390, 664], [667, 375]]) {
  test.describe(`on a phone of ${width} x ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("the board, an explanation and its next step fit together", async ({ page, site }) => {
      await site.analyse({ pgn: TIMED, review: 1, ply: 10 });
      // No explanation is longer.
      if (width > 320) await page.locator(".proof").evaluate((proof, text) => (proof.innerHTML = `<span data-action="Show">${text}</span>`), LONGEST);
      for (const part of [site.board, page.locator(".moves [aria-current]"), page.locator(".proof"), site.button("Retry"), site.button("Next mistake"), site.button("Menu")]) {
        await expect(part).toBeInViewport(WHOLE);
      }
      expect(await pageSize(page)).toEqual([width, height]);
      expect(await page.evaluate(misfits, true)).toEqual([]);
      await site.button("Summary").tap();
      await expect(site.board).toBeHidden();
      await expect(page.locator(".story")).toBeVisible();
      // Moves stands where Summary did, so a tap at once would be taken for half of a double tap.
      await page.waitForTimeout(700);
      await site.button("Moves").tap();
      await expect(page.locator(".moves [aria-current]")).toContainText("e4");
      await site.button("Analyse").tap();
      await expect(site.tab("Engine")).toHaveAttribute("aria-selected", "true");
      await expect(site.board).toBeInViewport(WHOLE);
    });

    test("a game's questions fit, castling stays on one line, and Share and New game are reached", async ({ page, site }) => {
      await site.play({ bot: "none", time: "5+0", fen: "r3k2r/8/8/8/8/8/8/R3K2R w KQkq" });
      await site.move("e1g1", "e8c8");
      expect(await site.moves.last().evaluate((san) => san.getClientRects().length === 1 && san.offsetHeight < 30)).toBe(true);
      await site.button("Resign").tap();
      await expect(site.button("Play on")).toBeInViewport(WHOLE);
      expect(await pageSize(page)).toEqual([width, height]);
      await site.menu("Share");
      await expect(site.button("Copy link")).toBeInViewport(WHOLE);
      await site.button("Close").tap();
      await site.menu("New game");
      await expect(siteNavigation(page)).toBeInViewport(WHOLE);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the navigation is at the bottom, and gives way to a board", async ({ page, site }) => {
    await page.goto("#/train");
    const { y, height } = await siteNavigation(page).boundingBox();
    expect(y + height).toBe(844);
    await page.getByRole("link", { name: "Analyse", exact: true }).tap();
    await expect(site.board).toBeVisible();
    await expect(siteNavigation(page)).toBeHidden();
  });

  test("a long press on a move opens its menu", async ({ context, page, site }) => {
    await site.analyse({ pgn: SCHOLAR });
    await site.tab("Moves").tap();
    const { x, y } = await site.moves.first().boundingBox();
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 4, y: y + 4 }] });
    const menu = page.getByRole("dialog", { name: "This move" });
    await expect(menu).toBeVisible();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await menu.getByText("Delete from here").tap();
    await expect(site.moves).toHaveCount(0);
  });

  test("a double tap steps twice, but does not choose from the menu that it opens", async ({ page, site }) => {
    await site.play({ bot: "none" });
    await site.move("e2e4", "e7e5");
    const { x, y, width, height } = await site.button("Previous move").boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(site.button("Previous move")).toHaveAttribute("aria-disabled", "true");

    const menu = await site.button("Menu").boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(menu.x + menu.width / 2, menu.y + menu.height / 2);
    await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  });

  test("a double tap on the coach's Take it back does not reach Undo", async ({ context, page, site }) => {
    await site.play({ bot: "warm-up", fen: "k7/1p6/8/8/8/8/8/2Q3K1 w" });
    await site.menu("Coach");
    await site.move("c1c8");
    await expect(site.moves).toHaveCount(2);
    await site.move("c8b8");
    const { x, y } = await site.button("Take it back").boundingBox();
    // The taps carry their own times, since a busy machine would spread them.
    const [screen, began] = [await context.newCDPSession(page), Date.now() / 1000];
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      if (index === 2) await expect(site.button("Undo")).toBeVisible();
      const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 20 }] : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + index * 0.06 });
    }
    await expect(site.moves).toHaveCount(2);
  });

  test("a grade on the h-file stays on the board", async ({ page, site }) => {
    await site.analyse({ pgn: SCHOLAR, review: 1, ply: 5 });
    await expect(page.locator(".grade .mark")).toBeInViewport({ ratio: 1 });
  });
});
