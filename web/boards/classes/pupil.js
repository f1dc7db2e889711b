/** A class as a pupil sees it: today's puzzle, what they have missed, and their own marks. */
/** @import { Child } from "../../shell/dom.js" */
/** @import { Listing } from "../../shell/types.js" */
/** @import { Class, Mark, OwnMarks } from "./types.js" */
import { calendarOf } from "../../shell/calendars.js";
import { today } from "../../shell/days.js";
import { h } from "../../shell/dom.js";
import { keepFresh } from "../../shell/fresh.js";
import { entryOf } from "../../shell/log.js";
import { scoreNamer } from "../../shell/scores.js";
import { dayUrl } from "../../shell/site.js";
import { longDate } from "../../shell/strings.js";
import { groupUrl } from "../addresses.js";
import { scoreChart } from "../day.js";
import { actions, button, confirm, linkButton } from "../forms.js";
import { callGroup } from "../group-api.js";
import { card } from "../group-parts.js";
import { player, updatePlayer } from "../player.js";
import { dayScores } from "../tables.js";
import { aside, t as boards, isolated } from "../text.js";
import { forget } from "./enrolment.js";
import { handIn } from "./late.js";
import { signOutButton } from "./sign-out.js";
import { gameOf, t } from "./text.js";

/** How many of the latest marks are listed. */
const MARKS_SHOWN = 30;

/** @typedef {(mark: Pick<Mark, "score" | "won">) => string} Namer */

/** Any game that is finished here and has no mark is handed in first. @param {Class} group @returns {Promise<OwnMarks>} */
async function ownMarks(group) {
  const path = `/games/${group.game}/marks`;
  /** @type {OwnMarks} */
  const own = await callGroup(group, path);
  if (!own.due.some((date) => entryOf(group.game, date)?.outcome)) return own;
  await handIn(own.due);
  return callGroup(group, path);
}

/** @param {[Child, Child][]} rows */
const roll = (rows) =>
  h("ul", { class: "roll" }, ...rows.map(([what, how]) => h("li", {}, h("span", {}, what), " ", how)));

/** @param {Class} group @param {Listing} listing @param {string} date @param {Mark | undefined} mark @param {Namer} name */
async function todayCard(group, listing, date, mark, name) {
  if (!mark) {
    const play = h("a", { class: "button primary", href: dayUrl(group.game, date) }, t("play"));
    return card(longDate(date), entryOf(group.game, date)?.outcome ? aside(t("not_handed_in")) : play);
  }
  const [board, scores] = await Promise.all([
    callGroup(group, `/games/${group.game}/days/${date}`),
    dayScores(listing, date),
  ]);
  return card(
    longDate(date),
    h("p", { class: "figure" }, name(mark)),
    board.withheld
      ? aside(boards("withheld"))
      : scoreChart(
          { board, listing, scores, score: mark.score },
          t("class_scores", { count: board.players }),
        ),
  );
}

/** @param {Class} group @param {Listing} game */
async function work(group, game) {
  const [{ marks, due }, name] = await Promise.all([ownMarks(group), scoreNamer(game)]);
  const current = calendarOf(game.game).current(today());
  const missed = due.filter((date) => date <= today() && date !== current).reverse();
  /** @type {(date: string) => [Child, Child]} */
  const toDo = (date) => [
    h("a", { href: dayUrl(game.game, date) }, longDate(date)),
    entryOf(game.game, date)?.outcome && h("small", {}, t("not_handed_in")),
  ];
  /** @type {(mark: Mark & {date: string}) => [Child, Child]} */
  const done = (mark) => [
    longDate(mark.date),
    h(
      "span",
      { class: "class-mark" },
      mark.late && h("span", { class: "class-late" }, t("late")),
      " ",
      h("b", {}, name(mark)),
    ),
  ];
  const todays = marks.find(({ date }) => date === current);
  return [
    current && (await todayCard(group, game, current, todays, name)),
    missed.length > 0 && card(t("catch_up"), aside(t("catch_up_about")), roll(missed.map(toDo))),
    marks.length > 0 &&
      card(
        t("your_marks"),
        aside(t("your_marks_about")),
        roll(marks.slice(-MARKS_SHOWN).reverse().map(done)),
      ),
  ];
}

/** For a second teacher too. @param {Class} group */
export function leaveButton(group) {
  const act = () => callGroup(group, "/members/me", "DELETE");
  const then = () => {
    forget(group.id);
    location.replace(groupUrl());
  };
  const title = t("leave_title", { name: isolated(group.name) });
  const about = () => h("p", {}, t(group.maker ? "leave_teacher" : "leave_about"));
  return button(t("leave"), () =>
    confirm({ title, verb: t("leave_verb"), danger: true, act, then }, about()),
  );
}

/** @param {Class} group @param {(options?: {quietly: boolean}) => Promise<void>} reload */
export async function pupilView(group, reload) {
  const game = gameOf(group);
  const resume = () => {
    updatePlayer({ sending: true });
    reload();
  };
  const view = h(
    "div",
    { class: "stack slim" },
    h(
      "div",
      { class: "class-who" },
      h("p", {}, t("signed_in", { name: isolated(group.nickname ?? "") })),
      signOutButton(),
    ),
    !player().sending && h("p", { class: "notice" }, t("not_sending")),
    !player().sending && button(t("resume"), resume),
    ...(game ? await work(group, game) : [aside(t("game_gone"))]),
    actions(linkButton(t("all"), groupUrl()), leaveButton(group)),
  );
  keepFresh(view, () => reload({ quietly: true }));
  return [view];
}
