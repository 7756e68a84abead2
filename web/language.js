// Chooses the language, and fetches its words while the page's program is on its way. The program calls `outpostLanguage`.
(() => {
  const root = document.documentElement;
  const about = (/** @type {string} */ name) => document.querySelector(`meta[name=outpost-${name}]`)?.getAttribute("content");
  /** @type {Record<string, string>} Each language's own name, by its tag. */
  const names = JSON.parse(about("languages") ?? "{}");
  const link = () => new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
  const isEmbedded = link().get("embed") === "1";
  const KEY = "outpost:link-language";

  /** @param {string | null | undefined} tag Such as `pt-BR`, which gets `pt` unless it has a folder of its own. */
  function offered(tag) {
    const find = (/** @type {string | undefined} */ part) => Object.keys(names).find((own) => own.toLowerCase() === part?.toLowerCase());
    // The tests' marked English.
    return tag === "en-XA" ? tag : (find(tag ?? "") ?? find(tag?.split(/[-_]/)[0]));
  }
  const ofBrowser = navigator.languages.map(offered).find(Boolean) ?? "en";

  /** @type {string | undefined} A link's language lasts as long as its tab, and is never the device's. */
  let linked;
  /** @param {(storage: Storage) => void} act */
  function inTab(act) {
    try {
      if (!isEmbedded) act(sessionStorage);
    } catch {
      // Without storage, it lasts until a reload.
    }
  }
  inTab((storage) => (linked = offered(storage.getItem(KEY))));

  /** @param {string | undefined} setting */
  function wanted(setting) {
    const named = offered(link().get("lang"));
    if (named) inTab((storage) => storage.setItem(KEY, named));
    linked = named ?? linked;
    return linked ?? offered(setting) ?? ofBrowser;
  }

  /** @param {string} tag */
  async function fetchWords(tag) {
    if (/^en(-XA)?$/.test(tag)) return "";
    const response = await fetch(`words/${tag}.ftl?v=${about("build")}`, { signal: AbortSignal.timeout(30_000) });
    const text = await response.text();
    if (!response.ok || !/^language-name =/m.test(text)) throw new Error(`no words for ${tag}`);
    // Beside the build's other files, where the service worker finds them offline.
    const cache = `outpost:${new URL(".", location.href)}:${about("build")}`;
    const keep = async () => (await caches.open(cache)).put(`words/${tag}.ftl`, new Response(text));
    if (!isEmbedded) keep().catch(() => {});
    return text;
  }

  /** @type {Map<string, Promise<string>>} */
  const fetched = new Map();
  /** @param {string} tag */
  function words(tag) {
    const text = fetched.get(tag) ?? fetchWords(tag);
    fetched.set(tag, text);
    return text;
  }

  /** The browser's own variety of the language, so that `en-GB` has its day before its month. */
  const locale = () => navigator.languages.find((tag) => offered(tag) === root.lang) ?? root.lang;
  /** @type {Record<string, Intl.NumberFormat | Intl.DateTimeFormat>} They are slow to make. */
  const formats = {};

  const language = {
    names,
    ofBrowser,
    wanted,
    /** @param {string} tag After a failure, the next call tries again. */
    words: (tag) => words(tag).catch(() => void fetched.delete(tag)),
    /** @param {string} tag */
    show(tag) {
      root.lang = tag;
      document.querySelector("link[rel=manifest]")?.setAttribute("href", /^en\b/.test(tag) ? "manifest.webmanifest" : `words/${tag}.webmanifest`);
    },
    forgetLink() {
      linked = undefined;
      inTab((storage) => storage.removeItem(KEY));
    },
    /** @type {(kind: "NumberFormat" | "DateTimeFormat", options: string, value: number) => string} */
    format: (kind, options, value) => (formats[root.lang + options] ??= Reflect.construct(Intl[kind], [locale(), JSON.parse(options)])).format(value),
    /** @type {(id: string) => Promise<string | undefined>} A message of page.ftl, unless the page is in English. */
    plain: async (id) => (await words(first).catch(() => fetchWords(first)).catch(() => "")).match(new RegExp(`^${id} = (.+)`, "m"))?.[1],
  };
  const first = wanted(root.dataset.language);
  words(first).catch(() => {});
  Object.assign(window, { outpostLanguage: language });
})();
