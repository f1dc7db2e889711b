/** A real keyboard. */
/** @import { Solving } from "./solving.js" */
import { digitOf } from "../shell/digits.js";
import { onKey, toast } from "../shell/dom.js";
import { alphabetOf, lettersOf } from "./alphabet.js";
import { t } from "./words.js";

/** @param {Solving} solving @param {boolean} shift @returns {Record<string, (() => void) | undefined>} */
function commands(solving, shift) {
  const { cursor, game, rebus } = solving;
  const toggleRebus = () => solving.toggleRebus();
  const nextEntry = () => cursor.nextEntry(shift ? -1 : 1);
  return {
    ArrowLeft: () => cursor.arrow("across", game.puzzle.rtl ? 1 : -1),
    ArrowRight: () => cursor.arrow("across", game.puzzle.rtl ? -1 : 1),
    ArrowUp: () => cursor.arrow("down", -1),
    ArrowDown: () => cursor.arrow("down", 1),
    Home: () => cursor.moveTo(cursor.entry?.cells[0] ?? cursor.cell),
    End: () => cursor.moveTo(cursor.entry?.cells.at(-1) ?? cursor.cell),
    " ": () => cursor.turn(),
    Tab: nextEntry,
    Enter: rebus === null ? nextEntry : toggleRebus,
    Escape: rebus === null ? undefined : toggleRebus,
    Insert: toggleRebus,
    "+": toggleRebus,
    ".": () => (solving.pencil = !solving.pencil),
    Backspace: () => solving.eraseBack(),
    Delete: () => solving.eraseHere(),
  };
}

/**
 * @param {Solving} solving @param {HTMLElement} frame holds whatever has the focus while the player is in the grid
 * @param {(action: () => void) => void} act
 * @param {typeof import("./field.js")} [fieldModule] for an alphabet with dead keys or an input method
 */
export function listenForKeys(solving, frame, act, fieldModule) {
  const { game } = solving;
  const alphabet = alphabetOf(game.puzzle);
  /** After Escape, Tab is the browser's. */
  let leaving = false;

  /** @param {string} text */
  const lettersIn = (text) => lettersOf(text, alphabet);
  /** @param {string[]} letters */
  const typing = (letters) =>
    letters.length ? () => letters.forEach((letter) => solving.type(letter)) : undefined;

  /** @param {KeyboardEvent} event */
  function actionOf(event) {
    const { altKey, ctrlKey, metaKey, shiftKey } = event;
    const key = field?.keyOf(event) ?? event.key;
    // Alt makes letters beyond ASCII on a Mac, and Windows reports AltGr as Ctrl with Alt.
    const types = !metaKey && (altKey === ctrlKey || (altKey && key > "~")) && !/^\w\w/.test(key);
    const command = altKey || ctrlKey || metaKey ? undefined : commands(solving, shiftKey)[key];
    return typing(lettersIn(types ? key : "")) ?? command ?? typing(lettersIn(digitOf(event) ?? ""));
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether it used the key */
  function hear(event) {
    if (event.key === "Tab" && (leaving || game.outcome)) return false;
    const action = actionOf(event);
    if (action) {
      leaving = false;
      act(action);
    } else if (event.key === "Escape") {
      leaving = true;
      toast(t("leaving"));
    }
    return Boolean(action);
  }

  const field = fieldModule?.addField(frame, alphabet, hear, (text) =>
    act(() => typing(lettersIn(text))?.()),
  );
  frame.addEventListener(
    "keydown",
    (event) => event.target !== field?.element && hear(event) && event.preventDefault(),
  );
  frame.addEventListener("focusout", ({ relatedTarget }) => {
    leaving &&= frame.contains(/** @type {Node | null} */ (relatedTarget));
  });
  // Elsewhere on the page a letter still types, but Tab, Home and End keep their meanings.
  onKey((event) => {
    const isOutside = !event.defaultPrevented && !frame.contains(/** @type {Node} */ (event.target));
    return isOutside && !game.outcome && !["Tab", "Home", "End", "Escape"].includes(event.key) && hear(event);
  });
  return field?.element;
}
