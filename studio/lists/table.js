/** One page of a list. */
/** @import { Column, Entries, Entry, Finding, Game } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { openChange, review } from "../change/review.js";
import { suggestingField, tickField } from "../common/fields.js";
import { findingList } from "../common/findings.js";
import { namedIcon } from "../common/icons.js";
import { button, whenReady, row, stack, userText } from "../common/parts.js";
import { hasUnits } from "../common/site.js";
import { plainDate, t } from "../common/words.js";
import { columnLabel, entryCount, isSeveral, mediaUrl, readable } from "./cells.js";
import { FEW_COLUMNS, correctEntry } from "./entry.js";

/** @param {Game} game @param {Entry[]} entries */
function retire({ game, kind }, entries) {
  const what = entries.length === 1 ? `“${readable(entries[0].name)}”` : entryCount(kind, entries.length);
  const edit = { action: "retire", game, entries: entries.map(({ name }) => name) };
  review({ title: t("retire.title", { what }), about: t("retire.about") }, { edit });
}

/** @param {Game} game @param {Entry[]} entries */
const bringBack = ({ game }, entries) =>
  review(
    { title: t("bring_back") },
    { edit: { action: "add", game, list: { rows: entries.map(({ cells }) => cells) } } },
  );

/** @param {Game} game @param {Entry[]} entries @param {string[]} units */
function moveToUnit({ game, kind }, entries, units) {
  const unit = suggestingField(t("column.unit"), "", units, {
    hint: t("unit.hint"),
    required: true,
    autofocus: true,
  });
  openChange(
    { title: t("unit.title", { what: entryCount(kind, entries.length) }) },
    () => ({ edit: { action: "unit", game, entries: entries.map(({ name }) => name), unit: unit.read() } }),
    unit.element,
  );
}

/** The cell that names an entry: its text, its picture and sound, and what `check` says of it. @param {Game} game @param {Entry} entry @param {Promise<Finding[]>} findings */
function nameCell({ game, columns, first_open_day }, { name, cells, from }, findings) {
  /** @param {Column["role"]} role */
  const valuesOf = (role) =>
    columns
      .filter((column) => column.role === role)
      .map((column) => cells[column.name])
      .filter(Boolean);
  return h(
    "th",
    { scope: "row" },
    ...valuesOf("picture").map((file) =>
      h("img", { class: "thumb", src: mediaUrl(game, file), alt: cells.alt || file, loading: "lazy" }),
    ),
    ...valuesOf("sound").map((file) =>
      h("span", { role: "img", "aria-label": `${t("column.audio")}: ${file}` }, namedIcon("sound")),
    ),
    userText(cells[columns[0].name] ?? ""),
    from >= first_open_day && h("small", {}, t("entry.from", { date: plainDate(from) })),
    whenReady(findings.then((all) => findingList(all.filter(({ entry }) => entry === name)))),
  );
}

/** @param {Game} game @param {Entries} page @param {boolean} areRetired @param {Promise<Finding[]>} findings */
export function entryTable(game, { entries, units: counts }, areRetired, findings) {
  const units = Object.keys(counts);
  const isTold = (/** @type {Column} */ { role }) =>
    ["name", "answers", "unit"].includes(role) || game.columns.length <= FEW_COLUMNS;
  const columns = game.columns
    .slice(1)
    .filter((column) => isTold(column) && entries.some(({ cells }) => cells[column.name]));
  const ticks = entries.map(({ name }) =>
    tickField(h("span", { class: "unseen" }, t("select", { name: readable(name) })), false),
  );
  const all = tickField(h("span", { class: "unseen" }, t("select_all")), false, {
    onchange: () => ticks.forEach(({ input }) => (input.checked = all.read())),
  });
  const chosen = () => entries.filter((_, place) => ticks[place].read());

  const count = h("b", { role: "status" });

  const bar = h(
    "div",
    { class: "selection row", hidden: true },
    count,
    areRetired && button(t("bring_back"), () => bringBack(game, chosen())),
    !areRetired && hasUnits(game) && button(t("unit.move"), () => moveToUnit(game, chosen(), units)),
    !areRetired && button(t("retire"), () => retire(game, chosen())),
  );
  const onchange = () => {
    bar.hidden = !chosen().length;
    count.textContent = t("selected", { count: chosen().length });
  };

  /** @param {Entry} entry */
  const tools = (entry) => {
    const style = { look: "quiet", about: readable(entry.name) };
    if (areRetired) return row(button(t("bring_back"), () => bringBack(game, [entry]), style));
    return row(
      button(t("correct"), () => correctEntry(game, entry, units), style),
      button(t("retire"), () => retire(game, [entry]), style),
    );
  };
  const heads = [game.columns[0], ...columns].map(({ name }) =>
    h("th", { scope: "col" }, columnLabel(game.kind, name)),
  );
  const lines = entries.map((entry, place) =>
    h(
      "tr",
      {},
      h("td", {}, ticks[place].element),
      nameCell(game, entry, findings),
      ...columns.map((column) => {
        const text = entry.cells[column.name] ?? "";
        return h("td", {}, userText(isSeveral(column) ? readable(text) : text));
      }),
      h("td", {}, tools(entry)),
    ),
  );
  const head = h("tr", {}, h("td", {}, all.element), ...heads, h("td"));
  return stack(
    h("table", { class: "entries", onchange }, h("thead", {}, head), h("tbody", {}, ...lines)),
    bar,
  );
}
