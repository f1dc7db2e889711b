/** Solving as a person does, for hints. */
/** @import { Technique } from "./techniques.js" */
/** @import { Candidate, Marks, Shape, Step } from "./types.js" */
import { candidatesOf } from "./shape.js";
import {
  fish,
  hiddenSingles,
  lastCells,
  lockedCandidates,
  nakedSingles,
  subsets,
  wings,
} from "./techniques.js";

/** Each with its grade, easiest first. @type {[number, Technique][]} */
const TECHNIQUES = [
  [1, lastCells],
  [1, hiddenSingles],
  [2, nakedSingles],
  [3, lockedCandidates],
  [4, subsets(2, "pair")],
  [4, subsets(3, "triple")],
  [5, fish(2, "x_wing")],
  [5, wings(2, "xy_wing")],
  [5, wings(3, "xyz_wing")],
  [5, fish(3, "swordfish")],
  [5, shortestChain],
];

/** @param {Marks} marks @param {Candidate[]} strikes */
export const without = (marks, strikes) =>
  marks.map((digits, cell) =>
    digits.filter((digit) => !strikes.some(([at, gone]) => at === cell && gone === digit)),
  );

/**
 * The singles that follow from supposing a candidate, if they reach a contradiction in fewer than `most`.
 * @param {Shape} shape @param {Marks} start @param {Candidate} supposed @param {number} most
 */
function refute(shape, start, supposed, most) {
  const marks = [...start];
  const isOpen = start.map((digits) => digits.length > 0);
  /** Whether each open cell of a unit has a digit, and each missing digit a cell. @param {{cells: number[]}} unit */
  function canBeFilled({ cells }) {
    let [unmatched, seen] = [0, 0];
    for (const cell of cells) {
      if (isOpen[cell] && !marks[cell].length) return false;
      unmatched += Number(isOpen[cell]);
      for (const digit of marks[cell]) {
        if (!(seen & (1 << digit))) unmatched -= 1;
        seen |= 1 << digit;
      }
    }
    return unmatched <= 0;
  }
  const forced = [supposed];
  while (forced.length < most) {
    const [cell, digit] = forced[forced.length - 1];
    [marks[cell], isOpen[cell]] = [[], false];
    for (const peer of shape.peers[cell])
      if (marks[peer].includes(digit)) marks[peer] = marks[peer].filter((other) => other !== digit);
    if (!shape.units.every(canBeFilled)) return forced;
    const [naked] = nakedSingles(shape, marks);
    const [single] = naked ? [naked] : hiddenSingles(shape, marks);
    if (!single?.fills) break;
    forced.push(single.fills);
  }
  return undefined;
}

/** @type {Technique} */
function shortestChain(shape, marks) {
  /** @type {Candidate[] | undefined} */
  let forced;
  // Nearly every puzzle has a short one, which spares following the long ones to their ends.
  for (const most of [6, 12, Infinity]) {
    for (const [cell, digits] of marks.entries())
      for (const digit of digits)
        forced = refute(shape, marks, [cell, digit], forced?.length ?? most) ?? forced;
    if (!forced) continue;
    const [[cell, digit]] = forced;
    const area = forced.map(([at]) => at);
    return [
      {
        technique: "chain",
        digits: [digit],
        cells: [cell],
        area,
        forced,
        strikes: [forced[0]],
        needsGone: () => true,
      },
    ];
  }
  return [];
}

/** The easiest step that gets anywhere. @param {Shape} shape @param {Marks} marks */
function nextStep(shape, marks) {
  for (const [grade, technique] of TECHNIQUES)
    for (const step of technique(shape, marks))
      if (step.fills || step.strikes.length) return { ...step, grade };
  return undefined;
}

/**
 * Every step from a grid with no wrong digit, until it is solved or the techniques fall short.
 * @param {Shape} shape @param {number[]} digits
 */
export function* stepsFrom(shape, digits) {
  let marks = candidatesOf(shape, digits);
  for (let step; (step = nextStep(shape, marks));) {
    yield step;
    marks = without(marks, step.strikes);
    if (!step.fills) continue;
    const [cell, digit] = step.fills;
    marks = without(
      marks,
      shape.peers[cell].map((peer) => [peer, digit]),
    ).with(cell, []);
  }
}

/**
 * The steps that lead to the next digit, less those that it doesn't rest on. The last one fills a cell.
 * @param {Shape} shape @param {number[]} digits @returns {Step[]}
 */
export function nextDigit(shape, digits) {
  /** @type {Step[]} */
  const taken = [];
  for (const step of stepsFrom(shape, digits)) {
    if (!step.fills) {
      taken.unshift(step);
      continue;
    }
    /** @type {Step[]} */
    const needed = [step];
    for (const earlier of taken)
      if (earlier.strikes.some((gone) => needed.some((later) => later.needsGone(...gone))))
        needed.unshift(earlier);
    return needed;
  }
  return [];
}
