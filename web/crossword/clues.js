/** The current clue, and the lists of all of them. */
/** @import { Solving } from "./solving.js" */
/** @import { Entry } from "./types.js" */
import { h, icon } from "../shell/dom.js";
import { setAttributes } from "./grid.js";
import { DIRECTIONS } from "./layout.js";
import { bringIntoView } from "./scrolling.js";
import { clueOf, nameOf, t } from "./words.js";

/** Characters that fit in the bar's two lines on a phone. A longer clue has three smaller ones. */
const SHORT_CLUE = 52;
/** Up to this many fit on paper under their grid, with a column for each direction. */
const FEW_CLUES = 24;

/** @param {Solving} solving @param {(action: () => void) => (event: MouseEvent) => void} clickListener */
export function createBar({ cursor }, clickListener) {
  /** @param {string} name @param {1 | -1} step @param {string} path */
  const arrow = (name, step, path) =>
    h(
      "button",
      { class: "step", "aria-label": t(name), onclick: clickListener(() => cursor.nextEntry(step)) },
      icon(path),
    );
  const current = h("button", {
    class: "current",
    title: t("turn"),
    onclick: clickListener(() => cursor.turn()),
  });
  const element = h(
    "div",
    { class: "clue-bar", "data-repeat": true },
    arrow("previous", -1, "M15 5l-7 7 7 7"),
    current,
    arrow("next", 1, "M9 5l7 7-7 7"),
  );
  /** @type {Entry | undefined | null} */
  let shown = null;

  function draw() {
    if (cursor.entry === shown) return;
    const entry = (shown = cursor.entry);
    if (!entry) return current.replaceChildren(t("no_clue"));
    const label = t("short_" + entry.direction, { number: String(entry.number) });
    const clue = clueOf(entry);
    clue.classList.toggle("long", String(clue.textContent).length > SHORT_CLUE);
    current.replaceChildren(
      h("b", { "aria-hidden": "true" }, label),
      h("span", { class: "unseen" }, nameOf(entry) + ": "),
      clue,
    );
  }

  return { element, draw };
}

/** @param {Solving} solving @param {(entry: Entry) => void} onPick */
export function createLists({ game, layout, sheet, cursor }, onPick) {
  const rows = layout.entries.map((entry) => {
    const letters = h("span", { class: "so-far", dir: game.puzzle.rtl ? "rtl" : "ltr", translate: "no" });
    const button = h(
      "button",
      { onclick: () => onPick(entry) },
      h("b", {}, String(entry.number)),
      " ",
      clueOf(entry),
      " ",
      letters,
    );
    return { entry, button, letters };
  });
  const sections = DIRECTIONS.flatMap((direction) => {
    const items = rows
      .filter(({ entry }) => entry.direction === direction)
      .map(({ button }) => h("li", {}, button));
    return items.length ? [h("section", {}, h("h2", {}, t(direction)), h("ol", {}, ...items))] : [];
  });
  const element = h(
    "div",
    { class: rows.length > FEW_CLUES ? "lists many" : "lists", id: "clues" },
    ...sections,
  );

  /** @param {Entry} entry */
  function lightOf(entry) {
    if (entry === cursor.entry) return "entry";
    if (cursor.entry?.linked.includes(entry)) return "linked";
    return entry.cells.includes(cursor.cell) ? "crossing" : null;
  }

  function draw() {
    for (const { entry, button, letters } of rows) {
      const texts = entry.cells.map((cell) => sheet.textOf(cell));
      const pattern = texts.map((text) => text || "_").join(" ");
      if (letters.textContent !== pattern) letters.textContent = pattern;
      setAttributes(button, {
        "aria-current": entry === cursor.entry ? "true" : null,
        "data-light": lightOf(entry),
        class: !game.outcome && texts.every(Boolean) ? "filled" : null,
      });
    }
  }

  /** Side by side, each list scrolls to its own clue. On a phone they scroll as one. */
  function follow(smooth = true) {
    for (const { entry, button } of rows.filter(({ entry }) => entry.cells.includes(cursor.cell))) {
      bringIntoView(button.closest("ol") ?? element, button, [], 48, smooth);
      if (entry === cursor.entry) bringIntoView(element, button, [], 72, smooth);
    }
  }

  return { element, draw, follow };
}
