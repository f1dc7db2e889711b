/** A file's columns, and what the user says that each holds. */
/** @import { Layout, Values } from "../types.js" */
/** @import { Choices } from "../common/fields.js" */
import { h } from "../../web/shell/dom.js";
import { menu } from "../common/fields.js";
import { ruledList, userText } from "../common/parts.js";
import { labelledUnder, ofKind, t } from "../common/words.js";
import { columnLabel } from "../lists/cells.js";

/** What a column can be told to be, for a kind of game. @param {string} kind */
export const usesOf = (kind) => labelledUnder(`${kind}.use.`);

/** Takes back all that was said of the columns. */
export const NO_USES = { prompt: undefined, answers: [], wrong: [], choices: [], ignore: [] };

/** Two sides to a line and no headings: the importer calls the sides by names of its own. @param {Layout} layout */
export const areCards = ({ format, columns }) => format.startsWith("cards") && columns[0]?.heading === "term";

/** Leaves a column's use to its heading. */
const BY_HEADING = "automatic";

/**
 * A line for each of the file's columns: its heading, its first cells, and a menu of what it can be.
 * @param {Layout} layout @param {Values} overrides @param {(hints: Values) => void} override
 */
export function columnList(layout, overrides, override) {
  const { kind, columns } = layout;
  const uses = usesOf(kind);
  /** @type {string[]} */
  const ignored = overrides.ignore ?? [];
  // Numbers alone wouldn't tell the importer which row is the header.
  const names = columns.map(({ heading, number }) =>
    heading && columns.filter((other) => other.heading === heading).length === 1 ? heading : String(number),
  );
  // Until enough has been said for the file to be read, the server gives no column a use.
  /** @type {Record<string, string[] | undefined>} */
  const told = {
    prompt: [overrides.prompt],
    answer: overrides.answers,
    wrong: overrides.wrong,
    choice: overrides.choices,
  };
  const present = columns.map(
    ({ used_as }, place) => uses.find((use) => told[use]?.includes(names[place])) ?? used_as,
  );
  const isUndecided = columns.every(({ used_as }) => !used_as);
  /** @param {number} place */
  const titleOf = (place) =>
    (!areCards(layout) && columns[place].heading) || t("import.column", { number: columns[place].number });
  const menus = columns.map(({ number, heading }, place) => {
    const used = present[place];
    /** @type {Choices} */
    const choices = uses.map((use) => [use, ofKind(kind, `use.${use}`) ?? use]);
    // Any other use follows from the column's heading.
    if (used && !uses.includes(used)) choices.push([used, columnLabel(kind, used)]);
    const isIgnored = ignored.includes(names[place]);
    if (isIgnored || isUndecided) choices.push([BY_HEADING, t("import.automatic")]);
    choices.push(["", t("use.ignore")]);
    const label = t("import.use_of", { column: (!areCards(layout) && heading) || String(number) });
    const value = used ?? (isUndecided && !isIgnored ? BY_HEADING : "");
    return menu(choices, value, { "aria-label": label, name: `column-${number}`, onchange });
  });

  /** @param {Event} event */
  function onchange({ target }) {
    const changed = /** @type {HTMLSelectElement} */ (target);
    const former = present[menus.indexOf(changed)];
    // Only one column is asked, so the one that was takes the other's former use.
    for (const other of menus)
      if (other !== changed && changed.value === "prompt" && other.value === "prompt")
        other.value = former && uses.includes(former) ? former : "";
    /** @param {string} use */
    const having = (use) => names.filter((_, place) => menus[place].value === use);
    // A column that the importer passed over may yet gain a use from its heading.
    const unwanted = [...ignored, ...names.filter((_, place) => isUndecided || present[place])];
    override({
      // With half of its columns named, the file might be taken for another kind's.
      kind,
      prompt: having("prompt")[0],
      answers: having("answer"),
      wrong: having("wrong"),
      choices: having("choice"),
      ignore: having("").filter((column) => unwanted.includes(column)),
    });
  }

  const list = ruledList(
    columns.map(({ cells }, place) => [
      h(
        "div",
        {},
        h("b", {}, userText(titleOf(place))),
        h("p", { class: "muted gist" }, userText(cells.filter(Boolean).join(" · "))),
      ),
      menus[place],
    ]),
  );
  list.classList.add("sheet-columns");
  return list;
}
