/** The days on which a game runs: ["daily"], ["written"], or some weekdays. */
/** @import { Control } from "../types.js" */
import { Refusal } from "../common/api.js";
import { ticksField, waysField } from "../common/fields.js";
import { muted } from "../common/parts.js";
import { capitalised, listed, t, weekdayNames } from "../common/words.js";

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const WORKING_DAYS = WEEKDAYS.slice(0, 5);

/** @param {string[]} days */
export function describeDays(days) {
  if (days[0] === "daily" || days[0] === "written") return t(`days.${days[0]}`);
  if (String(days) === String(WORKING_DAYS)) return t("days.working");
  return capitalised(listed(days.map((day) => weekdayNames("long")[WEEKDAYS.indexOf(day)])));
}

/** @param {string[]} days @param {boolean} mayBeWritten @returns {Control<string | string[]>} */
export function daysField(days, mayBeWritten) {
  const [names, areSome] = [weekdayNames("long"), WEEKDAYS.includes(days[0])];
  const weekdays = ticksField(
    t("days.which"),
    WEEKDAYS.map((day, place) => [day, capitalised(names[place])]),
    areSome ? days : WORKING_DAYS,
  );
  /** @type {Parameters<typeof waysField>[1]} */
  const ways = [[t("days.daily")], [t("days.some"), weekdays.element]];
  if (mayBeWritten) ways.push([t("days.written"), muted(t("days.written_hint"))]);
  const way = waysField(t("option.days"), ways, areSome ? 1 : days[0] === "written" ? 2 : 0);
  const read = () => {
    if (way.read() === 1 && !weekdays.read().length) throw new Refusal({ code: "no_weekday" });
    return ["daily", weekdays.read(), "written"][way.read()];
  };
  return { element: way.element, read };
}
