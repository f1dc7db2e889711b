/** Tables of players, and the words for their scores. */
/** @import { Child } from "../shell/dom.js" */
/** @import { Listing } from "../shell/types.js" */
/** @import { Bin } from "./tally.js" */
import { inTime } from "../shell/deadline.js";
import { h } from "../shell/dom.js";
import { scoreNamer } from "../shell/scores.js";
import { dayUrl, fetchJson } from "../shell/site.js";
import { headAndBody } from "../shell/table.js";
import { number, t } from "./text.js";

/** @typedef {{rank: number | null, name: string | null, you?: boolean, apart?: boolean, cells: Child[]}} Row */
/** @typedef {Row & {id?: string}} PublicRow */

/** A player's name, as text that can't reorder its row. @param {{name: string | null, you?: boolean}} someone */
export const nameTag = ({ name, you }) => [
  name ? h("bdi", {}, name) : h("i", {}, t("unnamed")),
  you && " ",
  you && h("span", { class: "badge" }, t("you")),
];

const BRIEF_ROWS = 5;
/** Captions of the brief tables that the player has unfolded, which a refresh must not fold again. */
const unfolded = new Set();

/**
 * @param {string} caption @param {string[]} columns those after the rank and the name @param {Row[]} rows
 * @param {boolean} brief shows only the first few and the player, until asked for the rest
 */
export function ranking(caption, columns, rows, brief = false) {
  const folded = brief && rows.length > BRIEF_ROWS && !unfolded.has(caption);
  const top = rows.slice(BRIEF_ROWS).some((row) => row.you) ? BRIEF_ROWS - 1 : BRIEF_ROWS;

  const lines = rows.map((row, index) =>
    h(
      "tr",
      {
        class: row.apart && "apart",
        "aria-current": row.you && "true",
        hidden: folded && index >= top && !row.you,
      },
      h("td", {}, row.rank ? number(row.rank) : "–"),
      h("th", { scope: "row" }, ...nameTag(row)),
      ...row.cells.map((cell) => h("td", {}, cell)),
    ),
  );
  const table = h(
    "table",
    { class: "leaders" },
    h("caption", {}, caption),
    ...headAndBody([t("rank"), t("player"), ...columns], lines),
  );
  const unfold = () => {
    unfolded.add(caption);
    lines.forEach((line) => (line.hidden = false));
    table.tabIndex = -1;
    table.focus({ preventScroll: true });
    more.remove();
  };
  const count = rows.filter((row) => !row.apart).length;
  const more = h("button", { class: "quiet", onclick: unfold }, t("show_all", { count }));
  return h("div", { class: "ranking" }, table, folded && more);
}

/**
 * The one row that fits, if only one does. Kept for a site's own copies of the boards, which find the player by name.
 * @template {{name: string}} Leader
 * @param {Leader[]} leaders @param {(leader: Leader) => boolean} fits
 */
export function findYou(leaders, fits) {
  const found = leaders.filter(fits);
  return found.length === 1 ? found[0] : undefined;
}

/** "4", "3–6" or "365+". @param {Bin} bin */
export function binLabel({ from, to }) {
  if (to === Infinity) return number(from) + "+";
  return from === to ? number(from) : `${number(from)}–${number(to)}`;
}

/** The stand-in score of a lost game, for a kind that has one. @param {Listing} listing @param {string} date */
async function lostScore({ game, kind, order }, date) {
  if (order !== "low") return undefined;
  const { rules } = await inTime(import(`../${kind}/rules.js`));
  const day = rules.lostScore && (await fetchJson(dayUrl(game, date) + "puzzle.json"));
  return day ? /** @type {number} */ (rules.lostScore(day.puzzle)) : undefined;
}

/** Names a day's scores, "4 guesses", where the API gives only their numbers. @param {Listing} listing @param {string} date */
export async function dayScores(listing, date) {
  const [name, lost] = await Promise.all([
    scoreNamer(listing),
    lostScore(listing, date).catch(() => undefined),
  ]);
  return { lost, name: (/** @type {number} */ score) => name({ score, won: score !== lost }) };
}
