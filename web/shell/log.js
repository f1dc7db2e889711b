/** The player's record: every game begun or finished on this site. All statistics derive from it. */
/** @import { Entries, Entry } from "./types.js" */
import { beats, soundEntries } from "./entries.js";
import { uncopied } from "./log/first.js";
import { monthOf } from "./log/month.js";
import { collect, collectGame, ours } from "./log/reading.js";
import { storedEntry, storedKeys, writer } from "./log/store.js";
import { storageKey } from "./storage-key.js";
import { readText } from "./storage.js";

/** Milliseconds for which housekeeping leaves a new page to its player. */
const UPKEEP_DELAY = 1000;

const changes = new EventTarget();
/** @param {{midGame?: boolean}} detail */
const announce = (detail = {}) => changes.dispatchEvent(new CustomEvent("change", { detail }));

/** It unpacks every move ever made; outcomes.js has cheaper questions. @returns {Readonly<Entries>} */
export const allEntries = () => collect(() => true);

/** @param {string} game @param {string} date @returns {Entry | undefined} */
export function entryOf(game, date) {
  const key = `${game}/${date}`;
  return [uncopied(false)[key], ours.get(key)].reduce(
    (best, entry) => (entry && beats(entry, best) ? entry : best),
    storedEntry(key),
  );
}

/** One game's entries as [date, entry], oldest first. @param {string} game */
export const history = (game) => collectGame(game, true);

/**
 * Merges entries into the log, skipping malformed ones, and tells whether the browser stored them.
 * @param {unknown} entries
 */
export function record(entries) {
  const sound = soundEntries(entries);
  const [first, second] = Object.values(sound);
  const saved = writer.save(sound);
  if (!saved || !second)
    for (const [key, entry] of Object.entries(sound)) if (beats(entry, ours.get(key))) ours.set(key, entry);
  if (!saved) runUpkeep();
  announce({ midGame: first && !second && !first.outcome });
  return saved;
}

/** Calls back whenever the log may have changed, in this tab or another. @param {() => void} listener */
export const onLogChange = (listener) => changes.addEventListener("change", listener);

function putBack() {
  // An entry of the same time is this one, less the moves that a full storage dropped.
  const lost = [...ours].filter(([key, entry]) => entry.time !== storedEntry(key)?.time);
  writer.save(Object.fromEntries(lost));
}

/** If the code doesn't come, the next move that is refused asks again. */
const runUpkeep = () =>
  import("./log/upkeep.js").then(
    ({ tidy }) => {
      tidy();
      putBack();
    },
    () => {},
  );

function catchUp() {
  uncopied();
  putBack();
  announce();
}

/** Another tab's import or migration writes hundreds of keys, which is one change. */
let catchingUp = 0;
addEventListener("storage", ({ key, newValue }) => {
  if (key !== null && !key.startsWith(storageKey("log"))) return;
  // A game whose own key or month's has gone, and that is nowhere else, was erased on purpose.
  for (const game of newValue === null ? ours.keys() : []) {
    const wasThere = !key || key.endsWith(":" + game) || key.endsWith(":" + monthOf(game));
    if (wasThere && !storedEntry(game)) ours.delete(game);
  }
  clearTimeout(catchingUp);
  catchingUp = setTimeout(catchUp, 20);
});
document.addEventListener("visibilitychange", () => document.hidden || catchUp());

if (readText("log") !== null) runUpkeep();
else setTimeout(() => storedKeys().length && runUpkeep(), UPKEEP_DELAY);
