/** Strings, numbers and dates in the studio's language. */
import { preference } from "../../web/shell/storage.js";
import en from "../strings/en.js";
import pt from "../strings/pt-PT.js";

/** @typedef {keyof typeof en} Key */
/** @typedef {Record<string, string | number>} Blanks */

/** @type {Record<string, Record<string, string | {one: string, other: string}>>} */
const STRINGS = { en, "pt-PT": pt };

/** Each by its own name. @type {[tag: string, name: string][]} */
export const LANGUAGES = [
  ["en", "English"],
  ["pt-PT", "Português"],
];

export let language = "en";

/** The games write the day before the month. */
const locale = () => (language === "en" ? "en-GB" : language);

/** Takes the user's own choice, or else the site's language, or else the browser's. @param {string} [sites] */
export function chooseLanguage(sites) {
  const wanted = String(preference("language") || sites || navigator.language).split("-")[0];
  language = LANGUAGES.find(([tag]) => tag.split("-")[0] === wanted)?.[0] ?? "en";
  document.documentElement.lang = language;
}

/** @param {number} count */
export const numeral = (count) => count.toLocaleString(locale());

/** A string that may not exist, such as the label of a newer kind's option. @param {string} key @param {Blanks} [blanks] */
export function lookUp(key, blanks = {}) {
  const found = STRINGS[language][key];
  const text = typeof found === "object" ? found[blanks.count === 1 ? "one" : "other"] : found;
  return text?.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = blanks[name] ?? whole;
    return typeof value === "number" ? numeral(value) : value;
  });
}

/** `count` picks the plural. @param {Key} key @param {Blanks} [blanks] */
export const t = (key, blanks) => lookUp(key, blanks) ?? key;

/** A kind's own word for something, or else the common one. @param {string} kind @param {string} key @param {Blanks} [blanks] */
export const ofKind = (kind, key, blanks) => lookUp(`${kind}.${key}`, blanks) ?? lookUp(key, blanks);

/** @param {Intl.DateTimeFormatOptions} parts */
const dateWith = (parts) => (/** @type {string} */ date) =>
  new Date(date).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });

export const longDate = dateWith({ weekday: "long", day: "numeric", month: "long", year: "numeric" });
export const plainDate = dateWith({ day: "numeric", month: "long", year: "numeric" });
export const dayAndMonth = dateWith({ day: "numeric", month: "long" });
export const monthName = dateWith({ month: "long", year: "numeric" });

/** From Monday. @param {"long" | "short"} weekday */
export const weekdayNames = (weekday) =>
  [1, 2, 3, 4, 5, 6, 7].map((day) => dateWith({ weekday })(`2024-01-0${day}`));

/** @param {string} when */
export const moment = (when) =>
  new Date(when).toLocaleString(locale(), { dateStyle: "long", timeStyle: "short" });

/** "a, b and c". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(locale()).format(items);

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./u, (first) => first.toUpperCase());
