export interface Question {
  /** May be empty beside a picture or a sound. */
  prompt: string;
  answers: string[];
  cue?: string;
  /** Without them, the answer is typed. */
  choices?: string[];
  gloss?: string;
  note?: string;
  /** `../media/HASH.ext`. */
  picture?: string;
  /** `../media/HASH.ext`. */
  audio?: string;
  /** Describes the picture or the sound. */
  alt?: string;
  /** Tells apart questions that have one prompt. */
  variant?: string;
}

export interface Puzzle {
  questions: Question[];
  accents?: string[];
  ask?: string;
  reveal?: string;
  prompt_language?: string;
}

export type Verdict = "right" | "accent" | "wrong";

export interface State {
  questions: Question[];
  verdicts: Verdict[];
}
