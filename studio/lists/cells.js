/** A list's cells as people read them. */
/** @import { Column } from "../types.js" */
import { ofKind } from "../common/words.js";

/** The values of a cell, which a file splits by bars. @param {string} [cell] */
export const split = (cell = "") =>
  cell
    .split(/(?<!\\)\|/)
    .map((value) => value.trim().replaceAll("\\|", "|"))
    .filter(Boolean);

/** @param {string[]} values */
export const join = (values) =>
  values.map((value) => value.replaceAll("|", "\\|").replace(/\\$/, "\\ ")).join("|");

/** An entry's name, or a cell of several values. @param {string} text */
export const readable = (text) => split(text).join(" · ");

/** A search that finds the entry of this name. @param {string} name */
export const searchFor = (name) => split(name).join(" ");

/** @param {Column} column */
export const isSeveral = ({ role }) => role === "answers" || role === "choices";

/** @param {string} kind @param {string} name */
export const columnLabel = (kind, name) => ofKind(kind, `column.${name}`) ?? name;

/** "48 questions". @param {string} kind @param {number} count */
export const entryCount = (kind, count) => ofKind(kind, "entries", { count }) ?? "";

/** @param {string} game @param {string} name */
export const mediaUrl = (game, name) => `api/games/${game}/media?name=${encodeURIComponent(name)}`;
