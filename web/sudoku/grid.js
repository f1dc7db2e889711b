/** The grid on the page. */
/** @import { Lesson, Marks, Shape, State } from "./types.js" */
import { h } from "../shell/dom.js";
import { strings } from "../shell/strings.js";

export const t = await strings("sudoku");

/** @param {Shape} shape @param {(cell: number) => void} select */
export function createGrid({ size, digits: all, peers }, select) {
  const cells = peers.map((_, cell) =>
    h("div", { class: "cell", role: "gridcell", onfocus: () => select(cell), onclick: () => select(cell) }),
  );
  const rows = all.map((row) =>
    h("div", { class: "line", role: "row" }, ...cells.slice((row - 1) * size, row * size)),
  );
  const element = h(
    "div",
    { class: "grid", role: "grid", dir: "ltr", translate: "no", "aria-label": t("grid"), "data-size": size },
    ...rows,
  );
  /** What each cell was last filled with. One that is refilled under a finger would lose the tap. @type {string[]} */
  const filled = [];

  /** @param {number} cell @param {number} digit @param {number[]} marks @param {number[]} lit @param {number[]} struck */
  function fill(cell, digit, marks, lit, struck) {
    const contents = JSON.stringify([digit, marks, lit, struck]);
    if (filled[cell] === contents) return;
    filled[cell] = contents;
    const pencilled = all.map((mark) =>
      h(
        struck.includes(mark) ? "s" : lit.includes(mark) ? "b" : "span",
        {},
        marks.includes(mark) && mark + " ",
      ),
    );
    cells[cell].replaceChildren(
      marks.length ? h("span", { class: "marks" }, ...pencilled) : String(digit || ""),
    );
  }

  /** @param {State} state @param {Marks} marks @param {number} selected -1 for none @param {Lesson | null} lesson */
  function draw({ puzzle, digits, wrong }, marks, selected, lesson) {
    const chosen = lesson ? lesson.digit : digits[selected];
    cells.forEach((element, cell) => {
      const digit = digits[cell];
      const shown = (lesson?.marks ?? marks)[cell] ?? [];
      const struck = lesson?.strikes.flatMap(([at, mark]) => (at === cell ? mark : [])) ?? [];
      const given = puzzle.givens[cell] !== ".";
      const clash = digit && peers[cell].some((peer) => digits[peer] === digit);
      const looks = {
        given,
        clash,
        wrong: wrong.includes(cell),
        equal: digit && digit === chosen,
        peer: !lesson && peers[selected]?.includes(cell),
        selected: !lesson && cell === selected,
        area: lesson?.area.includes(cell),
        pattern: lesson?.cells.includes(cell),
      };
      for (const [name, on] of Object.entries(looks)) element.classList.toggle(name, Boolean(on));
      fill(cell, digit, shown, lesson ? [] : shown.filter((mark) => mark === chosen), struck);
      element.tabIndex = cell === Math.max(selected, 0) ? 0 : -1;
      element.ariaSelected = String(cell === selected);
      const told = [
        digit || (shown.length ? t("marks", { digits: shown.join(" ") }) : t("empty")),
        given && t("is_given"),
        clash && t("clashes"),
        looks.wrong && t("is_wrong"),
      ];
      element.ariaLabel = `${cellName(size, cell)}: ${told.filter(Boolean).join(", ")}`;
    });
  }

  return { element, cells, draw };
}

/** @param {number} size @param {number} cell */
export const cellName = (size, cell) =>
  t("cell", { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });
