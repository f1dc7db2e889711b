/** One day, and all that can be done to each game's puzzle. */
/** @import { Child, Day, Finding, Game } from "../types.js" */
import { addDays } from "../../web/shell/calendar.js";
import { isDate } from "../../web/shell/days.js";
import { h } from "../../web/shell/dom.js";
import { openChange, review } from "../change/review.js";
import { formOf, textField } from "../common/fields.js";
import { findingList } from "../common/findings.js";
import {
  button,
  callout,
  card,
  emblem,
  empty,
  folded,
  whenReady,
  linkButton,
  muted,
  row,
  ruledList,
  screen,
  stack,
  userText,
  tool,
} from "../common/parts.js";
import { play } from "../common/play.js";
import { dealsEntries, findingsThat, gameOf, link, site } from "../common/site.js";
import { attempt, errorBox } from "../common/errors.js";
import { capitalised, dayAndMonth, longDate, monthName, t } from "../common/words.js";
import { entryCount, readable } from "../lists/cells.js";
import { findAndCorrect } from "../lists/entry.js";
import { contents, isLocked, plannedDays, statesOf } from "./plan.js";
import { vetoEntry } from "./veto.js";
import { writePuzzle } from "./written.js";

/** @param {Game} game @param {Day} day */
function editHeadline({ game }, { date, headline, byline, note }) {
  const form = formOf({
    headline: textField(t("note.headline"), headline, { hint: t("note.headline_hint"), autofocus: true }),
    byline: textField(t("note.byline"), byline, { hint: t("note.byline_hint") }),
    note: textField(t("note.note"), note, { hint: t("note.note_hint"), rows: 3 }),
  });
  openChange(
    { title: t("note.title", { date: dayAndMonth(date) }) },
    () => ({ edit: { action: "note", game, date, ...form.changed() } }),
    ...form.elements,
  );
}

/** @param {Game} game @param {Day} day @returns {Child[]} */
function actions(game, day) {
  const [isOpen, hasPuzzle, about] = [!isLocked(day), day.number !== null, game.title];
  /** @param {"veto" | "lift_veto" | "skip" | "unskip" | "remove_puzzle"} action */
  const simple = (action) => {
    const wording = {
      title: t(`day.${action}`),
      about: t(`day.${action}_about`, { game: game.title, date: dayAndMonth(day.date) }),
    };
    return button(
      wording.title,
      () => review(wording, { edit: { action, game: game.game, date: day.date } }),
      { about },
    );
  };
  const writing = t(day.written ? "day.rewrite" : "day.write");
  return [
    hasPuzzle && button(t("play"), () => play(game, day.date), { look: "primary", icon: "play", about }),
    hasPuzzle && button(t("day.headline"), () => editHeadline(game, day), { about }),
    game.written &&
      !day.skipped &&
      button(writing, () => writePuzzle(game, day), { about, look: hasPuzzle ? "" : "primary" }),
    isOpen && hasPuzzle && !day.written && !dealsEntries(game) && simple("veto"),
    isOpen && day.vetoed && simple("lift_veto"),
    isOpen && day.written && simple("remove_puzzle"),
    isOpen && hasPuzzle && simple("skip"),
    isOpen && day.skipped && simple("unskip"),
  ];
}

/** @param {Game} game @param {Day} day */
function entryList(game, day) {
  if (day.written) return ruledList(contents(game, day).map((text) => [userText(text)]));
  const mayVeto = !isLocked(day) && dealsEntries(game);
  const lines = day.entries.map((entry) => {
    const [style, errors] = [{ look: "quiet", about: readable(entry) }, errorBox()];
    return /** @type {[Child, ...Child[]]} */ ([
      stack(userText(readable(entry)), errors),
      button(t("correct"), (pressed) => attempt(pressed, errors, () => findAndCorrect(game, entry)), style),
      mayVeto && button(t("veto"), () => vetoEntry(game, day.date, entry), style),
    ]);
  });
  return ruledList(lines);
}

/** @param {Game} game @param {Day} day @param {boolean} isAlone @param {Promise<Finding[]>} findings */
function gameCard(game, day, isAlone, findings) {
  const badges = statesOf(day)
    .filter((state) => state !== "locked")
    .map((state) => h("span", { class: "badge" }, t(`state.${state}`)));
  const about =
    day.number === null
      ? t(day.skipped ? "day.skipped" : "day.free")
      : t("day.number", { number: String(day.number) });
  const { length } = contents(game, day);
  return card(
    { title: game.title, about, emblem: emblem(game), tools: badges },
    (day.headline || day.byline) &&
      h("div", {}, h("p", { class: "headline" }, userText(day.headline)), day.byline && muted(day.byline)),
    whenReady(findings.then((all) => findingList(all.filter((finding) => finding.game === game.game)))),
    row(...actions(game, day)),
    length > 0 &&
      (isAlone || length === 1
        ? entryList(game, day)
        : folded(entryCount(game.kind, length), entryList(game, day))),
  );
}

/** @param {URLSearchParams} query */
export async function dayScreen(query) {
  const asked = query.get("date");
  const [date, only] = [isDate(asked) ? asked : site.today, gameOf(query.get("game"))];
  const planned = (await plannedDays(date, date, only)).get(date) ?? [];
  const findings = findingsThat((finding) => finding.date === date);
  /** @param {number} step */
  const to = (step) => link("day", { date: addDays(date, step), game: only?.game });
  return screen(
    {
      title: capitalised(longDate(date)),
      back: [capitalised(monthName(date)), link("calendar", { month: date.slice(0, 7), game: only?.game })],
      tools: [tool(t("day.previous"), "back", to(-1)), tool(t("day.next"), "forward", to(1))],
    },
    planned.some(([, day]) => isLocked(day)) && callout("calm", "locked", h("p", {}, t("day.locked"))),
    ...planned.map(([game, day]) => gameCard(game, day, planned.length === 1, findings)),
    !planned.length && empty("calendar", t("day.nothing"), linkButton(t("section.games"), link("games"))),
  );
}
