/** The site's games, and adding one. */
/** @import { Game, GameSummary, Source } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { openChange } from "../change/review.js";
import { Refusal, get, post } from "../common/api.js";
import { textField, ticksField, waysField } from "../common/fields.js";
import { button, emblem, empty, muted, screen, userText } from "../common/parts.js";
import { gameOf, link, site, slugOf, valuesOn } from "../common/site.js";
import { attempt, errorBox } from "../common/errors.js";
import { plainDate, t } from "../common/words.js";
import { importer } from "../import/importer.js";
import { describeDays } from "./days.js";

/** @param {string} legend @param {GameSummary[]} games @param {"checkbox" | "radio"} type */
export const gamePicker = (legend, games, type) =>
  ticksField(
    legend,
    games.map((game) => [
      game.game,
      h(
        "span",
        { class: "offer" },
        emblem(game),
        h("span", {}, h("b", {}, game.title), " ", h("small", {}, game.description)),
      ),
    ]),
    [],
    { type, look: "offers" },
  );

/** An address that no game or page has yet. @param {string} wanted */
function freeSlug(wanted) {
  const isTaken = (/** @type {string} */ slug) =>
    gameOf(slug) || site.pages.some(({ page }) => page === slug);
  let slug = wanted;
  for (let count = 2; isTaken(slug); count += 1) slug = `${wanted.slice(0, 36)}-${count}`;
  return slug;
}

/** @param {GameSummary[]} shipped */
function addGame(shipped) {
  const title = textField(t("game.title"), "", { required: true });
  /** @param {Source} source */
  const fromList = ({ list, kind, files }) => {
    const game = freeSlug(slugOf(title.read()) || "game");
    return { edit: { action: "new_game", game, title: title.read() || undefined, kind, list }, files };
  };
  const imported = importer({
    hint: t("games.formats"),
    tryOut: (source) => post("drafts", { edit: fromList(source).edit }, source.files),
  });
  const picked = gamePicker(t("games.pick"), shipped, "radio");
  const way = waysField(t("begin.way"), [
    [t("begin.own"), title.element, imported.element],
    [t("begin.shipped"), shipped.length ? picked.element : muted(t("games.all_there"))],
  ]);
  const propose = () => {
    if (way.read() === 0) return fromList(imported.read());
    const game = shipped.find((one) => one.game === picked.read()[0]);
    if (!game) throw new Refusal({ code: "no_game" });
    return { edit: { action: "new_game", game: freeSlug(game.game), kind: game.kind, title: game.title } };
  };
  openChange({ title: t("games.add"), look: "wide" }, propose, way.element);
}

/** "Every day", or when it ends. @param {Game} game */
export function describeSchedule(game) {
  if (game.end) return t(game.end < site.today ? "game.ended" : "game.ends", { date: plainDate(game.end) });
  if (game.start > site.today) return t("game.starts", { date: plainDate(game.start) });
  return describeDays(valuesOn(game, site.today).days);
}

export function gamesScreen() {
  const errors = errorBox();
  const offer = async () => {
    /** @type {{games: GameSummary[]}} */
    const { games } = await get("shipped", { language: site.values.language });
    addGame(games.filter(({ game }) => !gameOf(game)));
  };
  const add = button(t("games.add"), (pressed) => attempt(pressed, errors, offer), {
    look: "primary",
    icon: "add",
  });
  const tiles = site.games.map((game) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "card tile", href: link("game", { game: game.game }) },
        emblem(game, 56),
        h(
          "div",
          {},
          h("h2", {}, userText(game.title)),
          game.description && h("p", {}, userText(game.description)),
          muted(describeSchedule(game)),
        ),
      ),
    ),
  );
  return screen(
    { title: t("section.games"), about: t("games.about"), tools: [add] },
    errors,
    tiles.length ? h("ul", { class: "tiles" }, ...tiles) : empty("games", t("games.none")),
  );
}
