/** A game's list. The server searches and pages it, so its length doesn't matter here. */
/** @import { Checkup, Entries, Game } from "../types.js" */
import { announce, h } from "../../web/shell/dom.js";
import { openChange } from "../change/review.js";
import { get, post } from "../common/api.js";
import { dateField, menuField, textField, tickField } from "../common/fields.js";
import { findingList } from "../common/findings.js";
import {
  afterPause,
  button,
  callout,
  chips,
  empty,
  folded,
  whenReady,
  linkButton,
  row,
  screen,
  stack,
} from "../common/parts.js";
import { checkup, dealsEntries, hasUnits, link, site } from "../common/site.js";
import { refresher } from "../common/errors.js";
import { ofKind, plainDate, t } from "../common/words.js";
import { importer } from "../import/importer.js";
import { entryCount, searchFor } from "./cells.js";
import { addEntry } from "./entry.js";
import { entryTable } from "./table.js";

const PAGE = 50;

/** @param {Game} game */
function importMore(game) {
  const unit = textField(t("import.unit"), "", { hint: t("import.unit_hint") });
  const from = dateField(t("import.from"), game.first_open_day, { min: game.first_open_day });
  const replace = tickField(t("import.replace"), false, { hint: t("import.replace_hint") });
  const keep = tickField(t("import.keep_retired"), false);
  const imported = importer({
    kind: game.kind,
    tryOut: ({ list, files }) => post("drafts", { edit: { action: "add", game: game.game, list } }, files),
  });
  const propose = () => {
    const { list, files } = imported.read();
    const how = {
      on: from.read(),
      unit: unit.read() || null,
      replace: replace.read(),
      keep_retired: keep.read(),
    };
    return { edit: { action: "add", game: game.game, list, ...how }, files };
  };
  const more = folded(
    t("import.options"),
    hasUnits(game) && unit.element,
    from.element,
    replace.element,
    keep.element,
  );
  openChange(
    { title: t("import.title", { game: game.title }), look: "wide" },
    propose,
    imported.element,
    more,
  );
}

/** When the list begins to repeat, and what `check` says of it. @param {Game} game @param {Checkup} checked */
function listSummary(game, { lists, findings }) {
  const { game: slug, kind } = game;
  if (!lists[slug]) return null;
  const { entries, repeats_from: date } = lists[slug];
  const lasts = !date ? "list.lasts" : date <= site.today ? "list.repeating" : "list.repeats";
  const flagged = findings.filter((finding) => finding.game === slug && finding.entry);
  return stack(
    callout(
      "calm",
      "calendar",
      h(
        "p",
        {},
        h("b", {}, `${entryCount(kind, entries)}.`),
        " ",
        dealsEntries(game) && t(lasts, { date: date ? plainDate(date) : "" }),
      ),
    ),
    flagged.length > 0 &&
      folded(
        t("list.flagged", { count: flagged.length }),
        findingList(flagged, {
          beside: ({ entry }) => h("a", { href: entryLink(slug, entry ?? "") }, t("show_me")),
        }),
      ),
  );
}

/** @param {string} game @param {string} name */
export const entryLink = (game, name) => link("lists", { game, search: searchFor(name) });

/** @param {URLSearchParams} query */
export async function listScreen(query) {
  const games = site.games.filter(({ has_list }) => has_list);
  const game = games.find((one) => one.game === query.get("game")) ?? games[0];
  if (!game)
    return screen(
      { title: t("section.lists") },
      empty("lists", t("list.none"), linkButton(t("games.add"), link("games"))),
    );

  const checked = checkup();
  const findings = checked.then((all) => all.findings.filter((finding) => finding.game === game.game));
  const wanted = {
    search: query.get("search") ?? "",
    unit: query.get("unit") ?? "",
    retired: query.has("retired"),
    offset: Number(query.get("offset")) || 0,
  };
  /** @type {string[]} */
  let units = [];

  /** @param {Entries} page */
  function draw(page) {
    units = Object.keys(page.units);
    const { offset, retired, search, unit } = wanted;
    if (!page.total)
      return empty("lists", t(search || unit ? "list.no_match" : retired ? "list.no_retired" : "list.empty"));
    const last = offset + page.entries.length;
    const range = t("list.range", { first: offset + 1, last, total: page.total });
    /** @param {number} step */
    const turn = async (step) => {
      await find({ offset: Math.max(0, offset + step) });
      results.focus();
      results.scrollIntoView();
    };
    return stack(
      entryTable(game, page, retired, findings),
      row(
        h("p", { class: "muted range" }, range),
        offset > 0 && button(t("previous"), () => turn(-PAGE)),
        last < page.total && button(t("next"), () => turn(PAGE)),
      ),
    );
  }

  const results = h("div", { class: "card results", tabindex: -1 });
  const refresh = refresher(
    results,
    () => get(`games/${game.game}/entries`, { ...wanted, limit: PAGE }),
    draw,
  );
  /** The address keeps the search, for a reload and for the redraw that follows a change. @param {Partial<typeof wanted>} change */
  async function find(change) {
    if (!results.isConnected) return;
    Object.assign(wanted, { offset: 0 }, change);
    history.replaceState(null, "", link("lists", { game: game.game, ...wanted }));
    await refresh();
    announce(results.querySelector(".range, .empty")?.textContent ?? "");
  }
  await refresh();

  const search = textField(t("search"), wanted.search, {
    type: "search",
    oninput: afterPause(() => find({ search: search.read() }), 200),
  });
  const unit = menuField(
    t("column.unit"),
    [["", t("unit.all")], ...units.map((name) => /** @type {[string, string]} */ ([name, name]))],
    wanted.unit,
    {
      onchange: () => find({ unit: unit.read() }),
    },
  );
  const retired = tickField(t("list.retired"), wanted.retired, {
    onchange: () => find({ retired: retired.read() }),
  });
  const tools = [
    hasUnits(game) && linkButton(t("units"), link("units", { game: game.game })),
    button(t("import"), () => importMore(game), { icon: "upload" }),
    button(ofKind(game.kind, "entry.add") ?? "", () => addEntry(game, units), {
      look: "primary",
      icon: "add",
    }),
  ];
  return screen(
    { title: games.length > 1 ? t("section.lists") : game.title, tools },
    games.length > 1 &&
      chips(
        t("section.games"),
        games.map((one) => [one.title, link("lists", { game: one.game }), one === game]),
      ),
    whenReady(
      checked.then((all) => listSummary(game, all)),
      callout("calm", "calendar", h("p", {}, t("list.checking"))),
    ),
    h(
      "div",
      { class: "filters", role: "search" },
      search.element,
      units.length > 0 && unit.element,
      retired.element,
    ),
    results,
  );
}
