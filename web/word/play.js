/** Word on the page: typing, and the guess list. */
/** @import { WordGame } from "./board.js" */
/** @import { Puzzle } from "./types.js" */
import { announce, onKey, toast } from "../shell/dom.js";
import { play } from "../shell/play.js";
import { whileLoading } from "../shell/requests.js";
import { createBoard, createKeyboard, loadWords, t } from "./board.js";
import { capital, rules, spell } from "./rules.js";
import { erased, isTyping, withText } from "./typing.js";

/** @type {typeof import("./chips.js") | undefined} */
let chipsModule;

/** @param {unknown[]} letters */
const areAscii = (letters) => !/[^ -~]/.test(letters.join());

/** A game of the letters a to z waits for nothing more, even if accents fold to them. @param {Puzzle} puzzle */
async function prepare(puzzle) {
  const hasWriting = puzzle.digraphs ?? puzzle.compose ?? puzzle.rewrite;
  [chipsModule] = await Promise.all([
    puzzle.compose && import("./chips.js"),
    hasWriting && import("./writing.js").then(({ prepare }) => prepare(puzzle)),
    (hasWriting || !areAscii(puzzle.keyboard)) && import("./field.js"),
  ]);
}

/** @param {HTMLElement} stage @param {WordGame} game */
function mount(stage, game) {
  const { puzzle } = game;
  /** @type {ReturnType<typeof import("./field.js").createField> | undefined} */
  let field;
  const chips = chipsModule?.chipsOf(puzzle);
  const board = createBoard(game, chips);
  const keyboard = createKeyboard(game, press, chips);
  /** @type {string[]} */
  let typed = [];
  /** Keys wait their turn behind a guess that waits for the list, so fast typing on a slow network loses none. */
  let turn = Promise.resolve();
  /** How often the list has failed. Keys that waited behind such a guess were meant for the next row. */
  let failures = 0;

  function drawRow() {
    board.draw(withText(puzzle, typed, field?.element.value ?? ""));
  }

  async function submit() {
    if (typed.length === puzzle.length && !(await whileLoading(loadWords(game)))) {
      failures += 1;
      return toast(t("no_list"));
    }
    const refused = game.play(spell(puzzle, typed.join("")).join(""));
    if (!refused) return;
    const letter = chips?.name(String(refused.letter)) ?? capital(puzzle, String(refused.letter));
    toast(chips?.explain(refused) ?? t(refused.code, { ...refused, letter, count: refused.copies }));
    board.shake();
  }

  /** @param {string} key */
  function press(key) {
    const [before, composed] = [failures, field?.take() ?? ""];
    turn = turn.then(() => {
      if (game.outcome || failures > before) return;
      typed = withText(puzzle, typed, composed);
      if (key === "Enter") return submit();
      typed = key === "Backspace" ? erased(puzzle, typed) : withText(puzzle, typed, key);
      drawRow();
    });
  }

  /** @param {KeyboardEvent} event */
  function hear(event) {
    if (game.outcome) return false;
    const key = field?.keyOf(event) ?? event.key;
    if (key !== "Enter" && key !== "Backspace" && !isTyping(puzzle, key, event)) return false;
    // Or Enter would go to whichever button was used last.
    (field?.element ?? board.element).focus({ preventScroll: true });
    press(key);
    return true;
  }

  async function addField() {
    const { createField } = await import("./field.js");
    field = createField(puzzle, { label: t("field"), onKey: hear, onText: drawRow });
    board.element.after(field.element);
    field.offer();
  }

  onKey(hear);
  stage.style.setProperty("--rows", String(puzzle.keyboard.length));
  stage.append(board.element, keyboard.element);
  // Without the field, letters that come whole still type.
  if (!areAscii([puzzle.keyboard, Object.keys(puzzle.fold)])) addField().catch(() => {});
  chips?.addHelp();
  loadWords(game);

  return {
    /** @param {boolean} moved */
    async draw(moved) {
      if (moved || game.outcome) typed = [];
      drawRow();
      if (moved) {
        announce(board.describe(game.moves.length - 1));
        await board.reveal();
      }
      keyboard.draw();
      stage.classList.toggle("over", Boolean(game.outcome));
    },
  };
}

play({
  rules,
  prepare,
  mount,
  hard: true,
  ending: () => import("./ending.js"),
  async settings(element) {
    const { preferenceSwitch } = await import("../shell/dialog.js");
    element.append(preferenceSwitch("hard", t("hard"), t("hard_hint")));
  },
});
