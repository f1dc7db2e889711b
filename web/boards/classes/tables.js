/** The gradebook's tables. */
/** @import { Gradebook, Mark } from "./types.js" */
import { h } from "../../shell/dom.js";
import { formatDate } from "../../shell/format-date.js";
import { site } from "../../shell/site.js";
import { isLoss } from "../../shell/stats.js";
import { calendar, longDate, weekday } from "../../shell/strings.js";
import { averageText } from "../group-parts.js";
import { missesRanking } from "../misses.js";
import { number } from "../text.js";
import { t } from "./text.js";

/** More than a lesson can go over. */
const QUESTIONS_SHOWN = 15;

const dayAndMonth = new Intl.DateTimeFormat(site.language, {
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});
/** @param {string} date */
const shortDate = (date) => formatDate(dayAndMonth, new Date(date), calendar("first_of_month", { day: 1 }));
/** @param {string} text */
const unseen = (text) => h("span", { class: "unseen" }, text);
/** @param {Mark | null} mark @param {Gradebook["order"]} order */
function cell(mark, order) {
  if (!mark) return h("td", { class: "absent" }, "–");
  const score = isLoss(mark, order) ? "×" : number(mark.score);
  return h(
    "td",
    {},
    mark.late ? h("span", { class: "class-late" }, score, "*", unseen(" " + t("late"))) : score,
  );
}

/** @param {Gradebook} book */
export function marksTable({ dates, pupils, order }) {
  const heads = dates.map((date) =>
    h(
      "th",
      { scope: "col", "aria-label": longDate(date) },
      h("small", {}, calendar("weekdays_short", { index: weekday(date) })),
      shortDate(date),
    ),
  );
  const rows = pupils.map(({ name, marks, played, average }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      ...marks.map((mark) => cell(mark, order)),
      h("td", { class: "total" }, `${number(played)}/${number(dates.length)}`),
      h("td", { class: "total" }, averageText(average)),
    ),
  );
  const counts = dates.map((_, day) => h("td", {}, number(pupils.filter(({ marks }) => marks[day]).length)));
  const head = (/** @type {string} */ name) => h("th", { scope: "col" }, t(name));
  return h(
    "div",
    { class: "class-book", role: "region", "aria-label": t("marks"), tabindex: 0 },
    h(
      "table",
      { "aria-label": t("marks") },
      h("thead", {}, h("tr", {}, head("pupil"), ...heads, head("days"), head("average"))),
      h("tbody", {}, ...rows),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("played")), ...counts, h("td", { colspan: 2 }))),
    ),
  );
}

/** @param {Gradebook} book */
export function missesTable({ questions }) {
  const misses = questions.slice(0, QUESTIONS_SHOWN).map(({ dates, ...miss }, index) => ({
    ...miss,
    place: index + 1,
    note: dates.length > 1 ? t("asked_on", { count: dates.length }) : shortDate(dates[0]),
  }));
  return missesRanking({ first: t("place_in_list"), label: t("most_missed") }, misses);
}
