// What the build makes for the element's script.

declare module "built/drawing.js" {
  export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function formatWith(format: (tag: string, id: string, values: Record<string, string | number>) => string): void;

  /** See `crates/element/src/main.rs`. */
  export class Drawing {
    set(names: string[], values: string[]): void;
    mount(parent: HTMLElement, onStep: (place: import("../board-package/index").Place) => void): void;
    speak(tag: string): void;
    unmount(): void;
    press(key: string): boolean;
    go(node: number): void;
    shows(move: string): boolean;
    place(): import("../board-package/index").Place;
  }
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "built/words.json" {
  export const english: string;
  /** The other languages' tags. */
  export const translations: string[];
}

declare module "*.gz" {
  const base64: string;
  export default base64;
}
