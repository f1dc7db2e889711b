/** The grid on the page. */
/** @import { Solving } from "./solving.js" */
import { h } from "../shell/dom.js";
import { graphemes } from "../shell/graphemes.js";
import { t } from "./words.js";

/** Leaves alone what is already right, since a big grid is drawn at every key. @param {Element} element @param {Record<string, string | null>} values */
export function setAttributes(element, values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {Solving} solving @param {(cell: number) => void} onTap */
export function createGrid(solving, onTap) {
  const { game, layout, sheet, cursor } = solving;
  const { voids, shaded, circles, bars, rtl } = game.puzzle;
  const { width, height } = layout;
  const numbers = new Map(layout.entries.map(({ cells, number }) => [cells[0], number]));
  /** @param {number} cell */
  const ornamentsOf = (cell) =>
    Object.entries({ shaded, circled: circles, bar_right: bars?.right, bar_below: bars?.below })
      .filter(([, cells]) => cells?.includes(cell))
      .map(([name]) => name);

  const squares = layout.cells.map((entries, cell) => {
    if (!entries) {
      const kind = voids?.includes(cell) ? "void" : "block";
      return { element: h("div", { role: "gridcell", class: kind, "aria-label": t(kind) }) };
    }
    const [letter, ornaments] = [h("span"), ornamentsOf(cell)];
    const element = h(
      "div",
      { role: "gridcell", class: "cell", "data-number": numbers.get(cell), onclick: () => onTap(cell) },
      ...ornaments.map((name) => h("i", { class: name.replace("_", "-") })),
      letter,
    );
    const position = t("position", { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 });
    return { element, letter, about: [...ornaments.map((name) => t(name)), position] };
  });
  const cells = squares.map(({ element }) => element);
  const rows = Array.from({ length: height }, (_, row) =>
    h("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width)),
  );
  const attributes = {
    role: "grid",
    "aria-label": t("grid"),
    "aria-describedby": "way-out",
    translate: "no",
  };
  const element = h("div", { ...attributes, class: "grid", dir: rtl ? "rtl" : "ltr" }, ...rows);

  function draw() {
    const { entry } = cursor;
    const lights = new Map([
      ...(entry?.linked.flatMap(({ cells }) => cells) ?? []).map((cell) => lit(cell, "linked")),
      ...(entry?.cells ?? []).map((cell) => lit(cell, "entry")),
      lit(cursor.cell, solving.rebus === null ? "cursor" : "cursor rebus"),
    ]);
    squares.forEach(({ element, letter, about }, cell) => {
      if (!letter) return;
      const [text, mark, isHere] = [sheet.textOf(cell), sheet.markOf(cell), cell === cursor.cell];
      if (letter.textContent !== text) {
        letter.textContent = text;
        letter.style.setProperty("--letters", String(graphemes(text).length || 1));
      }
      const place =
        isHere && entry && t("place", { place: entry.cells.indexOf(cell) + 1, count: entry.length });
      setAttributes(element, {
        "aria-label": [text || t("blank"), mark && t("mark_" + mark), place, ...about]
          .filter(Boolean)
          .join(", "),
        "data-mark": mark,
        "data-light": lights.get(cell) ?? null,
        // The cell that has the focus would lose it with its tabindex.
        tabindex: isHere ? "0" : element === document.activeElement ? "-1" : null,
      });
    });
  }

  return { element, cells, draw };
}

/** @param {number} cell @param {string} light @returns {[number, string]} */
const lit = (cell, light) => [cell, light];
