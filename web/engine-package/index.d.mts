/** The engine, on a thread of its own. In a browser it is a `Worker`. */
export interface Engine {
  /** Sends one or more UCI lines. Those sent before the engine has loaded are kept. */
  postMessage(lines: string): void;
  /** Called with each line that the engine writes. */
  onmessage: ((event: { data: string }) => void) | null;
  /** Called if the engine crashes or cannot load. Start another one then. */
  onerror: ((event: { message: string }) => void) | null;
  /** Ends the engine at once. So does the line `quit`. */
  terminate(): void;
}

/** Starts an engine. */
export function createEngine(): Engine;
