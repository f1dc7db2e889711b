/** Choosing four tiles, and telling what came of them. */
/** @import { Feedback, Puzzle, State } from "./rules.js" */
import { animate, announce, cheer, h, onKey, toast } from "../shell/dom.js";
import { shortcutOf } from "../shell/shortcuts.js";
import { Board, t } from "./board.js";
import { FOUR, LAST_MISTAKE } from "./rules.js";

/** @typedef {import("../shell/game.js").Game<Puzzle, number[], State>} FoursGame */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} tile */
const shake = (tile) =>
  animate(tile, { translate: ["0", "-6px", "6px", "-4px", "4px", "0"] }, { duration: 340 });

/** @param {HTMLElement} stage @param {FoursGame} game */
export function mount(stage, game) {
  const { groups } = game.puzzle;
  /** Places in the puzzle's tiles. @type {number[]} */
  let chosen = [];
  /** Moves are shown in turn, so that a quick player never waits for an animation. */
  let showing = Promise.resolve();

  const board = new Board(game.puzzle, game.state.owners, toggle);
  const dots = Array.from({ length: LAST_MISTAKE }, () => h("i"));
  const spare = h("span", { class: "dots", role: "img" }, ...dots);
  const buttons = Object.entries({ shuffle, deselect, submit }).map(([name, onclick]) =>
    h("button", { class: "button", onclick }, t(name)),
  );
  const [, deselectButton, submitButton] = buttons;
  stage.append(
    h("p", { class: "prompt" }, t("prompt")),
    board.element,
    h("p", { class: "spare for-screen" }, t("spare"), spare),
    h("div", { class: "controls for-screen" }, ...buttons),
    h("div", { class: "answers" }, ...groups.map(() => h("i"))),
  );

  /** @param {number} place */
  const isFound = (place) => game.state.found.includes(game.state.owners[place]);
  /** The groups that a loss gives away. */
  const missed = () =>
    [...groups.keys()].filter((group) => game.outcome && !game.state.found.includes(group));

  /** @param {number[]} places */
  function choose(places) {
    chosen = places;
    // A group's tiles stay dark until they have become its band.
    board.tiles.forEach(
      (tile, place) => (tile.ariaPressed = String(chosen.includes(place) || isFound(place))),
    );
    // A button that is disabled outright would drop the focus.
    deselectButton.ariaDisabled = String(!chosen.length);
    submitButton.ariaDisabled = String(chosen.length < FOUR);
    submitButton.classList.toggle("primary", chosen.length === FOUR);
  }

  /** @param {number} place */
  function toggle(place) {
    if (game.outcome || isFound(place)) return;
    if (chosen.includes(place)) return choose(chosen.filter((other) => other !== place));
    if (chosen.length === FOUR) return toast(t("full"));
    choose([...chosen, place]);
    if (chosen.length === FOUR) announce(t("ready"));
  }

  function deselect() {
    choose([]);
    announce(t("deselected"));
  }

  function shuffle() {
    board.shuffle();
    announce(t("shuffled"));
  }

  function submit() {
    if (game.outcome) return;
    const refused = game.play(board.order.filter((place) => chosen.includes(place)));
    if (refused) toast(t(refused.code));
  }

  /** Draws the mistakes that are left, and gives them in words if there are any. @param {State} state */
  function showSpare({ mistakes }) {
    const count = LAST_MISTAKE - mistakes.length;
    dots.forEach((dot, index) => dot.classList.toggle("spent", index >= count));
    spare.ariaLabel = t("left", { count });
    return count ? spare.ariaLabel : "";
  }

  /** @param {number[]} guess @param {Feedback} feedback @param {State} state as the guess left it */
  async function showGuess(guess, feedback, state) {
    const tiles = guess.map((place) => board.tiles[place]);
    await cheer(tiles);
    if (feedback.verdict === "right") {
      const { title, words, level } = groups[feedback.group];
      announce(t("found", { title, words: words.join(", "), level }));
      return board.gather(feedback.group, state.found);
    }
    toast(t(feedback.verdict, { left: showSpare(state) }));
    await Promise.all(tiles.map(shake));
  }

  async function showEnd() {
    choose([]);
    for (const group of missed()) await board.gather(group, game.state.found);
    if (game.outcome?.won) await cheer([...board.bands.children]);
    stage.classList.add("over");
  }

  // With four chosen, Enter sends them from whichever tile has the focus. Space still lets one go.
  board.grid.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || chosen.length < FOUR) return;
    event.preventDefault();
    submit();
  });

  /** @type {Record<string, () => void>} */
  const shortcuts = { enter: submit, escape: deselect, s: shuffle };
  onKey(({ key, code, repeat }) => {
    const shortcut = shortcuts[shortcutOf({ key, code })];
    if (game.outcome || !(shortcut || ARROWS[key])) return false;
    if (!shortcut) board.moveFocus(ARROWS[key]);
    else if (!repeat) shortcut();
    return true;
  });

  return {
    /** @param {boolean} moved */
    draw(moved) {
      const { state, outcome } = game;
      choose(chosen.filter((place) => !isFound(place)));
      if (moved) {
        const [guess, feedback] = [game.moves[game.moves.length - 1], game.feedback.at(-1)];
        showing = showing.then(() => showGuess(guess, feedback, state));
        return outcome ? showing.then(showEnd) : showing;
      }
      board.show([...state.found, ...missed()], state.found);
      showSpare(state);
      stage.classList.toggle("over", Boolean(outcome));
    },
  };
}
