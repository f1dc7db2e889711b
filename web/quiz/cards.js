/** The schedule of practice: a missed question is a card, asked again at growing intervals until it is learnt. */
/** @import { Question } from "./types.js" */
import { addDays } from "../shell/days.js";

/** `step` counts the right answers since the last wrong one. @typedef {{question: Question, step: number, due: string}} Card */
/** @typedef {Record<string, Card>} Cards */

/** Days until the next asking, after each right answer. One more right answer, and the card is learnt. */
const INTERVALS = [1, 3, 7, 16, 35];

/** Stored cards are found by this, so a question of words alone must keep its two-part key. @param {Question} question */
function keyOf({ prompt, cue = "", variant, picture, audio }) {
  const more = [variant, picture, audio];
  return [prompt, cue, ...(more.some(Boolean) ? more : [])].join("\t");
}

/**
 * The cards after an answer. A wrong one, in practice or in a daily game, starts its card again.
 * @param {Cards} cards @param {Question} question @param {boolean} right @param {string} today @returns {Cards}
 */
export function afterAnswer(cards, question, right, today) {
  const { [keyOf(question)]: card, ...others } = cards;
  if (!right) return { ...others, [keyOf(question)]: { question, step: 0, due: today } };
  if (!card || card.step >= INTERVALS.length) return others;
  // Another tab has asked it already.
  if (card.due > today) return cards;
  return {
    ...others,
    [keyOf(question)]: { question, step: card.step + 1, due: addDays(today, INTERVALS[card.step]) },
  };
}

/** The cards in the order in which they fall due. @param {Cards} cards */
export const byDueDate = (cards) => Object.values(cards).sort((a, b) => a.due.localeCompare(b.due));
