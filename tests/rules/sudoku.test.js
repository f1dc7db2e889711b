import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../../web/shell/days.js";
import { digitsOf, entry, rules, sizeOf } from "../../web/sudoku/rules.js";
import { candidatesOf, shapeOf } from "../../web/sudoku/shape.js";
import { nextDigit, stepsFrom, without } from "../../web/sudoku/solver.js";
import { makeSite } from "../browser/harness/site.js";
import { assertAgreement, seeded } from "./harness.js";

/** From qqwing's expert level. Each needs a forcing chain, and the first a hidden triple, which is rare. */
const CHAINED = [
  "..4.6......813...43.....7.6.5.31..2..12.....78.37.4.5.....4.1..........55.1...4..",
  "......6....1.3..4...2.....7.....67...7851...3...2...5...475..3..3..6.4.....3..825",
  "..6..1.87...8.3.1.......4.96.8.79.3.3.........493..1.....7....8....64........274.",
  ".....9...74....1.96..4...2.4...82....8.91.....6...3...3.....2.8291..4........6...",
  ".9..5621...62.1.73.2......4.5....1....39......1..6..2..3.5.7........94........53.",
  "2........89.7.......4..31.....8.2.1.1.9.......8...5.9..5...7......38..79.1....2.3",
  ".9..21...6.3.........8....4..1..2......14.2.32..6.7.....4....8..2..8....9.64.31..",
];

const START = "2026-01-05";
const dates = Array.from({ length: 56 }, (_, day) => addDays(START, day));
const GAMES = { four: "size = 4", six: "size = 6", nine: "", hard: "grades = [4, 4, 5, 5, 5, 5, 5]" };
const site = await makeSite({
  games: [],
  start: START,
  today: dates.at(-1),
  files: Object.fromEntries([
    ...Object.entries(GAMES).map(([game, keys]) => [
      `content/${game}/game.toml`,
      `kind = "sudoku"\ntitle = "${game}"\n${keys}\n`,
    ]),
    ...CHAINED.map((givens, day) => [`content/hard/puzzles/${dates[day]}.txt`, givens]),
  ]),
});
const puzzles = Object.keys(GAMES).flatMap((game) => dates.map((date) => site.day(game, date).puzzle));

test("the browser and Rust replay 1,000 games of Sudoku alike", () => {
  const { below, pick, shuffled } = seeded(20);
  const games = Array.from({ length: 1000 }, () => {
    const puzzle = pick(puzzles);
    const size = sizeOf(puzzle);
    const blanks = digitsOf(puzzle.givens).flatMap((digit, cell) => (digit ? [] : cell));
    const any = () => entry(size, pick(blanks), below(size + 1));
    const wander = Array.from({ length: below(12) }, () => pick([any(), any(), "check", "hint"]));
    const rest = shuffled(blanks).map((cell) => entry(size, cell, Number(puzzle.solution[cell])));
    const odd = [below(1100), below(1100), -1, 111.5, "reveal", null, [111]];
    const moves = [...wander, ...pick([rest, rest, rest.slice(1), [...rest, "hint"], [pick(odd)]])];
    return { kind: "sudoku", puzzle, moves };
  });
  const endings = Object.keys(assertAgreement(rules, games)).sort();
  assert.deepEqual(endings, ["game_over", "given", "malformed", "out_of_range", "unfinished", "won"]);
});

test("the browser's solver finds Rust's solution and Rust's grade, and no step is unsound", () => {
  const used = new Set();
  for (const puzzle of puzzles) {
    const [digits, solution] = [puzzle.givens, puzzle.solution].map(digitsOf);
    const steps = [...stepsFrom(shapeOf(sizeOf(puzzle)), digits)];
    for (const { technique, fills, strikes } of steps) {
      used.add(technique);
      assert.ok(strikes.every(([cell, digit]) => solution[cell] !== digit));
      if (fills) digits[fills[0]] = fills[1];
    }
    const grade = Math.max(...steps.map((step) => step.grade));
    const chained = steps.some(({ forced }) => forced);
    const expected = { digits: solution, grade: puzzle.grade, chained: CHAINED.includes(puzzle.givens) };
    assert.deepEqual({ digits, grade, chained }, expected, puzzle.givens);
  }
  assert.equal(used.size, 14, `every technique, and these were used: ${[...used]}`);
});

test("from any right digits a hint reaches the next, by steps that leave a single", () => {
  const { pick } = seeded(21);
  const shape = shapeOf(9);
  let longest = 0;
  for (const puzzle of puzzles.filter(({ grade }) => grade > 3).filter((_, at) => at % 4 === 0)) {
    const [digits, solution] = [puzzle.givens, puzzle.solution].map(digitsOf);
    for (let turn = 1; digits.includes(0); turn += 1) {
      const steps = nextDigit(shape, digits);
      longest = Math.max(longest, steps.length);
      const { technique, area, fills } = steps.at(-1);
      const strikes = steps.flatMap((step) => step.strikes);
      const marks = without(candidatesOf(shape, digits), strikes);
      const [cell, digit] = fills;
      assert.equal(digit, solution[cell]);
      if (technique === "naked_single") assert.deepEqual(marks[cell], [digit]);
      else assert.equal(area.filter((at) => marks[at].includes(digit)).join(), String(cell));
      // A player also finds digits that the solver would come to later.
      const next = turn % 10 ? cell : pick(digits.flatMap((has, at) => (has ? [] : at)));
      digits[next] = solution[next];
    }
  }
  assert.ok(longest > 2);
});
