import { createEngine as start } from "./node.mjs";

/** @returns {import("./index.mjs").Engine} */
export function createEngine() {
  const engine = start();
  engine.postMessage("setoption name Network value large");
  return engine;
}
