// Gives the page its theme and board before the first paint, as the link or else the settings have them.
(() => {
  const link = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
  /** @returns {{ theme?: string, board?: string, language?: string }} */
  const stored = () => {
    try {
      return link.get("embed") === "1" ? {} : JSON.parse(localStorage.getItem("outpost:preferences") ?? "{}").data ?? {};
    } catch {
      // The page says so itself if storage is denied or damaged.
      return {};
    }
  };
  const { theme, board, language } = stored();
  // For language.js.
  if (language) document.documentElement.dataset.language = language;
  // A puzzle's motif is a `theme` too.
  const chosen = link.getAll("theme").find((name) => ["system", "light", "dark"].includes(name));
  document.documentElement.className = `theme-${chosen ?? theme} board-${link.get("board") ?? board}`;
})();
