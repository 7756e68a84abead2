import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, SCHOLAR, test } from "./site.js";

const GAMES = 21_000;
/** It makes the file large, and keeps the browser from compressing what is stored. */
const noise = (n) => createHash("sha512").update(`${n}`).digest("hex");
const game = (n) => `[White "P${n}"]\n[Black "Q"]\n[Result "1-0"]\n[WhiteElo "${2000 + (n % 700)}"]\n[Annotator "${noise(n).repeat(3)}"]\n\n${n % 3 ? "1. e4 c5 2. Nf3" : "1. d4 d5"} 1-0\n\n`;
const text = (count) => Buffer.from(Array.from({ length: count }, (_, n) => game(n)).join(""));
const file = (buffer, name = "Big.pgn") => ({ name, mimeType: "application/octet-stream", buffer });
const count = (page) => page.locator(".count");

test("a large file becomes a reference collection, and a killed tab loses nothing and can go on", async ({ page, context, site }) => {
  await site.importText(SCHOLAR);
  await expect(site.result).toContainText("Added 1 game");
  const big = file(text(GAMES));
  // The last part of the file never comes, so the import is sure to be under way.
  await page.evaluate(() => {
    const slice = Blob.prototype.slice;
    const read = FileReader.prototype.readAsArrayBuffer;
    Blob.prototype.slice = function (start, end) {
      return Object.assign(slice.call(this, start, end), { start });
    };
    FileReader.prototype.readAsArrayBuffer = function (blob) {
      if (blob.start < 9 << 20) read.call(this, blob);
    };
  });
  await site.importFile(big);
  await expect(page.getByText(/Importing… Added [1-9]/)).toBeVisible();
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const next = new site.constructor(await context.newPage());
  await next.page.goto("#/library");
  await expect(next.page.getByRole("alert")).toContainText("An import was cut short");
  await expect(next.games).toHaveText([/Ann – Bo/]);
  await next.importFile(big);
  await expect(next.result).toContainText(/Added [1-9][\d,]+ games; [1-9][\d,]+ already here.*reference collection “Big”/);
  await expect(count(next.page)).toHaveText("21,000 games");
});

test("a full disk stops an import, keeps what was there, and lets the collection be deleted", async ({ page, context, site, baseURL }) => {
  await (await context.newCDPSession(page)).send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 1_600_000 });
  await site.importText(SCHOLAR);
  await expect(site.result).toContainText("Added 1 game");
  await site.importFile(file(text(GAMES)));
  await expect(site.result).toContainText(/It stopped because .* Added [1-9]/);
  const [, stored] = (await site.result.textContent()).match(/Added ([\d,]+ games)/);
  await page.reload();
  await expect(count(page)).toHaveText(stored);
  await site.button("Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete", exact: true }).click();
  await expect(site.games).toHaveText([/Ann – Bo/]);
  expect([...(await site.stored("reference:")), ...(await site.stored("~"))]).toEqual([]);
});

test("a filtered import is sorted, explored, opened, copied and backed up", async ({ page, site, other }) => {
  await page.goto("#/library");
  await site.button("Import").click();
  await page.getByText("Options for a large file").click();
  await page.getByLabel("Only the games that fit").fill("sicilian");
  await page.getByLabel("Keep them as").selectOption("A reference collection");
  await page.getByLabel("Choose a file").setInputFiles(file(gzipSync(text(300)), "Big.pgn.gz"));
  await expect(site.result).toContainText("Added 200 games; 100 left out by the search.");
  await site.button("Sort by White’s Elo").click();
  await expect(site.games.first()).toContainText("P299 2299");

  await page.locator(".games").evaluate((list) => list.scrollTo(0, 4200));
  await site.link("P149 ").click();
  await expect(site.moves).toHaveCount(3);
  await page.goBack();
  await expect(site.link("P149 ")).toBeInViewport();

  await site.link(/^Explore$/).click();
  await page.getByRole("list", { name: "Moves played" }).getByRole("button", { name: /^e4 200/ }).click();
  await expect(page.getByRole("list", { name: "Moves played" })).toContainText("c5 200");
  await page.locator("a.found").first().click();
  await expect(site.moves).toHaveCount(3);

  await other.restore(await site.backUp());
  await expect(other.result).toContainText("Restored");
  await other.page.goto("#/library?reference=Big&search=white:P29*");
  await expect(count(other.page)).toHaveText("8 games");
  await other.button("Copy").click();
  await other.page.getByRole("dialog").getByRole("button", { name: "My games" }).click();
  await expect(other.result).toContainText("Added 8 games.");
  await expect(other.button("Review these")).toBeVisible();

  await page.getByRole("switch", { name: "Back up “Big”" }).uncheck();
  expect(await site.backUp()).not.toContain("reference:");
});
