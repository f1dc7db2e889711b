/** When two texts are the same answer. */
/** @import { Question } from "./types.js" */

/** Accents composed, and white space made single spaces. @param {string} text */
const tidy = (text) =>
  text
    .split(/\p{White_Space}+/u)
    .filter(Boolean)
    .join(" ")
    .normalize();

/** @param {string} text */
export const comparable = (text) => tidy(text).toLowerCase();

/** @param {string} text */
export const unaccented = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

/** Without what depends on the keyboard: width, curly quotes, and the Persian forms of ya and kaf. @param {string} text */
const plain = (text) =>
  tidy(text)
    .replace(/[\uff01-\uffee]+/g, (run) => run.normalize("NFKC"))
    .replace(/[\u2018\u2019\u201b\u02bc\u02bb]/g, "'")
    .replace(/[\u201c\u201d]/g, '"')
    .replaceAll("\u06cc", "\u064a")
    .replaceAll("\u06a9", "\u0643")
    .normalize();

/**
 * Case folding, which JavaScript lacks. Going by way of the capital joins ß with ss and ς with σ; it would also join ı
 * with i, which are two letters.
 * @param {string} text
 */
const fold = (text) =>
  text
    .normalize("NFD")
    .replace(/[^\u0131]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase())
    .normalize();

/** A typed text under the default case folding and under the Turkic one, so that no language need be set. @param {string} text */
export function typedForms(text) {
  const typed = plain(text);
  return [typed, typed.replaceAll("\u0130", "i").replaceAll("I", "\u0131")].map(fold);
}

/**
 * The choice that a text names. Case counts first, since `CO` and `Co` may both be on offer.
 * @param {string[]} choices @param {string} text
 */
export const pick = (choices, text) =>
  choices.find((choice) => tidy(choice) === tidy(text)) ??
  choices.find((choice) => comparable(choice) === comparable(text));

/** @param {Question} question @param {string} choice */
export const isRightChoice = ({ answers, choices = [] }, choice) =>
  answers.some((answer) => pick(choices, answer) === choice);
