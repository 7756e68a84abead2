import puppeteer from "puppeteer-core";
import { expect, test } from "./site.js";

test("a game against a bot is played, saved and reviewed in Firefox", async ({ baseURL, faults }) => {
  const executablePath = process.env.OUTPOST_FIREFOX ?? "/usr/bin/firefox-esr";
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    const text = (selector) => page.$eval(selector, (element) => element.textContent).catch(() => "");
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(`${baseURL}#/play?bot=boss&fen=3r2k1/5ppp/8/8/8/8/5PPP/1R4K1 w`);
    for (const name of ["b1", "b7"]) await (await page.waitForSelector(`[data-square=${name}]`)).click();
    await expect.poll(() => text(".status")).toContain("Black wins by checkmate");
    await page.click(".panel-next .primary");
    await expect.poll(() => text(".review")).toContain("1 card in your deck");
  } finally {
    await browser.close();
  }
});
