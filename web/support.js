// Fills the splash until the page starts and removes it: with an empty board, or with why the page cannot start.
(() => {
  /** @type {(id: string) => Promise<string | undefined>} A message in the page's language, unless that is English. */
  const translated = async (id) => Reflect.get(window, "outpostLanguage")?.plain(id);
  /** @type {(id: string, english: string) => Promise<void>} */
  const explain = async (id, english) => {
    const splash = document.getElementById("splash");
    if (!splash) return;
    splash.textContent = english;
    splash.textContent = (await translated(id)) ?? english;
  };

  // A module whose only content is a function type that returns a v128.
  const simdProbe = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  const hasSimd = typeof WebAssembly === "object" && WebAssembly.validate(simdProbe);
  const hasStyles = CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))");
  if (!hasSimd || !hasStyles) {
    const missing = hasSimd ? "a newer browser" : "WebAssembly with SIMD";
    const english = `Outpost needs ${missing}. It runs in Chrome 111, Firefox 121, Safari 16.4 and later.`;
    // Otherwise the page would start, and replace the message with a board that has no squares.
    window.stop();
    explain(hasSimd ? "page-needs-browser" : "page-needs-simd", english);
    return;
  }
  const emptyBoard = document.getElementById("empty-board");
  if (emptyBoard instanceof HTMLTemplateElement && /^#\/(play|analysis)\b/.test(location.hash)) {
    document.getElementById("splash")?.replaceChildren(emptyBoard.content);
  }
  const waiting = (document.querySelector("#splash p") ?? document.getElementById("splash"))?.firstChild;
  translated("page-loading").then((text) => text && waiting?.replaceWith(text));
  const failed = () => explain("page-not-loaded", "Outpost could not be loaded. Check your connection, then reload the page.");
  addEventListener("error", failed);
  addEventListener("unhandledrejection", failed);
})();
