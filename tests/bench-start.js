// Measures the way from a game link to the first move on a slow phone, with nothing cached. It is no test.
//
//   node bench-start.js [FOLDER…]   the built site, taking turns with the other builds in these folders
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { host } from "./host.js";

const ROUNDS = 7;
const CPU_SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 };
const WORKERS = /^outpost-(uci|worker|bulk)|worker\.js$/;

/** Runs in the page. Moves as soon as the board allows, and gives the times since the navigation began. */
function moveAtOnce() {
  const drawn = async (selector) => {
    await new Promise((found) => {
      const look = () => document.querySelector(selector) && found(watcher.disconnect());
      const watcher = new MutationObserver(look);
      watcher.observe(document, { childList: true, subtree: true, attributes: true });
      look();
    });
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now();
  };
  const anyBoard = drawn(".diagram, .square");
  window.times = drawn(".square.movable").then(async (board) => {
    for (const name of ["e2", "e4"]) document.querySelector(`[data-square=${name}]`).click();
    return { shown: await anyBoard, board, move: await drawn(".san") };
  });
}

async function serve(folder) {
  const zipped = new Map();
  const read = async (name) => {
    if (!zipped.has(name)) zipped.set(name, gzipSync(await readFile(join(folder, name))));
    return zipped.get(name);
  };
  const bytes = () => [...zipped].reduce((sum, [name, body]) => sum + (WORKERS.test(name) ? 0 : body.length), 0);
  return { folder, bytes, runs: [], ...(await host({ headers: { "Content-Encoding": "gzip" }, read })) };
}

async function visit(browser, url) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(moveAtOnce);
  await page.goto(`${url}#/play?bot=boss`, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.times);
  await context.close();
  return times;
}

function summary(times) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  return `${sorted[(sorted.length - 1) / 2]} ms (${sorted[0]} to ${sorted.at(-1)})`;
}

const sites = await Promise.all([fileURLToPath(new URL("../dist", import.meta.url)), ...process.argv.slice(2)].map(serve));
const browser = await chromium.launch({ executablePath: process.env.OUTPOST_CHROMIUM ?? "/usr/bin/chromium" });
// The first visit only warms the browser and compresses the files.
for (const site of sites) await visit(browser, site.url);
for (let round = 0; round < ROUNDS; round++) {
  for (const site of sites) site.runs.push(await visit(browser, site.url));
}
for (const { folder, bytes, runs, close } of sites) {
  const [shown, board, move] = ["shown", "board", "move"].map((event) => summary(runs.map((run) => run[event])));
  console.log(`${folder}: ${Math.round(bytes() / 1000)} KB gzipped; medians of ${ROUNDS}:`);
  console.log(`  a board shows at ${shown}, takes moves at ${board}, and draws one at ${move}`);
  close();
}
await browser.close();
