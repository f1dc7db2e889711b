/** Which entries run through which cells. */
/** @import { Direction, Entry, Layout, Puzzle } from "./types.js" */

/** @type {Direction[]} */
export const DIRECTIONS = ["across", "down"];

/** @param {Puzzle} puzzle @returns {Layout} */
export function layOut({ grid, clues }) {
  const width = grid[0].length;
  /** @type {Entry[]} */
  const entries = DIRECTIONS.flatMap((direction) =>
    clues[direction].map((clue) => {
      const [first, step] = [clue.row * width + clue.column, direction === "across" ? 1 : width];
      const cells = Array.from({ length: clue.length }, (_, place) => first + place * step);
      return { ...clue, direction, cells, linked: [] };
    }),
  );
  /** @type {Layout["cells"]} */
  const cells = grid.flat().map((answer) => (answer === null ? null : {}));
  for (const entry of entries) {
    for (const cell of entry.cells) cells[cell] = { ...cells[cell], [entry.direction]: entry };
    entry.linked = (entry.links ?? []).flatMap((link) =>
      entries.filter(({ direction, number }) => direction === link.direction && number === link.number),
    );
  }
  return { width, height: grid.length, entries, cells };
}
