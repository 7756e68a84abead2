// Says why, when the page itself cannot start. Once it has started, it removes the element that this writes in.
(() => {
  /** @param {string} message */
  const explain = (message) => {
    const splash = document.getElementById("splash");
    if (splash) splash.textContent = message;
  };

  // A module whose only content is a function type that returns a v128.
  const simdProbe = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(simdProbe)) {
    explain("Outpost needs WebAssembly with SIMD, as in Chrome 91, Firefox 89, Safari 16.4 and later.");
    return;
  }
  const failed = () => explain("Outpost could not be loaded. Check your connection, then reload the page.");
  addEventListener("error", failed);
  addEventListener("unhandledrejection", failed);
})();
