/** Draws the screen that the address's hash names, always from the site as it now is. */
/** @import { Screen } from "../types.js" */
import { byId, h } from "../../web/shell/dom.js";
import { beginScreen, welcomeScreen } from "../begin/begin.js";
import { dayScreen } from "../calendar/day.js";
import { monthScreen } from "../calendar/month.js";
import { closeDialogs, mayLeave } from "../common/dialog.js";
import { button, fill, row, screen } from "../common/parts.js";
import { loadSite, redraw, site } from "../common/site.js";
import { explain } from "../common/errors.js";
import { chooseLanguage, t } from "../common/words.js";
import { gameScreen } from "../games/game.js";
import { gamesScreen } from "../games/games.js";
import { changesScreen } from "../home/changes.js";
import { brokenScreen, homeScreen } from "../home/home.js";
import { listScreen } from "../lists/list.js";
import { unitsScreen } from "../lists/units.js";
import { lookScreen } from "../look/look.js";
import { pagesScreen } from "../look/pages.js";
import { shareScreen } from "../look/share.js";
import { playersScreen } from "../players/players.js";
import { drawMasthead, drawSections } from "./frame.js";

/** @type {Map<string, [draw: Screen, section: string]>} */
const SCREENS = new Map([
  ["welcome", [welcomeScreen, "home"]],
  ["calendar", [monthScreen, "calendar"]],
  ["day", [dayScreen, "calendar"]],
  ["lists", [listScreen, "lists"]],
  ["units", [unitsScreen, "lists"]],
  ["games", [gamesScreen, "games"]],
  ["game", [gameScreen, "games"]],
  ["look", [lookScreen, "look"]],
  ["pages", [pagesScreen, "look"]],
  ["share", [shareScreen, "share"]],
  ["players", [playersScreen, "players"]],
  ["changes", [changesScreen, "changes"]],
]);

/** These work while the site's files have an error. */
const INDEPENDENT = ["players", "changes"];

/** @returns {Promise<[content: HTMLElement, section: string | null]>} */
async function build() {
  const [name, query] = location.hash.slice(2).split("?");
  const [draw, section] = SCREENS.get(name) ?? [homeScreen, "home"];
  try {
    await loadSite();
    chooseLanguage(site.begun ? (site.values.language ?? "en") : undefined);
    if (!site.begun) return [beginScreen(), null];
    if (site.problems.length && !INDEPENDENT.includes(name)) return [brokenScreen(), section];
    return [await draw(new URLSearchParams(query)), section];
  } catch (error) {
    const again = button(t("try_again"), redraw, { look: "primary" });
    return [screen({ title: t("not_loaded") }, explain(error), row(again)), site?.begun ? section : null];
  }
}

/** @param {Element | null} control */
const nameOf = (control) => control?.getAttribute("aria-label") ?? control?.textContent;

let latest = 0;

/** @param {boolean} isNew whether the user has gone somewhere, and so begins at its top */
async function show(isNew) {
  const [call, place] = [++latest, byId("screen")];
  // What is on the screen is about to be out of date.
  place.setAttribute("aria-busy", "true");
  const [content, section] = await build();
  if (call !== latest) return;
  const focused = document.activeElement?.closest("#screen :is(a, button), #masthead button") ?? null;
  closeDialogs();
  drawMasthead(site);
  drawSections(section);
  fill(place, content);
  place.removeAttribute("aria-busy");
  const heading = content.querySelector("h1") ?? h("h1");
  document.title = `${heading.textContent} · ${t("studio")}`;
  const controls = document.querySelectorAll(/** @type {"a"} */ ("#screen :is(a, button), #masthead button"));
  // Next month's arrow, say, keeps the focus, so that it can be pressed again.
  const twin = focused && [...controls].find((control) => nameOf(control) === nameOf(focused));
  if (call > 1) (twin ?? heading).focus({ preventScroll: true });
  if (isNew) scrollTo(0, 0);
}

export function startRouter() {
  chooseLanguage();
  addEventListener("hashchange", ({ oldURL }) =>
    mayLeave(document) ? show(true) : history.pushState(null, "", oldURL),
  );
  addEventListener("redraw", () => show(false));
  show(true);
}
