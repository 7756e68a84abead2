// Bundlers find a package's files by exactly this form of `new URL`.
export const FILES = {
  "outpost-uci.js": new URL("./outpost-uci.js", import.meta.url),
  "outpost-worker.js": new URL("./outpost-worker.js", import.meta.url),
  "outpost-worker_bg.wasm": new URL("./outpost-worker_bg.wasm", import.meta.url),
};

/**
 * Gives a function that starts an engine from these files.
 * @param {Record<string, URL>} files
 * @returns {() => import("./index.mjs").Engine}
 */
export function starter(files) {
  // A page may start a worker only from its own origin. A blob is one, wherever the package is served from.
  const loader = `self.outpostFiles = ${JSON.stringify(files)}; importScripts(self.outpostFiles["outpost-uci.js"]);`;
  /** @type {string | undefined} */
  let address;
  return () => {
    address ??= URL.createObjectURL(new Blob([loader], { type: "text/javascript" }));
    return /** @type {import("./index.mjs").Engine} */ (new Worker(address));
  };
}
