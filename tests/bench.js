// Measures the built site in Chromium, for the figures in the docs. It is no test: nothing here passes or fails.
//
//   node bench.js start                       from a game link to the first move, on a slow phone
//   node bench.js review GAME.pgn STOCKFISH   a review, beside stockfish.js searching the same positions
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { built, host } from "./host.js";

const [mode, file, peer] = process.argv.slice(2);
const profile = mkdtempSync(join(tmpdir(), "outpost-"));
const context = await chromium.launchPersistentContext(profile, { executablePath: process.env.OUTPOST_CHROMIUM ?? "/usr/bin/chromium", serviceWorkers: "block" });
const page = await context.newPage();
page.setDefaultTimeout(0);
const contents = async (name) => (name.startsWith("peer/") ? readFileSync(join(dirname(peer), basename(name))) : built(name));
const zipped = {};
const server = await host({ headers: { "Content-Encoding": "gzip" }, read: async (name) => (zipped[name] ??= gzipSync(await contents(name))) });

async function timed(name, work) {
  const began = performance.now();
  await work();
  console.log(`${name}: ${Math.round(performance.now() - began)} ms`);
}

const appears = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector);

async function start() {
  await page.goto(`${server.url}#/play?bot=boss`);
  await appears(".square.movable");
  // Another site, so that nothing compiled is kept.
  const address = `${server.url.replace("127.0.0.1", "localhost")}#/play?bot=boss`;
  await page.goto("about:blank");
  const tools = await context.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 1_250_000, uploadThroughput: 1_250_000 });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // Times are the page's own, from the start of the navigation.
  await page.addInitScript(() => {
    const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(Math.round(performance.now())))));
    window.times = new Promise((resolve) => addEventListener("outpost-started", resolve)).then(async () => {
      const ready = await drawn();
      for (const name of ["e2", "e4"]) document.querySelector(`[data-square=${name}]`).click();
      return `board ready: ${ready} ms; ${await drawn()} ms with ${document.querySelector(".san").textContent} played`;
    });
  });
  await page.goto(address, { waitUntil: "commit" });
  console.log(await page.evaluate(() => window.times));
}

async function review() {
  const pgn = readFileSync(file, "utf8");
  await page.goto(`${server.url}#/analysis?${new URLSearchParams({ pgn, ply: 0 })}`);
  await page.getByRole("switch", { name: "Engine" }).click();
  const fens = [];
  for (let ply = await page.locator(".san").count(); ply >= 0; ply--) {
    fens.push(await page.getByRole("grid").getAttribute("data-fen"));
    await page.keyboard.press("ArrowRight");
  }
  await timed(`Outpost, ${fens.length - 1} plies`, async () => {
    await page.getByRole("button", { name: "Review the game" }).click();
    await appears(".review");
  });
  await page.goto(`${server.url}icons/192.png`);
  const search = async ([script, fens]) => {
    const engine = (window.engine ??= new Worker(script));
    for (const fen of fens) {
      engine.postMessage(`position fen ${fen}`);
      engine.postMessage("go nodes 50000");
      await new Promise((done) => (engine.onmessage = ({ data }) => data.startsWith("bestmove") && done()));
    }
  };
  await page.evaluate(search, [`../peer/${basename(peer)}`, fens.slice(0, 1)]);
  await timed("Stockfish, once loaded", () => page.evaluate(search, [`../peer/${basename(peer)}`, fens]));
}

await { start, review }[mode]();
await context.close();
server.close();
rmSync(profile, { recursive: true });
