/** The keys on the page. */
/** @import { Solving } from "./solving.js" */
import { h, icon } from "../shell/dom.js";
import { alphabetOf, keyRows } from "./alphabet.js";
import { t } from "./words.js";

/** @param {Solving} solving @param {(action: () => void) => void} act */
export function createKeyboard(solving, act) {
  const { puzzle } = solving.game;
  const letters = keyRows(alphabetOf(puzzle));
  /** @param {string} letter */
  const key = (letter) =>
    h("button", { class: "key", onclick: () => act(() => solving.type(letter)) }, letter);
  const rows = letters.map((row) => h("div", {}, ...row.map(key)));
  const erase = {
    class: "key wide",
    "aria-label": t("erase"),
    onclick: () => act(() => solving.eraseBack()),
  };
  rows.at(-1)?.append(h("button", erase, icon("M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6")));

  const attributes = {
    class: puzzle.alphabet ? "keyboard own" : "keyboard",
    role: "group",
    "aria-label": t("keyboard"),
    translate: "no",
    dir: puzzle.rtl ? "rtl" : "ltr",
    "--keys": Math.max(...letters.map((row, index) => row.length + (index === rows.length - 1 ? 1.5 : 0))),
    // A tapped key must not take the focus, or a real Enter would press it again.
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  };
  return h("div", attributes, ...rows);
}
