/** Clues, entries and cells in words. */
/** @import { Sheet } from "./sheet.js" */
/** @import { Entry } from "./types.js" */
import { h } from "../shell/dom.js";
import { strings } from "../shell/strings.js";

export const t = await strings("crossword");

/** "5 Down". @param {Entry} entry */
export const nameOf = ({ direction, number }) => t("entry_" + direction, { number: String(number) });

/** @param {Entry} entry */
export function clueOf({ text, parts, enumeration, linked }) {
  const plain = text || (linked.length ? t("see", { entry: nameOf(linked[0]) }) : "");
  const words = parts?.map((part) => (part.emphasis ? h("em", {}, part.text) : part.text)) ?? [plain];
  // Isolated, or a clue that runs from right to left would reorder it.
  const lengths = enumeration ? [" ", h("bdi", { class: "lengths" }, `(${enumeration})`)] : [];
  return h("span", { class: "clue", dir: "auto", translate: "no" }, ...words, ...lengths);
}

/** For a screen reader: the clue, and the letters so far. @param {Entry} entry @param {Sheet} sheet */
export const describe = (entry, sheet) =>
  t("entry", {
    entry: nameOf(entry),
    clue: clueOf(entry).textContent ?? "",
    count: entry.length,
    letters: entry.cells.map((cell) => sheet.textOf(cell) || t("blank")).join(", "),
  });
