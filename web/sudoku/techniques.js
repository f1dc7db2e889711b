/** A person's ways to solve, each of which yields every use that it has. Their twins are in games/src/sudoku/logic.rs. */
/** @import { Candidate, Marks, Shape, Step, Unit } from "./types.js" */

/** @typedef {(shape: Shape, marks: Marks) => Iterable<Step>} Technique */

/** @template Item @param {Item[]} items @param {number} count @returns {Item[][]} */
const choose = (items, count) =>
  count
    ? items.flatMap((item, at) => choose(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]))
    : [[]];

/** @param {number[][]} lists */
const union = (lists) => [...new Set(lists.flat())].sort((a, b) => a - b);

/** @param {number[]} list @param {number[]} others */
const except = (list, others) => list.filter((item) => !others.includes(item));

/** @param {Marks} marks @param {number[]} cells @param {number} digit */
const placesOf = (marks, cells, digit) => cells.filter((cell) => marks[cell].includes(digit));

/** @param {Marks} marks @param {number[]} cells @param {number[]} digits @returns {Candidate[]} */
const among = (marks, cells, digits) =>
  digits.flatMap((digit) =>
    placesOf(marks, cells, digit).map((cell) => /** @type {Candidate} */ ([cell, digit])),
  );

/**
 * Each `count` of the items that have only as many options between them, with those options.
 * @template Item @param {Item[]} items @param {number} count @param {(item: Item) => number[]} optionsOf
 * @returns {[Item[], number[]][]}
 */
function confined(items, count, optionsOf) {
  const few = items.filter((item) => optionsOf(item).length > 0 && optionsOf(item).length <= count);
  return choose(few, count).flatMap((chosen) => {
    const options = union(chosen.map(optionsOf));
    return options.length === count ? [[chosen, options]] : [];
  });
}

/** A step that rests on where some digits can go in an area. @param {number[]} area @param {number[]} cells @param {number[]} digits */
const byPlaces = (area, cells, digits) => ({
  area,
  cells,
  digits,
  /** @type {Step["needsGone"]} */
  needsGone: (cell, digit) => digits.includes(digit) && area.includes(cell) && !cells.includes(cell),
});

/** A step that rests on what some cells can hold. @param {number[]} area @param {number[]} cells @param {number[]} digits */
const byCells = (area, cells, digits) => ({
  area,
  cells,
  digits,
  /** @type {Step["needsGone"]} */
  needsGone: (cell) => cells.includes(cell),
});

/** @type {Technique} */
export function* lastCells({ units }, marks) {
  for (const { kind, cells: area } of units) {
    const cells = area.filter((cell) => marks[cell].length);
    if (cells.length !== 1) continue;
    const digits = marks[cells[0]];
    yield {
      technique: "last_cell",
      kind,
      ...byPlaces(area, cells, digits),
      fills: [cells[0], digits[0]],
      strikes: [],
    };
  }
}

/** @type {Technique} */
export function* hiddenSingles({ units, digits }, marks) {
  for (const { kind, cells: area } of units) {
    // Forcing chains look for these thousands of times, so the digits are counted in one pass.
    const counts = Array(digits.length + 1).fill(0);
    for (const cell of area) for (const digit of marks[cell]) counts[digit] += 1;
    for (const digit of digits) {
      if (counts[digit] !== 1) continue;
      const cells = placesOf(marks, area, digit);
      yield {
        technique: "hidden_single",
        kind,
        ...byPlaces(area, cells, [digit]),
        fills: [cells[0], digit],
        strikes: [],
      };
    }
  }
}

/** @type {Technique} */
export function* nakedSingles({ peers }, marks) {
  for (const [cell, digits] of marks.entries()) {
    if (digits.length !== 1) continue;
    yield {
      technique: "naked_single",
      ...byCells(peers[cell], [cell], digits),
      fills: [cell, digits[0]],
      strikes: [],
    };
  }
}

/** @type {Technique} */
export function* lockedCandidates({ units, digits }, marks) {
  for (const base of units) {
    for (const digit of digits) {
      const cells = placesOf(marks, base.cells, digit);
      const cover = units.find((unit) => unit !== base && cells.every((cell) => unit.cells.includes(cell)));
      if (!cells.length || !cover) continue;
      const [technique, kind] = base.kind === "box" ? ["pointing", cover.kind] : ["claiming", base.kind];
      const strikes = among(marks, except(cover.cells, cells), [digit]);
      yield { technique, kind, ...byPlaces(base.cells, cells, [digit]), strikes };
    }
  }
}

/** @param {number} count @param {string} name @returns {Technique} */
export const subsets = (count, name) =>
  function* ({ units, digits: all }, marks) {
    for (const { kind, cells: area } of units) {
      for (const [cells, digits] of confined(area, count, (cell) => marks[cell])) {
        const strikes = among(marks, except(area, cells), digits);
        yield { technique: "naked_" + name, kind, ...byCells(area, cells, digits), strikes };
      }
    }
    for (const { kind, cells: area } of units) {
      for (const [digits, cells] of confined(all, count, (digit) => placesOf(marks, area, digit))) {
        const strikes = among(marks, cells, except(all, digits));
        yield { technique: "hidden_" + name, kind, ...byPlaces(area, cells, digits), strikes };
      }
    }
  };

/** @param {number} count @param {string} technique @returns {Technique} */
export const fish = (count, technique) =>
  function* ({ units, digits }, marks) {
    for (const kind of /** @type {Unit["kind"][]} */ (["row", "column"])) {
      const lines = units.filter((unit) => unit.kind === kind).map(({ cells }) => cells);
      for (const digit of digits) {
        const crossings = (/** @type {number[]} */ line) =>
          placesOf(marks, line, digit).map((cell) => line.indexOf(cell));
        for (const [bases, places] of confined(lines, count, crossings)) {
          const [area, covers] = [bases.flat(), lines.flatMap((line) => places.map((place) => line[place]))];
          const strikes = among(marks, except(covers, area), [digit]);
          yield { technique, kind, ...byPlaces(area, placesOf(marks, area, digit), [digit]), strikes };
        }
      }
    }
  };

/** A pivot with `count` candidates sees XZ and YZ. @param {number} count @param {string} technique @returns {Technique} */
export const wings = (count, technique) =>
  function* ({ peers }, marks) {
    for (const [pivot, own] of marks.entries()) {
      if (own.length !== count) continue;
      const pairs = peers[pivot].filter((peer) => marks[peer].length === 2);
      for (const [left, right] of choose(pairs, 2)) {
        const digits = marks[left].filter((digit) => marks[right].includes(digit));
        if (digits.length !== 1 || `${union([own, digits])}` !== `${union([marks[left], marks[right]])}`)
          continue;
        const cells = [pivot, left, right];
        const holders = placesOf(marks, cells, digits[0]);
        const seen = peers[left].filter((cell) => holders.every((holder) => peers[holder].includes(cell)));
        yield { technique, ...byCells([], cells, digits), strikes: among(marks, seen, digits) };
      }
    }
  };
