/** The buttons under the grid, and the keys that stand for them. */
/** @import { Shape } from "./types.js" */
import { digitOf } from "../shell/digits.js";
import { h, icon, onKey } from "../shell/dom.js";
import { shortcutOf } from "../shell/shortcuts.js";
import { t } from "./grid.js";

/**
 * @typedef {object} Actions
 * @property {(digit: number, other?: boolean) => void} enter `other` swaps pen and pencil for this digit
 * @property {(rows: number, columns: number) => void} step
 * @property {() => void} undo
 * @property {() => void} erase
 * @property {() => void} pencil
 * @property {() => void} check
 * @property {(event: Event) => void} hint
 */

const ICONS = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6m0-6l-6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  check: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M8 12l3 3 5-6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
};

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Shape} shape @param {Actions} actions */
export function createControls({ size, digits }, actions) {
  const names = /** @type {(keyof typeof ICONS)[]} */ (Object.keys(ICONS));
  const tools = Object.fromEntries(
    names.map((name) => [name, h("button", { onclick: actions[name] }, icon(ICONS[name]), t(name))]),
  );
  const counts = digits.map(() => h("small"));
  const keys = digits.map((digit, at) =>
    h("button", { onclick: () => actions.enter(digit) }, h("b", {}, digit), " ", counts[at]),
  );
  const pad = h("div", { class: "pad", role: "group", dir: "ltr", "aria-label": t("digits") }, ...keys);
  const element = h(
    "div",
    { class: "controls for-screen", "data-repeat": true },
    h("div", { class: "tools" }, ...Object.values(tools)),
    pad,
  );

  /** @param {number[]} placed the grid's digits @param {boolean} pencilling */
  function draw(placed, pencilling) {
    tools.pencil.ariaPressed = String(pencilling);
    pad.classList.toggle("pencilling", pencilling);
    digits.forEach((digit, at) => {
      const count = Math.max(size - placed.filter((other) => other === digit).length, 0);
      counts[at].textContent = count ? String(count) : "✓";
      keys[at].classList.toggle("spent", !count);
      keys[at].ariaLabel = t("key", { digit, count });
    });
  }

  return { element, draw };
}

/** @param {HTMLElement} grid @param {Actions} actions @param {() => boolean} isPlaying */
export function listenForKeys(grid, actions, isPlaying) {
  /** @param {KeyboardEvent} event */
  function use(event) {
    const { key, shiftKey, altKey, metaKey, ctrlKey } = event;
    if (!isPlaying() || event.defaultPrevented || altKey || metaKey || ctrlKey) return false;
    const digit = digitOf(event);
    if (digit === "0" || (!digit && ["Backspace", "Delete"].includes(key))) actions.erase();
    // Where digits need Shift, as on AZERTY, it can't also mean the pencil.
    else if (digit) actions.enter(Number(digit), shiftKey && key !== digit);
    else if (key in ARROWS) actions.step(...ARROWS[key]);
    else if (["p", " "].includes(shortcutOf(event))) actions.pencil();
    else if (shortcutOf(event) === "u") actions.undo();
    else return false;
    return true;
  }

  // A focused grid keeps its keys even if the player has turned the page's shortcuts off.
  grid.addEventListener("keydown", (event) => use(event) && event.preventDefault());
  onKey(use);
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && shortcutOf(event) === "z";
    if (!isUndo || !isPlaying() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    actions.undo();
  });
}
