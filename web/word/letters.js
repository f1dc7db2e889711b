/** From a text to tiles, and from a tile to what it shows. */
/** @import { Puzzle } from "./types.js" */
import { graphemes } from "../shell/graphemes.js";

export { graphemes };

/** The tiles of a text, in lower case and with their accents. @param {Puzzle} puzzle @param {string} text */
export function written({ capitals, writing }, text) {
  const lower = Object.entries(capitals)
    .reduce((result, [small, capital]) => result.replaceAll(capital, small), text.normalize())
    .toLowerCase();
  return (writing?.split ?? graphemes)(lower.normalize());
}

/** The letter that a written tile is marked as. @param {Puzzle} puzzle @param {string} tile */
export const folded = ({ fold, digraphs }, tile) =>
  (digraphs ? graphemes(tile) : [tile]).map((letter) => fold[letter] ?? letter).join("");

/** The keys that make a letter. @param {Puzzle} puzzle @param {string} letter */
export const keysOf = ({ writing }, letter) => writing?.composer?.keys(letter) ?? [letter];

/**
 * Never two letters for one. Georgian has no capitals: what Unicode gives for them is a style for headings.
 * @param {Puzzle} puzzle @param {string} letter
 */
export const capital = ({ capitals }, letter) =>
  capitals[letter] ??
  letter.replace(/[^ა-ჿ]/gu, (small) => {
    const large = small === "ß" ? "ẞ" : small.toUpperCase();
    return /\p{L}\p{M}*\p{L}/u.test(large) ? small : large;
  });

/** What each tile shows for a row of letters. @param {Puzzle} puzzle @param {string[]} letters */
export const faces = (puzzle, letters) =>
  letters.map((letter, place) =>
    capital(puzzle, (place === puzzle.length - 1 && puzzle.finals?.[letter]) || letter),
  );

/** What each tile shows for the answer. @param {Puzzle} puzzle */
export const revealed = (puzzle) =>
  written(puzzle, puzzle.answer).map((tile) =>
    capital(puzzle, puzzle.bare_capitals ? folded(puzzle, tile) : tile),
  );
