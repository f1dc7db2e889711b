/** Adding and correcting one entry. */
/** @import { Cells, Column, Control, Entries, Entry, Game } from "../types.js" */
import { openChange } from "../change/review.js";
import { Refusal, get } from "../common/api.js";
import { formOf, severalField, suggestingField, textField } from "../common/fields.js";
import { PICTURES, SOUNDS, mediaField } from "../common/files.js";
import { folded, muted } from "../common/parts.js";
import { ofKind, t } from "../common/words.js";
import { columnLabel, isSeveral, join, mediaUrl, searchFor, split } from "./cells.js";

/** A kind with more columns than this keeps its rarer ones folded away. */
export const FEW_COLUMNS = 4;
/** How many lines an empty field of several values begins with. @type {Record<string, number>} */
const LINES = { words: 4, choices: 2 };

/**
 * @param {Game} game @param {Column} column @param {string} value @param {string[]} units
 * @returns {Control<string> & {files?(): File[]}}
 */
function cellField({ game, kind, columns }, column, value, units) {
  const { name, role, required } = column;
  const [label, hint] = [columnLabel(kind, name), ofKind(kind, `column.${name}.hint`)];
  if (role === "picture" || role === "sound")
    return mediaField(label, {
      accept: role === "sound" ? SOUNDS : PICTURES,
      name: value,
      url: mediaUrl(game, value),
    });
  if (isSeveral(column)) {
    const { element, read } = severalField(label, split(value), { hint, required, lines: LINES[name] });
    return { element, read: () => join(read()) };
  }
  if (role === "unit") return suggestingField(label, value, units, { hint });
  // A question may be only a picture or a sound.
  const mayBeEmpty = columns.some((other) => other.role === "picture");
  const isLong = value.includes("\n") || (column === columns[0] && columns.length > FEW_COLUMNS);
  return textField(label, value, { hint, rows: isLong && 2, required: required && !mayBeEmpty });
}

/** A mended answer is mended among the choices too, unless it has become another of them. @param {HTMLElement} answers @param {HTMLElement} choices */
function keepAmongChoices(answers, choices) {
  answers.addEventListener("change", ({ target }) => {
    const answer = /** @type {HTMLInputElement} */ (target);
    const [was, now] = [answer.defaultValue, answer.value.trim()];
    const offered = [...choices.querySelectorAll("input")];
    const twin = offered.find(({ value }) => value === was);
    if (!now) return;
    if (was && twin && !offered.some(({ value }) => value === now)) twin.value = now;
    answer.defaultValue = now;
  });
}

/** The fields of one row of a game's list. @param {Game} game @param {Cells} cells @param {string[]} units */
export function entryFields(game, cells = {}, units = []) {
  const columns = game.columns.filter(({ role }) => role !== "variant");
  const fields = new Map(
    columns.map((column) => [column, cellField(game, column, cells[column.name] ?? "", units)]),
  );
  const form = formOf(Object.fromEntries([...fields].map(([{ name }, field]) => [name, field])));
  const [answers, choices] = ["answers", "choices"].map(
    (role) => [...fields].find(([column]) => column.role === role)?.[1],
  );
  if (answers && choices) keepAmongChoices(answers.element, choices.element);
  /** @param {Column} column */
  const isMain = (column) =>
    columns.length <= FEW_COLUMNS ||
    column === columns[0] ||
    isSeveral(column) ||
    Boolean(cells[column.name]);
  /** @param {boolean} main */
  const elements = (main) =>
    [...fields].filter(([column]) => isMain(column) === main).map(([, { element }]) => element);
  return {
    elements: [...elements(true), elements(false).length > 0 && folded(t("entry.more"), ...elements(false))],
    changed: form.changed,
    /** @returns {Cells} */
    read: () =>
      Object.fromEntries(Object.entries({ ...cells, ...form.changed() }).filter(([, text]) => text)),
    files: () => [...fields.values()].flatMap((field) => field.files?.() ?? []),
  };
}

/** @param {Game} game @param {string[]} units */
export function addEntry(game, units) {
  const fields = entryFields(game, {}, units);
  const dialog = openChange(
    { title: ofKind(game.kind, "entry.add") ?? "" },
    () => ({
      edit: { action: "add", game: game.game, list: { rows: [fields.read()] } },
      files: fields.files(),
    }),
    ...fields.elements,
  );
  dialog.querySelector(/** @type {"input"} */ ("input, textarea"))?.focus();
}

/** @param {Game} game @param {Entry} entry @param {string[]} units */
export function correctEntry(game, { name, cells }, units) {
  const fields = entryFields(game, cells, units);
  openChange(
    { title: t("entry.correct_title") },
    () => ({
      edit: { action: "correct", game: game.game, entry: name, cells: fields.changed() },
      files: fields.files(),
    }),
    muted(t("entry.correct_about")),
    ...fields.elements,
  );
}

/** For an entry that is known only by name, as on a day's page. It may since have been retired. @param {Game} game @param {string} name */
export async function findAndCorrect(game, name) {
  for (const retired of [false, true]) {
    /** @type {Entries} */
    const { entries, units } = await get(`games/${game.game}/entries`, {
      search: searchFor(name),
      retired,
      limit: 500,
    });
    const entry = entries.find((one) => one.name === name);
    if (entry) return correctEntry(game, entry, Object.keys(units));
  }
  throw new Refusal({ code: "unlisted" });
}
