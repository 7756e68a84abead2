// Measures the processor time that Home, Today and Progress take to open, in Chromium on Linux. It is no test.
//
//   GAMES=lichess.pgn OUT=year.txt cargo test -p outpost-app a_year_of_training -- --ignored
//   node bench-training.js year.txt
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { host } from "./host.js";
import { processes } from "./processes.js";

const ROUNDS = 5;
const NEW_GAME = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 1-0";
/** Each screen's address, and the last thing to appear on it. */
const SCREENS = { Home: ["", 'a[href*="review=1"]'], Today: ["today", ".agenda li"], Progress: ["progress", ".finding"] };

const [server, profile] = [await host(), mkdtempSync(join(tmpdir(), "outpost-"))];
const executablePath = process.env.OUTPOST_CHROMIUM ?? "/usr/bin/chromium";
const context = await chromium.launchPersistentContext(profile, { executablePath, serviceWorkers: "block" });
const page = await context.newPage();
page.setDefaultTimeout(600_000);
const appears = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 100 });
const tabSeconds = () => processes(profile).reduce((sum, each) => sum + (each.isTab ? each.seconds : 0), 0);

/** In milliseconds, over all the tab's threads and workers. */
async function open([address, selector]) {
  await page.waitForTimeout(1000);
  const before = tabSeconds();
  await page.evaluate((address) => (location.hash = `#/${address}`), address);
  await appears(selector);
  return Math.round(1000 * (tabSeconds() - before));
}

async function freshTab() {
  await page.goto(`${server.url}#/levels`);
  await page.reload();
  await appears(".level");
}

/** A game of the player's, later than all the others. */
async function addGame(number) {
  await page.evaluate(() => (location.hash = "#/library"));
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await page.getByLabel("Paste PGN").fill(`[White "Ann"]\n[Black "Newcomer ${number}"]\n[Date "2099.01.01"]\n\n${NEW_GAME}`);
  await page.getByRole("button", { name: "Import the text" }).click();
  await page.getByText("Added 1 game").waitFor();
  // The index of positions follows it in the background.
  await page.waitForTimeout(2000);
}

function summary(times) {
  const sorted = times.toSorted((one, other) => one - other);
  return `${sorted[(sorted.length - 1) / 2]} ms (${sorted[0]} to ${sorted.at(-1)})`;
}

await page.goto(`${server.url}#/settings`);
await page.getByLabel("Restore a backup").setInputFiles(process.argv[2]);
await appears(".result .banner");
await freshTab();
console.log(`Progress, after a restore, with every game to read: ${await open(SCREENS.Progress)} ms`);
for (const [name, screen] of Object.entries(SCREENS)) {
  const [first, again] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await freshTab();
    first.push(await open(screen));
    await open(["levels", ".level"]);
    again.push(await open(screen));
  }
  console.log(`${name}, medians of ${ROUNDS}: ${summary(first)} in a fresh tab, and ${summary(again)} again`);
}
const [sameTab, fresh] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  await addGame(2 * round);
  await open(["levels", ".level"]);
  sameTab.push(await open(SCREENS.Progress));
  await addGame(2 * round + 1);
  await freshTab();
  fresh.push(await open(SCREENS.Progress));
}
console.log(`Progress after a new game, medians of ${ROUNDS}: ${summary(fresh)} in a fresh tab, and ${summary(sameTab)} in the same`);
await context.close();
server.close();
rmSync(profile, { recursive: true });
