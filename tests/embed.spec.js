import { host } from "./host.js";
import { expect, SCHOLAR, START, test } from "./site.js";

const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const servers = [];
test.afterEach(() => servers.splice(0).forEach((server) => server.close()));

/** Opens a blog on another origin, with the site in a frame. */
async function embed(page, siteUrl, route, parameters, attributes = 'width="640" height="420"') {
  const address = `${siteUrl}#/${route}?${new URLSearchParams({ ...parameters, embed: 1 })}`;
  const html = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <body style="height: 3000px"><iframe ${attributes} src="${address}"></iframe>`;
  servers.push(await host({ read: () => html }));
  await page.goto(servers.at(-1).url);
  const heard = (type) => page.evaluate((type) => window.heard.filter((message) => message.type === type), type);
  await expect.poll(() => heard("ready")).toEqual([{ source: "outpost", type: "ready", height: expect.any(Number) }]);
  const send = (message) => page.evaluate((message) => frames[0].postMessage(message, "*"), message);
  const frame = page.frameLocator("iframe");
  const move = async (uci) => {
    for (const name of uci.match(/../g)) await frame.locator(`[data-square=${name}]`).click();
  };
  return { frame, heard, send, move };
}

test("an embedded game takes and reports moves, and stores nothing", async ({ baseURL, page, site }) => {
  const { frame, heard, send, move } = await embed(page, baseURL, "play", { bot: "warm-up" });
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await expect(frame.getByRole("group", { name: "White", exact: true }), "no rating is made up for the reader").toHaveText("You");
  await move("e2e4");
  await expect.poll(() => heard("move")).toMatchObject([{ san: "e4", fen: expect.stringContaining("4P3") }, {}]);
  await send({ type: "load", fen: BACK_RANK });
  await send({ type: "move", san: "Ra8" });
  await expect.poll(() => heard("end")).toMatchObject([{ result: "1-0", reason: "checkmate", pgn: expect.stringContaining("Ra8#") }]);

  const bad = [{ type: "move", san: "e4" }, { type: "load", fen: "x" }, { type: "load", pgn: "1. e5" }, { type: "load" }, { type: "move", san: 1 }, { type: "go" }, { type: "go", ply: -1 }, "hello", null];
  for (const message of bad) await send(message);
  await expect.poll(() => heard("error")).toHaveLength(bad.length);
  await expect(frame.getByRole("alert")).toHaveCount(0);
  expect(await page.frames()[1].evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([0, []]);
  await page.goto(baseURL);
  expect(await site.stored("")).toEqual([]);
});

test("a move sent straight after a load is played on the loaded game", async ({ baseURL, page }) => {
  const { frame } = await embed(page, baseURL, "play", { bot: "none" });
  await page.evaluate(() => [{ type: "load", pgn: "1. e4 e5" }, { type: "move", san: "Nf3" }].forEach((message) => frames[0].postMessage(message, "*")));
  await expect(frame.locator(".san")).toHaveText(["e4", "e5", "Nf3"]);
});

test("a frame takes its look from the link, goes to a move, flips, and does not call the author You", async ({ baseURL, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const pgn = SCHOLAR.replace('[White "Ann"]', '[Site "Outpost"]\n[White "You"]');
  const { frame, send } = await embed(page, baseURL, "analysis", { pgn, theme: "light", board: "walnut", pieces: "club" });
  await expect(frame.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(frame.locator("html")).toHaveClass(/board-walnut/);
  await expect(frame.locator(".pieces use").first()).toHaveAttribute("href", /^#club-/);
  await expect(frame.locator(".player b")).toHaveText(["Bo", "White"]);
  await expect(frame.locator("h1")).toHaveText(/White.* – .*Bo/);
  await send({ type: "go", ply: 1 });
  await send({ type: "flip" });
  await expect(frame.getByRole("grid")).toHaveAttribute("data-fen", /^rnbqkbnr\/pppppppp\/8\/8\/4P3/);
  await expect(frame.getByRole("gridcell").first()).toHaveAttribute("data-square", "h1");
});

test("a link's theme holds from the first paint, through a reload and on other screens, and is not stored", async ({ page, site }) => {
  await page.route(/outpost-ui.*\.wasm$/, () => {});
  await page.goto("#/play?bot=none&theme=dark", { waitUntil: "commit" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await site.move("e2e4");
  await expect(page).toHaveURL(/game=.*theme=dark/);
  await page.reload();
  await expect(site.moves).toHaveCount(1);
  await page.goto("#/settings");
  await site.button("Slate").click();
  await expect(page.locator("html")).toHaveClass(/theme-dark board-slate/);
  await page.reload();
  await expect(site.button("Slate")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("html")).toHaveClass(/theme-system board-slate/);
});

test("an embed hears its parent alone, and leaves the host's keys, history and scrolling alone", async ({ baseURL, page }) => {
  const { frame, send } = await embed(page, baseURL, "analysis", { pgn: "1. e4 {A comment} e5 (1... c5)" });
  const entries = await page.evaluate(() => history.length);
  await page.frames()[1].evaluate(() => window.postMessage({ type: "move", san: "Nf3" }, "*"));
  await send({ type: "move", san: "Nc3" });
  await expect(frame.locator(".san")).toHaveText(["e4", "e5", "Nc3"]);
  await expect(frame.locator(".aside")).toHaveText(["A comment", "1... c5"]);
  await page.keyboard.press("ArrowLeft");
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
  await expect(frame.locator(".move[aria-current]")).toHaveText("Nc3");
  await send({ type: "load", pgn: SCHOLAR });
  await expect(frame.locator(".san")).toHaveCount(7);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a review and a bot run in a sandboxed frame", async ({ page }) => {
  servers.push(await host({ headers: { "Access-Control-Allow-Origin": "*" } }));
  const [{ url }, sandbox] = [servers[0], 'sandbox="allow-scripts" width="640" height="420"'];
  const review = await embed(page, url, "analysis", { pgn: SCHOLAR, review: 1 }, sandbox);
  await expect(review.frame.getByRole("group", { name: "Review" })).toContainText("The game turned on 3... Nf6");
  const game = await embed(page, url, "play", { bot: "warm-up" }, sandbox);
  await game.move("d2d4");
  await expect(game.frame.locator(".san")).toHaveCount(2);
  await expect(game.frame.getByRole("grid", { name: "Chess board" })).toHaveAttribute("data-fen", /3P4.* w /);
  expect(await page.frames()[1].evaluate(() => window.origin), "the sandbox is in force").toBe("null");
});

test("a position to solve, a game and a PGN fit a frame of 300 px", async ({ baseURL, page }) => {
  for (const [route, parameters] of [["play", {}], ["analysis", { pgn: SCHOLAR }], ["puzzles", { fen: BACK_RANK, solution: "Ra8#" }]]) {
    const { frame, heard, move } = await embed(page, baseURL, route, parameters, 'width="300" height="480" style="border:0"');
    await expect(frame.getByRole("grid")).toBeInViewport({ ratio: 1 });
    const size = await page.frames()[1].evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
    expect(size, route).toEqual([300, 480]);
    if (route !== "puzzles") continue;
    await move("a1a8");
    await expect.poll(() => heard("end")).toMatchObject([{ reason: "solved" }]);
  }
});

test("the example page's text drives its board, and it talks to its frame and to the engine", async ({ page, site }) => {
  await page.goto("example/");
  for (const pointer of await page.locator("[data-board]").all()) {
    await pointer.dispatchEvent("click");
    await expect(pointer).toHaveAttribute("aria-current", "true");
  }
  await expect(page.locator("#step")).toHaveText("17. Rd8#");
  await expect(page.locator("#opera [data-shape]")).toHaveAttribute("data-shape", "g5d8");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("#messages")).toContainText("ready");
  await site.button("Load a position").click();
  await site.button("Play Ra8#").click();
  await expect(page.locator("#messages")).toContainText('"reason":"checkmate"');
  await site.button("Search the frame’s position").click();
  await expect(page.locator("#engine")).toContainText("bestmove");
});

for (const [width, height] of [[300, 300], [500, 300], [480, 360], [340, 480]]) {
  test(`a game, its review and the way back work in a frame of ${width} x ${height}`, async ({ baseURL, page }) => {
    const { frame, move } = await embed(page, baseURL, "play", { bot: "warm-up", fen: BACK_RANK }, `width="${width}" height="${height}" style="border:0"`);
    const fits = async () => {
      const size = await page.frames()[1].evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      expect(size).toEqual([width, height]);
      await expect(frame.getByRole("grid")).toBeInViewport({ ratio: 1 });
      for (const control of await frame.locator(".panel :is(.tool, .panel-next > *, .tabs > *):visible").all()) {
        await expect(control).toBeInViewport({ ratio: 0.99 });
        expect((await control.boundingBox()).width).toBeGreaterThanOrEqual(44);
      }
    };
    await fits();
    await move("a1a8");
    await expect(frame.getByRole("status")).toHaveText("White wins by checkmate");
    await fits();
    await frame.getByRole("link", { name: "Review" }).click();
    await expect(frame.locator(".review")).toContainText("White ended on top");
    await expect(frame.locator(".player.black")).toHaveText(/Warm-Up Bot.*0$/);
    await fits();
    await frame.getByRole("button", { name: "Back", exact: true }).click();
    await expect(frame.getByRole("status")).toHaveText("White wins by checkmate");
  });
}

test("a small frame opened at a game's end has the way to its start, in one row with the menu", async ({ baseURL, page }) => {
  const { frame } = await embed(page, baseURL, "analysis", { pgn: SCHOLAR }, 'width="300" height="300" style="border:0"');
  const [first, menu] = ["First position", "Menu"].map((name) => frame.getByRole("button", { name, exact: true }));
  expect((await first.boundingBox()).y).toBeCloseTo((await menu.boundingBox()).y, -1);
  await first.click();
  await expect(frame.getByRole("grid")).toHaveAttribute("data-fen", START);
});

for (const width of [340, 480, 640, 700]) {
  test(`a frame ${width} px wide shows a review's explanation whole at the height that it asks for`, async ({ baseURL, page }) => {
    const { frame, heard, send } = await embed(page, baseURL, "analysis", { pgn: SCHOLAR, review: 1 }, `width="${width}" style="border:0"`);
    const [{ height }] = await heard("ready");
    expect(height, "it fits a laptop's window").toBeLessThanOrEqual(680);
    await page.locator("iframe").evaluate((element, height) => void (element.height = height), height);
    await expect(frame.locator(".review")).toContainText("The game turned on");
    await send({ type: "go", ply: 6 });
    await expect(frame.locator(".judgement")).toContainText("blunder");
    await expect(frame.locator(".detail")).toBeInViewport({ ratio: 0.99 });
    expect((await frame.getByRole("grid").boundingBox()).width).toBeGreaterThan(300);
  });
}

test("the end of a game on an embedded analysis board has its result in the PGN", async ({ baseURL, page }) => {
  const { heard, move } = await embed(page, baseURL, "analysis", { fen: BACK_RANK });
  await move("a1a8");
  await expect.poll(() => heard("end")).toMatchObject([{ result: "1-0", pgn: expect.stringMatching(/Ra8# 1-0/) }]);
});
