/** What a change would do, in words. */
/** @import { ChangedDay, Effect } from "../types.js" */
import { addDays } from "../../web/shell/calendar.js";
import { h } from "../../web/shell/dom.js";
import { findingList } from "../common/findings.js";
import { namedIcon } from "../common/icons.js";
import { callout, folded, stack, userText } from "../common/parts.js";
import { gameOf, site, titleOf } from "../common/site.js";
import { dayAndMonth, plainDate, t } from "../common/words.js";
import { readable } from "../lists/cells.js";

const RUNS_SHOWN = 10;

/** Days that follow one another, and are all released or all not. @param {ChangedDay[]} days */
function runsOf(days) {
  /** @type {{first: string, last: string, released: boolean}[]} */
  const runs = [];
  for (const { date, released } of days) {
    const run = runs.at(-1);
    if (run?.released === released && addDays(run.last, 1) === date) run.last = date;
    else runs.push({ first: date, last: date, released });
  }
  return runs;
}

/** @param {string} date */
const dated = (date) => (date.slice(0, 4) === site.today.slice(0, 4) ? dayAndMonth : plainDate)(date);

/** @param {ReturnType<typeof runsOf>} runs */
const dateList = (runs) =>
  h(
    "ul",
    { class: "dates" },
    ...runs.map(({ first, last, released }) =>
      h(
        "li",
        {},
        released && namedIcon("locked"),
        first === last ? dated(first) : t("effect.run", { first: dated(first), last: dated(last) }),
        released && h("span", { class: "unseen" }, ` (${t("state.locked")})`),
      ),
    ),
  );

/** @param {Effect["games"][number]} changed @param {string} action */
function daysOf({ game, days }, action) {
  const differences = [...new Set(days.map(({ difference }) => difference))];
  const parts = differences.map((difference) => {
    const alike = days.filter((day) => day.difference === difference);
    const runs = runsOf(alike);
    const rest = runs.slice(RUNS_SHOWN);
    return h(
      "div",
      {},
      h(
        "p",
        {},
        t(action === "correct" ? "effect.corrected" : `effect.${difference}`, { count: alike.length }),
      ),
      dateList(runs.slice(0, RUNS_SHOWN)),
      rest.length > 0 && folded(t("effect.later"), dateList(rest)),
    );
  });
  return h(
    "div",
    { class: "differences" },
    gameOf(game) && site.games.length > 1 && h("b", {}, userText(titleOf(game))),
    ...parts,
  );
}

/** @param {NonNullable<Effect["added"]>} added */
function tally(added) {
  const counts = /** @type {const} */ (["new", "corrected", "returned", "retired"])
    .filter((key) => added[key].length)
    .map((key) => t(`added.${key}`, { count: added[key].length }));
  if (added.skipped) counts.push(t("added.skipped", { count: added.skipped }));
  return h("p", {}, counts.join(" "), " ", t("added.from", { date: plainDate(added.from) }));
}

/** @param {Effect} effect @param {string} action */
export function describeEffect({ games, compared, horizon, added, vetoed, warnings }, action) {
  const goesOn = games.some(
    ({ days }) => days.length > 1 && days.some(({ date }) => date > addDays(horizon, -7)),
  );
  return stack(
    vetoed &&
      h(
        "dl",
        { class: "facts" },
        h(
          "div",
          {},
          h("dt", {}, t("effect.struck")),
          h("dd", {}, h("s", {}, userText(readable(vetoed.struck)))),
        ),
        h("div", {}, h("dt", {}, t("effect.stand_in")), h("dd", {}, userText(readable(vetoed.stand_in)))),
      ),
    added && tally(added),
    h("h3", {}, t("effect.title")),
    ...games.map((game) => daysOf(game, action)),
    !games.length && callout("calm", "done", h("p", {}, t(compared ? "effect.none" : "effect.mends"))),
    goesOn && h("p", { class: "muted" }, t("effect.horizon", { date: plainDate(horizon) })),
    findingList(warnings),
  );
}
