// The files of the catalogue that the element carries in English. Each other language is a small script of its own.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { english, translations } from "built/words.json";

/** @type {Record<string, string>} Each script puts its messages here, whether it runs before this one or after. */
const arrived = (Reflect.get(globalThis, "outpostBoardWords") ?? {});
Reflect.set(globalThis, "outpostBoardWords", arrived);
/** Only a plain script is told which it is. */
const plainScript = globalThis.document?.currentScript;

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} tag Its script lies in `words/`, beside the element's. A bundler's user imports it instead. */
function load(tag) {
  const own = plainScript ?? document.querySelector("script[src*='outpost-board.js']");
  if (!(own instanceof HTMLScriptElement) || !own.src.includes("outpost-board")) return Promise.resolve();
  return new Promise((onload) => {
    const src = new URL(`words/board-${tag}.js`, own.src).href;
    document.head.append(Object.assign(document.createElement("script"), { src, nonce: own.nonce, onload, onerror: onload }));
    setTimeout(onload, 5000);
  }).catch(() => {});
}

/**
 * The language that the element has for a tag such as `pt-BR`, once its words are here. Failing that, it is English.
 * @param {string} wanted
 */
export async function language(wanted) {
  const tag = [wanted, wanted.split("-")[0]].flatMap((part) => translations.filter((own) => own.toLowerCase() === part.toLowerCase()))[0];
  if (tag && !arrived[tag]) await (loading.get(tag) ?? loading.set(tag, load(tag)).get(tag));
  return arrived[tag] ? tag : "en";
}

/** @type {Record<string, FluentBundle>} */
const bundles = {};

/** @type {(tag: string, id: string, values?: Record<string, string | number>) => string} */
export function format(tag, id, values) {
  if (!bundles[tag]) {
    bundles[tag] = new FluentBundle(tag, { useIsolating: false });
    bundles[tag].addResource(new FluentResource(`${english}${arrived[tag] ?? ""}`), { allowOverrides: true });
  }
  return bundles[tag].formatPattern(bundles[tag].getMessage(id)?.value ?? id, values, []);
}
