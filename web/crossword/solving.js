/** All that a player can do to a crossword, apart from how it is shown. */
/** @import { CrosswordGame } from "./types.js" */
import { preference } from "../shell/storage.js";
import { graphemes } from "../shell/graphemes.js";
import { Cursor } from "./cursor.js";
import { layOut } from "./layout.js";
import { Sheet } from "./sheet.js";

export const SKIP = "crossword_skip";
const LONGEST_REBUS = 12;

export class Solving {
  pencil = false;
  /** The cell that is taking several letters. @type {number | null} */
  rebus = null;
  /** Called after each change to the letters. @type {(news: {saved: boolean, filledUp: boolean}) => void} */
  onEdit = () => {};

  /** @param {CrosswordGame} game */
  constructor(game) {
    this.game = game;
    this.layout = layOut(game.puzzle);
    this.sheet = new Sheet(game);
    const skips = () => preference(SKIP) !== false;
    this.cursor = new Cursor(this.layout, (cell) => !this.sheet.textOf(cell), skips);
  }

  /** Puts the cursor where it was left, or else in the first entry. */
  resume() {
    const [cell, direction] = this.sheet.load();
    this.cursor.enter(this.layout.entries[0]);
    if (Number.isInteger(cell)) this.cursor.moveTo(cell, direction === "down" ? "down" : "across");
  }

  /** Changes the latest draft, which may be another tab's, and ends the game if that solves it. @private @param {() => void} change */
  edit(change) {
    const { game, sheet, cursor } = this;
    game.catchUp();
    if (game.outcome) return;
    sheet.load();
    const wasFull = sheet.isFull;
    change();
    if (game.outcome || !(game.moves.length || sheet.letters.some(Boolean))) return;
    const saved = sheet.save([cursor.cell, cursor.direction]);
    if (!game.moves.length) game.play("begin");
    if (sheet.isSolved) game.play({ fill: game.state.answers.join("") });
    else this.onEdit({ saved, filledUp: sheet.isFull && !wasFull });
  }

  /** @param {string} letter */
  type(letter) {
    const { sheet, cursor } = this;
    this.edit(() => {
      const [{ cell }, before] = [cursor, sheet.textOf(cursor.cell)];
      if (this.rebus !== cell) {
        sheet.write(cell, letter, this.pencil);
        cursor.advance(Boolean(before));
      } else if (graphemes(before).length < LONGEST_REBUS) {
        sheet.write(cell, before + letter, this.pencil);
      }
    });
  }

  /** Backspace. */
  eraseBack() {
    const { sheet, cursor } = this;
    this.edit(() => {
      const { cell } = cursor;
      if (this.rebus === cell)
        return sheet.write(cell, graphemes(sheet.textOf(cell)).slice(0, -1).join(""), this.pencil);
      cursor.retreat(Boolean(sheet.textOf(cell)) && !sheet.isSettled(cell));
      sheet.write(cursor.cell, "");
    });
  }

  eraseHere() {
    this.edit(() => this.sheet.write(this.cursor.cell, ""));
  }

  toggleRebus() {
    const { cell } = this.cursor;
    this.rebus = this.rebus === cell ? null : cell;
    if (this.rebus === null && this.sheet.textOf(cell)) this.cursor.advance(false);
  }

  /** @param {number[]} cells */
  check(cells) {
    this.edit(() => {
      // A check beyond those that can be counted is free.
      if (this.game.play("check")?.code === "moved_on") return;
      for (const cell of cells) if (this.sheet.letters[cell]) this.sheet.checked.add(cell);
    });
  }

  /** @param {number[]} cells */
  reveal(cells) {
    this.edit(() => this.game.play({ reveal: cells.filter((cell) => !this.sheet.isSettled(cell)) }));
  }
}
