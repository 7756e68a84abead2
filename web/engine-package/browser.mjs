// Bundlers find a package's files by exactly this form of `new URL`.
const FILES = {
  "outpost-uci.js": new URL("./outpost-uci.js", import.meta.url),
  "outpost-worker.js": new URL("./outpost-worker.js", import.meta.url),
  "outpost-worker_bg.wasm": new URL("./outpost-worker_bg.wasm", import.meta.url),
};

// A page may start a worker only from its own origin. A blob is one, wherever the package is served from.
const LOADER = `self.outpostFiles = ${JSON.stringify(FILES)}; importScripts(self.outpostFiles["outpost-uci.js"]);`;

/** @type {string | undefined} */
let loaderAddress;

/** @returns {import("./index.mjs").Engine} */
export function createEngine() {
  loaderAddress ??= URL.createObjectURL(new Blob([LOADER], { type: "text/javascript" }));
  return /** @type {import("./index.mjs").Engine} */ (new Worker(loaderAddress));
}
