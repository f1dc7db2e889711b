/** `adopt_stats`: takes over, once, the statistics that an earlier word game left at this address. It only reads them. */
/** @import { Carried } from "../shell/carried.js" */
/** @import { Day, Entry, Outcome } from "../shell/types.js" */
/** @import { Fork } from "./forks.js" */
/** @import { Puzzle } from "./types.js" */
import { calendarOf, loadCalendars } from "../shell/calendars.js";
import { CARRIED } from "../shell/carried.js";
import { addDays, today } from "../shell/days.js";
import { Game } from "../shell/game.js";
import { entryOf, record } from "../shell/log.js";
import { dayUrl, fetchJson } from "../shell/site.js";
import { read, write } from "../shell/storage.js";
import { readFork } from "./forks.js";
import { rules, spell } from "./rules.js";

/**
 * The earlier game's last, if it was this day's puzzle. A result has no moves, so it can't be sent to the boards.
 * @param {Fork["game"]} played @param {Day<Puzzle>} day @returns {Omit<Entry, "id"> | null}
 */
function progress(played, { puzzle, date }) {
  const plain = (/** @type {string} */ word) => spell(puzzle, word).join("");
  const answer = plain(puzzle.answer);
  if (!played || (played.date ?? date) !== date || plain(played.solution) !== answer) return null;
  // Forks take a word twice, and these rules don't, so a finished game is not replayed.
  const guesses = played.guesses.map(plain);
  const won = guesses.at(-1) === answer;
  if (won || guesses.length >= puzzle.guesses)
    return { moves: [], outcome: { score: won ? guesses.length : puzzle.guesses + 1, won }, onTime: true };
  const game = new Game(rules, puzzle);
  return game.replay([...new Set(guesses)]) || !game.moves.length ? null : { moves: game.moves };
}

/** The totals before their last game, which the log now counts. @param {Carried} totals @param {Outcome} outcome @param {string} date */
function before(totals, { score, won }, date) {
  const less = (count = 0) => Math.max(0, count - 1);
  const rest = won
    ? { scores: { ...totals.scores, [score]: less(totals.scores[score]) } }
    : { losses: less(totals.losses) };
  return { ...totals, ...rest, streak: less(totals.streak), last: addDays(date, -1) };
}

/** @param {string} slug @param {Fork} fork */
async function adoptInto(slug, fork) {
  const date = calendarOf(slug).current(today());
  /** @type {Day<Puzzle> | null} */
  const day = date && (await fetchJson(dayUrl(slug, date) + "puzzle.json"));
  if (!day?.puzzle.adopt_stats || read(CARRIED + slug)) return;

  const { digraphs, compose, rewrite } = day.puzzle;
  if (digraphs ?? compose ?? rewrite) await (await import("./writing.js")).prepare(day.puzzle);
  const game = progress(fork.game, day);
  const outcome = game?.outcome;
  write(CARRIED + slug, outcome ? before(fork.totals, outcome, day.date) : fork.totals);
  const entry = game && { id: day.id, time: Date.now(), ...game };
  const isNews = entry && (outcome || !entryOf(slug, day.date));
  // Even with nothing to add, this has the page draw its figures again.
  record(isNews ? { [`${slug}/${day.date}`]: entry } : {});
}

/** A game that can't be fetched is tried again on the next page. @param {string[]} games */
export async function adopt(games) {
  const fork = readFork((key) => localStorage.getItem(key), Date.now());
  if (!fork || !(await loadCalendars())) return;
  await Promise.allSettled(games.map((slug) => adoptInto(slug, fork)));
}
