import type { Game } from "../shell/game.js";

export interface Puzzle {
  givens: string;
  solution: string;
  grade: number;
}

/** A number's digits are a row, a column and a digit: 357 puts a 7 in row 3, column 5, and 350 erases it. */
export type Move = number | "check" | "hint";

export interface State {
  puzzle: Puzzle;
  /** Along the rows, with 0 for a blank. */
  digits: number[];
  /** The cells that a check found wrong, and that have not changed since. */
  wrong: number[];
  /** Checks and hints. */
  helps: number;
}

export type SudokuGame = Game<Puzzle, Move, State>;

export interface Unit {
  kind: "box" | "row" | "column";
  cells: number[];
}

export interface Shape {
  size: number;
  /** From 1 to the size. */
  digits: number[];
  /** The boxes, then the rows, then the columns. */
  units: Unit[];
  /** For each cell, the others that share a unit with it. */
  peers: number[][];
}

/** For each cell, the digits that it may have or that are pencilled in it. */
export type Marks = number[][];

/** A cell and a digit. */
export type Candidate = [number, number];

/** One use of a technique. */
export interface Step {
  /** Also the key of its strings. */
  technique: string;
  /** The digits that it is about. */
  digits: number[];
  /** The cells of its pattern, and the wider area in which that is found. */
  cells: number[];
  area: number[];
  /** What that area is, where the explanation names it. */
  kind?: Unit["kind"];
  /** It fills a cell, or else strikes candidates. */
  fills?: Candidate;
  strikes: Candidate[];
  /** What a forcing chain supposes, and all that follows. */
  forced?: Candidate[];
  /** Whether the step would fail if this candidate had not been struck. */
  needsGone(cell: number, digit: number): boolean;
}

/** What a hint puts on the grid, in place of the player's own highlights and marks. */
export type Lesson = Pick<Step, "cells" | "area" | "strikes"> & { marks: Marks; digit?: number };

/** What a cell holds: its place, its digit and its pencil marks. */
export type Contents = [cell: number, digit: number, marks: number[]];
