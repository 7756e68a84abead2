// A release build fetches the page's code in chunks.
import { readdirSync } from "node:fs";
import { built, host } from "./host.js";
import { expect, SCHOLAR, test } from "./site.js";

const CHUNK = /_(split|chunk)_\w+\.wasm$/;
test.skip(!readdirSync(new URL("../dist", import.meta.url)).some((name) => CHUNK.test(name)), "A quick build is not split.");

test("a first move against the Boss does not wait for the code that brings it to full strength", async ({ page, site }) => {
  await page.route(CHUNK, () => {});
  await site.play({ bot: "boss" });
  await site.move("e2e4");
  await expect(site.moves).toHaveCount(2);
});

test("a first move needs no other chunk, no data and no engine", async ({ page, site }) => {
  const asked = [];
  const read = (name) => {
    asked.push(name);
    return name.startsWith("outpost-worker") ? new Promise(() => {}) : built(name);
  };
  const server = await host({ read });
  await page.goto(`${server.url}#/play?bot=rung-20`);
  await site.move("e2e4");
  await expect(site.moves).toHaveText(["e4"]);
  expect(asked.filter((name) => CHUNK.test(name) || name.startsWith("data/"))).toEqual([]);
  server.close();
});

test("a screen whose code cannot be fetched says so, and opens once it can", async ({ page, site }) => {
  await site.play({ bot: "none" });
  await page.route(CHUNK, (route) => route.abort());
  await site.analyse({ pgn: SCHOLAR });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This screen could not be loaded");
  await page.unroute(CHUNK);
  await site.button("Try again").click();
  await expect(site.moves).toHaveCount(7);
});

test("the chunks load from a host that does not know wasm's media type", async ({ page, site }) => {
  await page.route(/\.wasm$/, async (route) => route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }));
  await site.analyse({ pgn: SCHOLAR });
  await expect(site.moves).toHaveCount(7);
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
]) {
  test(`an empty board stands where the game's will while the code loads, ${viewport.width} px wide`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/outpost-ui.*\.wasm$/, (route) => held.then(() => route.continue()));
    await page.goto("#/play?bot=boss", { waitUntil: "commit" });
    await expect(page.locator("#splash .diagram")).toBeVisible();
    const place = await page.locator("#splash .diagram").boundingBox();
    release();
    await expect(site.board).toBeVisible();
    await expect(page.locator("#splash")).toHaveCount(0);
    expect(await site.board.boundingBox()).toEqual(place);
  });
}
