/** A game's options, by name and as fields. One that has no label of its own still shows, under its key. */
/** @import { Control, Game, Option } from "../types.js" */
/** @import { Choices } from "../common/fields.js" */
import { h } from "../../web/shell/dom.js";
import {
  dateField,
  group,
  menuField,
  severalField,
  textField,
  tickField,
  waysField,
} from "../common/fields.js";
import { capitalised, listed, ofKind, t, weekdayNames } from "../common/words.js";
import { daysField, describeDays } from "./days.js";

/** The options of scripts and languages, which an import sets and few people touch. */
const RARE = new Set([
  ...["keyboard", "letters", "fold", "digraphs", "compose", "rewrite", "capitals", "finals", "bare_capitals"],
  ...["direction", "adopt_stats", "accents", "reveal", "prompt_language"],
]);

/** What people come for. The rest follow in the server's order. */
const FIRST = ["days", "questions", "typed", "length", "style", "size"];

/** @param {Option} option */
const rank = ({ key }) => (FIRST.includes(key) ? FIRST.indexOf(key) : FIRST.length);

/** Numbers that can be only a few, which the server doesn't list. @type {Record<string, number[]>} */
const ONLY = { "sudoku.size": [4, 6, 9] };

/** These have a screen of their own. */
const OF_UNITS = ["focus", "review"];

/** @param {Game} game */
export const optionsOf = ({ options }) => {
  const all = options.filter(({ key }) => !OF_UNITS.includes(key));
  const common = all.filter(({ key }) => !RARE.has(key)).sort((a, b) => rank(a) - rank(b));
  return { common, rare: all.filter(({ key }) => RARE.has(key)) };
};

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
const pairs = (table) => Object.entries(table ?? {}).map(([from, to]) => `${from} = ${to}`);

/** @template From, To @param {Control<From>} control @param {(value: From) => To} convert @returns {Control<To>} */
const converted = ({ element, read }, convert) => ({ element, read: () => convert(read()) });

/** A quiz's `choices` is how many, or which. @param {string} label @param {number | string[]} value */
function choicesField(label, value) {
  const isFixed = Array.isArray(value);
  const count = textField(t("choices.count"), String(isFixed ? 4 : value), {
    type: "number",
    min: 2,
    max: 9,
    required: true,
  });
  const fixed = severalField(t("choices.which"), isFixed ? value : [], { lines: 2, required: true });
  const way = waysField(
    label,
    [
      [t("choices.drawn"), count.element],
      [t("choices.fixed"), fixed.element],
    ],
    Number(isFixed),
  );
  return converted(way, (place) => (place ? fixed.read() : Number(count.read())));
}

/** Sudoku's `grades` has one for each weekday. @param {Game} game @param {string} label @param {number[] | null} value */
function gradesField(game, label, value) {
  /** @type {Choices} */
  const grades = [1, 2, 3, 4, 5].map((grade) => [String(grade), describeValue(game, "grades", grade)]);
  const days = weekdayNames("long").map((name, place) =>
    menuField(capitalised(name), grades, String(value?.[place] ?? 1)),
  );
  const each = group(
    t("grades.each"),
    t("grades.hint"),
    h("div", { class: "columns" }, ...days.map(({ element }) => element)),
  );
  const way = waysField(
    label,
    [[describeValue(game, "grades", null)], [t("grades.own"), each]],
    Number(Boolean(value?.length)),
  );
  return converted(way, (place) => (place ? days.map((day) => Number(day.read())) : null));
}

/** Null stands for the default. @param {Game} game @param {Option} option @param {any} value @returns {Control<any>} */
export function optionField(game, { key, type, choices: named, default: usual }, value) {
  const choices = ONLY[`${game.kind}.${key}`] ?? named;
  const [label, hint] = [optionLabel(game, key), ofKind(game.kind, `option.${key}.hint`)];
  if (key === "days") return daysField(value, game.written !== null);
  if (key === "choices") return choicesField(label, value);
  if (key === "grades") return gradesField(game, label, value);
  if (type === "boolean") return tickField(label, Boolean(value), { hint });
  if (choices.length) {
    const offered = usual === null ? [null, ...choices] : choices;
    /** @type {Choices} */
    const labelled = offered.map((choice) => [JSON.stringify(choice), describeValue(game, key, choice)]);
    return converted(menuField(label, labelled, JSON.stringify(value ?? null), { hint }), JSON.parse);
  }
  if (type === "date")
    return converted(dateField(label, value ?? "", { hint, required: false }), (date) => date || null);
  if (type === "list") return severalField(label, value ?? [], { hint });
  if (type === "table") {
    const lines = textField(label, pairs(value).join("\n"), {
      hint: `${hint ?? ""} ${t("option.pairs")}`,
      rows: 3,
    });
    const pair = (/** @type {string} */ line) =>
      [...line.split("=").map((side) => side.trim()), ""].slice(0, 2);
    return converted(lines, (text) =>
      Object.fromEntries(
        text
          .split("\n")
          .filter((line) => line.trim())
          .map(pair),
      ),
    );
  }
  if (type === "number")
    return converted(textField(label, String(value ?? ""), { hint, type: "number", min: 0 }), (text) =>
      text ? Number(text) : null,
    );
  return textField(label, value ?? "", { hint });
}
