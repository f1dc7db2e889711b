/** A game of Sudoku on the page. */
/** @import { View } from "../shell/types.js" */
/** @import { Actions } from "./controls.js" */
/** @import { Lesson, SudokuGame } from "./types.js" */
import { animate, announce, h, toast } from "../shell/dom.js";
import { onDemand } from "../shell/requests.js";
import { listenForKeys, createControls } from "./controls.js";
import { createGrid, t } from "./grid.js";
import { wrongCells } from "./rules.js";
import { Sheet } from "./sheet.js";

/** @param {HTMLElement} stage @param {SudokuGame} game @returns {View} */
export function mount(stage, game) {
  const { givens, grade } = game.puzzle;
  const sheet = new Sheet(game, redraw);
  const { size, units } = sheet.shape;
  stage.style.setProperty("--size", String(size));
  let selected = givens.indexOf(".");
  let pencilling = false;
  /** What a hint is showing. @type {Lesson | null} */
  let lesson = null;

  /** @type {Actions} */
  const actions = {
    enter,
    undo,
    check,
    erase() {
      const [cell, digit, marks] = sheet.contents[selected];
      if (isEditable()) sheet.change([[cell, 0, digit ? marks : []]]);
      tell();
    },
    pencil() {
      pencilling = !pencilling;
      redraw();
      announce(t(pencilling ? "pencil_on" : "pencil_off"));
    },
    step(rows, columns) {
      const wrap = (/** @type {number} */ place) => (place + size) % size;
      select(wrap(Math.floor(selected / size) + rows) * size + wrap((selected % size) + columns));
      grid.cells[selected].focus();
    },
    hint: onDemand(
      () => import("./hint.js"),
      ({ giveHint }) => game.outcome || giveHint(sheet, panel, showLesson),
    ),
  };
  const grid = createGrid(sheet.shape, select);
  const controls = createControls(sheet.shape, actions);
  const panel = h("div", { class: "lesson for-screen", hidden: true });
  const fill = h("button", { class: "for-screen", onclick: pencilAll }, t("pencil_all"));
  const level = h(
    "p",
    {},
    h("span", { class: "grade", "--grade": grade }),
    t("grades", { index: grade - 1 }),
  );
  const prompt = h("p", { class: "for-print" }, t("prompt", { size }));
  stage.append(h("div", { class: "topline" }, level, fill, prompt), grid.element, controls.element, panel);
  listenForKeys(grid.element, actions, () => !game.outcome);

  function redraw() {
    const over = Boolean(game.outcome);
    stage.classList.toggle("over", over);
    grid.draw(game.state, sheet.marks, over ? -1 : selected, lesson);
    controls.draw(game.state.digits, pencilling);
    controls.element.hidden = over || Boolean(lesson);
    fill.hidden = over;
    panel.hidden = !lesson;
  }

  /** @param {Lesson | null} shown @param {number} cell where the player goes on from */
  function showLesson(shown, cell = selected) {
    const closesUnderFocus = !shown && panel.contains(document.activeElement);
    [lesson, selected] = [shown, cell];
    redraw();
    if (closesUnderFocus) grid.cells[cell].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  function select(cell) {
    [lesson, selected] = [null, cell];
    redraw();
  }

  /** Tells a screen reader what the selected cell now holds. */
  function tell() {
    if (givens[selected] === ".") announce(grid.cells[selected].ariaLabel ?? "");
  }

  function isEditable() {
    if (lesson) showLesson(null);
    if (givens[selected] !== ".") toast(t("given"));
    return givens[selected] === ".";
  }

  /** @param {number} digit */
  function enter(digit, other = false) {
    if (digit > size || !isEditable()) return;
    const [cell, written, marks] = sheet.contents[selected];
    if (pencilling === other) {
      sheet.change([[cell, digit, marks]]);
      if (!game.outcome && !game.state.digits.includes(0)) return toast(t("full"));
    } else if (!sheet.candidates[cell].includes(digit)) {
      return toast(written ? t("occupied") : t("ruled_out", { digit }));
    } else {
      sheet.change([
        [cell, 0, marks.includes(digit) ? marks.filter((mark) => mark !== digit) : [...marks, digit]],
      ]);
    }
    tell();
  }

  /** Leaves alone a cell that has marks, which the player may have narrowed down. */
  function pencilAll() {
    const { marks, candidates } = sheet;
    const bare = [...candidates.keys()].filter((cell) => candidates[cell].length && !marks[cell].length);
    lesson = null;
    sheet.change(bare.map((cell) => [cell, 0, sheet.shape.digits]));
    redraw();
    announce(t("pencilled"));
  }

  function undo() {
    const cell = sheet.undo();
    if (cell === undefined) return toast(t("no_undo"));
    showLesson(null, cell);
    if (grid.element.contains(document.activeElement)) grid.cells[cell].focus({ preventScroll: true });
    announce(t("undone", { cell: grid.cells[cell].ariaLabel ?? "" }));
  }

  function check() {
    if (game.state.digits.every((digit, cell) => !digit || givens[cell] !== ".")) return toast(t("no_check"));
    sheet.ask("check");
    const count = wrongCells(game.state).length;
    toast(count ? t("wrong", { count }) : t("all_right"));
  }

  /** A wave from the selected cell, through the whole grid or else the units that it has just completed. */
  function ripple() {
    const { digits } = game.state;
    const isComplete = (/** @type {number[]} */ cells) =>
      new Set(cells.map((cell) => digits[cell]).filter(Boolean)).size === size;
    const done = units.filter(({ cells }) => game.outcome || (cells.includes(selected) && isComplete(cells)));
    const waves = [...new Set(done.flatMap(({ cells }) => cells))].map((cell) => {
      const rows = Math.floor(cell / size) - Math.floor(selected / size);
      const delay = 40 * Math.hypot(rows, (cell % size) - (selected % size));
      const frames = [{ backgroundColor: "var(--selected)", offset: 0.4 }];
      return animate(grid.cells[cell], frames, { duration: 450, delay });
    });
    return Promise.all(waves);
  }

  return {
    draw(moved) {
      lesson = null;
      redraw();
      return moved && Number.isInteger(game.moves.at(-1)) ? ripple() : undefined;
    },
  };
}
