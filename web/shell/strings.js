/** Interface strings in the page's language. */
/** @import { Translate } from "./types.js" */
import { numeral } from "./numbers.js";
import { site } from "./site.js";

/** Made when first needed, since that is slow. @type {Intl.PluralRules | undefined} */
let plurals;

/** @param {unknown} count */
function pluralOf(count) {
  // Korean has no singular, but the English that stands in for it does.
  if (count === 1) return "one";
  // For a language that it doesn't know, a browser would otherwise use the player's own.
  return (plurals ??= new Intl.PluralRules([site.language, "en"])).select(Number(count));
}

/** @param {string} section @returns {Promise<Record<string, any>>} */
const load = async (section) => (await import(`../strings/${site.language}/${section}.js`)).default;

/**
 * A section's strings, with the shell's behind them. `count` picks a plural form, and `index` an array's item.
 * @param {string} section @returns {Promise<Translate>}
 */
export async function strings(section) {
  const [own, shell] = await Promise.all([load(section), load("shell")]);
  return (key, values = {}) => {
    const found = own[key] ?? shell[key] ?? key;
    const text = String(
      typeof found === "object" ? (found[values.index ?? pluralOf(values.count)] ?? found.other) : found,
    );
    return text.replace(/\{(\w+)\}/g, (whole, name) => numeral(values[name] ?? whole));
  };
}

export const [t, calendar] = await Promise.all([strings("shell"), strings("date")]);

/** From 0, for Monday. @param {string} date */
export const weekday = (date) => (new Date(date).getUTCDay() + 6) % 7;

/** "Friday 25 December 2026". @param {string} date */
export function longDate(date) {
  const day = Number(date.slice(8));
  return calendar("long", {
    weekday: calendar("weekdays", { index: weekday(date) }),
    day: day === 1 ? calendar("first_of_month", { day }) : day,
    month: calendar("months", { index: new Date(date).getUTCMonth() }),
    year: date.slice(0, 4),
  });
}
