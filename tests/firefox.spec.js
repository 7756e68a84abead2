// The main jobs in Firefox, which Playwright cannot drive unless it is a build of its own.
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { host } from "./host.js";
import { test as base, expect, RIVAL } from "./site.js";

const test = base.extend({
  /** A browser with nothing stored. */
  firefox: async ({ faults }, use) => {
    const executablePath = process.env.OUTPOST_FIREFOX ?? "/usr/bin/firefox-esr";
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
    const open = async (context = browser) => {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      await page.setViewport({ width: 1280, height: 800 });
      return page;
    };
    await use({ open, openElsewhere: async () => open(await browser.createBrowserContext()) });
    await browser.close();
  },
});

const shows = (page, selector, text) => expect.poll(() => page.$eval(selector, (element) => element.textContent).catch(() => "")).toContain(text);
const press = (page, name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();

async function move(page, ...squares) {
  for (const name of squares) await page.locator(`[data-square=${name}]`).click();
}

async function choose(page, text) {
  const path = join(await mkdtemp(join(tmpdir(), "outpost-")), "chosen.txt");
  await writeFile(path, text);
  await (await page.waitForSelector("input[type=file]")).uploadFile(path);
}

test("a game against a bot is played, saved and reviewed in Firefox", async ({ baseURL, firefox }) => {
  const page = await firefox.open();
  await page.goto(`${baseURL}#/play?bot=boss&fen=3r2k1/5ppp/8/8/8/8/5PPP/1R4K1 w`);
  await move(page, "b1", "b7");
  await shows(page, ".status", "Black wins by checkmate");
  await page.click(".panel-next .primary");
  await shows(page, ".review", "Practise 1 position");
});

test("games are imported, backed up and restored in Firefox, beside a backup of the last release", async ({ baseURL, firefox }) => {
  const page = await firefox.open();
  await page.goto(`${baseURL}#/library`);
  await press(page, "Import");
  await choose(page, RIVAL);
  await shows(page, ".result", "Added 9 games");

  await page.goto(`${baseURL}#/settings`);
  await page.evaluate(() => {
    const offer = URL.createObjectURL;
    window.saved = new Promise((resolve) => (URL.createObjectURL = (file) => (resolve(file.text()), offer(file))));
  });
  await press(page, "Save a backup");
  const backup = await page.evaluate(() => window.saved);

  const other = await firefox.openElsewhere();
  for (const text of [backup, await readFile(new URL("fixtures/backup-2.txt", import.meta.url), "utf8")]) {
    await other.goto("about:blank");
    await other.goto(`${baseURL}#/settings`);
    await choose(other, text);
    await shows(other, ".result", "Restored");
  }
  await other.goto(`${baseURL}#/library?search=Cy+Bo+2025`);
  await expect.poll(() => other.$$eval("[aria-label=Games] li", (rows) => rows.length)).toBe(3);
});

test("after one visit, a bot answers in Firefox with the server gone", async ({ firefox }) => {
  const [server, page] = [await host(), await firefox.open()];
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, { timeout: 60_000 });
  server.close();

  await page.goto("about:blank");
  await page.goto(`${server.url}#/play?bot=warm-up`);
  await move(page, "e2", "e4");
  await expect.poll(() => page.$$eval(".moves .san", (moves) => moves.length)).toBe(2);
});

test("an article's text drives <outpost-board> in Firefox", async ({ baseURL, firefox }) => {
  const page = await firefox.open();
  await page.goto(`${baseURL}example/`);
  await page.evaluate(() => document.querySelector("outpost-board").ready);
  await press(page, "7. Qb3");
  await shows(page, "#opera >>> [aria-current]", "Qb3");
  await page.click("#opera >>> [data-square=d4]");
  await page.keyboard.press("ArrowRight");
  await shows(page, "#step", "7... Qe7");
});

test("a timed game is played live between Chromium and Firefox", async ({ firefox, relay, site }) => {
  await site.page.goto(`#/live?time=5+3&color=white&relay=${relay.url}`);
  const page = await firefox.open();
  await page.goto(await site.copied("Invitation"));
  await press(page, "Join");
  for (const [own, reply] of [["f2f3", ["e7", "e5"]], ["g2g4", ["d8", "h4"]]]) {
    await expect(site.status).toHaveText("Your move");
    await site.move(own);
    await shows(page, ".status", "Your move");
    await move(page, ...reply);
  }
  await expect(site.status).toHaveText("Black wins by checkmate");
  await shows(page, ".status", "Black wins by checkmate");
  const clocks = await page.$$eval(".clock", (faces) => faces.map((face) => face.textContent));
  expect(clocks).toHaveLength(2);
  await expect(site.page.getByRole("timer")).toHaveText(clocks);
});
