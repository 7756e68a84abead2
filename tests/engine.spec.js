// The engine as other pages use it: a worker that speaks UCI, and that plays exactly as the native program does.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, PROGRAM, test } from "./site.js";

const ROOT = new URL("..", import.meta.url);

const runNative = (...words) => execFileSync(PROGRAM, words, { encoding: "utf8" }).trim().split(/\r?\n/);

/** Sends lines to the page's worker, starting it if need be, and gives all that it says up to a match of `awaited`. */
function ask(page, lines, awaited, address = "outpost-uci.js") {
  const converse = ([lines, awaited, address]) =>
    new Promise((resolve, reject) => {
      const worker = (window.engine ??= new Worker(address));
      const heard = [];
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }) => {
        heard.push(data);
        if (awaited.test(data)) resolve([...heard]);
      };
      lines.forEach((line) => worker.postMessage(line));
    });
  return page.evaluate(converse, [lines, awaited, address]);
}

test.beforeEach(async ({ page }) => {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
  await page.goto("blank");
});

test("lines sent before the engine has loaded are answered in order", async ({ page }) => {
  const lines = ["uci", "isready", "position fen 7k/8/6K1/8/8/8/8/R7 w - -", "go depth 3"];
  const heard = await ask(page, lines, /^bestmove/);
  expect(heard.filter((line) => !/^(id|option|info) /.test(line))).toEqual(["uciok", "readyok", "bestmove a1a8"]);
  expect(heard).toContain("option name Threads type spin default 1 min 1 max 1");
});

test("an endless search hears isready and stop, with no shared memory", async ({ page }) => {
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
  await ask(page, ["go infinite"], /^info depth 10 /);
  expect((await ask(page, ["isready"], /^readyok/)).join()).not.toContain("bestmove");
  const heard = await ask(page, ["stop"], /^bestmove/);
  expect(heard.at(-2)).toMatch(/ score cp -?\d+ nodes \d+ /);
  expect(heard.at(-1)).toMatch(/^bestmove [a-h][12][a-h][34]/);
});

test("bench counts the same nodes as the native program", async ({ page }) => {
  const withoutSpeed = (lines) => lines.map((line) => line.replace(/ \d+ nps$/, ""));
  const native = withoutSpeed(runNative("bench"));
  expect(native.at(-1)).toMatch(/^[1-9]\d+ nodes$/);
  expect(withoutSpeed(await ask(page, ["bench"], / nps$/))).toEqual(native);
});

test("every bot but the Boss has the moves, scores and nodes that it has natively", async ({ page }) => {
  const record = readFileSync(new URL("crates/engine/tests/fingerprints.tsv", ROOT), "utf8");
  const rows = record.match(/^[^#\r\n].*/gm).map((row) => row.split("\t"));
  const bots = JSON.parse(runNative("bots", "--json").join("")).map((bot) => bot.id);
  expect([...new Set(rows.map(([bot]) => bot)), "boss"]).toEqual(bots);

  for (const [bot, seed, recorded, position] of rows) {
    const options = [`setoption name Bot value ${bot}`, `setoption name Seed value ${seed}`];
    const [info, best] = (await ask(page, [...options, `position ${position}`, "go"], /^bestmove/)).slice(-2);
    const played = `${best.split(" ")[1]} ${info.match(/score .* nodes \d+/)}`;
    expect(played, `${bot}, seed ${seed}, ${position}`).toBe(recorded);
  }
});

// The Boss is the newest generation. The classic one is what the rungs above search with.
test("the newest generation has the moves, scores and nodes that it has natively", async ({ page }) => {
  const record = readFileSync(new URL("crates/engine/tests/generations.tsv", ROOT), "utf8");
  const rows = record.trim().split(/\r?\n/).map((row) => row.split("\t"));
  for (const [, depth, recorded, fen] of rows.filter(([name]) => name === rows.at(-1)[0])) {
    const [info, best] = (await ask(page, ["ucinewgame", `position fen ${fen}`, `go depth ${depth}`], /^bestmove/)).slice(-2);
    const [, kind, score, nodes] = info.match(/score (\w+) (\S+).* nodes (\d+)/);
    expect(`${best.split(" ")[1]} ${kind === "cp" ? "Centipawns" : "Mate"}(${score}) ${nodes}`).toBe(recorded);
  }
});

test("a message that makes no sense is refused, and the engine goes on", async ({ page }) => {
  const heard = await ask(page, [{ go: true }, null, "fly", "isready"], /^readyok/);
  expect(heard.map((line) => line.split(" ", 2).join(" "))).toEqual([...Array(3).fill("info string"), "readyok"]);
});

test("the query of its address is passed on to the files that it loads", async ({ page, context }) => {
  const asked = [];
  await context.route(/outpost-worker/, (route) => {
    asked.push(route.request().url().split("/").pop());
    return route.continue();
  });
  await ask(page, ["isready"], /^readyok/, "outpost-uci.js?v=7");
  expect(asked).toEqual(["outpost-worker.js?v=7", "outpost-worker_bg.wasm?v=7"]);
});

for (const file of ["outpost-worker.js", "outpost-worker_bg.wasm"]) {
  test(`a missing ${file} is the worker's error event`, async ({ page, context, provoked }) => {
    provoked.push(/The engine could not start/);
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await expect(ask(page, ["uci"], /^uciok/)).rejects.toThrow("The engine could not start");
  });
}
