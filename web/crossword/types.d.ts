import type { Game } from "../shell/game.js";

export type Direction = "across" | "down";

export interface Clue {
  number: number;
  row: number;
  column: number;
  /** In cells. */
  length: number;
  /** Empty for the later part of a linked answer. */
  text: string;
  parts?: { text: string; emphasis?: boolean }[];
  enumeration?: string;
  links?: { direction: Direction; number: number }[];
}

/** A cell is named by its index, counted along the rows. */
export interface Puzzle {
  grid: (string | null)[][];
  clues: Record<Direction, Clue[]>;
  title?: string;
  byline?: string;
  copyright?: string;
  notes?: string;
  circles?: number[];
  shaded?: number[];
  given?: number[];
  voids?: number[];
  bars?: { right?: number[]; below?: number[] };
  alphabet?: string[];
  rtl?: boolean;
}

export type Move = "begin" | "check" | "give_up" | { reveal: number[] } | { fill: string };

export interface State {
  /** Each cell's answer. */
  answers: (string | null)[];
  /** The cells that are the player's to fill. */
  open: Set<number>;
  revealed: Set<number>;
  checks: number;
  begun: boolean;
  end: "solved" | "lost" | null;
}

export type CrosswordGame = Game<Puzzle, Move, State>;

/** A clue with its place in the grid. */
export interface Entry extends Clue {
  direction: Direction;
  cells: number[];
  linked: Entry[];
}

export interface Layout {
  width: number;
  height: number;
  /** Across, then down. */
  entries: Entry[];
  /** The entries through each cell, or null where there is no letter. */
  cells: (Partial<Record<Direction, Entry>> | null)[];
}
