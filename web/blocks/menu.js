/** Choosing a free game, and each mode's high scores. */
/** @import { Mode } from "./types.js" */
import { h } from "../shell/dom.js";
import { site } from "../shell/site.js";
import { strings } from "../shell/strings.js";
import { headAndBody } from "../shell/table.js";
import { highScores } from "./highscores.js";
import { MODES, TOP_LEVEL } from "./modes.js";
import { DEFAULTS, choose, options } from "./options.js";
import { choice, toggle } from "./settings.js";

export const t = await strings("blocks_free");

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const RANGES = { level: range(1, TOP_LEVEL), width: range(8, 12), height: range(14, 24) };

/** What the player chose, with the default for anything stored that is not on offer. */
export function chosen() {
  /** @param {keyof RANGES} name */
  const number = (name) => (RANGES[name].includes(options[name]) ? options[name] : DEFAULTS[name]);
  const mode = MODES.find((mode) => mode === options.mode) ?? MODES[0];
  return { mode, bag: options.bag, level: number("level"), width: number("width"), height: number("height") };
}

/** @param {Mode} mode @param {number} place the row to mark, from 1 */
export function scoreTable(mode, place = 0) {
  const rows = highScores(mode).map(({ score, lines, level, date, turnBased }, index) => {
    const day = new Date(date).toLocaleDateString(site.language, { dateStyle: "short", timeZone: "UTC" });
    const cells = [score.toLocaleString(site.language), lines, level].map((value) => h("td", {}, value));
    const when = h("td", {}, day, turnBased && h("small", {}, " ", t("turn_based")));
    return h(
      "tr",
      { "aria-current": index + 1 === place && "true" },
      h("th", { scope: "row" }, index + 1),
      ...cells,
      when,
    );
  });
  const heads = ["place", "points", "lines", "level", "date"].map((key) => t(key));
  return h(
    "section",
    { class: "stack high-scores" },
    h("h2", {}, t("high_scores", { mode: t(mode) })),
    rows.length ? h("table", {}, ...headAndBody(heads, rows)) : h("p", { class: "muted" }, t("no_scores")),
  );
}

/** @param {() => void} start */
export function createMenu(start) {
  const scores = h("div", {}, scoreTable(chosen().mode));
  const modes = MODES.map((mode) => {
    const onchange = () => {
      choose("mode", mode);
      scores.replaceChildren(scoreTable(mode));
    };
    const radio = h("input", { type: "radio", name: "mode", checked: mode === chosen().mode, onchange });
    return h("label", {}, radio, h("span", {}, h("b", {}, t(mode)), " ", h("small", {}, t(mode + "_hint"))));
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    start();
  };
  const numbers = /** @type {const} */ (["level", "width", "height"]).map((name) =>
    choice(name, RANGES[name]),
  );
  return h(
    "form",
    { class: "stack menu", onsubmit },
    h("fieldset", {}, h("legend", { class: "unseen" }, t("mode")), ...modes),
    h("button", { class: "button primary" }, t("play")),
    h(
      "details",
      {},
      h("summary", {}, t("options")),
      ...numbers,
      .../** @type {const} */ (["turns", "bag", "preview", "guides"]).map(toggle),
    ),
    scores,
  );
}
