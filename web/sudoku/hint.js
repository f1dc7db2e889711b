/** A hint: the way to the next digit, a technique at a time. */
/** @import { Sheet } from "./sheet.js" */
/** @import { Contents, Lesson, Marks, Step } from "./types.js" */
import { h, stylesheet } from "../shell/dom.js";
import { strings } from "../shell/strings.js";
import { cellName } from "./grid.js";
import { wrongCells } from "./rules.js";
import { nextDigit, without } from "./solver.js";

const [t] = await Promise.all([strings("sudoku_hint"), stylesheet("sudoku/hint.css")]);

/** The candidates that explain a step. @param {Step} step @param {Marks} marks @returns {Marks} */
function relevant({ digits, cells, strikes, forced }, marks) {
  return marks.map((own, cell) => {
    if (forced) return forced.flatMap(([at, digit]) => (at === cell ? digit : []));
    if (!cells.includes(cell) && !strikes.some(([at]) => at === cell)) return [];
    return strikes.length ? own : digits;
  });
}

/** A step can't follow from a wrong digit, so the hint is to take that out. @param {number} cell @returns {Step} */
const mistake = (cell) => ({
  technique: "mistake",
  digits: [],
  cells: [cell],
  area: [],
  fills: [cell, 0],
  strikes: [],
  needsGone: () => false,
});

/** @param {Sheet} sheet @param {HTMLElement} panel @param {(lesson: Lesson | null, cell?: number) => void} show */
export function giveHint(sheet, panel, show) {
  const { game, shape } = sheet;
  sheet.ask("hint");
  if (game.outcome) return;
  const [wrong] = wrongCells(game.state);
  const steps = wrong === undefined ? nextDigit(shape, game.state.digits) : [mistake(wrong)];
  const struckBefore = (/** @type {number} */ index) =>
    steps.slice(0, index).flatMap(({ strikes }) => strikes);
  const names = (/** @type {number[]} */ cells) =>
    [...new Set(cells)].map((cell) => cellName(shape.size, cell)).join("; ");

  /** Also rubs out the player's own marks that the steps have struck. @param {number} cell @param {number} digit */
  function accept(cell, digit) {
    const { contents } = sheet;
    const marks = without(
      contents.map(([, , own]) => own),
      struckBefore(steps.length),
    );
    /** @type {Contents[]} */
    const others = contents.map(([at, has]) => [at, has, marks[at]]);
    show(null, cell);
    sheet.change([[cell, digit, marks[cell]], ...others.toSpliced(cell, 1)]);
  }

  /** @param {number} index */
  function explain(index) {
    const step = steps[index];
    const { technique, digits, cells, fills, strikes, kind = "row" } = step;
    const values = {
      digits: digits.join(", "),
      in_this: t("in_" + kind),
      lines: t(kind + "s"),
      rest: t("rest_" + kind),
    };
    // With steps before it, a single can't be seen from the digits alone.
    const text = t(index && fills ? technique + "_now" : technique, values);
    const where = [t("cells", { cells: names(cells) })];
    if (strikes.length) where.push(t("struck", { cells: names(strikes.map(([cell]) => cell)) }));
    const count = steps.length > 1 && h("small", {}, t("step", { number: index + 1, total: steps.length }));
    const heading = h(
      "h2",
      { tabindex: -1, "aria-describedby": "lesson-text" },
      t(technique + "_name"),
      " ",
      count,
    );
    const onward = fills ? () => accept(...fills) : () => explain(index + 1);
    panel.replaceChildren(
      heading,
      h("p", { id: "lesson-text" }, text, " ", h("span", { class: "unseen" }, where.join(" "))),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "button", onclick: () => show(null, cells[0]) }, t("close")),
        index + 2 < steps.length &&
          h("button", { class: "button", onclick: () => explain(steps.length - 1) }, t("skip")),
        h(
          "button",
          { class: "button primary", onclick: onward },
          t(!fills ? "next" : fills[1] ? "fill" : "erase"),
        ),
      ),
    );
    const marks = relevant(step, without(sheet.candidates, struckBefore(index)));
    show({ ...step, marks, digit: technique === "hidden_single" ? digits[0] : undefined });
    heading.focus({ preventScroll: true });
    scrollBy(0, Math.max(panel.getBoundingClientRect().bottom + 8 - innerHeight, 0));
  }

  panel.onkeydown = ({ key }) => void (key === "Escape" && show(null));
  explain(0);
}
