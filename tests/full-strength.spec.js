// The large network's offer, download and removal, and threads from a host that sends no special headers.
import { built, host } from "./host.js";
import { expect, Site, test } from "./site.js";

const offer = (page) => page.getByRole("group", { name: "Large network" });
const setting = (page) => page.getByRole("region", { name: "Engine" });
const networks = (site) => site.traffic("NetworkTaken");
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the offer names its size, fetches nothing unasked, and is made once in any tab", async ({ context, page, site }) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const megabytes = ((await built("outpost-large.net")).length / 1e6).toFixed(1);
  await site.play({ bot: "rung-20" });
  await expect(offer(page)).toHaveCount(0);
  await site.play({ bot: "boss" });
  await expect(offer(page)).toContainText(`${megabytes} MB`);

  const second = new Site(await context.newPage());
  await second.analyse({});
  await second.button("No thanks").click();
  await expect(offer(second.page)).toHaveCount(0);
  await expect(offer(page)).toHaveCount(0);
  await page.goto("#/settings");
  await page.reload();
  await expect(setting(page).getByRole("button")).toHaveText("Download");
  await site.analyse({});
  await expect(page.getByText(/^Depth \d+/)).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  expect(asked.filter((url) => url.includes("outpost-large"))).toEqual([]);
});

test("an embed offers nothing and keeps nothing", async ({ page, site }) => {
  await site.analyse({ embed: 1 });
  await site.menu("Engine");
  await expect(page.getByText(/^Depth \d+/)).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("a missing, cut or altered download says so while analysis goes on, and can be tried again", async ({ page, site }) => {
  const whole = await built("outpost-large.net");
  const altered = Buffer.from(whole);
  altered[100_000] ^= 1;
  let file;
  const server = await host({ read: (name) => (name === "outpost-large.net" ? file.subarray() : built(name)) });
  await site.watchWorkers();
  await page.goto(`${server.url}#/analysis`);
  for (const [served, button, words] of [
    [undefined, "Download", "did not send"],
    [whole.subarray(0, 500_000), "Try again", "cut off"],
    [altered, "Try again", "damaged"],
  ]) {
    file = served;
    await site.button(button).click();
    await expect(offer(page).getByRole("alert")).toContainText(words);
  }
  await site.move("e2e4");
  await expect(page.locator("button.line").first()).toContainText("1... ");
  expect(await networks(site)).toEqual([]);

  file = whole;
  await site.button("Try again").click();
  await expect(offer(page)).toContainText("is in use");
  await expect.poll(() => networks(site)).toEqual([true]);
  await expect(offer(page)).toHaveCount(0, { timeout: 10_000 });
  server.close();
});

test("a kept file that has gone bad is dropped, and says so", async ({ page, site }) => {
  await page.goto("#/settings");
  await site.button("Download").click();
  await expect(site.button("Remove")).toBeVisible();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put((await cache.keys())[0], new Response("Outpost large network 1"));
  });
  await site.analyse({});
  await expect(offer(page).getByRole("alert")).toContainText("damaged");
  await site.button("Try again").click();
  await expect(offer(page)).toContainText("is in use");
});

test("the keyboard stays with a download that fails, and putting the failure away keeps the offer", async ({ context, page, site }) => {
  await context.route("**/outpost-large.net*", (route) => route.fulfill({ status: 404 }));
  await site.play({ bot: "boss" });
  await site.button("Download").press("Enter");
  await expect(site.button("Try again")).toBeFocused();
  await site.button("Dismiss").press("Enter");
  await expect(offer(page)).toHaveCount(0);
  await page.reload();
  await expect(site.button("Download")).toBeVisible();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the network is fetched once, works offline for the Boss, and another tab can remove it", async ({ context, page, site }) => {
    let fetches = 0;
    const server = await host({ read: (name) => ((fetches += name === "outpost-large.net"), built(name)) });
    await site.watchWorkers();
    await page.goto(`${server.url}#/settings`);
    await installed(page);
    expect(fetches).toBe(0);
    await site.button("Download").dblclick();
    await expect(setting(page)).toContainText("In use");
    expect(fetches).toBe(1);
    server.close();

    await page.goto("about:blank");
    await page.goto(`${server.url}#/play?bot=boss`);
    await site.move("e2e4");
    await expect(site.moves).toHaveCount(2);
    await expect.poll(() => networks(site)).toEqual([true]);

    const second = new Site(await context.newPage());
    await second.page.goto(`${server.url}#/settings`);
    await second.button("Remove").click();
    await expect(second.button("Download")).toBeVisible();
    await expect.poll(() => site.traffic("SmallNetwork")).toHaveLength(1);
    await site.move("d2d3");
    await expect(site.moves).toHaveCount(4);
    await expect(offer(page)).toHaveCount(0);
  });

  test("from the second load the page is isolated, and analysis leaves one core and ends its helpers", async ({ page, site }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }));
    await page.goto("#/settings");
    await expect(setting(page)).toContainText("think on 1 core.");
    await installed(page);
    await page.reload();
    await expect(setting(page)).toContainText("think on 3 cores.");
    await site.analyse({});
    await expect(page.getByText(/^Depth \d+/)).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(3);
    await page.goto("#/settings");
    await expect.poll(() => page.workers().length).toBe(1);
  });

  test("an isolated page still fetches games, and the example page still frames the site", async ({ context, page, site }) => {
    const headers = { "Access-Control-Allow-Origin": "*", "Content-Type": "application/x-chess-pgn" };
    await context.route("https://lichess.org/**", (route) => route.fulfill({ headers, body: "1. e4 e5 2. Nf3 1-0" }));
    await page.goto("#/");
    await installed(page);
    await page.reload();
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await site.importText("https://lichess.org/abcdefgh");
    await expect(site.games).toHaveCount(1);

    await page.goto("example/");
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    const frame = page.frameLocator("iframe").first();
    await expect(frame.getByRole("grid", { name: "Chess board" })).toBeVisible();
    await site.button("Search the frame’s position").click();
    await expect(page.locator("#engine")).toContainText("bestmove");
  });
});
