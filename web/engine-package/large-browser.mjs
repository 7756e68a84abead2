// An entry of its own, so that a bundler copies the large network only for those who ask for it.
import { FILES, starter } from "./start.mjs";

const start = starter({ ...FILES, "outpost-large.net": new URL("./outpost-large.net", import.meta.url) });

/** @returns {import("./index.mjs").Engine} */
export function createEngine() {
  const engine = start();
  engine.postMessage("setoption name Network value large");
  return engine;
}
