/** The days on which a game runs: "daily", "written", or a list of weekdays. */
/** @import { Control } from "../types.js" */
import { Refusal } from "../common/api.js";
import { ticksField, waysField } from "../common/fields.js";
import { muted } from "../common/parts.js";
import { capitalised, listed, t, weekdayNames } from "../common/words.js";

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** @typedef {string | string[] | null | undefined} Days */

/** A file may spell them in full, and in any case. @param {string[]} days */
const known = (days) => WEEKDAYS.filter((name) => days.some((day) => day.toLowerCase().startsWith(name)));

/** @param {Days} days */
export function describeDays(days) {
  if (!Array.isArray(days)) return t(days === "written" ? "days.written" : "days.daily");
  if (String(known(days)) === String(WEEKDAYS.slice(0, 5))) return t("days.working");
  return capitalised(listed(known(days).map((day) => weekdayNames("long")[WEEKDAYS.indexOf(day)])));
}

/** @param {Days} days @param {boolean} mayBeWritten @returns {Control<Days>} */
export function daysField(days, mayBeWritten) {
  const names = weekdayNames("long");
  const weekdays = ticksField(
    t("days.which"),
    WEEKDAYS.map((day, place) => [day, capitalised(names[place])]),
    Array.isArray(days) ? known(days) : WEEKDAYS.slice(0, 5),
  );
  /** @type {Parameters<typeof waysField>[1]} */
  const ways = [[t("days.daily")], [t("days.some"), weekdays.element]];
  if (mayBeWritten) ways.push([t("days.written"), muted(t("days.written_hint"))]);
  const way = waysField(t("option.days"), ways, Array.isArray(days) ? 1 : days === "written" ? 2 : 0);
  const read = () => {
    if (way.read() === 1 && !weekdays.read().length) throw new Refusal({ code: "no_weekday" });
    return ["daily", weekdays.read(), "written"][way.read()];
  };
  return { element: way.element, read };
}
