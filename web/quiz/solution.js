/** How a question's right answers are shown, in its feedback and in the review. */
/** @import { Puzzle, Question } from "./types.js" */
import { h } from "../shell/dom.js";

/** @param {Puzzle} puzzle @param {Question} question */
const revealed = ({ reveal }, { answers, prompt, cue = "" }) =>
  answers.map((answer) =>
    (reveal ?? "{answer}").replace(
      /\{(answer|prompt|cue)\}/g,
      (_, name) => ({ answer, prompt, cue })[/** @type {"cue"} */ (name)],
    ),
  );

/** Every right answer, in one line. @param {Puzzle} puzzle @param {Question} question */
export const solution = (puzzle, question) => revealed(puzzle, question).join(" / ");

/** Every right answer, and the gloss. @param {Puzzle} puzzle @param {Question} question */
export function solutionParagraph(puzzle, question) {
  const { answers, gloss } = question;
  // A slash would be lost among sentences, lines or fractions.
  const listed = answers.some((answer) => answer.length > 40 || (answers.length > 1 && /[\n/]/.test(answer)));
  const texts = listed ? revealed(puzzle, question) : [solution(puzzle, question)];
  return h(
    "p",
    { class: listed && "listed" },
    ...texts.map((text) => h("b", { lang: puzzle.prompt_language, dir: "auto", translate: "no" }, text)),
    gloss && h("span", { class: "gloss" }, !listed && " · ", gloss),
  );
}
