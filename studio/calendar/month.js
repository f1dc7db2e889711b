/** A month of every game. */
/** @import { Day, Game } from "../types.js" */
import { WEEKDAYS, addDays, weekdayName } from "../../web/shell/calendar.js";
import { isDate } from "../../web/shell/days.js";
import { h } from "../../web/shell/dom.js";
import { namedIcon } from "../common/icons.js";
import { chips, emblem, linkButton, screen, userText, tool } from "../common/parts.js";
import { gameOf, link, site } from "../common/site.js";
import { capitalised, longDate, monthName, t, weekdayNames } from "../common/words.js";
import { STATES, gist, isLocked, plannedDays, statesOf } from "./plan.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {string} date */
const firstOf = (date) => `${date.slice(0, 7)}-01`;

/** @param {Game} game @param {Day} day @param {boolean} isAlone */
function line(game, day, isAlone) {
  const marks = statesOf(day).filter((state) => state !== "locked");
  const text = gist(game, day, isAlone);
  // With nothing to say of it, a game is only its emblem.
  if (!isAlone && !marks.length && text === game.title)
    return h("span", { class: "bare", role: "img", "aria-label": text }, emblem(game, 16));
  return h(
    "span",
    { class: `line ${day.number === null ? "off" : ""}` },
    !isAlone && emblem(game, 16),
    !isAlone && h("span", { class: "unseen" }, `${game.title}: `),
    ...marks.map((state) => h("span", { role: "img", "aria-label": t(`state.${state}`) }, namedIcon(state))),
    userText(text),
  );
}

/** @param {string} date @param {[Game, Day][]} planned @param {Game | undefined} only */
function cell(date, planned, only) {
  const locked = planned.some(([, day]) => isLocked(day));
  const head = h(
    "span",
    { class: "date" },
    h("span", { class: "in-grid", "aria-hidden": "true" }, Number(date.slice(8))),
    h("span", { class: "in-list" }, longDate(date)),
    locked && h("span", { role: "img", "aria-label": t("state.locked") }, namedIcon("locked")),
  );
  const attributes = {
    href: link("day", { date, game: only?.game }),
    "aria-current": date === site.today && "date",
  };
  const isAlone = Boolean(only) || site.games.length === 1;
  return h(
    "li",
    { class: locked ? "locked" : !planned.length && "idle" },
    h("a", attributes, head, ...planned.map(([game, day]) => line(game, day, isAlone))),
  );
}

/** @param {KeyboardEvent} event */
function moveByArrow(event) {
  const days = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("a")];
  const to = days[days.findIndex((day) => day === event.target) + ARROWS[event.key]];
  if (!to || event.altKey || event.metaKey) return;
  event.preventDefault();
  to.focus();
}

/** @param {URLSearchParams} query */
export async function monthScreen(query) {
  const asked = `${query.get("month")}-01`;
  const first = firstOf(isDate(asked) ? asked : site.today);
  const following = firstOf(addDays(first, 31));
  const only = gameOf(query.get("game"));
  const planned = await plannedDays(first, addDays(following, -1), only);

  const cells = [];
  for (let date = first; date < following; date = addDays(date, 1))
    cells.push(cell(date, planned.get(date) ?? [], only));
  /** @param {string} date @param {Game | undefined} game */
  const to = (date, game) => link("calendar", { month: date.slice(0, 7), game: game?.game });
  const tools = [
    first !== firstOf(site.today) && linkButton(t("calendar.this_month"), to(site.today, only)),
    tool(t("calendar.previous"), "back", to(addDays(first, -1), only)),
    tool(t("calendar.next"), "forward", to(following, only)),
  ];
  return screen(
    { title: capitalised(monthName(first)), about: t("calendar.about"), tools },
    site.games.length > 1 &&
      chips(
        t("section.games"),
        [undefined, ...site.games].map((game) => [
          game?.title ?? t("all_games"),
          to(first, game),
          game === only,
        ]),
      ),
    h(
      "div",
      { class: "calendar" },
      h(
        "div",
        { class: "weekdays", "aria-hidden": "true" },
        ...weekdayNames("short").map((name) => h("span", {}, name.slice(0, 3))),
      ),
      h(
        "ol",
        { class: "month", "--first": WEEKDAYS.indexOf(weekdayName(first)) + 1, onkeydown: moveByArrow },
        ...cells,
      ),
    ),
    h(
      "ul",
      { class: "key muted" },
      ...STATES.map((state) => h("li", {}, namedIcon(state), t(`state.${state}`))),
    ),
  );
}
