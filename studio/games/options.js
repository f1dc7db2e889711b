/** Which of a game's options are offered, and the field for each. */
/** @import { Control, Game, Option } from "../types.js" */
import { converted, dateField, severalField, textField, tickField } from "../common/fields.js";
import { t } from "../common/words.js";
import { daysField } from "./days.js";
import { KIND_FIELDS } from "./kind-fields.js";
import { optionHint, optionLabel, optionMenu, pairs } from "./option-values.js";

/** The options of scripts and languages, which an import sets and few people touch. */
const RARE = new Set([
  ...["keyboard", "letters", "fold", "digraphs", "compose", "rewrite", "capitals", "finals", "bare_capitals"],
  ...["direction", "adopt_stats", "accents", "reveal", "prompt_language"],
]);

/** What people come for. The rest follow in the server's order. */
const FIRST = ["days", "questions", "typed", "length", "style", "size"];

/** @param {Option} option */
const rank = ({ key }) => (FIRST.includes(key) ? FIRST.indexOf(key) : FIRST.length);

/** These have a screen of their own. */
const OF_UNITS = ["focus", "review"];

/** @param {Game} game */
export const optionsOf = ({ options }) => {
  const all = options.filter(({ key }) => !OF_UNITS.includes(key));
  const common = all.filter(({ key }) => !RARE.has(key)).sort((a, b) => rank(a) - rank(b));
  return { common, rare: all.filter(({ key }) => RARE.has(key)) };
};

/** Null stands for the default. @param {Game} game @param {Option} option @param {any} value @returns {Control<any>} */
export function optionField(game, { key, type, choices, default: usual }, value) {
  const [label, hint] = [optionLabel(game, key), optionHint(game, key)];
  if (key === "days") return daysField(value, game.written !== null);
  const ownField = KIND_FIELDS[`${game.kind}.${key}`];
  if (ownField) return ownField(game, label, value);
  if (type === "boolean") return tickField(label, Boolean(value), { hint });
  if (choices.length) return optionMenu(game, key, usual === null ? [null, ...choices] : choices, value);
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
