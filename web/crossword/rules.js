/** The rules of the crossword. Typing is no move: they hear only of checks, reveals and the finished grid. */
/** @import { Rules, Step } from "../shell/types.js" */
/** @import { Move, Puzzle, State } from "./types.js" */

/** @param {string} code */
const refuse = (code) => ({ refused: { code } });

/** @param {State} state @param {Partial<State>} change @param {unknown} feedback @returns {Step<State>} */
const accept = (state, change, feedback = null) => ({
  state: { ...state, ...change, begun: true },
  feedback,
});

/** @param {Puzzle} puzzle */
const openCells = ({ grid, given }) =>
  new Set(grid.flat().flatMap((answer, cell) => (answer === null || given?.includes(cell) ? [] : [cell])));

/** @param {State} state @param {number[]} cells @returns {Step<State>} */
function reveal(state, cells) {
  if (!cells.length) return refuse("no_cells");
  const revealed = new Set(state.revealed);
  for (const cell of cells) {
    if (!state.open.has(cell)) return refuse("no_letter");
    if (revealed.has(cell)) return refuse("revealed");
    revealed.add(cell);
  }
  const answers = cells.map((cell) => state.answers[cell]);
  return accept(state, { revealed, end: revealed.size === state.open.size ? "lost" : null }, answers);
}

/** @type {Rules<Puzzle, Move, State>} */
export const rules = {
  start: (puzzle) => ({
    answers: puzzle.grid.flat(),
    open: openCells(puzzle),
    revealed: new Set(),
    checks: 0,
    begun: false,
    end: null,
  }),

  play(state, move) {
    const { answers, open, checks, begun } = state;
    if (move === "begin") return begun ? refuse("begun") : accept(state, {});
    if (move === "check")
      return checks < open.size ? accept(state, { checks: checks + 1 }) : refuse("uncounted");
    if (move === "give_up") return accept(state, { end: "lost" });
    if ("reveal" in move) return reveal(state, move.reveal);
    return move.fill === answers.join("") ? accept(state, { end: "solved" }) : refuse("not_solved");
  },

  outcome(state) {
    if (!state.end) return null;
    return state.end === "solved"
      ? { score: hintsUsed(state), won: true }
      : { score: state.open.size + 1, won: false };
  },

  lostScore: (puzzle) => openCells(puzzle).size + 1,
};

/** @param {State} state */
export const hintsUsed = ({ checks, revealed, open }) => Math.min(checks + revealed.size, open.size);
