/** The rules of Sudoku. A wrong digit is legal and costs nothing. */
/** @import { Rules } from "../shell/types.js" */
/** @import { Move, Puzzle, State } from "./types.js" */

/** @param {Puzzle} puzzle */
export const sizeOf = ({ givens }) => Math.sqrt(givens.length);

/** With 0 for a blank. @param {string} grid */
export const digitsOf = (grid) => [...grid].map((digit) => Number(digit) || 0);

/** The move that puts a digit in a cell. @param {number} size @param {number} cell @param {number} digit */
export const entry = (size, cell, digit) =>
  (Math.floor(cell / size) + 1) * 100 + ((cell % size) + 1) * 10 + digit;

/** @param {State} state */
export const wrongCells = ({ puzzle, digits }) =>
  digits.flatMap((digit, cell) => (digit && digit !== Number(puzzle.solution[cell]) ? cell : []));

/** @type {Rules<Puzzle, Move, State>} */
export const rules = {
  start: (puzzle) => ({ puzzle, digits: digitsOf(puzzle.givens), wrong: [], helps: 0 }),

  play(state, move) {
    if (move === "hint") return { state: { ...state, helps: state.helps + 1 }, feedback: [] };
    if (move === "check") {
      const wrong = wrongCells(state);
      return { state: { ...state, wrong, helps: state.helps + 1 }, feedback: wrong };
    }
    if (!Number.isInteger(move) || move < 0) return { refused: { code: "malformed" } };
    const size = sizeOf(state.puzzle);
    const [row, column, digit] = [Math.floor(move / 100), Math.floor(move / 10) % 10, move % 10];
    if (!row || !column || Math.max(row, column, digit) > size) return { refused: { code: "out_of_range" } };
    const cell = (row - 1) * size + column - 1;
    if (state.puzzle.givens[cell] !== ".") return { refused: { code: "given" } };
    const wrong = state.wrong.filter((other) => other !== cell);
    return { state: { ...state, digits: state.digits.with(cell, digit), wrong }, feedback: [] };
  },

  outcome: ({ puzzle, digits, helps }) =>
    digits.join("") === puzzle.solution ? { score: helps, won: true } : null,
};
