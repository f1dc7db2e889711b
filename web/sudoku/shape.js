/** The rows, columns and boxes of a grid. */
/** @import { Marks, Shape, Unit } from "./types.js" */

/** @param {number} length */
const upTo = (length) => [...Array(length).keys()];

/** @param {number} size @returns {Shape} */
export function shapeOf(size) {
  const high = Math.floor(Math.sqrt(size));
  const cells = upTo(size * size);
  /** @param {Unit["kind"]} kind @param {(row: number, column: number) => number} place */
  const unitsOf = (kind, place) =>
    upTo(size).map((index) => ({
      kind,
      cells: cells.filter((cell) => place(Math.floor(cell / size), cell % size) === index),
    }));
  const units = [
    ...unitsOf("box", (row, column) => row - (row % high) + Math.floor((column * high) / size)),
    ...unitsOf("row", (row) => row),
    ...unitsOf("column", (_, column) => column),
  ];
  const peers = cells.map((cell) => {
    const seen = units.flatMap((unit) => (unit.cells.includes(cell) ? unit.cells : []));
    return [...new Set(seen)].filter((other) => other !== cell);
  });
  return { size, digits: upTo(size).map((index) => index + 1), units, peers };
}

/** For each blank, the digits that none of its peers has. @param {Shape} shape @param {number[]} digits @returns {Marks} */
export const candidatesOf = (shape, digits) =>
  shape.peers.map((peers, cell) =>
    digits[cell] ? [] : shape.digits.filter((digit) => !peers.some((peer) => digits[peer] === digit)),
  );
