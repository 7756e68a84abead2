// <outpost-board>: hands its attributes to a `Drawing`, and tells the page of each step.
import { Drawing } from "built/drawing.js";
import { assets } from "./assets.js";
import { markPointers } from "./pointers.js";
import { format, language } from "./words.js";

/** @typedef {import("../board-package/index").Place} Place */

const ATTRIBUTES = ["fen", "pgn", "ply", "move", "arrows", "orientation", "theme", "board", "pieces"];

/**
 * A blog's editor may have put its own tags in place of the line ends.
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  const text = node instanceof Text ? node.data : [...node.childNodes].map(textOf).join("");
  return ["BR", "DIV", "P"].includes(node.nodeName) ? `\n${text}\n` : text;
}

export function defineBoard() {
  class OutpostBoard extends HTMLElement {
    static observedAttributes = [...ATTRIBUTES, "lang"];

    #root = this.attachShadow({ mode: "open" });
    #stage = document.createElement("div");
    /** A diagram is narrower than a game. No selector can ask what a host's shadow holds. */
    #diagramSheet = new CSSStyleSheet();
    /** @type {Drawing | undefined} */
    #drawing;
    /** @type {Map<string, string>[]} Changes that were made together go to the drawing together. */
    #batches = [];
    /** @type {Map<string, string> | undefined} */
    #openBatch;
    /** The PGN that was last taken from between the tags. */
    #text = "";
    #ready = this.#start();

    constructor() {
      super();
      new MutationObserver(() => this.#readText()).observe(this, { childList: true, characterData: true, subtree: true });
      // A list that was hidden, as in a closed tab, could not scroll to its move.
      new ResizeObserver(() => this.#drawing?.set([], [])).observe(this);
      this.#stage.addEventListener("keydown", (event) => this.#press(event));
      this.#stage.addEventListener("click", (event) => this.#click(event));
      this.#stage.addEventListener("mousedown", (event) => this.#focus(event));
    }

    get ready() {
      return this.#ready;
    }

    get place() {
      this.#handOver();
      return this.#drawing?.place() ?? null;
    }

    /** @param {string} move */
    shows(move) {
      this.#handOver();
      return this.#drawing?.shows(String(move)) ?? false;
    }

    connectedCallback() {
      // A property that was set before the element was defined would hide the real one.
      for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#readText();
      queueMicrotask(() => this.#draw());
      this.#followLanguage();
    }

    disconnectedCallback() {
      queueMicrotask(() => this.#draw());
    }

    /**
     * @param {string} name
     * @param {string | null} _before
     * @param {string | null} value
     */
    attributeChangedCallback(name, _before, value) {
      if (name === "lang") return void this.#followLanguage();
      if (!this.#openBatch) {
        this.#batches.push((this.#openBatch = new Map()));
        queueMicrotask(() => this.#draw());
      }
      // The order tells which of `ply` and `move` is the later.
      this.#openBatch.delete(name);
      this.#openBatch.set(name, value ?? "");
    }

    /** @param {KeyboardEvent} event A square that has the focus takes the arrows first, to walk the board. */
    #press(event) {
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !this.#drawing?.press(event.key)) return;
      event.preventDefault();
      // The page may have its own use for the key, as a slide show has.
      event.stopPropagation();
    }

    /** @param {MouseEvent} event */
    #click({ target }) {
      const button = target instanceof Element ? target.closest("button") : null;
      if (button?.dataset.node) this.#drawing?.go(Number(button.dataset.node));
      else if (button) this.#drawing?.press(button.getAttribute("aria-keyshortcuts") ?? "");
    }

    /** @param {MouseEvent} event After a click on the board, the arrows step through the game. */
    #focus(event) {
      if (!(event.target instanceof Element && event.target.closest(".board"))) return;
      event.preventDefault();
      /** @type {HTMLElement} */ (this.#stage.firstElementChild).focus({ preventScroll: true });
    }

    #readText() {
      const text = textOf(this).trim();
      if (text === this.#text || this.hasAttribute("pgn")) return;
      this.#text = text;
      // The parser may give the text after the attributes, and the moves start from the position all the same.
      this.attributeChangedCallback("fen", null, this.getAttribute("fen"));
      this.attributeChangedCallback("pgn", null, text);
    }

    /** Its own, or else that of the page around it, or else the browser's. */
    #wantedLanguage() {
      const root = this.getRootNode();
      const marked = this.closest("[lang]") ?? (root instanceof ShadowRoot ? root.host.closest("[lang]") : null);
      return marked?.getAttribute("lang") || navigator.language;
    }

    /** It may be changed again while its words are on their way. */
    async #language() {
      for (;;) {
        const wanted = this.#wantedLanguage();
        const tag = await language(wanted);
        if (wanted === this.#wantedLanguage()) return tag;
      }
    }

    async #followLanguage() {
      if (!this.#drawing) return;
      this.#drawing.speak(await this.#language());
      this.#draw();
    }

    async #start() {
      try {
        const { sheet, pieces } = await assets();
        this.#diagramSheet.replaceSync(":host { max-width: 400px }");
        this.#root.adoptedStyleSheets = [sheet, this.#diagramSheet];
        this.#root.append(pieces.cloneNode(true), this.#stage);
      } catch (cause) {
        console.error(cause);
        const textContent = format(await this.#language(), "element-cannot-start");
        const message = Object.assign(document.createElement("p"), { textContent });
        message.setAttribute("role", "alert");
        return this.#root.append(message);
      }
      const tag = await this.#language();
      this.#drawing = new Drawing();
      this.#drawing.speak(tag);
      this.#draw();
    }

    #handOver() {
      if (!this.#drawing) return;
      this.#openBatch = undefined;
      for (const batch of this.#batches.splice(0)) this.#drawing.set([...batch.keys()], [...batch.values()]);
    }

    #draw() {
      this.#openBatch = undefined;
      this.#handOver();
      if (!this.isConnected) return this.#drawing?.unmount();
      this.#drawing?.mount(this.#stage, (place) => queueMicrotask(() => this.#tell(place)));
      this.#diagramSheet.disabled = this.#stage.firstElementChild?.matches(".game") ?? true;
      markPointers(this);
    }

    /** @param {Place} detail */
    #tell(detail) {
      markPointers(this);
      this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true, composed: true }));
    }
  }

  for (const name of ATTRIBUTES) {
    Object.defineProperty(OutpostBoard.prototype, name, {
      get() {
        return this.getAttribute(name);
      },
      set(value) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
  }
  customElements.define("outpost-board", OutpostBoard);
}
