import assert from "node:assert/strict";
import { test } from "node:test";
import { Cursor } from "../../web/crossword/cursor.js";
import { layOut } from "../../web/crossword/layout.js";
import { rules } from "../../web/crossword/rules.js";
import { assertAgreement, browserTranscript, seeded } from "./harness.js";

test("the browser and Rust replay 3,000 crosswords alike", () => {
  const { below, pick, shuffled } = seeded(20);
  const several = (most, make) => Array.from({ length: below(most + 1) }, make);
  const games = Array.from({ length: 3000 }, () => {
    const [width, height] = [2 + below(3), 1 + below(3)];
    const answer = () => pick([null, "A", "B", "Ñ", "ש", "HEART", "7"]);
    const grid = Array.from({ length: height }, () => Array.from({ length: width }, answer));
    grid[0][0] = "Z";
    const letters = grid.flat().flatMap((answer, cell) => (answer === null ? [] : [cell]));
    const given = letters.filter((cell) => cell && !below(6));
    const open = letters.filter((cell) => !given.includes(cell));
    const fill = grid.flat().join("");
    const help = () =>
      pick([
        "check",
        "check",
        { reveal: shuffled(open).slice(0, 1 + below(3)) },
        pick(["begin", { reveal: several(2, () => below(width * height + 2)) }]),
      ]);
    const end = pick([[{ fill }], [{ fill }], [{ fill }, "check"], [{ fill: fill + "A" }], ["give_up"], []]);
    const moves = [...several(1, () => "begin"), ...several(5, help), ...end];
    return { kind: "crossword", puzzle: { grid, given, clues: { across: [], down: [] } }, moves };
  });
  assert.deepEqual(Object.keys(assertAgreement(rules, games)).sort(), [
    ...["begun", "game_over", "lost", "no_cells", "no_letter", "not_solved", "revealed", "uncounted"],
    ...["unfinished", "won"],
  ]);
  for (const { puzzle } of games)
    assert.equal(
      rules.lostScore(puzzle),
      browserTranscript(rules, { puzzle, moves: ["give_up"] }).outcome.score,
    );
});

/** A ring of eight cells round a block, with the letters of `written`, and a hand that types in it. */
function ring(written, skips) {
  const clue = (number, row, column) => ({ number, row, column, length: 3, text: "" });
  const layout = layOut({
    grid: ["CAT", "O#E", "WIN"].map((row) => [...row].map((letter) => (letter === "#" ? null : letter))),
    clues: { across: [clue(1, 0, 0), clue(3, 2, 0)], down: [clue(1, 0, 0), clue(2, 0, 2)] },
  });
  const letters = [...written];
  const cursor = new Cursor(
    layout,
    (cell) => letters[cell] === ".",
    () => skips,
  );
  return {
    cursor,
    type(text) {
      for (const letter of text) {
        const wasFilled = letters[cursor.cell] !== ".";
        if (letter === "<") cursor.retreat(wasFilled);
        letters[cursor.cell] = letter === "<" ? "." : letter;
        if (letter !== "<") cursor.advance(wasFilled);
      }
      return `${letters.join("")} ${cursor.cell} ${cursor.direction}`;
    },
  };
}

for (const [name, written, skips, typed, expected] of [
  ["a full entry leads to the next", "....#....", true, "CAT", "CAT.#.... 6 across"],
  ["typing skips a filled cell", ".A..#....", true, "CT", "CAT.#.... 6 across"],
  ["or doesn't, by the setting", ".A..#....", false, "CO", "CO..#.... 2 across"],
  ["a finished entry is passed over", "....#.WIN", true, "CAT", "CAT.#.WIN 3 down"],
  ["respelling an entry skips nothing", "D.G.#....", true, "CAT", "CAT.#.... 6 across"],
  ["a full grid keeps the cursor at the entry's end", "DOGO#EWIN", true, "CAT", "CATO#EWIN 2 across"],
  [
    "Delete takes back what was typed, and not what was skipped",
    ".A..#....",
    true,
    "CT<<",
    ".A..#.... 0 across",
  ],
  ["Delete stops at the first cell", "C...#...N", true, "<<", "....#...N 0 across"],
]) {
  test(name, () => assert.equal(ring(written, skips).type(typed), expected));
}

test("an arrow turns if it can, leaps a block, and stops at the edge", () => {
  const { cursor } = ring("....#....", true);
  const arrows = [
    ["down", 1],
    ["down", 1],
    ["across", 1],
    ["across", 1],
    ["down", -1],
    ["across", -1],
  ];
  const path = arrows.map((arrow) => (cursor.arrow(...arrow), `${cursor.cell} ${cursor.direction}`));
  assert.deepEqual(path, ["0 down", "3 down", "5 down", "5 down", "2 down", "2 across"]);
});
