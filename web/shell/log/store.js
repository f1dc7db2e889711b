/**
 * The log in storage. A game has a key of its own, "GAME/DATE", so a move writes only that game. Once its month is
 * old, it is packed with the rest of that month under "GAME/YYYY-MM". Where both hold a game, they merge.
 */
/** @import { Entries, Entry } from "../types.js" */
import { beats, merge, soundEntries } from "../entries.js";
import { narrowJson } from "../json.js";
import { storageKey } from "../storage-key.js";
import { read, readText, setAside } from "../storage.js";
import { storedNames } from "../stored.js";
import { monthOf, unpackMonth, unpackOutcomes } from "./month.js";

/** A later format takes other keys, so a page from an old cache can't overwrite it. */
export const PREFIX = "log.2:";

/** Months as last unpacked or written. @type {Map<string, {text: string, entries: Entries | null}>} */
export const unpacked = new Map();

/** Unlike `write`, it keeps nothing that the browser refuses. @param {string} name @param {string} text */
export function put(name, text) {
  try {
    localStorage.setItem(storageKey(name), text);
    return true;
  } catch {
    return false;
  }
}

/** The keys of the single games and of the packed months. */
export const storedKeys = () =>
  storedNames().flatMap((name) =>
    name.startsWith(PREFIX) && /\/\d{4}(-\d\d){1,2}$/.test(name) ? name.slice(PREFIX.length) : [],
  );

/** The date of a game, or the "YYYY-MM" of a month. @param {string} key */
export const dateOf = (key) => key.slice(key.indexOf("/") + 1);

/** @param {string} key */
export const isMonth = (key) => dateOf(key).length === 7;

/** @param {string} key */
function readGame(key) {
  const entry = read(PREFIX + key);
  const sound = soundEntries({ [key]: entry });
  if (entry !== null && !sound[key]) setAside(PREFIX + key);
  return sound;
}

/** A damaged month still gives its outcomes. @param {string} month */
function readMonth(month, whole = true) {
  const text = readText(PREFIX + month);
  if (text === null) return {};
  if (whole && unpacked.get(month)?.text !== text)
    unpacked.set(month, { text, entries: unpackMonth(month, text) });
  return (whole && unpacked.get(month)?.entries) || unpackOutcomes(month, text);
}

/** What one of `storedKeys` holds. @param {string} key @param {boolean} [whole] or else a month's bare outcomes */
export const readKey = (key, whole) => (isMonth(key) ? readMonth(key, whole) : readGame(key));

/** @param {string} key "GAME/DATE" @returns {Entry | undefined} */
export function storedEntry(key) {
  const isInMonth = key in readMonth(monthOf(key), false);
  return merge(isInMonth ? readMonth(monthOf(key)) : {}, readGame(key))[key];
}

/** Merges entries into storage, each under its own key, and tells whether they fit. @param {Entries} entries */
export const saveSingly = (entries) =>
  Object.entries(entries).every(
    ([key, entry]) => !beats(entry, storedEntry(key)) || put(PREFIX + key, narrowJson(entry)),
  );

/** How the log saves. Once upkeep.js has loaded, that includes packing months and making room. */
export const writer = { save: saveSingly };
