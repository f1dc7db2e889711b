/** What the studio's routes give and take. Dates are written 2027-03-01. */

export type { Child } from "../web/shell/dom.js";

export type Cells = Record<string, string>;
export type Values = Record<string, any>;

export interface Finding {
  severity: "error" | "warning";
  cause: string;
  fix: string;
  game?: string | null;
  file?: string | null;
  line?: number | null;
  entry?: string | null;
  date?: string | null;
}

export interface Column {
  name: string;
  role: "name" | "variant" | "answers" | "choices" | "picture" | "sound" | "unit" | "remark";
  required: boolean;
}

export interface Option {
  key: string;
  type: "boolean" | "number" | "text" | "date" | "list" | "table";
  default: any;
  choices: any[];
}

export interface GameSummary {
  game: string;
  kind: string;
  title: string;
  description: string;
}

export interface Game extends GameSummary {
  language: string;
  start: string;
  end: string | null;
  first_open_day: string;
  has_list: boolean;

  columns: Column[];
  written: { extensions: string[]; most_rows: number | null } | null;
  options: Option[];
  periods: { from: string; values: Values }[];
}

export interface Page {
  page: string;
  title: string;
  text: string;
}

export interface Site {
  revision: string;
  begun: boolean;
  hosted: boolean;
  folder: string;
  address: string | null;
  today: string;
  games: Game[];
  icons: string[];
  values: Values;
  pages: Page[];
  problems: Finding[];
  trouble: string | null;
}

export interface Checkup {
  findings: Finding[];
  lists: Record<string, { entries: number; repeats_from: string | null }>;
}

export interface Day {
  date: string;
  number: number | null;
  summary: string;
  entries: string[];
  headline: string;
  byline: string;
  note: string;
  released: boolean;
  locked: boolean;
  pinned: boolean;
  vetoed: boolean;
  written: boolean;
  skipped: boolean;
  rows: Cells[];
}

export interface Entry {
  name: string;
  cells: Cells;
  from: string;
  file: string;
  line: number | null;
}

export interface Entries {
  total: number;
  entries: Entry[];
  units: Record<string, number>;
}

export interface Report {
  read: string;
  count: number;
  first: Cells[];
  notes: { text: string; lines: number[] }[];
  skipped: Finding[];
}

export interface Layout {
  kind: string;
  format: string;
  sheets: string[];
  sheet: string | null;
  has_header: boolean;
  columns: { number: number; heading: string; cells: string[]; used_as: string | null }[];
}

export interface ChangedDay {
  date: string;
  difference: "added" | "removed" | "puzzle" | "wording" | "number";
  released: boolean;
}

export interface Effect {
  games: { game: string; days: ChangedDay[] }[];
  horizon: string;
  /** False if the site had errors, and so no days. */
  compared: boolean;
  needs_confirmation: boolean;
  files: string[];
  report: Report | null;
  added: {
    from: string;
    new: string[];
    returned: string[];
    corrected: string[];
    retired: string[];
    skipped: number;
  } | null;
  vetoed: { struck: string; stand_in: string } | null;
  warnings: Finding[];
}

export interface ChangeRecord {
  number: number;
  when: string;
  action: string;
  game: string | null;
  date: string | null;
  subject: string | null;
  can_undo: boolean;
}

export interface Usage {
  players: number;
  returning: number;
  started?: number;
  finished?: number;
}

export interface UsageDay extends Usage {
  date: string;
  games: Record<string, Usage>;
}

/** One of the authoring code's edits, with the files that it names. */
export interface Change {
  edit: { action: string } & Values;
  files?: File[];
}

/** A list as it was brought: the file, any pictures and sounds, and how to read it. */
export interface Source {
  list: { file: { name: string; hints: Values } };
  files: File[];
  kind?: string;
}

/** A part of a form. */
export interface Control<Value> {
  element: HTMLElement;
  read(): Value;
}

export type Screen = (query: URLSearchParams) => HTMLElement | Promise<HTMLElement>;
