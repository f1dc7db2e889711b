/** The rules of Fours. A move is four places in the puzzle's tiles. */
/** @import { Rules } from "../shell/types.js" */

/** @typedef {{title: string, words: string[], level: number}} Group */
/** @typedef {{tiles: string[], groups: Group[]}} Puzzle */
/** @typedef {{verdict: "right", group: number} | {verdict: "one_away" | "wrong"}} Feedback */
/**
 * @typedef {object} State
 * @property {number[]} owners each tile's group
 * @property {number[]} found groups, in the order in which they were found
 * @property {number[][]} mistakes
 */

/** The words in a group, and the groups in a puzzle. */
export const FOUR = 4;
export const LAST_MISTAKE = 4;

/** @type {Rules<Puzzle, number[], State>} */
export const rules = {
  start: ({ tiles, groups }) => ({
    owners: tiles.map((tile) => groups.findIndex(({ words }) => words.includes(tile))),
    found: [],
    mistakes: [],
  }),

  play(state, guess) {
    const { owners, found, mistakes } = state;
    const places = new Set(guess.filter((place) => Number.isInteger(place) && place in owners));
    if (guess.length !== FOUR || places.size !== FOUR) return { refused: { code: "not_four" } };
    const groups = guess.map((place) => owners[place]);
    if (groups.some((group) => found.includes(group))) return { refused: { code: "already_found" } };
    if (mistakes.some((tried) => tried.every((place) => places.has(place))))
      return { refused: { code: "repeated" } };

    const most = Math.max(...groups.map((group) => groups.filter((other) => other === group).length));
    if (most === FOUR) {
      const [group] = groups;
      return { state: { ...state, found: [...found, group] }, feedback: { verdict: "right", group } };
    }
    const verdict = most === FOUR - 1 ? "one_away" : "wrong";
    return { state: { ...state, mistakes: [...mistakes, guess] }, feedback: { verdict } };
  },

  outcome({ found, mistakes }) {
    const won = found.length === FOUR;
    return won || mistakes.length === LAST_MISTAKE ? { score: mistakes.length, won } : null;
  },

  lostScore: () => LAST_MISTAKE,
};
