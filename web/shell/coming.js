/** Words for a game's latest puzzle and its next, which need not be today's and tomorrow's. */
/** @import { Calendar } from "./calendar.js" */
import { addDays, today } from "./days.js";
import { calendar as names, longDate, strings, weekday } from "./strings.js";

const t = await strings("coming");

/** "25 December". @param {string} date */
function shortDate(date) {
  const day = Number(date.slice(8));
  return t("day_month", {
    day: day === 1 ? names("first_of_month", { day }) : day,
    month: names("months", { index: Number(date.slice(5, 7)) - 1 }),
  });
}

/** A day to come, as briefly as is clear: "tomorrow", "Monday", "25 December". @param {string} date */
export function dayToCome(date) {
  if (date === addDays(today(), 1)) return t("tomorrow");
  if (date < addDays(today(), 7)) return names("weekdays", { index: weekday(date) });
  return date < addDays(today(), 300) ? shortDate(date) : longDate(date);
}

/** When the next puzzle comes, or that none does. @param {Calendar} calendar */
export function whatComes(calendar) {
  const next = calendar.next(today());
  if (next) return t("next_on", { date: dayToCome(next) });
  return t(calendar.isComplete() ? "no_more" : "none_planned");
}

/** The words of a link to /GAME/. @param {Calendar} calendar */
export const playCurrent = (calendar) => t(calendar.runsOn(today()) ? "play_today" : "play_latest");

/** @param {string} date of a game that was left unfinished */
export const leftUnfinished = (date) =>
  t(date === addDays(today(), -1) ? "unfinished" : "unfinished_previous");

/** For /GAME/ on a day off. @param {Calendar} calendar */
export const dayOff = (calendar) => `${t("latest")} ${whatComes(calendar)}`;
