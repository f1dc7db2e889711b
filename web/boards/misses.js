/** The table of how often questions were missed, for a day's players or for a class. */
import { h } from "../shell/dom.js";
import { headAndBody } from "../shell/table.js";
import { number, percent, t } from "./text.js";

/** @typedef {{place: number, question: string, missed: number, asked: number, note?: string}} Miss */

/** @param {Miss} miss */
const row = ({ place, question, missed, asked, note }) =>
  h(
    "tr",
    {},
    h("td", {}, number(place)),
    h(
      "th",
      { scope: "row" },
      h("bdi", { translate: "no" }, question),
      note && " ",
      note && h("small", {}, note),
      h("span", { class: "meter", "--share": missed / asked }),
    ),
    h(
      "td",
      {},
      h("b", {}, percent(missed / asked)),
      " ",
      h("small", {}, t("missed_by", { missed, players: asked })),
    ),
  );

/**
 * @param {{first: string, caption?: string, label?: string}} words the first column's heading, and the table's name
 * @param {Miss[]} misses
 */
export function missesRanking({ first, caption, label }, misses) {
  const table = h(
    "table",
    { class: "leaders misses", "aria-label": label },
    caption && h("caption", {}, caption),
    ...headAndBody([first, t("question"), t("missed")], misses.map(row)),
  );
  return h("div", { class: "ranking" }, table);
}
