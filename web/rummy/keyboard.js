/** Keys. They work while the focus is on the table or the rack, so none can be pressed by accident elsewhere. */
/** @import { Table } from "./table.js" */
import { announce } from "../shell/dom.js";
import { shortcutOf } from "../shell/shortcuts.js";
import { rackEnd, tilesOf } from "./arrange.js";
import { COLUMNS, RACK, freePlace, groups, rowStart } from "./grid.js";
import { namesOf } from "./tiles.js";

/** @param {Table} table */
export function listenToKeys(table) {
  const { cells } = table;

  /** @param {number | undefined} cell */
  const go = (cell) => cell !== undefined && cells.all[cell]?.focus();

  /** Goes to the next group or the one before, and reads it out. @param {number} cell @param {boolean} onwards */
  function goToGroup(cell, onwards) {
    const starts = groups(table.layout, 0, table.layout.length).map((group) => group[0]);
    const start = onwards
      ? (starts.find((at) => at > cell) ?? starts[0])
      : (starts.findLast((at) => at < cell) ?? starts.at(-1));
    go(start);
    announce(namesOf(tilesOf(table.groupAt(start ?? 0))));
  }

  /** Puts down what is held, or else the tile under the focus. @param {number} cell @param {(count: number) => number | undefined} place */
  function send(cell, place) {
    if (!table.held.length) table.tap(cell);
    const target = place(table.held.length);
    if (table.held.length && target !== undefined) table.putDown(target);
  }

  /** @type {Record<string, (cell: number) => unknown>} */
  const keys = {
    arrowleft: (cell) => cell % COLUMNS && go(cell - 1),
    arrowright: (cell) => (cell + 1) % COLUMNS && go(cell + 1),
    arrowup: (cell) => go(cell - COLUMNS),
    arrowdown: (cell) => go(cell + COLUMNS),
    home: (cell) => go(rowStart(cell)),
    end: (cell) => go(rowStart(cell) + COLUMNS - 1),
    pagedown: (cell) => goToGroup(cell, true),
    pageup: (cell) => goToGroup(cell, false),
    n: (cell) => goToGroup(cell, true),
    p: (cell) => goToGroup(cell, false),
    t: cells.focusTable,
    r: cells.focusRack,
    enter: (cell) => table.tap(cell),
    " ": (cell) => table.tap(cell),
    g: (cell) => table.holdGroup(cell),
    m: (cell) => send(cell, (count) => freePlace(table.layout, count)),
    i: (cell) => table.held.length && table.putDown(cell),
    backspace: (cell) => cell < RACK && send(cell, () => rackEnd(table.layout)),
    delete: (cell) => keys.backspace(cell),
    escape: () => table.hold([]),
    u: () => table.undo(),
    s: () => table.sort(),
  };

  table.element.addEventListener("keydown", (event) => {
    const [cell, key] = [cells.at(event.target), shortcutOf(event)];
    const command = event.ctrlKey || event.metaKey;
    const action = command
      ? key === "z" && !event.shiftKey && keys.u
      : cell >= 0 && !event.altKey && keys[key];
    if (!action) return;
    event.preventDefault();
    action(cell);
  });
}
