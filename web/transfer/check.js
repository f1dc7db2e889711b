/** Files, links and the function's answers come from outside. Only what passes here reaches storage. Free of DOM. */
/** @import { Entry } from "../shell/types.js" */
/** @import { Arrival } from "./types.js" */
import { isKey } from "../boards/key.js";
import { lastReleased } from "../shell/calendar.js";
import { isDate } from "../shell/days.js";

/** Forty years of seven games. */
const MOST_ENTRIES = 100000;
const MOST_SETTINGS = 500;
const MOST_KEYS = 32;
const HIGHEST_SCORE = 1e6;
const DEEPEST = 8;
/** In characters of JSON. */
const LONGEST = { moves: 65536, preference: 2048, saved: 1 << 20, text: 256 };

/** Why something can't be restored. `code` is the key of its message. */
export class Unusable extends Error {
  /** @param {string} code */
  constructor(code) {
    super(code);
    this.code = code;
  }
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} text @returns {text is string} */
const isText = (text) => typeof text === "string" && text.length <= LONGEST.text;

/** @param {any} time */
const isTime = (time) => Number.isFinite(time) && time >= 0 && time <= 8.64e15;

/** @param {unknown} value @param {number} depth @returns {boolean} */
const isShallow = (value, depth = DEEPEST) =>
  typeof value !== "object" ||
  value === null ||
  (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)));

/** Depth comes first, since JSON.stringify overflows the stack on a deep value. @param {unknown} value @param {number} longest */
const isModest = (value, longest) => isShallow(value) && JSON.stringify(value).length <= longest;

/**
 * A day that has not begun anywhere can't have been played, and would end the streak before it.
 * @param {string} key @param {any} value @param {number} now @returns {Entry | null}
 */
function checkEntry(key, value, now) {
  const date = /^[^/]{1,100}\/(.{10})$/.exec(key)?.[1];
  if (!isDate(date) || date > lastReleased(now) || !isRecord(value)) return null;
  const { id, moves, hard, begun, time, outcome, onTime } = value;
  if (!isText(id) || !Array.isArray(moves)) return null;

  /** @type {Entry} */
  const entry = { id, moves: isModest(moves, LONGEST.moves) ? moves : [] };
  if (isTime(begun)) entry.begun = begun;
  if (isTime(time)) entry.time = time;
  if (hard === true) entry.hard = true;
  if (outcome === undefined) return entry.moves.length ? entry : null;
  if (!Number.isInteger(outcome?.score) || outcome.score < 0 || outcome.score > HIGHEST_SCORE) return null;
  if (typeof outcome.won !== "boolean" || typeof (onTime ?? false) !== "boolean") return null;
  return { ...entry, outcome: { score: outcome.score, won: outcome.won }, onTime: onTime === true };
}

/** @param {unknown} values @param {(name: string, value: any) => boolean} isSound */
const pick = (values, isSound) =>
  Object.fromEntries(
    Object.entries(isRecord(values) ? values : {})
      .filter(([name, value]) => /^\p{L}[\p{L}\p{N}_:-]{0,120}$/u.test(name) && isSound(name, value))
      .slice(0, MOST_SETTINGS),
  );

/** @param {string} name @param {any} value */
const isPreference = (name, value) =>
  name === "theme"
    ? ["", "light", "dark"].includes(value)
    : name !== "version" && isModest(value, LONGEST.preference);

/** The colon keeps an import away from the log, the player and all else that is not a game's own. @param {string} name @param {any} value */
const isSaved = (name, value) => name.includes(":") && isRecord(value) && isModest(value, LONGEST.saved);

/** @param {unknown} value @returns {Arrival["player"]} */
function checkPlayer(value) {
  if (!isRecord(value)) return null;
  return {
    key: isKey(value.key) ? value.key.toLowerCase() : null,
    sending: typeof value.sending === "boolean" ? value.sending : null,
    name: isText(value.name) ? value.name : "",
    renamed: value.renamed === true,
    merging: Array.isArray(value.merging) ? value.merging.filter(isKey).slice(0, MOST_KEYS) : [],
  };
}

/**
 * The sound parts of some belongings. One bad game doesn't cost the rest, and is counted in `skipped`.
 * @param {Record<string, any>} value @param {number} now @returns {Arrival}
 */
export function check({ entries, preferences, saved, player, site }, now) {
  if (!isRecord(entries)) throw new Unusable("damaged");
  const given = Object.entries(entries);
  if (given.length > MOST_ENTRIES) throw new Unusable("too_large");
  const sound = given.flatMap(([key, value]) => {
    const entry = checkEntry(key, value, now);
    return entry ? [[key, entry]] : [];
  });
  return {
    entries: Object.fromEntries(sound),
    preferences: pick(preferences, isPreference),
    saved: pick(saved, isSaved),
    player: checkPlayer(player),
    site: isText(site) ? site : null,
    skipped: given.length - sound.length,
  };
}
