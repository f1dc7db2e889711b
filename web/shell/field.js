/** Dead keys and input methods, which work only while a text field has the focus. */
import { h } from "./dom.js";
import { preference } from "./storage.js";

/**
 * A game's keys, in lower case, and the letters that it marks as others.
 * @typedef {{keyboard: string[][], fold: Record<string, string>}} Letters
 */

const [ACUTE, GRAVE, HAT, TILDE, DOTS, CARON] = "\u0301\u0300\u0302\u0303\u0308\u030c";

/**
 * A dead key's event doesn't say which accent it is. These are the usual ones at each place, plain and with Shift.
 * @type {Record<string, string[]>}
 */
const LIKELY = {
  Backquote: [GRAVE, TILDE],
  BracketLeft: [HAT, DOTS],
  BracketRight: [DOTS, HAT],
  Equal: [ACUTE, CARON],
  Quote: [ACUTE, DOTS],
  Semicolon: [ACUTE, DOTS],
};

/**
 * The game's accented form of a letter that came bare after a dead key. One that has its own key goes before one
 * that folds, which is only for the eye.
 * @param {Letters} letters @param {KeyboardEvent} dead @param {string} letter
 */
function accented({ keyboard, fold }, { code, shiftKey }, letter) {
  if (letter.normalize("NFD").length > 1) return letter;
  const accents = [LIKELY[code]?.[Number(shiftKey)] ?? HAT, HAT, ACUTE, DOTS, TILDE, GRAVE, CARON];
  const forms = accents.map((accent) => (letter.toLowerCase() + accent).normalize());
  const hasKey = (/** @type {string} */ form) => keyboard.flat().includes(form);
  return (forms[0] in fold ? forms[0] : (forms.find(hasKey) ?? forms.find((form) => form in fold))) ?? letter;
}

/**
 * An unseen field. Browsers differ in every event of a composition, so its text is simply the end of the row, until
 * a key of the game's own takes it.
 * @param {Letters} letters
 * @param {{label: string, onKey(event: KeyboardEvent): boolean, onText(): void}} game
 */
export function createField(letters, { label, onKey, onText }) {
  const element = h("input", {
    class: "unseen guess-field",
    "aria-label": label,
    tabindex: -1,
    // A phone has the keys on the page.
    inputmode: "none",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  /** @type {KeyboardEvent | undefined} */
  let dead;
  const focus = () => element.focus({ preventScroll: true });

  element.addEventListener("input", () => {
    dead = undefined;
    onText();
  });
  element.addEventListener("keydown", (event) => {
    // Safari ends a composition before the keydown of the Enter that ended it.
    const isComposing = event.isComposing || event.keyCode === 229;
    const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
    if (!isComposing && !isCommand && onKey(event)) event.preventDefault();
  });

  return {
    element,

    /** Has the focus ready for an input method's first key, unless that would take it from something else. */
    offer() {
      const isFree = document.activeElement === document.body && window === window.top;
      const needsIt = /[^ -~]/.test(letters.keyboard.join());
      if (needsIt && isFree && preference("keys") !== false && matchMedia("(hover: hover)").matches) focus();
    },

    /** What a keydown types. A dead key types nothing, and takes the focus for what follows. @param {KeyboardEvent} event */
    keyOf(event) {
      const { key } = event;
      if (key === "Dead" || key === "Process") focus();
      if (key === "Dead") dead = event;
      if (/^(Dead|Shift|Alt|AltGraph|CapsLock)$/.test(key)) return key;
      const typed = dead ? accented(letters, dead, key) : key;
      dead = undefined;
      return typed;
    },

    /** Empties the field, and gives what it held. */
    take() {
      const text = element.value;
      if (text) element.value = "";
      return text;
    },
  };
}
