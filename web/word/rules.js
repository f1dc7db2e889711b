/** The rules of Word. */
/** @import { Refusal, Rules } from "../shell/types.js" */
/** @import { Puzzle, Row, State } from "./types.js" */
import { folded, keysOf, written } from "./letters.js";

export { capital, graphemes } from "./letters.js";

/** The letters of a text, in lower case and folded. @param {Puzzle} puzzle @param {string} text */
export const spell = (puzzle, text) => written(puzzle, text).map((tile) => folded(puzzle, tile));

/**
 * G for the right place, Y for elsewhere, - for absent. Each letter of the answer marks one tile, right places first.
 * @param {string[]} guess @param {string[]} answer
 */
export function mark(guess, answer) {
  const spare = answer.filter((letter, place) => letter !== guess[place]);
  const marks = guess.map((letter, place) => {
    if (letter === answer[place]) return "G";
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "Y" : "-";
  });
  return marks.join("");
}

/**
 * The last row is enough to check: it obeyed all before it.
 * @param {Row} row @param {string[]} guess @returns {Refusal | undefined}
 */
function breachOfHardMode({ letters, marks }, guess) {
  const moved = letters.findIndex((letter, place) => marks[place] === "G" && guess[place] !== letter);
  if (moved >= 0) return { code: "hard_place", letter: letters[moved], place: moved + 1 };
  const revealed = letters.filter((_, place) => marks[place] !== "-");
  for (const letter of revealed) {
    const [copies, used] = [revealed, guess].map((word) => word.filter((other) => other === letter).length);
    if (used < copies) return { code: "hard_missing", letter, copies };
  }
}

/** @param {State} state @param {string[]} guess @returns {Refusal | undefined} */
function refusal({ puzzle, hard, answer, rows }, guess) {
  const word = guess.join("");
  const last = rows.at(-1);
  if (guess.length !== puzzle.length) return { code: "wrong_length" };
  const isLetter = (/** @type {string} */ letter) =>
    (puzzle.writing?.composer?.isWhole(letter) ?? true) &&
    keysOf(puzzle, letter).every((key) => puzzle.keyboard.flat().includes(key));
  if (!guess.every(isLetter)) return { code: "unknown_letter" };
  if (rows.some((row) => row.letters.join("") === word)) return { code: "repeated" };
  const listed = puzzle.any_guess || word === answer.join("") || (puzzle.words?.has(word) ?? true);
  if (!listed) return { code: "unknown_word" };
  return hard && last ? (puzzle.writing?.breach ?? breachOfHardMode)(last, guess) : undefined;
}

/** @type {Rules<Puzzle, string, State>} */
export const rules = {
  start: (puzzle, hard) => ({ puzzle, hard, answer: spell(puzzle, puzzle.answer), rows: [] }),

  play(state, guess) {
    const letters = spell(state.puzzle, guess);
    const refused = refusal(state, letters);
    if (refused) return { refused };
    const row = state.puzzle.writing?.row?.(letters, state.answer) ?? {
      letters,
      marks: mark(letters, state.answer),
    };
    return { state: { ...state, rows: [...state.rows, row] }, feedback: row.feedback ?? row.marks };
  },

  outcome({ puzzle, rows }) {
    if (/^G+$/.test(rows.at(-1)?.marks ?? "")) return { score: rows.length, won: true };
    return rows.length < puzzle.guesses ? null : { score: puzzle.guesses + 1, won: false };
  },

  lostScore: (puzzle) => puzzle.guesses + 1,
};

/** In a packed list, a digit says how much of the word before to repeat. @param {string} packed */
export function unpack(packed) {
  /** @type {Set<string>} */
  const words = new Set();
  // A digit counts code points, which are a string's own units unless some take two.
  const isWide = /[\ud800-\udfff]/.test(packed);
  const parts = packed.trim().split(/(\d)/);
  for (let at = 1, word = ""; at < parts.length; at += 2) {
    const shared = Number(parts[at]);
    word = (isWide ? [...word].slice(0, shared).join("") : word.slice(0, shared)) + parts[at + 1];
    words.add(word);
  }
  return words;
}
