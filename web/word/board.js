/** Word's tiles and keys. */
/** @import { Chips } from "./chips.js" */
/** @import { Puzzle, State } from "./types.js" */
import { animate, cheer, h, icon } from "../shell/dom.js";
import { deadline } from "../shell/requests.js";
import { strings } from "../shell/strings.js";
import { capital, faces, folded, revealed } from "./letters.js";
import { unpack } from "./rules.js";

/** @typedef {import("../shell/game.js").Game<Puzzle, string, State>} WordGame */

export const t = await strings("word");

/** From least to most known. @type {Record<string, string>} */
export const MARKS = { "-": "absent", Y: "elsewhere", P: "partly", G: "right" };

/** @type {Promise<boolean> | undefined} */
let loading;

/** Fetches the guess list once, or again after a failure, and tells whether it is there. @param {WordGame} game */
export function loadWords({ puzzle, url }) {
  if (puzzle.any_guess) return Promise.resolve(true);
  loading ??= fetch(new URL(puzzle.packed, url), { signal: deadline() })
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .then((packed) => Boolean((puzzle.words = unpack(packed))))
    .catch(() => Boolean((loading = undefined)));
  return loading;
}

/** A guess in capitals. Only the winning one has the answer's accents. @param {WordGame} game @param {number} index */
export function shownLetters({ puzzle, state }, index) {
  const { letters, marks } = state.rows[index];
  return /^G+$/.test(marks) ? revealed(puzzle) : faces(puzzle, letters);
}

/** @param {WordGame} game @param {Chips} [chips] */
export function createBoard(game, chips) {
  const { length, guesses, direction } = game.puzzle;
  const rows = Array.from({ length: guesses }, () =>
    h(
      "div",
      { class: "row", role: "img" },
      ...Array.from({ length }, () => h("span", { class: "tile", translate: "no" })),
    ),
  );
  const attributes = {
    class: chips ? "board composed" : "board",
    role: "group",
    "aria-label": t("board"),
    tabindex: -1,
    dir: direction,
  };
  const element = h("div", { ...attributes, "--length": length, "--guesses": guesses }, ...rows);

  /** @param {number} index */
  function describe(index) {
    const row = game.state.rows[index];
    const tiles = shownLetters(game, index).map(
      (letter, place) => chips?.describe(letter, row, place) ?? t(MARKS[row.marks[place]], { letter }),
    );
    return t("row", { number: index + 1, letters: tiles.join(", ") });
  }

  /** @param {string[]} typed */
  function draw(typed) {
    const { puzzle } = game;
    // An accent shows as it was typed. A final form has one place.
    const shown = puzzle.bare_capitals || puzzle.finals ? typed.map((tile) => folded(puzzle, tile)) : typed;
    rows.forEach((row, index) => {
      const marks = game.state.rows[index]?.marks;
      const open = index === game.moves.length ? faces(puzzle, shown) : [];
      const letters = marks ? shownLetters(game, index) : open;
      row.ariaLabel = marks
        ? describe(index)
        : t("row", { number: index + 1, letters: open.join(" ") || t("empty") });
      row.classList.toggle("unused", !marks);
      /** @type {HTMLElement[]} */ ([...row.children]).forEach((tile, place) => {
        tile.textContent = letters[place] ?? "";
        if (puzzle.digraphs) tile.style.setProperty("--letters", String(letters[place]?.length || 1));
        tile.setAttribute("data-mark", marks ? MARKS[marks[place]] : "");
        if (marks) chips?.addTo(tile, game.state.rows[index], place);
      });
    });
  }

  /** Turns the last guess's tiles over, one after another. */
  async function reveal() {
    const blank = {
      background: "var(--surface)",
      color: "var(--text)",
      borderColor: "var(--edge)",
      borderRadius: "14%",
    };
    const edgeOn = { transform: "rotateX(90deg)", offset: 0.5 };
    const frames = [{ ...blank, offset: 0 }, { ...blank, ...edgeOn }, edgeOn];
    const tiles = [...rows[game.moves.length - 1].children];
    const { outcome } = game;
    await Promise.all(
      tiles.map((tile, place) =>
        animate(tile, frames, { duration: 360, delay: place * 130, fill: "backwards" }),
      ),
    );
    if (outcome?.won) await cheer(tiles);
  }

  function shake() {
    const row = rows[game.moves.length];
    if (row) animate(row, { translate: ["0", "-7px", "7px", "-4px", "0"] }, { duration: 300 });
  }

  return { element, describe, draw, reveal, shake };
}

/** @param {WordGame} game @param {(key: string) => void} press @param {Chips} [chips] */
export function createKeyboard(game, press, chips) {
  const { puzzle } = game;
  /** @param {string} key @param {Node | string} face @param {string} label */
  const button = (key, face, label) =>
    h("button", { class: "key wide", "aria-label": label, onclick: () => press(key) }, face);
  /** @param {string} key */
  function letterKey(key) {
    const face = chips?.face(key) ?? capital(puzzle, key);
    return h(
      "button",
      {
        class: `key ${chips?.style(key) ?? ""}`,
        translate: "no",
        "--letters": puzzle.digraphs?.includes(key) && [...key].length,
        onclick: () => press(key),
      },
      face,
    );
  }
  const keys = new Map(puzzle.keyboard.flat().map((key) => [key, letterKey(key)]));
  const rows = puzzle.keyboard.map((row) => h("div", {}, ...row.map((key) => keys.get(key))));
  rows.at(-1)?.prepend(button("Enter", t("enter"), t("enter")));
  rows.at(-1)?.append(button("Backspace", icon("M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6"), t("erase")));

  const columns = Math.max(
    ...puzzle.keyboard.map((row, index) => row.length + (index === rows.length - 1 ? 3 : 0)),
  );
  const attributes = {
    class: "keyboard",
    role: "group",
    "aria-label": t("keyboard"),
    dir: "ltr",
    "--columns": columns,
  };
  // A tapped key must not take the focus, or a real Enter would press it again.
  const element = h(
    "div",
    { ...attributes, onmousedown: (/** @type {Event} */ event) => event.preventDefault() },
    ...rows,
  );

  function draw() {
    const parts = game.state.rows.flatMap(
      ({ letters, marks, parts }) =>
        parts?.flat() ?? letters.map((key, place) => ({ key, mark: marks[place] })),
    );
    for (const [key, button] of keys) {
      const seen = parts.filter((part) => part.key === key).map((part) => part.mark);
      const mark = MARKS[Object.keys(MARKS).findLast((mark) => seen.includes(mark)) ?? ""];
      const letter = chips?.name(key) ?? capital(puzzle, key);
      button.dataset.mark = mark ?? "";
      button.ariaLabel = mark ? t(mark, { letter }) : letter === button.textContent ? null : letter;
    }
  }

  return { element, draw };
}
