/** The gradebook: choosing a range, and downloading it. */
/** @import { Class, Gradebook } from "./types.js" */
import { addDays, isDate, today } from "../../shell/days.js";
import { h } from "../../shell/dom.js";
import { download } from "../../shell/download.js";
import { groupRoute, parameter, setParameter } from "../addresses.js";
import { apiFile } from "../api.js";
import { form, submitButton } from "../forms.js";
import { callGroup } from "../group-api.js";
import { card } from "../group-parts.js";
import { replace } from "../live.js";
import { player } from "../player.js";
import { aside, t as boards, explain } from "../text.js";
import { firstDay } from "./enrolment.js";
import { marksTable, missesTable } from "./tables.js";
import { labelled, t } from "./text.js";

/** The ranges on offer, by how many days they reach back. None begins before the class did. */
const RANGES = { last_week: 6, last_month: 29, since_start: 36500 };

/** @param {Class} group */
export function gradebook(group) {
  const body = h("div", { class: "stack" }, aside(boards("loading")));
  /** The reach of the chosen range, which then follows the date; null for dates that were typed. @type {number | null} */
  let reach = isDate(parameter("from")) && isDate(parameter("to")) ? null : RANGES.last_week;
  let [shown, latest] = ["", 0];

  const [from, to] = ["from", "to"].map((name) =>
    h("input", { type: "date", value: parameter(name), required: true, onchange: () => choose(null) }),
  );
  const chips = Object.entries(RANGES).map(([name, days]) =>
    h("button", { onclick: () => choose(days) }, t(name)),
  );
  const path = (ending = "") => `/games/${group.game}/gradebook${ending}?from=${from.value}&to=${to.value}`;

  /** @param {number | null} days */
  function choose(days) {
    reach = days;
    setParameter("from", reach === null ? from.value : "");
    setParameter("to", reach === null ? to.value : "");
    refresh();
  }

  async function save() {
    const file = await apiFile(groupRoute(group.id) + path(".csv"), { key: player().key });
    download(file, `${group.name} ${from.value} ${to.value}.csv`);
  }

  /** @param {Gradebook} book */
  const parts = (book) =>
    book.dates.length
      ? [
          marksTable(book),
          aside(t("legend_" + book.order)),
          form(save, submitButton(t("download"), "")),
          ...(book.questions.length ? [h("h3", {}, t("most_missed")), missesTable(book)] : []),
        ]
      : [aside(t("no_puzzles"))];

  /** It redraws only for news, which would otherwise take the teacher's place in a wide table. */
  async function refresh() {
    if (reach !== null) {
      to.value = today();
      from.value = [addDays(today(), -reach), firstDay(group)].sort()[1];
      if (from.value > to.value) from.value = to.value;
    }
    Object.values(RANGES).forEach((days, index) => (chips[index].ariaPressed = String(days === reach)));
    const [call, asked] = [++latest, path()];
    const isRange = isDate(from.value) && isDate(to.value) && from.value <= to.value;
    /** @type {Gradebook | string} */
    const book = isRange ? await callGroup(group, asked).catch(explain) : t("bad_range");
    const news = asked + JSON.stringify(book);
    const isSameRange = shown.startsWith(asked);
    if (call !== latest || news === shown || (isSameRange && typeof book === "string")) return;
    shown = news;
    const scrolled = isSameRange ? body.querySelector(".class-book") : null;
    const place = { left: scrolled?.scrollLeft, top: scrolled?.scrollTop };
    replace(
      body,
      typeof book === "string" ? [h("p", { class: "muted", role: "status" }, book)] : parts(book),
    );
    const table = body.querySelector(".class-book");
    // The latest day is the one that a teacher looks for.
    table?.scrollTo(scrolled ? place : { left: table.scrollWidth });
  }

  refresh();
  const range = h(
    "div",
    { class: "class-range" },
    h("div", { class: "chips", role: "group", "aria-label": t("range") }, ...chips),
    h("div", {}, labelled(t("from"), from), labelled(t("to"), to)),
  );
  return { element: card(t("gradebook"), range, body), refresh };
}
