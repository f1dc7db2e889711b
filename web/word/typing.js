/** The row that is being typed: its tiles as they are written, accents included. */
/** @import { Puzzle } from "./types.js" */
import { folded, keysOf, written } from "./letters.js";

/**
 * The row after a key, or as it was if that doesn't fit. The whole row is spelled again, because a key may join the
 * letter before it, or take a part of that letter away.
 * @param {Puzzle} puzzle @param {string[]} typed @param {string} key
 */
function withKey(puzzle, typed, key) {
  const tiles = puzzle.writing?.press(typed, key) ?? written(puzzle, typed.join("") + key);
  const keys = tiles.flatMap((tile) => keysOf(puzzle, folded(puzzle, tile)));
  const begins = (/** @type {string} */ part) => puzzle.keyboard.flat().some((key) => key.startsWith(part));
  return tiles.length <= puzzle.length && keys.every(begins) ? tiles : typed;
}

/**
 * A digraph goes in whole, or on a full row the h of ch would make th of a last t.
 * @param {Puzzle} puzzle @param {string[]} typed @param {string} text
 */
export function withText(puzzle, typed, text) {
  const keys = puzzle.digraphs?.includes(text) ? [text] : [...text.normalize()];
  return keys.reduce((typed, key) => withKey(puzzle, typed, key), typed);
}

/** The row after Delete. @param {Puzzle} puzzle @param {string[]} typed */
export function erased(puzzle, typed) {
  const left = puzzle.writing?.composer?.erase(typed.at(-1) ?? "") ?? "";
  return written(puzzle, typed.slice(0, -1).join("") + left);
}

/**
 * Whether a keydown types into the row. Alt alone is for the browser, unless it makes a letter as on a Mac; Windows
 * reports AltGr as Ctrl with Alt.
 * @param {Puzzle} puzzle @param {string} key @param {KeyboardEvent} event
 */
export const isTyping = (puzzle, key, { altKey, ctrlKey }) =>
  /^[^ -~]+$/.test(key) ||
  (altKey === ctrlKey &&
    (/^[a-z]$/i.test(key) || (key.length === 1 && puzzle.keyboard.flat().join("").includes(key))));
