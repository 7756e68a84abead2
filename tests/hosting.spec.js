// The site on other people's hosts, and in their browsers.
import { host } from "./host.js";
import { expect, test } from "./site.js";

const LACKS = {
  "WebAssembly with SIMD": () => (WebAssembly.validate = () => false),
  "color-mix()": () => (CSS.supports = (...query) => !query.join().includes("color-mix")),
  ":has()": () => (CSS.supports = (...query) => !query.join().includes(":has")),
};

for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser without ${feature} is told so, and the page does not start`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("", { waitUntil: "commit" });
    await expect(page.getByRole("status")).toContainText("It runs in Chrome 111, Firefox 121");
    await page.waitForFunction(() => document.readyState === "complete");
    // A page that did start would be up before a second one, which has the features, is.
    const sound = await page.context().newPage();
    await sound.goto(page.url());
    await expect(sound.getByRole("navigation").first()).toBeVisible();
    await expect(page.getByRole("navigation")).toHaveCount(0);
  });
}

test("the policy keeps the page from other hosts and from inline scripts", async ({ page, provoked }) => {
  provoked.push(/Content Security Policy/);
  const other = await host({ headers: { "Access-Control-Allow-Origin": "*" } });
  await page.goto("");
  const fetches = (url) => page.evaluate((url) => fetch(url).then(({ ok }) => ok, () => false), url);
  expect([await fetches("notices.txt"), await fetches(`${other.url}notices.txt`)]).toEqual([true, false]);
  const ranInline = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ranInline).toBe(false);
  other.close();
});

test("in a sandboxed frame the policy names the site, wherever it says 'self'", async ({ page }) => {
  const server = await host({ headers: { "Access-Control-Allow-Origin": "*" } });
  await page.setContent(`<iframe sandbox="allow-scripts" src="${server.url}#/play?embed=1"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("grid")).toBeVisible();
  const policy = await frame.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(new Set(policy.match(/'self'( \S+\d)?/g))).toEqual(new Set([`'self' ${new URL(server.url).origin}`]));
  server.close();
});

test("an installed copy is known by its own folder, and not by the whole origin", async ({ baseURL, context, page }) => {
  await page.goto("");
  const { manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest.id).toBe(baseURL);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the host's headers are still there offline", async ({ page }) => {
    const server = await host({ headers: { "X-Frame-Options": "DENY", Vary: "*" } });
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    const response = await page.reload();
    expect(response.fromServiceWorker()).toBe(true);
    expect(response.headers()["x-frame-options"]).toBe("DENY");
  });
});
