// Outpost's engine as a Web Worker: `new Worker("outpost-uci.js")` takes and posts UCI lines as strings.
// A crash or a failed load reaches the page as the worker's `error` event.
// It starts its helper threads as further workers of this same script, so that three files are the whole engine.
/* global wasm_bindgen */
"use strict";

/**
 * @typedef {object} Engine The functions of `crates/worker`.
 * @property {(message: unknown) => void} receive
 * @property {(file: Uint8Array) => void} receiveNetwork
 * @property {() => boolean} wantsNetwork
 * @property {(file: Uint8Array, failure?: string) => void} deliverNetwork
 * @property {() => boolean} runSlice Works for a few milliseconds, and says whether there is more to do.
 * @property {(pool: HelperPool) => void} offerHelpers
 * @property {() => WebAssembly.Table} functionTable
 * @property {(thread: number, words: number, place: number, isLarge: boolean, file?: Uint8Array) => void} prepareHelper
 * @property {(job: unknown) => void} searchAsHelper
 */
/** @typedef {{memory: WebAssembly.Memory, words: number}} Shared */
/** @typedef {{job: unknown} | Shared & {thread: number, isLarge: boolean, file?: Uint8Array}} HelperOrder */
/** @typedef {{worker: Worker, unanswered: number, hasLarge: boolean}} Helper */

const HELPER_NAME = "outpost-helper";
const LARGE_FILE = "outpost-large.net";
const LONGEST_SILENCE_MS = 30_000;
const WORDS_IN_A_PAGE = 8192;
// The engine's own memory cannot be shared, so its table lies in this module's.
const MEMORY_MODULE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 11, 2, 96, 1, 127, 1, 126, 96, 2, 127, 126, 0, // The types (i32) -> i64 and (i32, i64).
  2, 11, 1, 1, 109, 1, 109, 2, 3, 1, 128, 128, 4, // It imports a shared memory, m.m.
  3, 3, 2, 0, 1,
  7, 16, 2, 4, 108, 111, 97, 100, 0, 0, 5, 115, 116, 111, 114, 101, 0, 1, // It exports load and store.
  10, 25, 2,
  10, 0, 32, 0, 65, 3, 116, 41, 3, 0, 11, // load(word): i64.load(word << 3)
  12, 0, 32, 0, 65, 3, 116, 32, 1, 55, 3, 0, 11, // store(word, bits): i64.store(word << 3, bits)
]);

/** @type {Engine | undefined} */
let engine;
/** @type {((engine: Engine) => void)[]} */
const inbox = [];
// Yielding through a channel lets other messages in, as a promise does not, and without a timer's delay.
const turns = new MessageChannel();
let turnBooked = false;
/** @type {Uint8Array | undefined} Kept for the helpers, which each unpack their own. */
let largeFile;

function takeTurn() {
  const working = engine;
  if (!working) return;
  // An engine that throws is broken, so it is put back only after a clean turn.
  engine = undefined;
  for (const action of inbox.splice(0)) action(working);
  if (working.wantsNetwork()) fetchNetwork();
  const busy = working.runSlice();
  engine = working;
  if (busy && !turnBooked) {
    turnBooked = true;
    turns.port2.postMessage(null);
  }
}

/** @param {(engine: Engine) => void} action */
function onNextTurn(action) {
  inbox.push(action);
  if (!turnBooked) takeTurn();
}

turns.port1.onmessage = () => {
  turnBooked = false;
  takeTurn();
};

/** @param {string} name */
function beside(name) {
  // The query names the build, and passing it on keeps a cached file from meeting a newer one.
  // Started from a blob, as a sandboxed frame must, the worker is told where this script is.
  const address = new URL(Reflect.get(self, "outpostAddress") ?? self.location.href);
  // A bundler renames files, so the npm package gives the address of each.
  const renamed = Reflect.get(self, "outpostFiles");
  if (renamed && !renamed[name]) throw new Error(`${name} comes with "outpost-engine/large"`);
  return renamed?.[name] ?? new URL(name + address.search, address).href;
}

function fetchNetwork() {
  const stall = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error("the download stalled")), LONGEST_SILENCE_MS);
  };
  const download = async () => {
    waitAfresh();
    const response = await fetch(beside(LARGE_FILE), { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for ${LARGE_FILE}`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      waitAfresh();
    }
    return (largeFile = new Uint8Array(await new Blob(pieces).arrayBuffer()));
  };
  download()
    .finally(() => clearTimeout(timer))
    .then(
      (file) => onNextTurn((engine) => engine.deliverNetwork(file)),
      (cause) => onNextTurn((engine) => engine.deliverNetwork(new Uint8Array(), (stall.signal.reason ?? cause).message)),
    );
}

/** @type {number | undefined} */
let memoryFunctionsPlace;

/**
 * Puts the functions that reach this memory into the engine's table of functions, and says where.
 * @param {WebAssembly.Table} table
 * @param {WebAssembly.Memory} memory
 */
function linkMemory(table, memory) {
  const { load, store } = new WebAssembly.Instance(new WebAssembly.Module(MEMORY_MODULE), { m: { m: memory } }).exports;
  memoryFunctionsPlace ??= table.grow(2);
  table.set(memoryFunctionsPlace, load);
  table.set(memoryFunctionsPlace + 1, store);
  return memoryFunctionsPlace;
}

/** The `Workers` of `crates/engine/src/helpers.rs`. */
class HelperPool {
  /** @type {Helper[]} */
  helpers = [];
  /** @type {Shared | undefined} */
  shared;

  /** @param {WebAssembly.Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {number} words */
  shareMemory(words) {
    const pages = Math.ceil(words / WORDS_IN_A_PAGE);
    try {
      this.shared = { memory: new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true }), words };
    } catch {
      return undefined;
    }
    return linkMemory(this.table, this.shared.memory);
  }

  /**
   * @param {number} count
   * @param {boolean} isLarge
   */
  prepare(count, isLarge) {
    // WebAssembly never gives memory back, so a helper that is done with the large network is replaced.
    const kept = this.helpers.filter((helper) => isLarge || !helper.hasLarge).slice(0, count);
    for (const helper of this.helpers) if (!kept.includes(helper)) helper.worker.terminate();
    this.helpers = kept;
    while (this.helpers.length < count) this.helpers.push(this.start());
    for (const [place, helper] of this.helpers.entries()) {
      const file = isLarge && !helper.hasLarge ? largeFile : undefined;
      helper.worker.postMessage({ ...this.shared, thread: place + 1, isLarge, file });
      helper.hasLarge = isLarge;
      helper.unanswered += 1;
    }
  }

  /** @returns {Helper} */
  start() {
    const helper = { worker: new Worker(self.location.href, { name: HELPER_NAME }), unanswered: 0, hasLarge: false };
    helper.worker.onmessage = () => onNextTurn(() => (helper.unanswered -= 1));
    // The search needs no helper, so it carries on without one that fails.
    helper.worker.onerror = (event) => {
      event.preventDefault();
      helper.worker.terminate();
      onNextTurn(() => (this.helpers = this.helpers.filter((other) => other !== helper)));
    };
    return helper;
  }

  areReady() {
    return this.helpers.every((helper) => helper.unanswered === 0);
  }

  /** @param {unknown} job */
  search(job) {
    for (const helper of this.helpers) helper.worker.postMessage({ job });
  }
}

/**
 * @param {Engine} engine
 * @param {HelperOrder} order
 */
function obeyAsHelper(engine, order) {
  if ("job" in order) return engine.searchAsHelper(order.job);
  const place = linkMemory(engine.functionTable(), order.memory);
  engine.prepareHelper(order.thread, order.words, place, order.isLarge, order.file);
  postMessage("ready");
}

self.onmessage = (/** @type {MessageEvent} */ { data }) =>
  onNextTurn((engine) => {
    if (self.name === HELPER_NAME) obeyAsHelper(engine, data);
    else if (data instanceof ArrayBuffer) engine.receiveNetwork((largeFile = new Uint8Array(data)));
    else engine.receive(data);
  });

async function load() {
  importScripts(beside("outpost-worker.js"));
  // @ts-expect-error The script above defines it.
  const bindings = wasm_bindgen;
  await bindings({ module_or_path: beside("outpost-worker_bg.wasm") });
  if (self.crossOriginIsolated) bindings.offerHelpers(new HelperPool(bindings.functionTable()));
  engine = bindings;
  takeTurn();
}

load().catch((cause) => {
  // Only an uncaught exception becomes an `error` event; a rejected promise does not.
  setTimeout(() => {
    throw new Error(`The engine could not start: ${cause}`);
  });
});
