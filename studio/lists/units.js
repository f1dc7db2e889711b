/** A quiz's units, and the term: from which date it keeps to which. */
/** @import { Entries, Game, Values } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { openChange } from "../change/review.js";
import { get } from "../common/api.js";
import { dateField, textField, ticksField } from "../common/fields.js";
import {
  button,
  captioned,
  card,
  empty,
  linkButton,
  muted,
  ruledList,
  screen,
  userText,
} from "../common/parts.js";
import { gameOf, link, site, valuesOn } from "../common/site.js";
import { listed, plainDate, t } from "../common/words.js";
import { entryCount } from "./cells.js";
import { listScreen } from "./list.js";

/** @param {Values} values @returns {string[]} */
const focusOf = ({ focus }) => [focus ?? []].flat();

/** @param {Game} game @param {string[]} units @param {string} date */
function plan(game, units, date) {
  const present = valuesOn(game, date);
  const from = dateField(t("from_date"), date, { min: game.first_open_day });
  // A focus may name a unit in another case.
  const inFocus = focusOf(present).map((unit) => unit.toLowerCase());
  const focus = ticksField(
    t("term.focus"),
    units.map((unit) => [unit, userText(unit)]),
    units.filter((unit) => inFocus.includes(unit.toLowerCase())),
    { hint: t("term.focus_hint") },
  );
  const again = textField(t("term.review"), String(present.review ?? 0), {
    type: "number",
    min: 0,
    required: true,
    hint: t("term.review_hint"),
  });
  const propose = () => {
    const values = { focus: focus.read(), review: Number(again.read()) };
    return { edit: { action: "set_game", game: game.game, from: from.read(), values } };
  };
  openChange({ title: t("term.plan") }, propose, from.element, focus.element, again.element);
}

/** @param {Values} values */
function describe(values) {
  if (!focusOf(values).length) return t("term.whole");
  const units = listed(focusOf(values));
  return values.review ? t("term.with_review", { units, count: values.review }) : units;
}

/** @param {URLSearchParams} query */
export async function unitsScreen(query) {
  const game = gameOf(query.get("game"));
  if (!game) return listScreen(query);
  /** @type {Entries} */
  const { units: counts } = await get(`games/${game.game}/entries`, { limit: 1 });
  const units = Object.keys(counts).sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const list = link("lists", { game: game.game });
  const head = {
    title: t("units"),
    about: t("units.about"),
    back: /** @type {[string, string]} */ ([game.title, list]),
  };
  if (!units.length)
    return screen(
      head,
      empty("lists", t("units.none"), linkButton(t("units.to_list"), list, { look: "primary" })),
    );

  const steps = game.periods.filter(
    ({ values }, place) => !place || describe(values) !== describe(game.periods[place - 1].values),
  );
  const current = steps.findLast(({ from }) => from <= site.today);
  return screen(
    head,
    card(
      {
        title: t("term"),
        tools: [
          button(t("term.plan"), () => plan(game, units, game.first_open_day), {
            look: "primary",
            icon: "add",
          }),
        ],
      },
      ruledList(
        steps.map((step) => {
          const from = t("from", { date: plainDate(step.from) });
          return [
            captioned(describe(step.values), from),
            step === current && h("span", { class: "badge" }, t("now")),
            step.from >= game.first_open_day &&
              button(t("change"), () => plan(game, units, step.from), { look: "quiet", about: from }),
          ];
        }),
      ),
    ),
    card(
      { title: t("units.all") },
      ruledList(
        units.map((unit) => [
          h("a", { href: link("lists", { game: game.game, unit }) }, userText(unit)),
          muted(entryCount(game.kind, counts[unit])),
        ]),
      ),
    ),
  );
}
