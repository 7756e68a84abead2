// Finds what does not fit on a screen. It runs in the page, so it uses nothing from outside itself.

/** Gives a line for each sideways scroll, each title that is broken within a word, each clipped or overlapping control and, on touch, each small target. */
export function misfits(isTouch) {
  const TARGET = 44;
  // Boxes are laid out in fractions of a pixel.
  const SLACK = 1;
  const CONTROLS = "a[href], button, input, select, textarea, summary, label:has(input)";
  const root = document.documentElement;
  const found = [];
  const nameOf = (control) => {
    const words = control.getAttribute("aria-label") ?? control.textContent;
    return `${control.localName}.${control.className} “${words.trim().slice(0, 30)}”`;
  };

  /** The part of a control that is in sight, whether the rest is lost for good, and the bar that holds it in place. */
  function measure(control) {
    const whole = control.getBoundingClientRect();
    const seen = { left: whole.left, right: whole.right, top: whole.top, bottom: whole.bottom };
    const scrolls = { left: false, top: false };
    let isClipped = false;
    let bar = null;
    const cut = (frame, start, end, overflow) => {
      if (overflow === "visible") return;
      if (overflow === "auto" || overflow === "scroll") scrolls[start] = true;
      if (!scrolls[start] && (whole[start] < frame[start] - SLACK || whole[end] > frame[end] + SLACK)) isClipped = true;
      seen[start] = Math.max(seen[start], frame[start]);
      seen[end] = Math.min(seen[end], frame[end]);
    };
    let isFixed = false;
    for (let box = control; box !== document.body && !isFixed; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (box !== control && style.display !== "contents") {
        cut(box.getBoundingClientRect(), "left", "right", style.overflowX);
        cut(box.getBoundingClientRect(), "top", "bottom", style.overflowY);
      }
      isFixed = style.position === "fixed";
      if (isFixed || style.position === "sticky") bar ??= box;
    }
    const view = { left: 0, right: root.clientWidth, top: 0, bottom: root.clientHeight };
    cut(view, "left", "right", "hidden");
    if (isFixed) cut(view, "top", "bottom", "hidden");
    return { control, whole, seen, isClipped, bar };
  }

  if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
  const modal = document.querySelector("dialog:modal");
  if (modal && modal.scrollWidth > modal.clientWidth + SLACK) found.push("the dialog scrolls sideways");

  for (const title of document.querySelectorAll(".page h1")) {
    const text = document.createTreeWalker(title, NodeFilter.SHOW_TEXT).nextNode();
    for (const { 0: word, index } of text?.textContent.matchAll(/\p{L}+/gu) ?? []) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()];
      const wouldFit = parts.reduce((sum, part) => sum + part.width, 0) < 0.8 * title.closest(".page").clientWidth;
      if (parts.length > 1 && wouldFit) found.push(`the title is broken within “${word}”`);
    }
  }

  // A label is the target of the box or the switch within it. The field for typed moves shows only in use.
  const isShown = (control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest(".unseen, .typing:not(:focus-within)") && !control.matches("label input");
  const controls = [...(modal ?? document).querySelectorAll(CONTROLS)].filter(isShown).map(measure).filter(({ whole }) => whole.width > SLACK || whole.height > SLACK);

  for (const [index, { control, whole, seen, isClipped, bar }] of controls.entries()) {
    const isInSentence = getComputedStyle(control).display === "inline" && control.parentElement.textContent !== control.textContent;
    const trailsOff = getComputedStyle(control).textOverflow === "ellipsis";
    const holdsOwnText = !control.matches("input, select, textarea") && !isInSentence && !trailsOff;
    if (isClipped) found.push(`${nameOf(control)} is clipped`);
    if (holdsOwnText && control.scrollWidth > control.clientWidth + SLACK) found.push(`${nameOf(control)} is narrower than its text`);
    if (isTouch && !isInSentence && Math.min(whole.width, whole.height) < TARGET - SLACK / 2) found.push(`${nameOf(control)} is a small target`);

    for (const other of controls.slice(index + 1)) {
      const across = Math.min(seen.right, other.seen.right) - Math.max(seen.left, other.seen.left);
      const down = Math.min(seen.bottom, other.seen.bottom) - Math.max(seen.top, other.seen.top);
      // What lies under a bar can be scrolled out from it.
      const canMeet = bar === other.bar && !control.contains(other.control);
      if (canMeet && across > SLACK && down > SLACK) found.push(`${nameOf(control)} overlaps ${nameOf(other.control)}`);
    }
  }
  return found;
}

/** Gives a line for each piece of feedback, and each main action, that cannot be seen whole without scrolling. */
export function outOfView() {
  const FEEDBACK = ".panel :is(.feedback, .status, .coach, .judgement, .proof, .verdict, .prompt, .question), main [role=alert]";
  const ACTIONS = ".panel-next > *, .panel-tools > *, .panel-menu, .aids > .actions, .list-actions";
  const modal = document.querySelector("dialog:modal");
  const isShown = (part) => part.checkVisibility() && part.textContent.trim() && part.getBoundingClientRect().height > 1;
  const shown = (selector) => [...(modal ?? document).querySelectorAll(selector)].filter(isShown);
  // A page may have several, of which the first is its main one.
  const main = shown("main :is(.primary, .suggested), dialog .primary").slice(0, 1);
  const isCut = (part) => {
    const { top, bottom } = part.getBoundingClientRect();
    const bar = modal ? null : document.querySelector(".masthead nav")?.getBoundingClientRect();
    const frames = [{ top: 0, bottom: bar?.top > innerHeight / 2 ? bar.top : innerHeight }];
    for (let box = part.parentElement; box !== document.body && box !== modal?.parentElement; box = box.parentElement) {
      if (getComputedStyle(box).overflowY !== "visible") frames.push(box.getBoundingClientRect());
    }
    return frames.some((frame) => frame.bottom - frame.top > 1 && (top < frame.top - 1 || bottom > frame.bottom + 1));
  };
  const parts = new Set([...shown(`${FEEDBACK}, ${ACTIONS}`), ...main]);
  return [...parts].filter(isCut).map((part) => `“${part.textContent.trim().slice(0, 30)}” is out of view`);
}
