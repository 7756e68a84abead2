import { Worker } from "node:worker_threads";

/** @returns {import("./index.mjs").Engine} */
export function createEngine() {
  // The caller's flags, such as --input-type, are not meant for this thread.
  const thread = new Worker(new URL("./node-thread.mjs", import.meta.url), { execArgv: [] });
  /** @type {import("./index.mjs").Engine} */
  const engine = {
    postMessage: (lines) => thread.postMessage(lines),
    onmessage: null,
    onerror: null,
    terminate: () => void thread.terminate(),
  };
  thread.on("message", (data) => engine.onmessage?.({ data }));
  thread.on("error", (/** @type {Error} */ error) => {
    if (!engine.onerror) throw error;
    engine.onerror(error);
  });
  return engine;
}
