/** Reported names, and the people on a board. */
/** @import { Values } from "../types.js" */
import { h, toast } from "../../web/shell/dom.js";
import { read, write } from "../../web/shell/storage.js";
import { get, isRefusal, post } from "../common/api.js";
import { closeDialogs, foot, openDialog } from "../common/dialog.js";
import { dateField, menuField } from "../common/fields.js";
import { button, captioned, empty, folded, muted, ruledList, stack, userText } from "../common/parts.js";
import { site, titleOf } from "../common/site.js";
import { attempt, refresher, errorBox } from "../common/errors.js";
import { dayAndMonth, t } from "../common/words.js";

/** @typedef {"hide_name" | "show_name" | "dismiss" | "remove_score" | "remove_player"} Action */
/** @typedef {{player: string, name: string | null}} Person */

/** @param {Person} person */
const nameOf = ({ name }) => name || t("board.unnamed");

/** A hidden name is on no board, so this browser remembers whom it hid. @returns {Person[]} */
const hiddenHere = () => read("hidden") ?? [];

/** @param {Action} action @param {Person} person @param {Values} [more] */
async function moderate(action, { player, name }, more) {
  const others = hiddenHere().filter((hidden) => hidden.player !== player);
  try {
    await post("moderation", { action, player, ...more });
  } catch (error) {
    if (isRefusal(error, "not_found")) write("hidden", others);
    throw error;
  }
  write("hidden", action === "hide_name" ? [{ player, name }, ...others].slice(0, 50) : others);
}

/** Says what an action does, and asks first. @param {Action} action @param {Person} person @param {() => unknown} after @param {Values} [more] */
function confirmAction(action, person, after, more) {
  const errors = errorBox();
  const act = async () => {
    await moderate(action, person, more);
    closeDialogs();
    toast(t(`moderate.${action}_done`));
    after();
  };
  const dialog = openDialog(
    { title: t(`moderate.${action}`) },
    h("p", { class: "headline" }, userText(nameOf(person))),
    h("p", {}, t(`moderate.${action}_about`)),
    errors,
    foot(
      button(t("cancel"), () => dialog.close()),
      button(t(`moderate.${action}`), (pressed) => attempt(pressed, errors, act), {
        look: action.startsWith("remove") ? "danger" : "primary",
      }),
    ),
  );
}

/** @param {Action} action @param {Person} person @param {() => unknown} after @param {string} [look] @param {Values} [more] */
const actionButton = (action, person, after, look, more) =>
  button(t(`moderate.${action}`), () => confirmAction(action, person, after, more), {
    look,
    about: nameOf(person),
  });

/** @param {(Person & {reporters: number, game: string, date: string | null})[]} reports @param {() => unknown} after */
export const reportList = (reports, after) =>
  reports.length
    ? ruledList(
        reports.map((report) => {
          const where = [titleOf(report.game), report.date && dayAndMonth(report.date)]
            .filter(Boolean)
            .join(", ");
          return [
            captioned(report.name ?? "", t("reports.by", { count: report.reporters, where })),
            actionButton("dismiss", report, after),
            actionButton("hide_name", report, after, "primary"),
          ];
        }),
      )
    : empty("done", t("reports.none"));

/** @param {() => unknown} after */
export function hiddenList(after) {
  const hidden = hiddenHere();
  const lines = ruledList(
    hidden.map((person) => [userText(nameOf(person)), actionButton("show_name", person, after, "quiet")]),
  );
  return hidden.length > 0 && folded(t("reports.hidden", { count: hidden.length }), lines);
}

/** What is chosen outlasts the redraw that follows an action. */
const chosen = { game: "", board: "day", date: "" };

/** @param {() => unknown} after */
export async function boardBrowser(after) {
  const game = menuField(
    t("game"),
    site.games.map(({ game, title }) => [game, title]),
    chosen.game,
  );
  const board = menuField(
    t("board"),
    [
      ["day", t("board.day")],
      ["streaks", t("board.streaks")],
    ],
    chosen.board,
  );
  const date = dateField(t("usage.day"), chosen.date || site.today);
  const day = () => (chosen.board === "day" ? chosen.date || site.today : undefined);

  /** @param {{leaders: (Person & {value: number})[]}} answer */
  const draw = ({ leaders }) =>
    leaders.length
      ? ruledList(
          leaders.map((leader) => [
            captioned(nameOf(leader), t(day() ? "board.score" : "board.streak", { count: leader.value })),
            actionButton("hide_name", leader, after, "quiet"),
            day() && actionButton("remove_score", leader, after, "quiet", { game: chosen.game, date: day() }),
            actionButton("remove_player", leader, after, "quiet"),
          ]),
        )
      : muted(t("board.none"));
  const results = h("div");
  const refresh = refresher(results, () => get(`games/${chosen.game}/leaders`, { date: day() }), draw);
  const onchange = () => {
    Object.assign(chosen, { game: game.read(), board: board.read(), date: date.read() });
    date.element.hidden = !day();
    return refresh();
  };
  await onchange();
  return stack(h("div", { class: "filters", onchange }, game.element, board.element, date.element), results);
}
