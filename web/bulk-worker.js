// Reads and writes files for the page, off its thread: each message of bytes is answered with one. A large import is
// shared out in parcels among helpers, which run this same script.
/* global wasm_bindgen */
"use strict";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/**
 * @typedef {object} Bulk
 * @property {(request: Bytes) => Bytes} answer
 * @property {() => Bytes | undefined} takeParcel
 * @property {(parcel: Bytes) => Bytes} packParcel
 * @property {(packed: Bytes) => void} deliver
 * @property {() => boolean} awaitsParcels
 */

const HELPER = "helper";
/** More would only wait for this worker, which cuts the file and gathers the games. */
const MOST_HELPERS = 6;
const helperCount = navigator.hardwareConcurrency > 1 ? Math.min(navigator.hardwareConcurrency, MOST_HELPERS) : 0;
/** So many parcels may still be out when the next request is answered, which keeps the helpers busy meanwhile. */
const PARCELS_AHEAD = 3 * helperCount;

/** @returns {Promise<Bulk>} */
async function loadBulkWorker() {
  const address = new URL(Reflect.get(self, "outpostAddress") ?? self.location.href);
  importScripts(new URL(`outpost-bulk.js${address.search}`, address).href);
  // @ts-expect-error The script above defines it.
  const bindings = wasm_bindgen;
  await bindings({ module_or_path: new URL(`outpost-bulk_bg.wasm${address.search}`, address).href });
  return bindings;
}

/**
 * Gives a function that has a parcel packed. Its answer is empty if the helper has failed or cannot be started.
 * @returns {(parcel: Bytes) => Promise<Bytes>}
 */
function startHelper() {
  /** @type {((packed: Bytes) => void)[]} */
  const waiting = [];
  /** @type {Worker | undefined} */
  let worker;
  const giveUp = () => {
    worker = undefined;
    for (const resolve of waiting.splice(0)) resolve(new Uint8Array());
  };
  try {
    worker = new Worker(self.location.href, { name: HELPER });
    worker.onmessage = ({ data }) => waiting.shift()?.(data);
    worker.onerror = (event) => {
      // Otherwise the page would hear of it, and take this worker for broken.
      event.preventDefault();
      giveUp();
    };
  } catch {
    giveUp();
  }
  return (parcel) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      if (worker) worker.postMessage(parcel);
      else giveUp();
    });
}

/** @type {ReturnType<typeof startHelper>[]} */
const helpers = [];
/** @type {Promise<Bytes>[]} */
const parcelsOut = [];
let parcelsSent = 0;

/** @param {Bulk} bulk @param {Bytes} request */
async function answerWithHelpers(bulk, request) {
  for (const coming of parcelsOut.splice(0, parcelsOut.length - (bulk.awaitsParcels() ? 0 : PARCELS_AHEAD))) {
    bulk.deliver(await coming);
  }
  const answer = bulk.answer(request);
  while (helperCount > 0) {
    const parcel = bulk.takeParcel();
    if (!parcel) break;
    const helper = (helpers[parcelsSent++ % helperCount] ??= startHelper());
    parcelsOut.push(helper(parcel).then((packed) => (packed.length > 0 ? packed : bulk.packParcel(parcel))));
  }
  return answer;
}

/** @type {ReturnType<typeof loadBulkWorker> | undefined} */
let loading;

self.onmessage = async (/** @type {MessageEvent<Bytes>} */ { data }) => {
  try {
    const bulk = await (loading ??= loadBulkWorker());
    const answer = self.name === HELPER ? bulk.packParcel(data) : await answerWithHelpers(bulk, data);
    self.postMessage(answer, { transfer: [answer.buffer] });
  } catch (cause) {
    // The page takes an empty answer for a failure, and says so.
    console.error(cause);
    self.postMessage(new Uint8Array());
  }
};
