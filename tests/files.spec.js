// What the built site is made of.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { built } from "./host.js";
import { expect, test } from "./site.js";

test("the engine's three files are no larger than Stockfish 19 Lite's, gzipped", async () => {
  const files = await Promise.all(["outpost-uci.js", "outpost-worker.js", "outpost-worker_bg.wasm"].map(built));
  const size = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  expect(size).toBeLessThanOrEqual(1_190_000);
});

test("Home links to the notices of Outpost, the pieces, the icons and the crates", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Licences" }).click();
  await expect(page).toHaveURL(/notices\.txt$/);
  const notices = await page.locator("body").textContent();
  expect(notices).toContain(readFileSync(new URL("../LICENSE-MIT", import.meta.url), "utf8").trim());
  for (const part of [/Cburnett/, /Lucide Icons and Contributors/, /^leptos [\d.]+, under MIT/m, /WHATWG/]) {
    expect(notices).toMatch(part);
  }
  expect(notices, "a crate that only the tests use").not.toContain("proptest");
});

test("a saved picture has the pieces' credit under the board", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, width) {
      window.credit = { text, isBelowBoard: y > this.canvas.width && y < this.canvas.height };
      fillText.call(this, text, x, y, width);
    };
  });
  await site.analyse({ pgn: "1. e4" });
  await site.menu("Share");
  await expect(page.getByRole("link", { name: "Save picture" })).toHaveAttribute("href", /^data:image\/png/);
  expect(await page.evaluate(() => window.credit)).toEqual({ text: expect.stringMatching(/Cburnett.*by-sa/), isBelowBoard: true });
});
