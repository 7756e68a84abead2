// The engine as other pages use it: a worker that speaks UCI, and that plays exactly as the native program does.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { built, host } from "./host.js";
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
  expect(heard).toContain("option name Threads type spin default 1 min 1 max 32");
  expect(heard).toContain("option name Network type combo default small var small var large");
});

test("an endless search hears isready and stop, with no shared memory", async ({ page }) => {
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
  await ask(page, ["go infinite"], /^info depth 10 /);
  expect((await ask(page, ["isready"], /^readyok/)).join()).not.toContain("bestmove");
  const heard = await ask(page, ["stop"], /^bestmove/);
  expect(heard.at(-2)).toMatch(/ score cp -?\d+ nodes \d+ /);
  expect(heard.at(-1)).toMatch(/^bestmove [a-h][12][a-h][34]/);
});

for (const network of ["small", "large"]) {
  test(`bench counts the same nodes as the native program, with the ${network} network`, async ({ page }) => {
    const withoutSpeed = (lines) => lines.map((line) => line.replace(/ \d+ nps$/, ""));
    const lines = [`setoption name Network value ${network}`, "bench"];
    const native = withoutSpeed(execFileSync(PROGRAM, { input: lines.join("\n"), encoding: "utf8" }).trim().split(/\r?\n/));
    expect(native.at(-1)).toMatch(/^[1-9]\d+ nodes$/);
    expect(withoutSpeed(await ask(page, lines, / nps$/))).toEqual(native);
  });
}

const LARGE = "setoption name Network value large";
const verdict = (lines) => lines.at(-2).match(/score .* nodes \d+/)[0];

test("a large network that is missing or cut says so, the small one carries on, and it can be asked for again", async ({ page }) => {
  const whole = await built("outpost-large.net");
  const files = { "index.html": "<!doctype html>" };
  const server = await host({ read: (name) => (name.endsWith(".net") ? files[name].subarray() : (files[name] ?? built(name))) });
  await page.goto(server.url);
  const search = async () => verdict(await ask(page, ["ucinewgame", "go depth 9"], /^bestmove/));
  const bySmall = await search();
  for (const [file, cause] of [
    [undefined, "the server answered 404 for outpost-large.net"],
    [whole.subarray(0, 1_000_000), "its file is cut short or damaged"],
  ]) {
    files["outpost-large.net"] = file;
    const failure = `info string the large network did not load, so the small one carries on: ${cause}`;
    expect(await ask(page, [LARGE, "isready"], /^readyok/)).toEqual([failure, "readyok"]);
    expect(await search()).toBe(bySmall);
  }
  files["outpost-large.net"] = whole;
  expect(await ask(page, [LARGE, "isready"], /^readyok/)).toEqual(["readyok"]);
  expect(await search()).not.toBe(bySmall);
  server.close();
});

test("isready waits for the large network, and stop does not", async ({ page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/outpost-large.net", (route) => held.then(() => route.continue()));
  expect(await ask(page, [LARGE, "isready", "go infinite", "stop"], /^bestmove/)).not.toContain("readyok");
  const ready = ask(page, ["uci"], /^readyok/);
  release();
  await ready;
});

test("a large network that never comes holds up neither a running search nor a return to the small one", async ({ page, context }) => {
  await context.route("**/outpost-large.net", () => {});
  expect(await ask(page, ["go infinite", LARGE, "isready"], /^readyok/)).toContain("readyok");
  await ask(page, ["stop"], /^bestmove/);
  expect(await ask(page, ["setoption name Network value small", "isready"], /^readyok/)).toEqual(["readyok"]);
  expect(verdict(await ask(page, ["go depth 2"], /^bestmove/))).toMatch(/^score/);
});

test("without isolation, Threads says so and one thread searches", async ({ page }) => {
  const heard = await ask(page, ["setoption name Threads value 4", "go nodes 30000"], /^bestmove/);
  expect(heard[0]).toBe("info string Threads needs a page that is cross-origin isolated, so one thread is used");
  expect(heard.at(-2)).toMatch(/ nodes 300[0-4]\d /);
});

test("in an isolated page, helpers add their nodes with either network and any table, and end when unwanted", async ({ page }) => {
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const server = await host({ headers, read: (name) => (name === "index.html" ? "<!doctype html>" : built(name)) });
  await page.goto(server.url);
  const nodesAfter = async (...lines) => {
    expect(await ask(page, [...lines, "isready"], /^readyok/)).toEqual(["readyok"]);
    return Number((await ask(page, ["go nodes 400000"], /^bestmove/)).at(-2).match(/ nodes (\d+)/)[1]);
  };
  for (const line of ["setoption name Threads value 3", LARGE, "setoption name Hash value 64", "ucinewgame", "setoption name Network value small"]) {
    expect(await nodesAfter(line), line).toBeGreaterThan(420_000);
  }
  await expect.poll(() => page.workers().length).toBe(3);
  expect(await nodesAfter("setoption name Threads value 1")).toBeLessThan(400_050);
  await expect.poll(() => page.workers().length).toBe(1);
  server.close();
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

const percentages = (lines) => lines.flatMap((line) => line.match(/(?<=^info string solving the ending: )\d+/) ?? []).map(Number);

test("an ending is solved with progress, can be stopped, and goes on from there to the native answer", async ({ page }) => {
  const position = "position fen 8/8/8/3k4/8/8/1p6/4K2R w - -";
  // The page stops it at the first sign of progress, as a round trip to the test could come too late.
  await page.evaluate(() => {
    window.engine = new Worker("outpost-uci.js");
    const stop = ({ data }) => {
      if (!/solving the ending: [1-9]\d%/.test(data)) return;
      window.engine.removeEventListener("message", stop);
      window.engine.postMessage("stop");
    };
    window.engine.addEventListener("message", stop);
  });
  const stopped = await ask(page, [position, "go depth 5"], /^bestmove/);
  expect(stopped.at(-2)).toMatch(/ score cp /);
  expect(stopped.at(-1)).toMatch(/^bestmove [eh]1/);

  const resumed = await ask(page, ["go depth 5"], /^bestmove/);
  expect(percentages(resumed)[0]).toBeGreaterThanOrEqual(percentages(stopped).at(-1));
  expect(percentages(resumed)).toEqual(percentages(resumed).toSorted((a, b) => a - b));
  const scoreAndLine = (lines) => lines.at(-2).match(/score mate \d+| pv .*/g);
  const native = execFileSync(PROGRAM, { input: `${position}\ngo depth 5\n`, encoding: "utf8" }).trim().split(/\r?\n/);
  expect(scoreAndLine(resumed)).toHaveLength(2);
  expect(scoreAndLine(resumed)).toEqual(scoreAndLine(native));

  expect(percentages(await ask(page, ["go depth 5"], /^bestmove/))).toEqual([]);
});

test("on a clock, it moves without waiting for an ending to be solved", async ({ page }) => {
  const heard = await ask(page, ["position fen 8/7p/8/8/8/k7/6P1/6K1 w - -", "go wtime 300 btime 300"], /^bestmove/);
  expect(heard.at(-2)).toMatch(/ score cp /);
  expect(percentages(await ask(page, ["go depth 1"], /solving the ending|^bestmove/))).toHaveLength(1);
});

test("a page written for stockfish.js gets the answers that it expects", async ({ page }) => {
  const options = ["Skill Level value 3", "Contempt value 0", "Use NNUE value true", "UCI_ShowWDL value true"];
  const lines = ["ucinewgame", ...options.map((option) => `setoption name ${option}`), "position startpos moves e2e4"];
  const heard = await ask(page, [...lines, "d", "eval", `go movetime ${1000 / 3}`], /^bestmove/);
  expect(heard.filter((line) => line.startsWith("info string"))).toEqual([]);
  expect(heard).toContain("Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
  expect(heard).toContainEqual(expect.stringMatching(/^Final evaluation +[+-]\d+\.\d+ \(white side\)/));
  expect(heard.at(-2)).toMatch(/ score cp -?\d+ wdl \d+ \d+ \d+ /);
  expect(heard.at(-1)).toMatch(/^bestmove [a-h][78]/);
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
