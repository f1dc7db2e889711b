import type { Game } from "./game.js";

export interface Outcome {
  score: number;
  won: boolean;
}

/** Why a move is illegal. `code` is the same as in the Rust rules, and is the key of its message. */
export interface Refusal {
  code: string;
  [detail: string]: string | number;
}

export type Step<State> = { state: State; feedback: unknown; refused?: undefined } | { refused: Refusal };

/** The browser's copy of a kind's rules. Free of DOM, so that Node can compare it with the Rust copy. */
export interface Rules<Puzzle, Move, State> {
  start(puzzle: Puzzle, hard: boolean): State;
  play(state: State, move: Move): Step<State>;
  outcome(state: State): Outcome | null;
  /** The stand-in score of a lost game, where low scores win and a game can be lost. */
  lostScore?(puzzle: Puzzle): number;
}

export interface View {
  /**
   * Shows the game as it stands. `moved` is true straight after the player's own move, which is the time to
   * animate and announce it; the result waits for a returned promise.
   */
  draw(moved: boolean): void | Promise<unknown>;
}

/** What is said of a finished game. None of it but `headline` and `detail` may give the solution away. */
export interface Summary {
  headline: string;
  detail: string;
  /** The score in the first line of a share: "4/6". */
  score: string;
  /** The rest of a share, as emoji and in words. */
  picture: string;
  words: string;
}

export interface Ending<Puzzle, Move, State> {
  summary(game: Game<Puzzle, Move, State>): Summary;
  review?(element: HTMLElement, game: Game<Puzzle, Move, State>): void | Promise<void>;
}

export interface Kind<Puzzle, Move, State> {
  rules: Rules<Puzzle, Move, State>;
  /** Loads what only some puzzles need, before `mount`. If it fails, the day counts as not fetched. */
  prepare?(puzzle: Puzzle): Promise<void>;
  mount(stage: HTMLElement, game: Game<Puzzle, Move, State>): View;
  /** Loads what only a finished game needs. */
  ending(): Promise<Ending<Puzzle, Move, State>>;
  /** Whether the player's "hard" preference applies. */
  hard?: boolean;
  /** Adds the kind's own controls to the settings dialog. */
  settings?(element: HTMLElement): void | Promise<void>;
}

/** A published puzzle.json. */
export interface Day<Puzzle> {
  game: string;
  date: string;
  number: number;
  id: string;
  /** Text. */
  headline?: string;
  byline?: string;
  /** The publisher's HTML, for the result only. */
  note?: string;
  puzzle: Puzzle;
}

/** A game's days, as games.json gives them. `start` and `end` alone make a daily game. */
export interface CalendarData {
  start: string;
  end?: string | null;
  first_number?: number;
  /** The weekdays on which it runs from each date on, as "Mon". Before the first, it runs on all. */
  weekdays?: Record<string, string[]>;
  /** Dates on which it runs whatever their weekday. */
  dates?: string[];
  /** The first and last day of each stretch in which it doesn't run at all. */
  skip?: [string, string][];
}

/** A game, as a page or games.json lists it. */
export interface Listing {
  game: string;
  kind: string;
  title: string;
  start: string;
  end: string | null;
  order: "low" | "high";
}

/** One of the games in games.json. A plain daily one has no calendar. */
export type ListedGame = Listing & { calendar?: CalendarData; last?: string | null };

/** One game on one date, in the log. */
export interface Entry {
  id: string;
  moves: unknown[];
  hard?: boolean;
  /** When the first and the latest move were made, in milliseconds since 1970. */
  begun?: number;
  time?: number;
  outcome?: Outcome;
  /** Finished while its date was open, so it counts towards a streak. */
  onTime?: boolean;
}

/** Entries by "GAME/DATE". */
export type Entries = Record<string, Entry>;

export interface Result {
  game: string;
  date: string;
  entry: Entry;
}

export type Place = "after" | "help" | "home" | "settings" | "stats";

/** The exports of FOLDER/plugin.js. A place's function is given an empty element of its own. */
export type Plugin = Partial<Record<Place, (element: HTMLElement, result?: Result) => unknown>> & {
  start?(): unknown;
  finished?(result: Result): unknown;
};

/** What a page and its plugins add to the settings dialog. */
export interface SettingsParts {
  pageSettings: ((element: HTMLElement) => unknown)[];
  offer(place: Place, parent: HTMLElement): unknown;
}

export type Translate = (key: string, values?: Record<string, string | number>) => string;
