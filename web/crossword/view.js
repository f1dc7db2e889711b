/** The crossword on the page: its parts, the focus, and what a screen reader is told. */
/** @import { View } from "../shell/types.js" */
/** @import { CrosswordGame, Puzzle } from "./types.js" */
import { animate, announce, h, notice, toast } from "../shell/dom.js";
import { createBar, createLists } from "./clues.js";
import { createGrid } from "./grid.js";
import { createKeyboard } from "./keyboard.js";
import { listenForKeys } from "./keys.js";
import { bringIntoView } from "./scrolling.js";
import { drafts } from "./sheet.js";
import { Solving } from "./solving.js";
import { createTools, tool } from "./tools.js";
import { describe, t } from "./words.js";

/** The most cells a side that any phone shows with ease. */
const SMALL = 7;

/** @type {typeof import("./zoom.js") | undefined} */
let zoomModule;
/** @type {typeof import("./field.js") | undefined} */
let fieldModule;

/** @param {Puzzle} puzzle */
export async function prepare({ grid, alphabet }) {
  [zoomModule, fieldModule] = await Promise.all([
    Math.max(grid.length, grid[0].length) > SMALL ? import("./zoom.js") : undefined,
    alphabet?.some((letter) => letter > "~") ? import("./field.js") : undefined,
  ]);
}

/** @param {Puzzle} puzzle */
function creditsOf({ title, byline, copyright, notes }) {
  const about = notes
    ? h("details", { class: "notes" }, h("summary", {}, t("notes")), h("p", { dir: "auto" }, notes))
    : null;
  if (about) addEventListener("beforeprint", () => (about.open = true));
  const head = h(
    "div",
    { class: "credits" },
    title ? h("h2", { dir: "auto" }, title) : null,
    byline ? h("p", { dir: "auto" }, byline) : null,
    about,
  );
  return { head, about, foot: copyright ? [h("p", { class: "copyright", dir: "auto" }, copyright)] : [] };
}

/** A wave across the solved grid. @param {Element[]} cells @param {{width: number, height: number}} size */
const celebrate = (cells, { width, height }) =>
  Promise.all(
    cells.map((cell, index) => {
      const delay = (500 * ((index % width) + Math.floor(index / width))) / (width + height);
      const frames = [{ backgroundColor: "var(--near)", offset: 0.4 }];
      return cell.matches(".cell") && animate(cell, frames, { duration: 450, delay });
    }),
  );

/** @param {HTMLElement} stage @param {CrosswordGame} game @returns {View} */
export function mount(stage, game) {
  const solving = new Solving(game);
  const { layout, sheet, cursor } = solving;
  /** What an edit has to say, once the screen reader has had the cursor's news. @type {string | undefined} */
  let message;
  let resumed = false;

  /** A pointer's click hands the keys back to the grid. One by a key or a screen reader stays on its button. @param {() => void} action */
  const clickListener = (action) => (/** @type {MouseEvent} */ event) =>
    act(action, event.detail > 0 && !isListing());

  const grid = createGrid(solving, (cell) =>
    act(() => (cell === cursor.cell ? cursor.turn() : cursor.moveTo(cell)), true),
  );
  const pane = h("div", { class: "pane" }, grid.element);
  const frame = h("div", { class: "frame" }, pane);
  const bar = createBar(solving, clickListener);
  const lists = createLists(solving, (entry) => act(() => cursor.enter(entry), true));
  const tools = createTools(solving, { act, clickListener });
  const zoom = zoomModule?.createZoom(pane, grid.element, layout, clickListener);
  const field = listenForKeys(solving, frame, actOnKey, fieldModule);
  const credits = creditsOf(game.puzzle);
  const listButton = tool("clues", "M9 6h11M9 12h11M9 18h11M4.5 6h.2M4.5 12h.2M4.5 18h.2", {
    "aria-controls": "clues",
    "aria-expanded": "false",
    onclick: () => showLists(!isListing()),
  });
  const isListing = () => stage.classList.contains("listing");

  /** On a phone, the lists take the grid's place. @param {boolean} shown */
  function showLists(shown) {
    stage.classList.toggle("listing", shown);
    listButton.setAttribute("aria-expanded", String(shown));
    if (shown) lists.follow(false);
  }

  function draw() {
    if (solving.rebus !== cursor.cell || game.outcome) solving.rebus = null;
    stage.classList.toggle("over", Boolean(game.outcome));
    for (const part of [grid, bar, lists, tools]) part.draw();
  }

  function follow(smooth = true) {
    const entry = cursor.entry?.cells.map((cell) => grid.cells[cell]) ?? [];
    const here = grid.cells[cursor.cell];
    bringIntoView(pane, here, entry, here.offsetWidth / 2, smooth);
    lists.follow(smooth);
  }

  /** Does what the player asked, and shows and tells the result. @param {() => void} action @param {boolean} focus the grid */
  function act(action, focus = false) {
    const before = {
      entry: cursor.entry,
      pencil: solving.pencil,
      rebus: solving.rebus,
      width: grid.element.offsetWidth,
    };
    action();
    if (focus) showLists(false);
    zoom?.approach();
    draw();
    const here = grid.cells[cursor.cell];
    // A phone has the keys on the page, and might open its own for a field.
    const target = field && !game.outcome && matchMedia("(hover: hover)").matches ? field : here;
    const isSpoken = focus && target === here && here !== document.activeElement;
    if (focus) target.focus({ preventScroll: true });
    follow(grid.element.offsetWidth === before.width);

    const news = [
      solving.pencil !== before.pencil && t(solving.pencil ? "pencil_on" : "pencil_off"),
      cursor.entry !== before.entry && (cursor.entry ? describe(cursor.entry, sheet) : t("no_clue")),
      !isSpoken && here.getAttribute("aria-label"),
    ];
    if (solving.rebus !== null && before.rebus === null) message = t("rebus_on");
    if (message) toast(message);
    else if (news.some(Boolean)) announce(news.filter(Boolean).join(". "));
    message = undefined;
  }

  /** The page may have been scrolled, or be taller than the screen. @param {() => void} action */
  function actOnKey(action) {
    act(action, true);
    frame.scrollIntoView({ block: "nearest" });
  }

  solving.onEdit = ({ saved, filledUp }) => {
    if (!saved) notice("storage", t("not_saved"));
    if (filledUp) message = t("not_solved");
  };
  grid.element.addEventListener("focusin", ({ relatedTarget }) => {
    const arrives = !frame.contains(/** @type {Node | null} */ (relatedTarget));
    if (arrives && cursor.entry) announce(describe(cursor.entry, sheet));
  });
  drafts.watch(() => {
    sheet.load();
    draw();
  });

  for (const [name, count] of Object.entries({ columns: layout.width, rows: layout.height }))
    stage.style.setProperty("--" + name, String(count));
  stage.classList.toggle("big", Boolean(zoom));
  stage.append(
    credits.head,
    h("div", { class: "tools" }, listButton, zoom?.button, ...tools.buttons),
    frame,
    lists.element,
    bar.element,
    createKeyboard(solving, act),
    h("p", { class: "way-out", id: "way-out" }, t("way_out")),
    ...credits.foot,
  );

  return {
    draw(moved) {
      if (!resumed) solving.resume();
      else if (!moved) sheet.load();
      if (credits.about && (!resumed || (moved && game.moves.length === 1)))
        credits.about.open = !game.moves.length;
      if (game.outcome) {
        drafts.discard(sheet.key);
        zoom?.showWhole();
        showLists(false);
      }
      draw();
      if (!resumed && !game.outcome && sheet.isFull) toast(t("not_solved"));
      if (!resumed) follow(false);
      resumed = true;
      return moved && game.outcome?.won ? celebrate(grid.cells, layout) : undefined;
    },
  };
}
