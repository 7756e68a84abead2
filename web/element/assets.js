// What all the boards of a page share: the program, the styles and the pieces.
import start, { formatWith } from "built/drawing.js";
import packedProgram from "built/drawing.wasm.gz";
import styles from "built/styles.css";
import classic from "cm-chessboard/assets/pieces/standard.svg";
import club from "../pieces/club.svg";
import modern from "../pieces/modern.svg";
import { format } from "./words.js";

async function startProgram() {
  const packed = Uint8Array.from(atob(packedProgram), (letter) => letter.charCodeAt(0));
  const program = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await start({ module_or_path: await new Response(program).arrayBuffer() });
  formatWith(format);
}

async function load() {
  await startProgram();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  const pieces = Object.assign(document.createElement("div"), { id: "pieces", innerHTML: classic + club + modern });
  pieces.setAttribute("aria-hidden", "true");
  return { sheet, pieces };
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** Loads them when the first board needs them. */
export const assets = () => (loading ??= load());
