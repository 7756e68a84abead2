// Measures an import, and the explorer after it, in Chromium on Linux, for the figures in the docs. It is no test: nothing here passes or fails.
//
//   node bench-import.js [--reference] GAMES.pgn DIST...   each built site in turn, in a fresh browser
//
// `--reference` makes a reference collection of a file that would be too small for one.
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { host } from "./host.js";
import { processes } from "./processes.js";

const { values: options, positionals: [file, ...sites] } = parseArgs({ options: { reference: { type: "boolean" } }, allowPositionals: true });
const SEARCHES = ["player:Carlsen", "elo>2600 year:2010-2019", "eco:B90-B99 result:0-1", "sicilian", "event:olymp", "material:KRPvKR"];

async function seconds(work) {
  const began = performance.now();
  await work();
  return ((performance.now() - began) / 1000).toFixed(2);
}

/** Types a search, or with none plays the commonest move, and gives how long its answer took to be drawn. */
async function act(search) {
  const began = performance.now();
  if (search) {
    const field = document.querySelector(".filters input");
    field.value = search;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    document.querySelector('[aria-label="Moves played"] button')?.click();
  }
  do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  while (document.querySelector('[aria-busy="true"]'));
  const took = Math.round(performance.now() - began);
  await new Promise((rested) => setTimeout(rested, 300));
  return took;
}

async function measure(site) {
  const profile = mkdtempSync(join(tmpdir(), "outpost-"));
  const context = await chromium.launchPersistentContext(profile, { executablePath: process.env.OUTPOST_CHROMIUM ?? "/usr/bin/chromium", serviceWorkers: "block" });
  const server = await host({ read: (name) => readFile(join(site, name)) });
  const page = await context.newPage();
  page.setDefaultTimeout(0);
  const appears = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 20 });
  const processorSeconds = () => processes(profile).reduce((sum, each) => sum + each.seconds, 0);

  // Chromium resets the kernel's record of its peak now and then.
  let peak = 0;
  const watching = setInterval(() => (peak = Math.max(peak, ...processes(profile).filter((each) => each.isTab).map((each) => each.peak))), 500);

  await page.goto(`${server.url}#/library`);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  if (options.reference) {
    await page.getByText("Options for a large file").click();
    await page.getByLabel("Keep them as").selectOption("A reference collection");
  }
  await page.evaluate(() => new PerformanceObserver((list) => (window.longest = Math.max(window.longest ?? 0, ...list.getEntries().map((task) => task.duration)))).observe({ type: "longtask" }));
  const before = processorSeconds();
  const importing = await seconds(async () => {
    await page.getByLabel("Choose a file").setInputFiles(file);
    await appears(".result .banner");
  });
  const processor = (processorSeconds() - before).toFixed(1);
  const [result, pause] = await page.evaluate(() => [document.querySelector(".result p").textContent, window.longest ?? "under 50"]);
  console.log(`${site}: ${result} ${importing} s, ${processor} s of processor, longest pause ${pause} ms; tab ${peak} MB at most`);
  let firstRows;
  const reopening = await seconds(async () => {
    firstRows = await seconds(async () => {
      await page.reload();
      await appears(".games li");
    });
    await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'), null, { polling: 20 });
  });
  console.log(`  reopening shows games in ${firstRows} s, and has read all in ${reopening} s`);
  // An older site has no explorer.
  if (await page.getByRole("link", { name: "Explorer" }).count()) {
    for (const search of SEARCHES) console.log(`  ${search}: ${await page.evaluate(act, search)} ms, ${await page.locator(".count").textContent()}`);
    await page.locator(".filters input").fill("");
    const opening = await seconds(async () => {
      await page.getByRole("link", { name: "Explorer" }).click();
      await appears(".played.total");
    });
    for (const engine of await page.getByRole("switch", { name: "Engine" }).all()) await engine.uncheck();
    const times = [];
    while (times.length < 15) times.push(await page.evaluate(act));
    times.sort((one, other) => one - other);
    console.log(`  explorer opens in ${opening} s; a step ${times[7]} ms in the median and ${times.at(-1)} at most; tab ${peak} MB at most`);
  }
  clearInterval(watching);
  await context.close();
  server.close();
  rmSync(profile, { recursive: true });
}

for (const site of sites) await measure(site);
