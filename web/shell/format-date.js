/**
 * A date as the browser writes it, but for the first of a month: `Intl` has no way to say "1er mars".
 * @param {Intl.DateTimeFormat} format @param {Date} date @param {string} first what stands for the day 1
 */
export const formatDate = (format, date, first) =>
  format
    .formatToParts(date)
    .map(({ type, value }) => (type === "day" && value === "1" ? first : value))
    .join("");
