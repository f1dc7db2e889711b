/** A group's boards for one game: a day, and that day's month. */
/** @import { Listing } from "../../shell/types.js" */
/** @import { Group, Member } from "./text.js" */
import { calendarOf } from "../../shell/calendars.js";
import { today } from "../../shell/days.js";
import { h, toast } from "../../shell/dom.js";
import { keepFresh } from "../../shell/fresh.js";
import { entryOf } from "../../shell/log.js";
import { scoreNamer } from "../../shell/scores.js";
import { dayUrl } from "../../shell/site.js";
import { calendar } from "../../shell/strings.js";
import { hasQuestions, questionsUrl, setParameter } from "../addresses.js";
import { actions, button, linkButton } from "../forms.js";
import { callGroup } from "../group-api.js";
import { averageText, card } from "../group-parts.js";
import { live } from "../live.js";
import { resultNote } from "../own-result.js";
import { datePager } from "../pager.js";
import { player } from "../player.js";
import { onReceipt } from "../queue.js";
import { ranking } from "../tables.js";
import { aside, t as boards, explain, number } from "../text.js";
import { firstGame, games, rememberGame } from "./game.js";
import { t } from "./text.js";

/** @typedef {Member & {rank: number | null, score: number | null, won: boolean, streak: number}} DayRow */
/** @typedef {Member & {rank: number | null, points: number, played: number, average: number | null}} MonthRow */

/** Fifty members at one address stay within the function's default rate limit. */
const POLL = 20000;

/** @param {Group} group @param {Listing} game @param {string} date */
async function dayTable(group, game, date) {
  const [board, name] = await Promise.all([
    callGroup(group, `/games/${game.game}/days/${date}`),
    scoreNamer(game),
  ]);
  /** @type {DayRow[]} */
  const members = board.members;
  const rows = members.map(({ score, won, streak, ...member }) => ({
    ...member,
    cells: [score === null ? h("small", {}, t("not_played")) : name({ score, won }), number(streak)],
  }));
  const caption = t("played_by", { played: board.players, count: members.length });
  return ranking(caption, [boards("score"), boards("streak")], rows);
}

/** @param {Group} group @param {Listing} game @param {string} date */
async function monthTable(group, { game }, date) {
  /** @type {{members: MonthRow[]}} */
  const { members } = await callGroup(group, `/games/${game}/months/${date.slice(0, 7)}`);
  const rows = members.map(({ played, average, points, ...member }) => ({
    ...member,
    cells: [number(played), averageText(average), h("b", {}, number(points))],
  }));
  const month = calendar("months_alone", { index: Number(date.slice(5, 7)) - 1 });
  const caption = calendar("month_title", { month, year: date.slice(0, 4) });
  return ranking(caption, [t("played"), t("average"), t("points")], rows);
}

/** @param {Group} group @param {() => Promise<void>} [followGroup] brings the rest of the page up to date */
export function groupBoards(group, followGroup) {
  let game = firstGame(group);
  const pager = datePager(() => game, refresh);

  async function day() {
    const date = pager.date();
    const table = await dayTable(group, game, date);
    const canPlay =
      calendarOf(game.game).isOpen(date) && date <= today() && !entryOf(game.game, date)?.outcome;
    return [
      !player().sending && h("p", { class: "notice" }, t("not_sending")),
      resultNote(game.game, date),
      table,
      actions(
        canPlay && linkButton(boards("play"), dayUrl(game.game, date)),
        hasQuestions(game) && linkButton(boards("questions"), questionsUrl(game.game, date, group.id)),
        button(t("refresh"), () => update().catch((error) => toast(explain(error)))),
      ),
    ];
  }

  const month = async () => [await monthTable(group, game, pager.date()), aside(t("points_about"))];
  const [dayBody, monthBody] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const parts = [live(dayBody, day), live(monthBody, month)];

  function refresh() {
    if (dayBody.isConnected) parts.forEach((part) => part());
  }

  /** The group first: its boards refuse a member who has been removed meanwhile. */
  async function update() {
    await followGroup?.();
    if (dayBody.isConnected) await Promise.all(parts.map((part) => part({ quietly: true })));
  }

  /** @param {Listing} chosen */
  function choose(chosen) {
    game = chosen;
    setParameter("game", game.game);
    rememberGame(group, game.game);
    chips.forEach((chip, index) => (chip.ariaPressed = String(games[index] === game)));
    pager.draw();
    refresh();
  }

  const chips = games.map((each) =>
    h("button", { "aria-pressed": String(each === game), onclick: () => choose(each) }, each.title),
  );
  keepFresh(dayBody, update, POLL);
  onReceipt(refresh);
  return h(
    "div",
    { class: "stack" },
    games.length > 1 && h("div", { class: "chips", role: "group", "aria-label": boards("games") }, ...chips),
    games.length > 1 && group.maker && h("p", { class: "muted centred" }, t("game_hint")),
    pager.element,
    h("div", { class: "columns" }, card(t("day"), dayBody), card(t("month"), monthBody)),
  );
}
