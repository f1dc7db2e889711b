/** How many people play, as charts. */
/** @import { Usage, UsageDay } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { headAndBody } from "../../web/shell/table.js";
import { empty, folded, stack, userText } from "../common/parts.js";
import { titleOf } from "../common/site.js";
import { dayAndMonth, numeral, t } from "../common/words.js";

/** @param {(Usage | undefined)[]} days @param {keyof Usage} key */
const total = (days, key) => days.reduce((sum, day) => sum + (day?.[key] ?? 0), 0);

/** @param {UsageDay[]} days */
function figures(days) {
  /** @type {[string, number][]} */
  const pairs = [
    [t("usage.today"), days.at(-1)?.players ?? 0],
    [t("usage.average"), Math.round((10 * total(days, "players")) / days.length) / 10],
    [t("usage.most"), Math.max(...days.map(({ players }) => players))],
  ];
  if (total(days, "started"))
    pairs.push([t("usage.started"), total(days, "started")], [t("usage.finished"), total(days, "finished")]);
  return h(
    "dl",
    { class: "totals" },
    ...pairs.map(([name, value]) =>
      h("div", {}, h("dt", {}, name), h("dd", { class: "figure" }, numeral(value))),
    ),
  );
}

/** A column for each day. The table below it has the same numbers for a screen reader. @param {UsageDay[]} days */
function byDay(days) {
  const most = Math.max(1, ...days.map(({ players }) => players));
  const columns = days.map(({ date, players, returning }) =>
    h(
      "div",
      { title: `${dayAndMonth(date)}: ${numeral(players)}` },
      days.length <= 14 && players > 0 && h("small", {}, numeral(players)),
      h("i", { class: "new", "--share": (players - returning) / most }),
      h("i", { class: "returning", "--share": returning / most }),
    ),
  );
  const ends = [days[0], days[days.length - 1]].map(({ date }) => h("span", {}, dayAndMonth(date)));
  const key = /** @type {const} */ (["returning", "new"]).map((name) =>
    h("li", {}, h("i", { class: name }), t(`usage.${name}`)),
  );
  return h(
    "figure",
    { class: "chart" },
    h("div", { class: "plot", role: "img", "aria-label": t("usage.chart", { most }) }, ...columns),
    h("div", { class: "axis muted", "aria-hidden": "true" }, ...ends),
    h("ul", { class: "key muted", "aria-hidden": "true" }, ...key),
  );
}

/** @param {UsageDay[]} days */
function numbers(days) {
  const heads = [t("usage.day"), t("section.players"), t("usage.returning")];
  const lines = days
    .toReversed()
    .map(({ date, players, returning }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, dayAndMonth(date)),
        h("td", {}, numeral(players)),
        h("td", {}, numeral(returning)),
      ),
    );
  return h("table", { class: "numbers" }, ...headAndBody(heads, lines));
}

/** @param {UsageDay[]} days */
function byGame(days) {
  const slugs = new Set(days.flatMap(({ games }) => Object.keys(games)));
  const counts = [...slugs].map((game) => ({
    game,
    count: total(
      days.map(({ games }) => games[game]),
      "players",
    ),
  }));
  counts.sort((a, b) => b.count - a.count);
  const lines = counts.map(({ game, count }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, userText(titleOf(game))),
      h("td", {}, h("i", { class: "returning", "--share": count / (counts[0].count || 1) }), numeral(count)),
    ),
  );
  return (
    counts.length > 1 &&
    h("table", { class: "shares" }, h("caption", {}, t("usage.by_game")), h("tbody", {}, ...lines))
  );
}

/** @param {UsageDay[]} days oldest first */
export const usageCharts = (days) =>
  total(days, "players") + total(days, "started")
    ? stack(figures(days), byDay(days), byGame(days), folded(t("usage.numbers"), numbers(days)))
    : empty("players", t("usage.none"));
