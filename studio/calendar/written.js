/** A day's own puzzle, typed or from a file. */
/** @import { Cells, Day, Game } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { openChange } from "../change/review.js";
import { post } from "../common/api.js";
import { waysField } from "../common/fields.js";
import { button, muted, row, stack } from "../common/parts.js";
import { dayAndMonth, ofKind, t } from "../common/words.js";
import { importer } from "../import/importer.js";
import { entryFields } from "../lists/entry.js";

/** A puzzle of this many rows at the most, as in Fours, needs them all. */
const MOST_FIXED_ROWS = 4;

/** @param {Game} game @param {Cells[]} present @param {number} most */
function rowEditor(game, present, most) {
  /** @type {Map<HTMLElement, ReturnType<typeof entryFields>>} */
  const rows = new Map();
  const list = stack();
  const more = button(
    ofKind(game.kind, "entry.add") ?? "",
    () =>
      add()
        .querySelector(/** @type {"input"} */ ("input, textarea"))
        ?.focus(),
    { icon: "add" },
  );

  function renumber() {
    list.querySelectorAll(":scope > .written-row > legend").forEach((legend, place) => {
      legend.textContent = ofKind(game.kind, "written.row", { number: place + 1 }) ?? "";
    });
    more.hidden = rows.size >= most;
  }

  /** @param {Cells} [cells] */
  function add(cells) {
    const fields = entryFields(game, cells);
    const remove = () => {
      rows.delete(element);
      element.remove();
      renumber();
      more.focus();
    };
    const removal = most > MOST_FIXED_ROWS && row(button(t("remove"), remove, { look: "quiet" }));
    /** @type {HTMLElement} */
    const element =
      most === 1
        ? stack(...fields.elements)
        : h("fieldset", { class: "written-row stack" }, h("legend"), ...fields.elements, removal);
    rows.set(list.appendChild(element), fields);
    renumber();
    return element;
  }

  present.forEach((cells) => add(cells));
  while (rows.size < (most > MOST_FIXED_ROWS ? 1 : most)) add();
  return {
    element: stack(list, row(more)),
    read: () => ({
      list: { rows: Array.from(rows.values(), (fields) => fields.read()) },
      files: [...rows.values()].flatMap((fields) => fields.files()),
    }),
  };
}

/** @param {Game} game @param {Day} day */
export function writePuzzle(game, { date, rows }) {
  const { most_rows: most, extensions = [] } = game.written ?? {};
  const edit = { action: "put_puzzle", game: game.game, date };
  const endings = extensions.map((ending) => ending.replace(/^\.?/, ".")).join(", ");
  const imported = importer({
    kind: game.kind,
    filesOnly: !most,
    hint: most ? undefined : t("written.formats", { endings }),
    tryOut: ({ list, files }) => post("drafts", { edit: { ...edit, list } }, files),
  });
  const typed = most ? rowEditor(game, rows, most) : null;
  const way =
    typed &&
    waysField(t("written.way"), [
      [t("written.type"), typed.element],
      [t("written.upload"), imported.element],
    ]);
  const propose = () => {
    const { list, files } = (typed && way?.read() === 0 ? typed : imported).read();
    return { edit: { ...edit, list }, files };
  };
  openChange(
    { title: t("written.title", { date: dayAndMonth(date) }), look: most && most > 1 ? "wide" : "" },
    propose,
    muted(t("written.about")),
    (way ?? imported).element,
  );
}
