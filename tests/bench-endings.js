// Measures in Chromium what each ending costs a new worker to solve. It is no test: nothing here passes or fails.
//
//   node bench-endings.js [PIECES...]     such as `Pp BN`, with White's in capitals; all 55 pairs if none is named
import { chromium } from "@playwright/test";
import { host } from "./host.js";

const WASM_BYTES = "wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)";
const LETTERS = [..."QRBNPqrbnp"];
const ALL = LETTERS.flatMap((first, place) => LETTERS.slice(place).map((second) => first + second));

/**
 * Pawns at home on neighbouring files have the most squares and captures ahead of them.
 * @param {string} pieces
 */
function fenOf(pieces) {
  const rank = (/** @type {RegExp} */ side) =>
    `11${[...pieces].map((letter) => (side.test(letter) ? letter : "1")).join("")}1111`.replace(/1+/g, (run) => String(run.length));
  return `7k/${rank(/[a-z]/)}/8/8/8/8/${rank(/[A-Z]/)}/7K w - -`;
}

/**
 * Runs in the page.
 * @param {string[]} lines
 * @returns {Promise<string>} The last `info` line before the move.
 */
function search(lines) {
  const engine = Reflect.get(window, "engine") ?? new Worker("outpost-uci.js");
  Reflect.set(window, "engine", engine);
  return new Promise((resolve) => {
    let last = "";
    engine.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      if (data.startsWith("bestmove")) resolve(last);
      last = data;
    };
    for (const line of lines) engine.postMessage(line);
  });
}

const server = await host();
const browser = await chromium.launch({ executablePath: process.env.OUTPOST_CHROMIUM ?? "/usr/bin/chromium" });
const tools = await browser.newBrowserCDPSession();

async function rendererSeconds() {
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const page = await browser.newPage();
await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
console.log("pieces\tseconds\tCPU s\tMB before\tMB after\tscore");
for (const pieces of process.argv.length > 2 ? process.argv.slice(2) : ALL) {
  await page.goto(`${server.url}blank`);
  // A first search loads the worker, its network and its 16 MB transposition table, as a game would have.
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate(search, ["go depth 1"])]);
  const megabytes = async () => Math.round(Number(await worker.evaluate(WASM_BYTES)) / 2 ** 20);
  const megabytesBefore = await megabytes();
  const cpuBefore = await rendererSeconds();
  const info = await page.evaluate(search, [`position fen ${fenOf(pieces)}`, "go depth 1"]);
  const cpu = (await rendererSeconds()) - cpuBefore;
  const seconds = Number(info.match(/ time (\d+)/)?.[1]) / 1000;
  console.log([pieces, seconds.toFixed(2), cpu.toFixed(2), megabytesBefore, await megabytes(), info.match(/(?<=score )\w+ \S+/)?.[0]].join("\t"));
}
await browser.close();
server.close();
