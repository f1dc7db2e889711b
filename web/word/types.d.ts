import type { Refusal } from "../shell/types.js";

export interface Puzzle {
  answer: string;
  /** The address of the guess list. */
  packed: string;
  length: number;
  guesses: number;
  keyboard: string[][];
  fold: Record<string, string>;
  capitals: Record<string, string>;
  direction: "ltr" | "rtl";
  /** Whether any row of letters may be guessed, for a game with no guess list. */
  any_guess?: boolean;
  digraphs?: string[];
  compose?: "hangul" | "indic" | "vietnamese";
  rewrite?: Record<string, string>;
  /** The forms that letters are shown in at the end of a word. */
  finals?: Record<string, string>;
  /** Whether accents that fold are never shown. */
  bare_capitals?: boolean;
  adopt_stats?: boolean;
  /** What `prepare` in writing.js makes of `digraphs`, `compose` and `rewrite`. */
  writing?: Writing;
  /** The guess list, once loaded; a saved game is restored without waiting for it. */
  words?: Set<string>;
}

export interface Row {
  letters: string[];
  marks: string;
  /** Where tiles take several keys, the mark of each key, and all the marks as one text. */
  parts?: Part[][];
  feedback?: string;
}

export interface State {
  puzzle: Puzzle;
  hard: boolean;
  answer: string[];
  rows: Row[];
}

/** How keys make a tile, in one script. Each is a module of compose/. */
export interface Composer {
  /** The tiles of a text in lower case. */
  split(text: string): string[];
  /** The keys that make a tile, in the order in which they are typed. */
  keys(tile: string): string[];
  /** Whether a word can have this tile: a lone jamo or sign is only on the way to one. */
  isWhole(tile: string): boolean;
  /** The row's text after a key. */
  press(tiles: string[], key: string): string;
  /** What Delete leaves of a tile. */
  erase(tile: string): string;
  /** What a screen reader is to call the keys that it can't read. */
  NAMES?: Record<string, string>;
}

/** What a game's writing changes in the plain rules, by which each grapheme is one tile and one key. */
export interface Writing {
  /** The tiles of a text in lower case, as they are written. */
  split(text: string): string[];
  /** The tiles after a key, whether or not they fit. */
  press(tiles: string[], key: string): string[];
  composer?: Composer;
  row?(letters: string[], answer: string[]): Row;
  /** How a guess fails hard mode. */
  breach?(last: Row, guess: string[]): Refusal | undefined;
}

/** A key of a guess, with its mark. */
export interface Part {
  key: string;
  mark: string;
}
