/** The rules of a quiz. */
/** @import { Rules } from "../shell/types.js" */
/** @import { Puzzle, Question, State, Verdict } from "./types.js" */
import { isRightChoice, pick, typedForms, unaccented } from "./matching.js";

// A site's own copy of answers.js looks for it here.
export { comparable } from "./matching.js";

export const LONGEST_ANSWER = 200;

/** @param {Question} question @param {string} given @returns {Verdict | undefined} nothing if it is not a choice */
function judgeChoice(question, given) {
  const choice = pick(question.choices ?? [], given);
  if (choice === undefined) return undefined;
  return isRightChoice(question, choice) ? "right" : "wrong";
}

/** @param {Question} question @param {string} given @returns {Verdict} */
function judgeTyped({ answers }, given) {
  const [typed, right] = [typedForms(given), answers.map(typedForms)];
  /** @param {(form: string) => string} spell */
  const matches = (spell) =>
    right.some((forms) => forms.some((form, at) => spell(form) === spell(typed[at])));
  if (matches((form) => form)) return "right";
  return matches(unaccented) ? "accent" : "wrong";
}

/** @type {Rules<Puzzle, string, State>} */
export const rules = {
  start: ({ questions }) => ({ questions, verdicts: [] }),

  play({ questions, verdicts }, given) {
    const question = questions[verdicts.length];
    const verdict = (question.choices ? judgeChoice : judgeTyped)(question, given);
    if (!verdict) return { refused: { code: "not_a_choice" } };
    if ([...given].length > LONGEST_ANSWER) return { refused: { code: "too_long" } };
    return { state: { questions, verdicts: [...verdicts, verdict] }, feedback: verdict };
  },

  outcome({ questions, verdicts }) {
    if (verdicts.length < questions.length) return null;
    const score = verdicts.filter((verdict) => verdict === "right").length;
    return { score, won: score === questions.length };
  },
};
