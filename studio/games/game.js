/** One game: its name, its options through time, and its end. */
/** @import { Game, Option, Values } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { openChange, review } from "../change/review.js";
import { dateField, formOf, textField } from "../common/fields.js";
import { adviceOn } from "../common/findings.js";
import {
  button,
  card,
  emblem,
  folded,
  linkButton,
  muted,
  row,
  screen,
  stack,
  userText,
} from "../common/parts.js";
import { play } from "../common/play.js";
import { gameOf, link, site, valuesOn } from "../common/site.js";
import { plainDate, t } from "../common/words.js";
import { gamesScreen, describeSchedule } from "./games.js";
import { describeValue, optionLabel } from "./option-values.js";
import { optionField, optionsOf } from "./options.js";

/** @param {Game} game @param {Values} values @param {string} [from] */
const setGame = ({ game }, values, from) => ({ edit: { action: "set_game", game, from, values } });

/** @param {Game} game */
function rename(game) {
  const form = formOf({
    title: textField(t("game.title"), game.title, { required: true }),
    description: textField(t("game.description"), game.description, {
      hint: t("game.description_hint"),
      rows: 2,
    }),
  });
  openChange({ title: t("game.rename") }, () => setGame(game, form.changed()), ...form.elements);
}

/** @param {Game} game @param {string} date */
function changeOptions(game, date) {
  const { common, rare } = optionsOf(game);
  const values = valuesOn(game, date);
  const from = dateField(t("from_date"), date, { min: game.first_open_day, hint: t("options.from_hint") });
  const form = formOf(
    Object.fromEntries(
      [...common, ...rare].map((option) => [option.key, optionField(game, option, values[option.key])]),
    ),
  );
  openChange(
    { title: t("options.change") },
    () => setGame(game, form.changed(), from.read()),
    from.element,
    ...form.elements.slice(0, common.length),
    rare.length > 0 && folded(t("options.rare"), ...form.elements.slice(common.length)),
  );
}

/** @param {Game} game */
function end(game) {
  const last = dateField(t("end.last"), game.end ?? game.first_open_day, { hint: t("end.hint") });
  openChange(
    { title: t("end.title", { game: game.title }) },
    () => setGame(game, { end: last.read() }),
    last.element,
  );
}

/** @param {Game} game @param {Option[]} options @param {Values} values */
const facts = (game, options, values) =>
  h(
    "dl",
    { class: "facts" },
    ...options.map(({ key }) =>
      h(
        "div",
        {},
        h("dt", {}, optionLabel(game, key)),
        h("dd", {}, userText(describeValue(game, key, values[key]))),
      ),
    ),
  );

/** Each later date on which an option changes, with only what does. @param {Game} game */
function comingChanges(game) {
  const { common, rare } = optionsOf(game);
  return game.periods.map(({ from, values }, place) => {
    const before = game.periods[place - 1]?.values;
    if (!before || from <= site.today) return null;
    const changed = [...common, ...rare].filter(
      ({ key }) => JSON.stringify(values[key]) !== JSON.stringify(before[key]),
    );
    const title = t("from", { date: plainDate(from) });
    const change =
      from >= game.first_open_day &&
      button(t("change"), () => changeOptions(game, from), { look: "quiet", about: title });
    return changed.length > 0 && stack(row(h("h3", {}, title), change), facts(game, changed, values));
  });
}

/** @param {URLSearchParams} query */
export function gameScreen(query) {
  const game = gameOf(query.get("game"));
  if (!game) return gamesScreen();
  const resume = () => review({ title: t("end.resume") }, setGame(game, { end: null }));
  return screen(
    { title: game.title, back: [t("section.games"), link("games")] },
    adviceOn((finding) => finding.game === game.game && !finding.entry),
    card(
      {
        title: t("game.about"),
        about: describeSchedule(game),
        emblem: emblem(game),
        tools: [button(t("game.rename"), () => rename(game))],
      },
      game.description ? h("p", {}, userText(game.description)) : muted(t("game.no_description")),
      row(
        button(t("play"), () => play(game), { icon: "play" }),
        linkButton(t("section.calendar"), link("calendar", { game: game.game }), {
          icon: "calendar",
          about: game.title,
        }),
        game.has_list && linkButton(t("game.list"), link("lists", { game: game.game }), { icon: "lists" }),
      ),
    ),
    card(
      {
        title: t("options"),
        tools: [
          button(t("options.change"), () => changeOptions(game, game.first_open_day), { look: "primary" }),
        ],
      },
      facts(game, optionsOf(game).common, valuesOn(game, site.today)),
      ...comingChanges(game),
    ),
    card({
      title: t("end"),
      about: t("end.about"),
      tools: [
        game.end && button(t("end.resume"), resume),
        button(t(game.end ? "end.move" : "end.choose"), () => end(game)),
      ],
    }),
  );
}
