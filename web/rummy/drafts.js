/** Turns in progress and the order of racks, kept so that a reload or another tab loses nothing. */
/** @import { Grid, Layout, Tile } from "./types.js" */
import { draftsIn } from "../shell/drafts.js";
import { piecesIn, tilesOf } from "./arrange.js";
import { COLUMNS, RACK } from "./grid.js";

/** Each has `from`, its table, and `cells`: "" for an empty one, and a tile from the rack marked with "+". */
const drafts = draftsIn("rummy-drafts", 24);

/** @param {string} key @param {Grid} table as the turn began @param {Layout} layout */
export function saveDraft(key, table, layout) {
  const cells = layout.map((piece) => piece && (piece.own ? "+" : "") + piece.tile).join();
  drafts.save(key, { from: table.join(), cells });
}

/**
 * The saved layout, and whether it is of this very turn. If it isn't, only the order of its rack is of use.
 * @param {string} key @param {Grid} table @param {Tile[]} rack @returns {{layout: Layout, current: boolean}}
 */
export function loadDraft(key, table, rack) {
  const draft = drafts.find(key);
  const layout = (typeof draft?.cells === "string" ? draft.cells.split(",") : []).map((cell) =>
    cell ? { tile: cell.replace("+", ""), own: cell[0] === "+" } : null,
  );
  if (layout.length <= RACK || layout.length % COLUMNS) return { layout: [], current: false };
  /** @param {boolean} own @param {Grid} tiles */
  const holds = (own, tiles) =>
    tilesOf(piecesIn(layout).filter((piece) => piece.own === own))
      .sort()
      .join() === tiles.filter(Boolean).sort().join();
  return { layout, current: draft?.from === table.join() && holds(true, rack) && holds(false, table) };
}

/** Calls back when another tab may have saved a draft. @param {() => void} listener */
export const onDrafts = (listener) => drafts.watch(listener);
