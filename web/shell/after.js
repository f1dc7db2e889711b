/** What follows a finished daily game: the result, sharing, the boards, what to play next, the review and statistics. */
/** @import { Game } from "./game.js" */
/** @import { Day, Ending, Entry, Outcome, Summary } from "./types.js" */
import { calendarOf } from "./calendars.js";
import { mainFigures, scoreBars } from "./charts.js";
import { dayToCome, playCurrent, whatComes } from "./coming.js";
import { countdown } from "./countdown.js";
import { addDays, today } from "./days.js";
import { byId, h, reducedMotion, stylesheet } from "./dom.js";
import { report } from "./events.js";
import { entryOf } from "./log.js";
import { noteOn } from "./note.js";
import { addOtherGames, nextStep, soonListed } from "./others.js";
import { followRecord, ownStatistics } from "./own.js";
import { offer } from "./page.js";
import { reminderButton } from "./reminder-button.js";
import { scoreNamer } from "./scores.js";
import { shareButtons } from "./share.js";
import { dayUrl, listing, site } from "./site.js";
import { soon } from "./soon.js";
import { preference } from "./storage.js";
import { streakPanel } from "./streak.js";
import { strings } from "./strings.js";

const [t] = await Promise.all([strings("after"), stylesheet("shell/after.css")]);
const here = listing();

/**
 * The top of a result. Its heading takes the focus, so that a screen reader goes on from there.
 * @param {Summary} summary @param {string} title begins the shared text @param {string} url ends it
 */
export function verdict(summary, title, url) {
  const text = () =>
    [`${title} · ${summary.score}`, preference("words") ? summary.words : summary.picture, url]
      .filter(Boolean)
      .join("\n");
  const heading = h("h2", { tabindex: -1, "aria-describedby": "verdict-detail" }, summary.headline);
  return h(
    "div",
    { class: "verdict" },
    heading,
    h("p", { id: "verdict-detail" }, summary.detail),
    shareButtons(text, undefined, true, (method) => report("share", { method })),
  );
}

/** Brings a new result into view, leaving as much of the game on screen as fits. @param {HTMLElement} element */
export function reveal(element) {
  element.querySelector("h2")?.focus({ preventScroll: true });
  // Unlike scrollIntoView, this leaves alone any page that frames this one.
  const { top, bottom } = element.children[0].getBoundingClientRect();
  // The boards begin on the screen, so that they end within half of another.
  const room = element.querySelector(".place:not(:empty)") ? innerHeight / 3 : 88;
  const hidden = Math.min(bottom + room - innerHeight, top - innerHeight / 4);
  if (hidden > 0) scrollBy({ top: hidden, behavior: reducedMotion() ? "auto" : "smooth" });
}

/** For a game whose moves are gone or no longer fit the puzzle. @param {Outcome} outcome */
async function plainSummary(outcome) {
  const score = (await scoreNamer(here))(outcome);
  return { headline: t("finished"), detail: score, score, picture: "", words: "" };
}

/** @param {string} date */
function nextPuzzle(date) {
  const element = h("p", { class: "upcoming" });
  const calendar = calendarOf(here.game);
  const offerCurrent = () =>
    element.replaceChildren(h("a", { href: `${site.root}${here.game}/` }, playCurrent(calendar)));
  const [current, next] = [calendar.current(today()), calendar.next(today())];
  if (current && date < current && !entryOf(here.game, current)?.outcome) {
    offerCurrent();
  } else if (next) {
    const day = next > addDays(today(), 1) ? " · " + dayToCome(next) : "";
    element.append(t("next_in"), " ", countdown(next, offerCurrent), day);
  } else if (current && !calendar.daily) {
    element.append(whatComes(calendar));
  }
  return element;
}

/** @param {Entry} entry */
function statisticsPanel(entry) {
  const calendar = calendarOf(here.game);
  const record = h("div", { class: "record" });
  function draw() {
    const stats = ownStatistics(here);
    record.replaceChildren(
      mainFigures(stats),
      entry.onTime ? "" : h("p", { class: "muted" }, t("archive_play")),
      stats.played > 1 ? scoreBars(stats, here, entry.outcome) : "",
    );
  }
  draw();
  followRecord(record, draw);
  return h(
    "section",
    {},
    h("h3", {}, t("your_record")),
    record,
    h(
      "div",
      { class: "actions" },
      h("a", { class: "button", href: `${site.root}${here.game}/archive/` }, t("archive")),
      reminderButton(t(calendar.daily ? "reminder" : "remind_me")),
    ),
  );
}

/**
 * @template Puzzle, Move, State
 * @param {{day: Day<Puzzle>, entry: Entry, game: Game<Puzzle, Move, State>, ending: Ending<Puzzle, Move, State>,
 *   fresh: boolean}} result `fresh` if it was finished just now, in this tab
 */
export async function showAfter({ day, entry, game, ending, fresh }) {
  const summary = game.outcome
    ? ending.summary(game)
    : await plainSummary(/** @type {Outcome} */ (entry.outcome));
  const top = verdict(summary, `${here.title} ${day.number}`, dayUrl(here.game, day.date));
  const next = h("div", { class: "next-step" });
  const habit = entry.onTime && streakPanel(here);
  const onward = h("div", { class: "what-next" }, next, habit, nextPuzzle(day.date));
  nextStep().then((step) => next.append(step));
  const [review, others, places] = [
    h("section", { class: "review" }),
    h("section"),
    h("div", { class: "places" }),
  ];
  // What a plugin adds is waited for, or it would push down a button that the player is about to tap.
  const offered = soon(offer("after", places, { game: here.game, date: day.date, entry }));
  await Promise.all([game.outcome && ending.review?.(review, game), soonListed(), offered]);

  const after = byId("after");
  after.replaceChildren(top, places, onward, noteOn(day), review, statisticsPanel(entry), others);
  after.hidden = false;
  if (fresh) reveal(after);
  // With no network another kind's strings may be missing, and the result is complete without them.
  addOtherGames(others).catch(() => {});
}
