// Outpost's engine as a Web Worker: `new Worker("outpost-uci.js")` takes and posts UCI lines as strings.
// A crash or a failed load reaches the page as the worker's `error` event.
/* global wasm_bindgen */
"use strict";

/**
 * @typedef {object} Engine
 * @property {(message: unknown) => void} receive
 * @property {() => boolean} runSlice Works for a few milliseconds, and says whether there is more to do.
 */

/** @type {Engine | undefined} */
let engine;
/** @type {unknown[]} */
const inbox = [];
// Yielding through a channel lets other messages in, as a promise does not, and without a timer's delay.
const turns = new MessageChannel();
let turnBooked = false;

function takeTurn() {
  const working = engine;
  if (!working) return;
  // An engine that throws is broken, so it is put back only after a clean turn.
  engine = undefined;
  for (const message of inbox.splice(0)) working.receive(message);
  const busy = working.runSlice();
  engine = working;
  if (busy && !turnBooked) {
    turnBooked = true;
    turns.port2.postMessage(null);
  }
}

turns.port1.onmessage = () => {
  turnBooked = false;
  takeTurn();
};

self.onmessage = (/** @type {MessageEvent} */ event) => {
  inbox.push(event.data);
  if (!turnBooked) takeTurn();
};

async function load() {
  // The query names the build, and passing it on keeps a cached file from meeting a newer one.
  // Started from a blob, as a sandboxed frame must, the worker is told where this script is.
  const address = new URL(Reflect.get(self, "outpostAddress") ?? self.location.href);
  // A bundler renames files, so the npm package gives the address of each.
  const renamed = Reflect.get(self, "outpostFiles") ?? {};
  const beside = (/** @type {string} */ name) => renamed[name] ?? new URL(name + address.search, address).href;
  importScripts(beside("outpost-worker.js"));
  // @ts-expect-error The script above defines it.
  const bindings = wasm_bindgen;
  await bindings({ module_or_path: beside("outpost-worker_bg.wasm") });
  engine = bindings;
  takeTurn();
}

load().catch((cause) => {
  // Only an uncaught exception becomes an `error` event; a rejected promise does not.
  setTimeout(() => {
    throw new Error(`The engine could not start: ${cause}`);
  });
});
