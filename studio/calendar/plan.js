/** What is planned for each day, and how to say it briefly. */
/** @import { Day, Game } from "../types.js" */
import { get } from "../common/api.js";
import { dealsEntries, gameOf } from "../common/site.js";
import { t } from "../common/words.js";
import { readable } from "../lists/cells.js";

export const STATES = /** @type {const} */ (["locked", "written", "vetoed", "pinned", "skipped"]);

/** To an editor, a day that has begun somewhere is as closed as one that is in the lock. @param {Day} day */
export const isLocked = ({ locked, released }) => locked || released;

/** @param {Day} day */
export const statesOf = (day) => STATES.filter((state) => (state === "locked" ? isLocked(day) : day[state]));

/** Each date's games, or only one's. @param {string} from @param {string} to @param {Game} [only] */
export async function plannedDays(from, to, only) {
  /** @type {{games: {game: string, days: Day[]}[]}} */
  const { games } = await get("calendar", { from, to });
  /** @type {Map<string, [Game, Day][]>} */
  const byDate = new Map();
  for (const { game: slug, days } of games) {
    const game = gameOf(slug);
    if (!game || (only && game !== only)) continue;
    for (const day of days) byDate.set(day.date, [...(byDate.get(day.date) ?? []), [game, day]]);
  }
  return byDate;
}

/** What a day has, a line for each entry, whether dealt or written. @param {Game} game @param {Day} day */
export const contents = ({ columns }, { written, rows, entries }) =>
  written ? rows.map((row) => row[columns[0].name] ?? Object.values(row)[0]) : entries.map(readable);

/**
 * A few words for a day. A generated puzzle's summary is in a notation of its own, so its number stands for it.
 * @param {Game} game @param {Day} day
 */
export function gist(game, day, isAlone = true) {
  const { number, skipped, headline } = day;
  if (number === null) return t(skipped ? "state.skipped" : "day.free");
  if (headline) return headline;
  if (dealsEntries(game)) return contents(game, day).join(", ");
  return isAlone ? t("day.number", { number: String(number) }) : game.title;
}
