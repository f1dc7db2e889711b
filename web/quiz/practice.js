/** Practice asks missed questions again. It reads the log and never writes to it. */
/** @import { Cards } from "./cards.js" */
/** @import { Puzzle } from "./types.js" */
/** @import { Day } from "../shell/types.js" */
import { calendarOf } from "../shell/calendars.js";
import { playCurrent } from "../shell/coming.js";
import { today } from "../shell/days.js";
import { byId, h, stylesheet } from "../shell/dom.js";
import { Game } from "../shell/game.js";
import { entryOf } from "../shell/log.js";
import { outcomesOf } from "../shell/outcomes.js";
import "../shell/page.js";
import { inTime, load as loadContent, whileLoading } from "../shell/requests.js";
import { dayUrl, fetchJson, listing, site } from "../shell/site.js";
import { read, write } from "../shell/storage.js";
import { longDate } from "../shell/strings.js";
import { afterAnswer, byDueDate } from "./cards.js";
import { listAnswers, t } from "./ending.js";
import { loadMedia } from "./media.js";
import { rules } from "./rules.js";
import { mount } from "./view.js";

const ROUND = 10;
/** How many days' puzzles one visit fetches, the latest first. */
const DAYS_AT_ONCE = 30;

const { game: slug } = listing();
const name = "practice:" + slug;

/**
 * `dates` are the days whose misses have been made into cards; `look` is how their puzzles were presented.
 * @returns {{version: number, dates: string[], cards: Cards, look: Partial<Puzzle>}}
 */
function load() {
  const deck = read(name);
  const sound =
    deck?.version === 1 &&
    Array.isArray(deck.dates) &&
    Object.values(deck.cards ?? [0]).every((card) => card?.due && card.question?.answers);
  return sound ? deck : { version: 1, dates: [], cards: {}, look: {} };
}

/** Makes cards of the misses in games finished since the last visit, imported ones too. */
async function collect() {
  const known = new Set(load().dates);
  const fresh = outcomesOf(slug)
    .filter(([date, entry]) => entry.outcome?.won === false && !known.has(date))
    .slice(-DAYS_AT_ONCE);
  /** @type {(Day<Puzzle> | null | false)[]} */
  const days = await Promise.all(
    fresh.map(([date]) => fetchJson(dayUrl(slug, date) + "puzzle.json").catch(() => false)),
  );
  const deck = load();
  fresh.forEach(([date], index) => {
    const day = days[index];
    if (day !== false) deck.dates.push(date);
    if (!day) return;
    // After a correction the answers are judged anew, so that a mended question is practised in its right form.
    const game = new Game(rules, day.puzzle);
    game.replay(entryOf(slug, date)?.moves.map(String) ?? []);
    const { questions, ...look } = day.puzzle;
    deck.look = look;
    game.state.verdicts.forEach((verdict, place) => {
      if (verdict !== "right") deck.cards = afterAnswer(deck.cards, questions[place], false, today());
    });
  });
  write(name, deck);
  return !days.includes(false);
}

/** What there is to do now that a round is over, or none is due. */
function outlook(complete = true) {
  const [first] = byDueDate(load().cards);
  const label = calendarOf(slug).daily ? t("daily") : playCurrent(calendarOf(slug));
  const daily = h("a", { class: "button", href: `${site.root}${slug}/` }, label);
  if (first?.due <= today()) return [h("a", { class: "button primary", href: "" }, t("again")), daily];
  const waiting = first ? t("next_due", { date: longDate(first.due) }) : t("no_cards");
  return [h("p", { class: "muted" }, complete ? waiting : t("offline")), daily];
}

/** @param {Puzzle} puzzle */
async function practise(puzzle) {
  await loadContent(byId("notices"), () => inTime(loadMedia(puzzle)));
  const game = new Game(rules, puzzle);
  const view = mount(byId("stage"), game);
  game.onMove = async () => {
    const [deck, last] = [load(), game.moves.length - 1];
    write(name, {
      ...deck,
      cards: afterAnswer(deck.cards, puzzle.questions[last], game.feedback[last] === "right", today()),
    });
    const { outcome } = game;
    await view.draw(true);
    if (!outcome) return;
    const heading = h("h2", { tabindex: -1 }, t("round_done"));
    const detail = h("p", {}, t("detail", { count: outcome.score, total: puzzle.questions.length }));
    const review = h("section");
    listAnswers(review, game);
    byId("after").replaceChildren(h("div", { class: "verdict" }, heading, detail, ...outlook()), review);
    byId("after").hidden = false;
    heading.focus();
  };
  view.draw(false);
}

const [complete] = await Promise.all([whileLoading(collect()), stylesheet("shell/after.css")]);
const { cards, look } = load();
const due = byDueDate(cards).filter((card) => card.due <= today());
if (due.length) await practise({ ...look, questions: due.slice(0, ROUND).map((card) => card.question) });
else
  byId("stage").append(h("div", { class: "message" }, h("h2", {}, t("nothing_due")), ...outlook(complete)));
