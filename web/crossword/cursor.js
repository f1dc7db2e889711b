/** Where the next letter goes, and how each key moves that. */
/** @import { Direction, Entry, Layout } from "./types.js" */

/** @param {Direction} direction */
const other = (direction) => (direction === "across" ? "down" : "across");

export class Cursor {
  cell = 0;
  /** @type {Direction} */
  direction = "across";
  /**
   * Where each letter was typed since the player last moved, so that Delete takes back those and no crossing ones.
   * @type {{cell: number, direction: Direction, wasFilled: boolean}[]}
   */
  trail = [];

  /** @param {Layout} layout @param {(cell: number) => boolean} isBlank @param {() => boolean} skips filled cells */
  constructor(layout, isBlank, skips) {
    this.layout = layout;
    this.isBlank = isBlank;
    this.skips = skips;
  }

  /** Undefined in a cell that no clue leads to. */
  get entry() {
    return this.layout.cells[this.cell]?.[this.direction];
  }

  /** Faces `direction`, unless only the other has an entry there. @param {number} cell */
  moveTo(cell, direction = this.direction) {
    const entries = this.layout.cells[cell];
    if (!entries) return;
    this.cell = cell;
    this.direction = !entries[direction] && entries[other(direction)] ? other(direction) : direction;
    this.trail = [];
  }

  turn() {
    this.moveTo(this.cell, other(this.direction));
  }

  /** @param {Entry} entry */
  enter({ cells, direction }) {
    this.moveTo(cells.find(this.isBlank) ?? cells[0], direction);
  }

  /** An arrow across the entry first turns, if it can. It leaps blocks. @param {Direction} direction @param {1 | -1} step */
  arrow(direction, step) {
    const { cells, width } = this.layout;
    if (direction !== this.direction && cells[this.cell]?.[direction]) return this.turn();
    /** @param {number} cell */
    const lineOf = (cell) => (direction === "across" ? Math.floor(cell / width) : cell % width);
    const line = [...cells.keys()].filter((cell) => cells[cell] && lineOf(cell) === lineOf(this.cell));
    this.moveTo(line[line.indexOf(this.cell) + step] ?? this.cell, direction);
  }

  /** Every entry, from the next or the previous round to this one. @private @param {1 | -1} step */
  around(step) {
    const entries = step > 0 ? this.layout.entries : [...this.layout.entries].reverse();
    const after = entries.findIndex((entry) => entry === this.entry) + 1;
    return [...entries.slice(after), ...entries.slice(0, after)];
  }

  /** @param {1 | -1} step */
  nextEntry(step) {
    const entries = this.around(step);
    const unfinished = entries.find((entry) => entry !== this.entry && entry.cells.some(this.isBlank));
    this.enter((this.skips() && unfinished) || entries[0]);
  }

  /** Moves on from a letter. Whoever types over one is respelling the entry, and skips no more of it. @param {boolean} wasFilled */
  advance(wasFilled) {
    const { cell, direction, entry, layout } = this;
    const trail = [...this.trail, { cell, direction, wasFilled }];
    const cells = entry?.cells ?? [];
    const ahead = cells.slice(cells.indexOf(cell) + 1);
    const respelling = trail.some(
      (typed) => typed.wasFilled && layout.cells[typed.cell]?.[typed.direction] === entry,
    );
    const next = this.skips() && !respelling ? [...ahead, ...cells].find(this.isBlank) : ahead[0];
    if (next !== undefined) this.moveTo(next);
    else if (layout.entries.some(({ cells }) => cells.some(this.isBlank))) this.nextEntry(1);
    this.trail = trail;
  }

  /** Goes to the cell that Delete should empty. @param {boolean} canErase the cell that it is in */
  retreat(canErase) {
    const { trail, entry } = this;
    const typed = trail.pop();
    if (typed) {
      this.moveTo(typed.cell, typed.direction);
      this.trail = trail;
    } else if (!canErase && entry) {
      const place = entry.cells.indexOf(this.cell);
      if (place) return this.moveTo(entry.cells[place - 1]);
      if (entry === this.layout.entries[0]) return;
      const [{ cells, direction }] = this.around(-1);
      this.moveTo(cells[cells.length - 1], direction);
    }
  }
}
