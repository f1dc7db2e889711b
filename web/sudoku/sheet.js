/** The player's work on a grid: digits, which are moves, and pencil marks and what can be undone, which are not. */
/** @import { Contents, Marks, SudokuGame } from "./types.js" */
import { notice } from "../shell/dom.js";
import { draftsIn } from "../shell/drafts.js";
import { site } from "../shell/site.js";
import { t } from "../shell/strings.js";
import { entry, sizeOf } from "./rules.js";
import { candidatesOf, shapeOf } from "./shape.js";

const drafts = draftsIn("sudoku:drafts", 12);
/** The steps that can be undone. */
const UNDOS = 300;
/** After so many, checks and hints are not counted, so that no game grows too long to send. */
const MOST_HELPS = 999;

/** @param {any} value @param {(item: any) => boolean} test */
const isListOf = (value, test) => Array.isArray(value) && value.every(test);
/** @param {unknown} value */
const isMarks = (value) => isListOf(value, Number.isInteger);
/** @param {any} step */
const isStep = (step) => isListOf(step, (contents) => isMarks(contents?.[2])) && step.length > 0;

export class Sheet {
  /** @param {SudokuGame} game @param {() => void} onChange called when marks change, here or in another tab */
  constructor(game, onChange) {
    this.game = game;
    this.shape = shapeOf(sizeOf(game.puzzle));
    this.onChange = onChange;
    // With the givens, so that a corrected puzzle starts clean.
    this.key = game.url.slice(site.root.length) + game.puzzle.givens;
    drafts.watch(onChange);
  }

  /**
   * Read anew each time, since another tab may have written. Each step of `undo` is what its cells held before.
   * @private @returns {{marks: Marks, undo: Contents[][]}}
   */
  get draft() {
    const { marks, undo } = drafts.find(this.key) ?? {};
    return { marks: isListOf(marks, isMarks) ? marks : [], undo: isListOf(undo, isStep) ? undo : [] };
  }

  get candidates() {
    return candidatesOf(this.shape, this.game.state.digits);
  }

  /** A mark that a digit rules out is only hidden, so that mending a slip of the finger brings it back. */
  get marks() {
    const { marks } = this.draft;
    return this.candidates.map((digits, cell) => digits.filter((digit) => marks[cell]?.includes(digit)));
  }

  /** Every cell, with its hidden marks too. @returns {Contents[]} */
  get contents() {
    const { marks } = this.draft;
    return this.game.state.digits.map((digit, cell) => [cell, digit, marks[cell] ?? []]);
  }

  /** Makes one step that can be undone. At most one of its digits may be new. @param {Contents[]} step */
  change(step) {
    const { contents, draft } = this;
    const changes = step.filter((next) => `${next}` !== `${contents[next[0]]}`);
    const before = changes.map(([cell]) => contents[cell]);
    if (changes.length) this.apply(changes, [...draft.undo, before].slice(-UNDOS));
  }

  /** Takes back a step, and gives its first cell. */
  undo() {
    const { undo } = this.draft;
    const step = undo.pop();
    if (step) this.apply(step, undo);
    return step?.[0][0];
  }

  /** Counts a check or a hint, unless one has been paid for since the last digit. @param {"check" | "hint"} help */
  ask(help) {
    const { moves, state } = this.game;
    const isPaid = moves.lastIndexOf(help) > moves.findLastIndex(Number.isInteger);
    if (!isPaid && state.helps < MOST_HELPS) this.game.play(help);
  }

  /** @private @param {Contents[]} step @param {Contents[][]} undo */
  apply(step, undo) {
    const { game } = this;
    if (game.catchUp() || game.outcome) return;
    const marks = this.contents.map(([cell, , own]) => step.find(([at]) => at === cell)?.[2] ?? own);
    if (!drafts.save(this.key, { marks, undo })) notice("storage", t("not_saved"));

    const entered = step.find(([cell, digit]) => digit !== game.state.digits[cell]);
    if (!entered) return this.onChange();
    const [cell, digit] = entered;
    const blank = entry(this.shape.size, cell, 0);
    // Only a cell's latest move is kept, so that the messiest game is as short as the neatest.
    game.replay(game.moves.filter((move) => typeof move !== "number" || move - (move % 10) !== blank));
    game.play(blank + digit);
    if (game.outcome) drafts.discard(this.key);
  }
}
