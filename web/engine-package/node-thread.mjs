// Does under Node what outpost-uci.js does in a browser: loads the engine, and calls it in turns.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { parentPort } from "node:worker_threads";

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
const read = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url));

// The engine calls these two, as a browser's worker has them. Here `exit` ends only this thread.
Object.assign(globalThis, {
  postMessage: (/** @type {unknown} */ message) => port.postMessage(message),
  close: () => process.exit(),
});
const engine = runInThisContext(`${read("outpost-worker.js")}; wasm_bindgen`);
engine.initSync({ module: read("outpost-worker_bg.wasm") });

let isTurnBooked = false;

function takeTurn() {
  isTurnBooked = engine.runSlice();
  if (isTurnBooked) setImmediate(takeTurn);
}

function deliverNetwork() {
  try {
    engine.deliverNetwork(read("outpost-large.net"));
  } catch (cause) {
    engine.deliverNetwork(new Uint8Array(), String(cause));
  }
}

port.on("message", (message) => {
  engine.receive(message);
  if (engine.wantsNetwork()) deliverNetwork();
  if (!isTurnBooked) takeTurn();
});
