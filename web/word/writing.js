/** The rules of a game with digraphs, rewritten spellings, or tiles that take several keys. */
/** @import { Puzzle, Writing } from "./types.js" */
import { folded, graphemes, written } from "./letters.js";
import { byParts } from "./parts.js";

const COMPOSERS = {
  hangul: () => import("./compose/hangul.js"),
  indic: () => import("./compose/indic.js"),
  vietnamese: () => import("./compose/vietnamese.js"),
};

/** The longest digraph wins, from left to right. @param {Puzzle} puzzle @returns {Writing} */
function byDigraphs(puzzle) {
  const { digraphs = [], keyboard, length } = puzzle;
  const sizes = digraphs.map((digraph) => graphemes(digraph).length).sort((a, b) => b - a);
  return {
    split(text) {
      const [rest, tiles] = [graphemes(text), /** @type {string[]} */ ([])];
      while (rest.length) {
        const size = sizes.find((size) => digraphs.includes(folded(puzzle, rest.slice(0, size).join(""))));
        tiles.push(rest.splice(0, size ?? 1).join(""));
      }
      return tiles;
    },
    press(typed, key) {
      const tiles = written(puzzle, typed.join("") + key);
      // The l· of l·l waits on one tile for the rest.
      const begun = tiles.slice(-2).join("");
      const hasNoPlace = tiles.length > length || !keyboard.flat().includes(tiles.at(-1) ?? "");
      const waits = hasNoPlace && digraphs.some((digraph) => digraph.startsWith(begun));
      return waits ? [...tiles.slice(0, -2), begun] : tiles;
    },
  };
}

/** Gives a puzzle its `writing`, which the rules then follow. @param {Puzzle} puzzle */
export async function prepare(puzzle) {
  const writing = puzzle.compose ? byParts(puzzle, await COMPOSERS[puzzle.compose]()) : byDigraphs(puzzle);
  const rewrite = Object.entries(puzzle.rewrite ?? {});
  puzzle.writing = {
    ...writing,
    split: (text) =>
      writing.split(rewrite.reduce((text, [from, to]) => text.replaceAll(from, to).normalize(), text)),
  };
}
