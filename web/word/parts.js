/** The rules of a game whose tiles take several keys. Each key is marked, and a tile by the best of its keys. */
/** @import { Refusal } from "../shell/types.js" */
/** @import { Composer, Part, Puzzle, Row, Writing } from "./types.js" */
import { written } from "./letters.js";

/** Takes a copy of `key` out of `keys`, if there is one. @param {string[]} keys @param {string} key */
const claim = (keys, key) => keys.includes(key) && keys.splice(keys.indexOf(key), 1);

/** A key is right if the answer has it in that tile. @param {string[][]} guess @param {string[][]} answer */
function markKeys(guess, answer) {
  const parts = guess.map((keys, place) =>
    keys.map((key) => ({ key, mark: claim(answer[place], key) ? "G" : "-" })),
  );
  const spare = answer.flat();
  for (const part of parts.flat()) if (part.mark === "-" && claim(spare, part.key)) part.mark = "Y";
  return parts;
}

/** The first of `needed` that `keys` have too few of. @param {Part[]} needed @param {string[]} keys */
function lacking(needed, keys) {
  for (const { key } of needed) {
    const copies = needed.filter((part) => part.key === key).length;
    if (keys.filter((other) => other === key).length < copies) return { letter: key, copies };
  }
}

/** @param {Puzzle} puzzle @param {Composer} composer @returns {Writing} */
export function byParts(puzzle, composer) {
  return {
    composer,
    split: composer.split,
    press: (typed, key) => written(puzzle, composer.press(typed, key)),

    /** P is for a tile that is partly right. */
    row(letters, answer) {
      const parts = markKeys(letters.map(composer.keys), answer.map(composer.keys));
      const own = parts.map((tile) => tile.map(({ mark }) => mark).join(""));
      const best = (/** @type {string} */ marks) =>
        marks.includes("G") ? "P" : marks.includes("Y") ? "Y" : "-";
      const marks = own
        .map((marks, place) => (letters[place] === answer[place] ? "G" : best(marks)))
        .join("");
      return { letters, marks, parts, feedback: [marks, ...own].join(" ") };
    },

    /** @returns {Refusal | undefined} */
    breach({ letters, marks, parts = [] }, guess) {
      for (const [index, letter] of letters.entries()) {
        const right = parts[index].filter(({ mark }) => mark === "G");
        const isLost = marks[index] === "G" && guess[index] !== letter;
        const lost = isLost ? letter : lacking(right, composer.keys(guess[index]))?.letter;
        if (lost) return { code: "hard_place", letter: lost, place: index + 1 };
      }
      const missing = lacking(
        parts.flat().filter(({ mark }) => mark !== "-"),
        guess.flatMap(composer.keys),
      );
      return missing && { code: "hard_missing", ...missing };
    },
  };
}
