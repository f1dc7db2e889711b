/** The two ways to answer a question. */
/** @import { Puzzle, Question, Verdict } from "./types.js" */
import { h, icon, toast } from "../shell/dom.js";
import { strings } from "../shell/strings.js";
import { comparable, isRightChoice, pick } from "./matching.js";
import { LONGEST_ANSWER } from "./rules.js";

export const t = await strings("quiz");

const SIGNS = { right: "M5 13l4 4L19 7", accent: "M5 14c5-9 9 5 14-4", wrong: "M7 7l10 10M17 7L7 17" };

/** @param {Verdict} verdict */
export const sign = (verdict) => icon(SIGNS[verdict]);

/** Keeps the focus where it is, and so a phone's keyboard open. @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/** The choice that a key stands for: its number, or the choice itself. @param {string[]} choices @param {string} key */
export function choiceOfKey(choices, key) {
  // A key such as Tab has a name, which may well be a choice.
  if ([...key].length > 1) return undefined;
  return (
    pick(choices, key) ??
    (choices.some((choice) => /^\d$/.test(choice)) ? undefined : choices[Number(key) - 1])
  );
}

/** The shape of the buttons, and the least width of a column. @param {string[]} choices */
function layout(choices) {
  const count = choices.length;
  const longest = Math.max(...choices.map((choice) => choice.length));
  /** Fewer stand side by side where the screen is narrow or the text large. @param {number} most @param {number} rems */
  const columns = (most, rems) => `max(${100 / (most + 0.5)}%, min(${rems}rem, 100%))`;
  if (longest <= 4 && count <= (longest <= 2 ? 4 : 2)) return ["short", columns(count, 3.5)];
  if (longest <= 4) return ["short rows", columns(count === 4 ? 2 : 3, 4.5)];
  if (longest <= 12 && (count % 2 === 0 || count > 5)) return ["paired", columns(2, 3.25 + 0.58 * longest)];
  return [longest > 60 ? "wordy" : "", "100%"];
}

/**
 * @param {Question} question @param {Puzzle} puzzle @param {(answer: string) => void} answer
 * @param {string} [given] once it has been answered
 */
export function choiceButtons(question, puzzle, answer, given) {
  const { choices = [] } = question;
  const buttons = choices.map((choice, index) => {
    const verdict =
      given !== undefined &&
      (isRightChoice(question, choice) ? "right" : choice === pick(choices, given) && "wrong");
    const key = [comparable(choice), String(index + 1)].find((key) => choiceOfKey(choices, key) === choice);
    return h(
      "button",
      {
        class: "choice",
        translate: "no",
        disabled: given !== undefined,
        "data-verdict": verdict,
        "aria-keyshortcuts": key,
        onclick: () => answer(choice),
      },
      key && key !== comparable(choice) && h("kbd", { "aria-hidden": "true" }, key),
      h("span", { lang: puzzle.prompt_language, dir: "auto" }, choice),
      verdict && sign(verdict),
    );
  });
  const [shape, column] = layout(choices);
  return h(
    "div",
    {
      class: "choices " + shape,
      "--column": column,
      role: "group",
      "aria-labelledby": "question",
    },
    ...buttons,
  );
}

/**
 * One field serves every question, since a phone closes its keyboard when the field goes.
 * @param {Puzzle} puzzle @param {(answer: string) => void} answer @param {() => boolean} advance true if there was feedback to leave
 */
export function typedAnswer(puzzle, answer, advance) {
  const input = h("input", {
    "aria-labelledby": "question",
    lang: puzzle.prompt_language,
    dir: "auto",
    translate: "no",
    maxlength: LONGEST_ANSWER,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** The answer whose feedback shows. */
  let judged = "";
  const submit = h("button", { class: "button primary", onmousedown: keepFocus });
  const pass = h(
    "button",
    { class: "pass", type: "button", onmousedown: keepFocus, onclick: () => answer("") },
    t("pass"),
  );

  /** @param {string} letter */
  function insert(letter) {
    input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.focus();
  }
  const accents = (puzzle.accents ?? []).map((letter) =>
    h(
      "button",
      { type: "button", lang: puzzle.prompt_language, onmousedown: keepFocus, onclick: () => insert(letter) },
      letter,
    ),
  );
  const bar = h(
    "div",
    { class: "accents", translate: "no", role: "group", "aria-label": t("accents"), hidden: !accents.length },
    ...accents,
  );
  const tools = h("div", { class: "typing-tools" }, bar, pass);

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (advance()) return;
    // Passing has its own button, so that a doubled Enter doesn't spend a question.
    if (input.value.trim()) answer(input.value.trim());
    else toast(t("type_first"));
  }
  const element = h("form", { class: "typed", onsubmit }, h("div", { class: "field" }, input, submit), tools);

  // `readonly` would close the keyboard too.
  input.addEventListener("beforeinput", (event) => {
    if (tools.hidden && event.inputType !== "insertLineBreak") event.preventDefault();
  });
  // An input method's text can't be refused, only put back.
  input.addEventListener("input", () => tools.hidden && (input.value = judged));
  // This Enter only accepts the input method's word. Safari has ended the word by now, and tells by the code alone.
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
  visualViewport?.addEventListener("resize", () => {
    if (document.activeElement === input) element.scrollIntoView({ block: "nearest" });
  });

  /** @param {string} label of the button @param {string} [given] @param {string} [verdict] */
  function draw(label, given, verdict) {
    input.value = judged = given ?? "";
    input.dataset.verdict = verdict ?? "";
    submit.textContent = label;
    // A right answer has no correction to miss, so Enter may follow Enter at once.
    input.toggleAttribute("data-repeat", verdict === "right");
    tools.hidden = given !== undefined;
  }

  return { element, input, draw };
}
