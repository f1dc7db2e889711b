/** Striking one entry from one day, and choosing what stands in for it. */
/** @import { Game } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { openChange } from "../change/review.js";
import { get } from "../common/api.js";
import { textField, ticksField } from "../common/fields.js";
import { afterPause, userText } from "../common/parts.js";
import { hasUnits } from "../common/site.js";
import { refresher } from "../common/errors.js";
import { dayAndMonth, t } from "../common/words.js";
import { readable } from "../lists/cells.js";

const OFFERED = 6;

/** @param {Game} game @param {string} date @param {string} struck */
export function vetoEntry(game, date, struck) {
  // Only a game that deals several entries a day has to be told which.
  const entry = hasUnits(game) ? struck : undefined;
  let chosen = () => "";
  /** @param {{entries: string[]}} found */
  function draw({ entries }) {
    const typed = search.read();
    // A word that stands in need be on no list.
    const unlisted = game.columns.length === 1 && typed && !entries.length ? [typed] : [];
    /** @type {[string, HTMLElement | string][]} */
    const choices = [...entries.slice(0, OFFERED), ...unlisted].map((name) => [
      name,
      userText(readable(name)),
    ]);
    if (!typed || !choices.length) choices.unshift(["", t("veto.automatic")]);
    const hint = typed && choices[0][0] === "" ? t("list.no_match") : undefined;
    const field = ticksField(t("veto.stand_in"), choices, [choices[0][0]], {
      type: "radio",
      look: "ticks tall",
      hint,
    });
    chosen = () => field.read()[0];
    return field.element;
  }
  const offers = h("div");
  const refresh = refresher(
    offers,
    () => get(`games/${game.game}/stand-ins`, { date, entry, search: search.read() }),
    draw,
  );
  const search = textField(t("veto.search"), "", { type: "search", oninput: afterPause(refresh, 200) });
  // Enter would send the form before the matches have come.
  search.input.addEventListener(
    "keydown",
    (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && event.preventDefault(),
  );
  refresh();
  openChange(
    { title: t("veto.title", { date: dayAndMonth(date) }) },
    () => ({ edit: { action: "veto", game: game.game, date, entry, with: chosen() || undefined } }),
    h("p", {}, t("veto.about", { entry: readable(struck) })),
    offers,
    search.element,
  );
}
