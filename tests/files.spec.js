// What the built site is made of.
import { gzipSync } from "node:zlib";
import { built } from "./host.js";
import { expect, test } from "./site.js";

test("the engine's three files are no larger than Stockfish 19 Lite's, gzipped", async () => {
  const files = await Promise.all(["outpost-uci.js", "outpost-worker.js", "outpost-worker_bg.wasm"].map(built));
  const size = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  expect(size).toBeLessThanOrEqual(1_190_000);
});
