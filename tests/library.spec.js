import { readFile } from "node:fs/promises";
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

test("a query is typed or written by the form, and one that cannot be read names its word", async ({ page, site }) => {
  const ending = `[White "Cy"]\n[ECO "B97"]\n[FEN "4k2r/7p/8/8/8/8/r7/R3K3 w - - 0 1"]\n\n1. Rxa2 Kd7 0-1`;
  await site.importText(`${SCHOLAR}\n\n${ending}`);
  const search = page.getByLabel("Search names");
  await search.fill("Ann - Bo 1-0");
  await expect(site.games).toHaveText([/Ann – Bo/]);
  await search.fill("Cy yaer:1990");
  await expect(page.getByText("“yaer:1990” has no keyword")).toBeVisible();

  await search.fill("Cy eco:B90-B99");
  await site.button("More").click();
  await expect(page.getByLabel("ECO codes")).toHaveValue("B90-B99");
  await page.getByLabel("Material").fill("KRP");
  await site.button("Find").click();
  await expect(page.getByRole("alert")).toContainText("“material:KRP” is not a balance of material");
  await page.getByLabel("Material").fill("KRPvKR");
  await page.getByLabel("Result", { exact: true }).selectOption("0–1");
  await site.button("Find").click();
  await expect(search).toHaveValue("eco:B90-B99 material:KRPvKR result:0-1 Cy");
  await page.reload();
  await expect(site.games).toHaveText([/Cy/]);
  await expect(site.games.getByRole("link")).toHaveAttribute("href", /ply=1/);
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
  await expect(site.result).toContainText("Added 1,501 games.");
  await page.reload();
  await expect(page.getByText("1,501 games")).toBeVisible();
  expect(await site.games.count()).toBeLessThan(40);
  await page.locator(".games").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(site.link("Müller")).toBeInViewport();
});

test("a right-to-left name keeps its place, and a long one hides no other", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await site.importText(`[White "אבי"]\n[Black "دانا"]\n1. e4 *\n\n[White "${"Long ".repeat(15)}"]\n[Black "Bo"]\n1. d4 *`);
  const box = (name) => page.getByText(name, { exact: true }).boundingBox();
  expect((await box("אבי")).y).toBeLessThan((await box("دانا")).y);
  await page.setViewportSize({ width: 600, height: 800 });
  expect((await box("אבי")).x).toBeLessThan((await box("دانا")).x);
  await expect(page.getByText("Bo", { exact: true })).toBeInViewport({ ratio: 1 });
});

test("a new search starts at the top, and coming back finds the list as it was left", async ({ page, site }) => {
  await site.importText(numbered(200));
  const list = page.locator(".games");
  const scrolled = () => list.evaluate((list) => list.scrollTop);
  await page.getByLabel("Order").selectOption("Oldest");
  await list.evaluate((list) => list.scrollTo(0, 3000));
  await site.link("Player 128").click();
  await expect(site.moves).toHaveCount(2);
  await page.goBack();
  await expect(page.getByLabel("Order")).toHaveValue("2");
  await expect(site.link("Player 128")).toBeInViewport();
  await page.reload();
  await expect(page.getByLabel("Order")).toHaveValue("2");
  await list.evaluate((list) => list.scrollTo(0, 3000));
  await page.getByLabel("Search names").fill("player");
  await expect.poll(scrolled).toBe(0);
});

test("a double click on a row's bin deletes one game", async ({ page, site }) => {
  await site.importText(numbered(3));
  await site.button("Delete").first().dblclick({ delay: 80 });
  await expect(site.games).toHaveCount(2);
  await page.reload();
  await expect(site.games).toHaveCount(2);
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
  await expect.poll(async () => (await site.stored("game:")).join().match(/e4 [ce]5/g).sort()).toEqual(["e4 c5", "e4 e5"]);
  await page.reload();
  await expect(site.moves).toHaveText(["e4", "c5"]);
  await page.goto("#/library");
  await expect(site.games).toHaveText([/Version \d/, /Version \d/]);
});

test("many games are reviewed in the background", async ({ page, site }) => {
  await site.importText(`${SCHOLAR}\n\n${LEGAL}`);
  await site.button("Review these").click();
  await page.getByRole("link", { name: "Train" }).click();
  await expect.poll(() => site.stored("review:")).toHaveLength(2);
  await page.goBack();
  await expect(page.getByTitle("Accuracy")).toHaveCount(2);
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
    await page.getByLabel("Username").fill("Bo");
    await site.button("Fetch").click();
    return asked;
  }

  test("lichess's stream is read, and its other variants are refused", async ({ page, site }) => {
    const asked = await fetchGames(page, site, "lichess", [{ body: `${SCHOLAR}\n\n[Variant "Horde"]\n1. e4 *\n` }]);
    await expect(site.result).toContainText("Added 1 game; 1 refused.");
    expect(asked).toEqual(["https://lichess.org/api/games/user/Bo?clocks=true&perfType=ultraBullet,bullet,blitz,rapid,classical,correspondence,chess960&max=100& application/x-chess-pgn"]);
    await expect(page.locator(".outcome.lost")).toHaveCount(1);
  });

  test("chess.com's months are read newest first, and a missing one is named", async ({ page, site }) => {
    const archives = ["01", "02"].map((month) => `https://api.chess.com/pub/player/bo/games/2020/${month}`);
    const games = [{ rules: "chess", pgn: SCHOLAR }, { rules: "bughouse", pgn: LEGAL }, { rules: "chess" }];
    const asked = await fetchGames(page, site, "chess.com", [{ json: { archives } }, { json: { games } }, { status: 404 }]);
    await expect(site.result).toContainText(/Added 1 game\..*2020\/01 could not be had/);
    expect(asked.slice(1).map((line) => line.split(" ")[0])).toEqual(archives.reverse());
  });

  test("a pasted lichess link opens its game, and any other link says how to import", async ({ page, site }) => {
    await page.route("https://lichess.org/game/export/abcd1234", (route) => route.fulfill({ headers, body: SCHOLAR }));
    await page.goto("#/analysis");
    await site.button("Open FEN or PGN").click();
    await page.getByLabel("Paste a FEN").fill("https://www.chess.com/game/live/123");
    await site.button("Open").click();
    await expect(page.getByRole("alert")).toContainText("Copy its PGN");
    await page.getByLabel("Paste a FEN").fill("https://lichess.org/abcd1234/black");
    await site.button("Open").click();
    await expect(site.moves).toHaveCount(7);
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

test("on a desktop a column sorts the list, and a board previews the game under the pointer", async ({ page, site }) => {
  await site.importText(`${SCHOLAR}\n\n[White "Zed"]\n${LEGAL}`);
  await site.button("Sort by White’s name").click();
  await expect(page.getByLabel("Order").locator(":checked")).toHaveText("White");
  await expect(site.games).toHaveText([/Ann/, /Zed/]);
  await site.button("Sort by White’s name").click();
  await expect(site.games).toHaveText([/Zed/, /Ann/]);
  await expect(page).toHaveURL(/down=white/);
  const shown = page.getByRole("complementary", { name: "Preview" }).locator(".current");
  await site.link("Ann").hover();
  await expect(shown).toContainText("Qxf7#");
  await page.keyboard.press("ArrowLeft");
  await expect(shown).toContainText("Nf6");
});
