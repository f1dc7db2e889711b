/** The public lists of names. Only the function says which row is the player's, since names need not be unique. */
/** @import { Day } from "./day.js" */
/** @import { PublicRow } from "./tables.js" */
import { h } from "../shell/dom.js";
import { doubtName } from "./own-name.js";
import { player } from "./player.js";
import { reportButton } from "./report.js";
import { ranking } from "./tables.js";
import { aside, t } from "./text.js";

/**
 * Marks the player's row, or adds it at the foot of a list that lacks it.
 * @param {PublicRow[]} listed @param {Omit<PublicRow, "name"> | null} own @returns {PublicRow[]}
 */
export function withOwnRow(listed, own) {
  if (!own) return listed;
  const { name } = player();
  const mine = listed.find(({ id }) => id === own.id);
  if (!mine) return [...listed, { ...own, name, you: true, apart: true }];
  if (mine.name !== name) doubtName();
  return listed.map((row) => ({ ...row, you: row === mine }));
}

/** The regulars or, until the game has any, the leaders. @param {Day} day @param {boolean} brief */
export function dayNames({ listing, date, board, scores, own, place }, brief) {
  const list = board.has_regulars ? "regulars" : "leaders";
  const listed = board[list].map(({ name, rank, score }, index) => ({
    id: board.rows?.[list][index],
    name,
    rank,
    cells: [scores.name(score)],
  }));
  // Regulars are ranked among themselves, so a rank among everyone would mislead there.
  const rank = list === "leaders" && place ? place.rank : null;
  const rows = withOwnRow(listed, own && { id: own.row, rank, cells: [scores.name(own.score)] });
  return h(
    "section",
    { class: "names" },
    h("div", { class: "section-head" }, h("h3", {}, t(list)), reportButton(rows, listing.game, date)),
    aside(t(list + "_about")),
    rows.length ? ranking(t(list), [t("score")], rows, brief) : aside(t("no_" + list)),
  );
}
