/** Fields for the few options whose type doesn't say how to ask for them. */
/** @import { Control, Game } from "../types.js" */
/** @import { Choices } from "../common/fields.js" */
import { h } from "../../web/shell/dom.js";
import { converted, group, menuField, severalField, textField, waysField } from "../common/fields.js";
import { capitalised, t, weekdayNames } from "../common/words.js";
import { describeValue, optionMenu } from "./option-values.js";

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

/** By "KIND.OPTION". @type {Record<string, ((game: Game, label: string, value: any) => Control<any>) | undefined>} */
export const KIND_FIELDS = {
  "quiz.choices": (_, label, value) => choicesField(label, value),
  "sudoku.grades": gradesField,
  "sudoku.size": (game, _, value) => optionMenu(game, "size", [4, 6, 9], value),
};
