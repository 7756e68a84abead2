// Reads and writes files for the page, off its thread: each message of bytes is answered with one.
/* global wasm_bindgen */
"use strict";

/** @returns {Promise<{ answer: (request: Uint8Array) => Uint8Array<ArrayBuffer> }>} */
async function loadBulkWorker() {
  const address = new URL(Reflect.get(self, "outpostAddress") ?? self.location.href);
  importScripts(new URL(`outpost-bulk.js${address.search}`, address).href);
  // @ts-expect-error The script above defines it.
  const bindings = wasm_bindgen;
  await bindings({ module_or_path: new URL(`outpost-bulk_bg.wasm${address.search}`, address).href });
  return bindings;
}

/** @type {ReturnType<typeof loadBulkWorker> | undefined} */
let loading;

self.onmessage = async (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  try {
    const answer = (await (loading ??= loadBulkWorker())).answer(data);
    self.postMessage(answer, { transfer: [answer.buffer] });
  } catch (cause) {
    // The page takes an empty answer for a failure, and says so.
    console.error(cause);
    self.postMessage(new Uint8Array());
  }
};
