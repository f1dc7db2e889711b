/** A quiz on the page: one question at a time, each followed by its feedback. */
/** @import { Puzzle, Question, State, Verdict } from "./types.js" */
import { digitOf } from "../shell/digits.js";
import { animate, announce, h, onKey, toast } from "../shell/dom.js";
import { choiceButtons, choiceOfKey, sign, t, typedAnswer } from "./answers.js";
import { pictures, sounds } from "./media.js";
import { bringIntoView, showFeedback } from "./scrolling.js";
import { solutionParagraph } from "./solution.js";

// A site's own copy of ending.js looks for it here.
export { solution } from "./solution.js";

/** @typedef {import("../shell/game.js").Game<Puzzle, string, State>} QuizGame */

/** The longer a prompt, the smaller its type. @param {Question} question */
function promptSize({ prompt, picture }) {
  if (prompt.length > (picture ? 16 : 90) || prompt.split("\n").length > 2) return "longer";
  return (prompt.length > 16 || picture || prompt.includes("\n")) && "long";
}

/** @param {Puzzle} puzzle @param {number} index */
function asking({ questions, ask, prompt_language: lang }, index) {
  const question = questions[index];
  return [
    h(
      "p",
      { class: "muted" },
      t("question", { number: index + 1, total: questions.length }),
      ask && " · " + ask,
    ),
    question.prompt &&
      h("h2", { lang, dir: "auto", translate: "no", class: promptSize(question) }, question.prompt),
    h("p", { class: "cue", lang, dir: "auto", translate: "no" }, question.cue),
    pictures?.pictureFrame(question) ?? "",
    sounds?.soundPlayer(question) ?? "",
  ];
}

/** @param {HTMLElement} stage @param {QuizGame} game */
export function mount(stage, game) {
  const { puzzle } = game;
  const { questions } = puzzle;
  const progress = h("div", { class: "pips", role: "img" });
  const card = h("div", { class: "question", id: "question", tabindex: -1 });
  const choices = h("div");
  const typed = typedAnswer(puzzle, answer, advance);
  const feedback = h("div", { class: "feedback" });
  const next = h("button", { class: "button primary onward", onclick: advance });
  const panel = h("div", { class: "outcome" }, feedback, next);
  stage.append(progress, card, choices, typed.element, panel);

  /** Leaves the feedback; set only while it is shown. @type {(() => void) | null} */
  let leave = null;
  /** The place of the question on the card. */
  let asked = -1;

  /** @param {string} given */
  function answer(given) {
    const refused = !leave && game.play(given);
    if (refused) toast(t(refused.code));
  }

  function advance() {
    if (!leave) return false;
    leave();
    leave = null;
    sounds?.stopSound();
    show(game.moves.length);
    const typing = !game.outcome && !typed.element.hidden;
    bringIntoView(typing ? card : progress, stage);
    if (game.outcome) return true;
    animate(card, { opacity: [0, 1], translate: ["16px", "0"] }, { duration: 200 });
    // The field keeps the focus, so nothing else would tell a screen reader of the new question.
    if (typing && document.activeElement === typed.input)
      announce(`${card.innerText}\n${pictures?.pictureText(questions[asked]) ?? ""}`);
    (typing ? typed.input : card).focus({ preventScroll: true });
    return true;
  }

  /** @param {Question} question @param {Verdict} verdict */
  const explain = (question, verdict) => [
    h("p", { class: "judgement", "data-verdict": verdict }, sign(verdict), t(verdict)),
    solutionParagraph(puzzle, question),
    h("p", { class: "muted", dir: "auto" }, question.note),
  ];

  /** Shows a question, with its feedback if it has been answered. @param {number} index */
  function show(index) {
    const { verdicts } = game.state;
    const [question, verdict, given] = [questions[index], verdicts[index], game.moves[index]];
    const right = verdicts.filter((verdict) => verdict === "right").length;
    progress.ariaLabel = t("progress", { done: verdicts.length, total: questions.length, right });
    progress.replaceChildren(
      ...questions.map((_, at) =>
        h(
          "span",
          { "data-verdict": verdicts[at], class: at === index && "now" },
          verdicts[at] && sign(verdicts[at]),
        ),
      ),
    );
    stage.classList.toggle("over", !question);
    // Feedback leaves the card alone, so that its picture doesn't blink and its sound plays on.
    if (index !== asked) card.replaceChildren(...(question ? asking(puzzle, index) : []));
    asked = index;
    if (!question) return;

    const onward = t(game.outcome ? "results" : "next");
    choices.replaceChildren(question.choices ? choiceButtons(question, puzzle, answer, given) : "");
    typed.element.hidden = Boolean(question.choices);
    typed.draw(verdict ? onward : t("check"), given, verdict);
    feedback.replaceChildren(...(verdict ? explain(question, verdict) : []));
    next.textContent = onward;
    next.hidden = !verdict || !question.choices;
    panel.hidden = !verdict;
    panel.dataset.verdict = verdict ?? "";
    panel.classList.toggle("sticky", !next.hidden && panel.offsetHeight < innerHeight * 0.4);
  }

  onKey((event) => {
    const { key, repeat, altKey, ctrlKey } = event;
    if (repeat) return false;
    if (leave) return !altKey && ["Enter", " "].includes(key) && advance();
    // Not a key with a name: without Num Lock, the numpad scrolls.
    if (!/^(\S|Dead|Process)$/u.test(key)) return false;
    // The key itself then lands in the field, even one that begins an accent or an input method's word.
    if (!typed.element.hidden && !game.outcome) typed.input.focus();
    // Windows reports AltGr as Ctrl with Alt.
    if (altKey !== ctrlKey) return false;
    const offered = questions[game.moves.length]?.choices ?? [];
    const choice = choiceOfKey(offered, key) ?? choiceOfKey(offered, digitOf(event) ?? key);
    if (choice !== undefined) answer(choice);
    return choice !== undefined;
  });

  return {
    /** @param {boolean} moved */
    draw(moved) {
      leave = null;
      show(game.moves.length - Number(moved));
      if (!moved) return sounds?.stopSound();
      pictures?.fetchPicture(questions[game.moves.length]);
      announce(
        [...feedback.children]
          .map((line) => /** @type {HTMLElement} */ (line).innerText)
          .filter(Boolean)
          .join(". "),
      );
      (next.hidden ? typed.input : next).focus({ preventScroll: true });
      showFeedback(panel, [...choices.querySelectorAll("[data-verdict]")]);
      return new Promise((resolve) => (leave = () => resolve(null)));
    },
  };
}
