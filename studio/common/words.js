/** Strings, numbers and dates in the studio's language. */
import { formatDate } from "../../web/shell/format-date.js";
import { preference } from "../../web/shell/storage.js";
import de from "../strings/de.js";
import en from "../strings/en.js";
import es from "../strings/es.js";
import fr from "../strings/fr.js";
import ptBR from "../strings/pt-BR.js";
import ptPT from "../strings/pt-PT.js";

/** @typedef {keyof typeof en} Key */
/** @typedef {Record<string, string | number>} Blanks */

/** @type {Record<string, Record<string, string | {one: string, other: string}>>} */
const STRINGS = { de, en, es, fr, "pt-BR": ptBR, "pt-PT": ptPT };

/** Each by its own name. @type {[tag: string, name: string][]} */
export const LANGUAGES = [
  ["de", "Deutsch"],
  ["en", "English"],
  ["es", "Español"],
  ["fr", "Français"],
  ["pt-BR", "Português (Brasil)"],
  ["pt-PT", "Português (Portugal)"],
];

export let language = "en";

/** The games write the day before the month. */
const locale = () => (language === "en" ? "en-GB" : language);

/** The language that serves a tag, as on a site: its own, or else its bare language's. @param {string} tag */
function nearestLanguage(tag) {
  const exact = Object.keys(STRINGS).find((known) => known.toLowerCase() === tag.toLowerCase());
  const base = tag.split("-")[0].toLowerCase();
  return exact ?? (base === "pt" ? "pt-PT" : Object.hasOwn(STRINGS, base) ? base : "en");
}

/** Takes the user's own choice, or else the site's language, or else the browser's. @param {string} [sites] */
export function chooseLanguage(sites) {
  language = nearestLanguage(String(preference("language") || sites || navigator.language));
  document.documentElement.lang = language;
}

/** @param {number} count */
export const numeral = (count) => count.toLocaleString(locale());

/** French has a singular for nought too. @param {number} count */
const pluralOf = (count) => (new Intl.PluralRules(language).select(count) === "one" ? "one" : "other");

/** A string that may not exist, such as the label of a newer kind's option. @param {string} key @param {Blanks} [blanks] */
export function lookUp(key, blanks = {}) {
  const found = STRINGS[language][key];
  const text = typeof found === "object" ? found[pluralOf(Number(blanks.count))] : found;
  return text?.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = blanks[name] ?? whole;
    return typeof value === "number" ? numeral(value) : value;
  });
}

/** `count` picks the plural. @param {Key} key @param {Blanks} [blanks] */
export const t = (key, blanks) => lookUp(key, blanks) ?? key;

/** A kind's own word for something, or else the common one. @param {string} kind @param {string} key @param {Blanks} [blanks] */
export const ofKind = (kind, key, blanks) => lookUp(`${kind}.${key}`, blanks) ?? lookUp(key, blanks);

/** What follows `prefix` in each key that begins with it, in the order of the English file. @param {string} prefix */
export const labelledUnder = (prefix) =>
  Object.keys(en).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));

/** @param {Intl.DateTimeFormatOptions} parts in UTC, unless they say otherwise */
const dateWith = (parts) => (/** @type {string} */ date) =>
  formatDate(
    new Intl.DateTimeFormat(locale(), { timeZone: "UTC", ...parts }),
    new Date(date),
    t("first_of_month"),
  );

export const longDate = dateWith({ weekday: "long", day: "numeric", month: "long", year: "numeric" });
export const plainDate = dateWith({ day: "numeric", month: "long", year: "numeric" });
export const dayAndMonth = dateWith({ day: "numeric", month: "long" });
export const monthName = dateWith({ month: "long", year: "numeric" });

/** From Monday. @param {"long" | "short"} weekday */
export const weekdayNames = (weekday) =>
  [1, 2, 3, 4, 5, 6, 7].map((day) => dateWith({ weekday })(`2024-01-0${day}`));

/** Joined by a comma, because the browser's own "a las" is wrong at one o'clock. @param {string} when */
export function moment(when) {
  const localDate = dateWith({ dateStyle: "long", timeZone: undefined });
  return `${localDate(when)}, ${new Date(when).toLocaleTimeString(locale(), { timeStyle: "short" })}`;
}

/** "a, b and c". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(locale()).format(items);

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./u, (first) => first.toUpperCase());
