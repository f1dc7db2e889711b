/** An option's name and values in words. One that has no label of its own still shows, under its key. */
/** @import { Game } from "../types.js" */
/** @import { Choices } from "../common/fields.js" */
import { converted, menuField } from "../common/fields.js";
import { capitalised, listed, ofKind, t } from "../common/words.js";
import { describeDays } from "./days.js";

/** @param {Game} game @param {string} key */
export const optionHint = ({ kind }, key) => ofKind(kind, `option.${key}.hint`);

/** @param {Game} game @param {string} key */
export const optionLabel = ({ kind }, key) =>
  ofKind(kind, `option.${key}`) ?? capitalised(key.replaceAll("_", " "));

/** @param {Game} game @param {string} key @param {any} value @returns {string} */
export function describeValue(game, key, value) {
  if (key === "days") return describeDays(value);
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (value === null || value === undefined || value === "" || value.length === 0)
    return ofKind(game.kind, `option.${key}.unset`) ?? t("unset");
  if (Array.isArray(value)) return listed(value.map((item) => describeValue(game, key, item)));
  if (typeof value === "object") return pairs(value).join(", ");
  return ofKind(game.kind, `option.${key}.${value}`) ?? String(value);
}

/** @param {Record<string, string> | null} table */
export const pairs = (table) => Object.entries(table ?? {}).map(([from, to]) => `${from} = ${to}`);

/** @param {Game} game @param {string} key @param {unknown[]} offered @param {unknown} value */
export function optionMenu(game, key, offered, value) {
  /** @type {Choices} */
  const choices = offered.map((choice) => [JSON.stringify(choice), describeValue(game, key, choice)]);
  const hint = optionHint(game, key);
  return converted(
    menuField(optionLabel(game, key), choices, JSON.stringify(value ?? null), { hint }),
    JSON.parse,
  );
}
