/** What the player has written in the grid. It is saved as a draft, beside the game's moves. */
/** @import { CrosswordGame } from "./types.js" */
import { draftsIn } from "../shell/drafts.js";
import { site } from "../shell/site.js";
import { graphemes } from "../shell/graphemes.js";

/** Only unfinished games have one. */
export const drafts = draftsIn("crossword:drafts", 60);

/** @param {unknown} value */
const listOf = (value) => (Array.isArray(value) ? value : []);

export class Sheet {
  /** @type {string[]} */
  letters = [];
  /** @type {Set<number>} */
  pencilled = new Set();
  /** Cells that have not changed since they were checked. @type {Set<number>} */
  checked = new Set();

  /** @param {CrosswordGame} game */
  constructor(game) {
    this.game = game;
    this.key = game.url.slice(site.root.length);
  }

  /** Gives where the cursor was. A game with no moves has been erased or amended since its draft was saved. */
  load() {
    const draft = this.game.moves.length ? drafts.find(this.key) : undefined;
    const letters = listOf(draft?.letters);
    this.letters = this.game.state.answers.map((_, cell) =>
      typeof letters[cell] === "string" ? letters[cell] : "",
    );
    this.pencilled = new Set(listOf(draft?.pencilled));
    this.checked = new Set(listOf(draft?.checked));
    return listOf(draft?.cursor);
  }

  /** @param {[number, string]} cursor */
  save(cursor) {
    const { key, letters, pencilled, checked } = this;
    return drafts.save(key, { letters, pencilled: [...pencilled], checked: [...checked], cursor });
  }

  /** A rebus may be given by its first letter, as in the papers. @param {number} cell */
  isRight(cell) {
    const answer = this.game.state.answers[cell] ?? "";
    return [answer, graphemes(answer)[0]].includes(this.letters[cell]);
  }

  /** @param {number} cell */
  markOf(cell) {
    const { open, revealed, end } = this.game.state;
    if (!open.has(cell)) return "given";
    if (revealed.has(cell)) return "revealed";
    if (end || !this.letters[cell]) return null;
    if (this.checked.has(cell)) return this.isRight(cell) ? "right" : "wrong";
    return this.pencilled.has(cell) ? "pencilled" : null;
  }

  /** Whether the player knows its answer for certain, and so can't change it. @param {number} cell */
  isSettled(cell) {
    return Boolean(this.game.outcome) || ["given", "revealed", "right"].includes(this.markOf(cell) ?? "");
  }

  /** @param {number} cell */
  textOf(cell) {
    return this.isSettled(cell) ? (this.game.state.answers[cell] ?? "") : this.letters[cell];
  }

  /** @param {number} cell @param {string} text */
  write(cell, text, inPencil = false) {
    if (this.isSettled(cell)) return;
    if (text !== this.letters[cell]) this.checked.delete(cell);
    this.letters[cell] = text;
    this.pencilled[text && inPencil ? "add" : "delete"](cell);
  }

  get isFull() {
    return [...this.game.state.open].every((cell) => this.textOf(cell));
  }

  get isSolved() {
    return [...this.game.state.open].every((cell) => this.isSettled(cell) || this.isRight(cell));
  }
}
