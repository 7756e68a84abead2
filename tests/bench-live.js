// Measures the channel in Chromium, on loopback, for the figures in the docs. It is no test: nothing here passes or fails.
//
//   node bench-live.js move             from a click on one board to the move on the other
//   node bench-live.js sync GAMES.pgn   from a game's import on one device to its arrival on the other, with these on both
import { chromium } from "@playwright/test";
import { host } from "./host.js";
import { LOOPBACK_WEBRTC, pair } from "./pairing.js";
import { startRelay } from "./relay.js";
import { Site } from "./site.js";

const [what, file] = process.argv.slice(2);
const [server, relay] = [await host(), await startRelay()];
const browser = await chromium.launch({ executablePath: process.env.OUTPOST_CHROMIUM ?? "/usr/bin/chromium", args: LOOPBACK_WEBRTC });
const open = async () => new Site(await browser.newPage({ baseURL: server.url, serviceWorkers: "block" }));
const sites = [await open(), await open()];

/** Notes the time of each click, and of the first news of a change that follows. */
function keepTimes(sign) {
  addEventListener("pointerdown", () => (window.clickedAt = Date.now()), true);
  const note = () => (window.changedAt ??= Date.now());
  if (sign) new MutationObserver(note).observe(document.querySelector(sign), { attributeFilter: ["data-fen"] });
  else window.changes = Object.assign(new BroadcastChannel("outpost:2"), { onmessage: note });
}

async function delay(from, to, act) {
  await to.page.evaluate(() => delete window.changedAt);
  await act();
  const arrived = await (await to.page.waitForFunction(() => window.changedAt, null, { polling: 200 })).jsonValue();
  await to.page.waitForTimeout(1500);
  return arrived - (await from.page.evaluate(() => window.clickedAt));
}

async function moves() {
  await sites[0].page.goto(`#/live?time=30+0&color=white&relay=${relay.url}`);
  await sites[1].page.goto(await sites[0].copied("Invitation"));
  await sites[1].button("Join").click();
  for (const site of sites) await site.board.waitFor().then(() => site.page.evaluate(keepTimes, "[data-fen]"));
  const times = [];
  for (const [ply, move] of [..."abcdefgh"].flatMap((it) => [`${it}2${it}3`, `${it}7${it}6`]).entries()) {
    times.push(await delay(sites[ply % 2], sites[1 - (ply % 2)], () => sites[ply % 2].move(move)));
  }
  return times;
}

async function games() {
  const [desk, phone] = sites;
  await pair(desk, phone, ["Desk", "Phone"], relay);
  await desk.page.goto("#/library");
  const began = Date.now();
  await desk.importFile(file);
  await desk.page.locator(".result .banner").waitFor({ timeout: 0 });
  await phone.page.getByText("Up to date", { exact: true }).waitFor({ timeout: 0 });
  console.log(`${await desk.page.locator(".result p").first().textContent()} Imported and level in ${Date.now() - began} ms`);
  for (const { page } of sites) await page.evaluate(keepTimes, "");
  const times = [];
  for (let game = 0; game < 7; game++) times.push(await delay(desk, phone, () => desk.importText(`[White "New ${game}"]\n\n1. e4 e5 1-0`)));
  return times;
}

const times = (await (what === "sync" ? games() : moves())).sort((one, other) => one - other);
console.log(`${times[times.length >> 1]} ms in the median and ${times.at(-1)} at most, of ${times.length}`);
await browser.close();
await relay.stop();
server.close();
