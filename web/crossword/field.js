/** The field for dead keys and input methods, giving up each letter as soon as it is composed. */
import { createField } from "../shell/field.js";
import { t } from "./words.js";

/**
 * @param {HTMLElement} parent @param {string[]} alphabet
 * @param {(event: KeyboardEvent) => boolean} onKey @param {(text: string) => void} type
 */
export function addField(parent, alphabet, onKey, type) {
  const letters = { keyboard: [alphabet.map((letter) => letter.toLowerCase())], fold: {} };
  const field = createField(letters, { label: t("field"), onKey, onText() {} });
  const { element } = field;
  // Emptied any sooner, it would break off the Korean syllable that begins as the last one ends.
  element.addEventListener("blur", field.take);
  element.addEventListener("compositionend", ({ data }) => type(data));
  element.addEventListener("input", (event) => {
    const { inputType, data } = /** @type {InputEvent} */ (event);
    if (inputType === "insertText") type(data ?? "");
  });
  element.setAttribute("aria-describedby", "way-out");
  parent.append(element);
  return field;
}
