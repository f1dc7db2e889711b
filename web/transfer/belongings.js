/** Taking a player's belongings out of this browser's storage, and merging others in. */
/** @import { Entries, Entry } from "../shell/types.js" */
/** @import { Belongings } from "./types.js" */
import { adoptPlayer, player } from "../boards/player.js";
import { CARRIED, longerCarried } from "../shell/carried.js";
import { beats, lighten } from "../shell/entries.js";
import { allEntries, record } from "../shell/log.js";
import { put } from "../shell/log/store.js";
import { prefer, read, remove, write } from "../shell/storage.js";
import { Unusable } from "./check.js";
import { mergeDecks } from "./decks.js";
import { isDrafts, mergeDrafts } from "./drafts.js";
import { likeStored } from "./months.js";
import { PRACTICE, savedNames, travels } from "./saved.js";

/** @param {string[]} kinds those of the site's games @returns {Belongings} */
export function gather(kinds) {
  const ours = player();
  return {
    entries: allEntries(),
    preferences: read("preferences") ?? {},
    saved: Object.fromEntries(savedNames(kinds).map((name) => [name, read(name)])),
    player: ours.key || ours.sending !== null ? ours : null,
  };
}

/**
 * Whether an entry only says again, or says less of, a game that is finished here. Clocks differ, so the times in the
 * two can't be left to decide that.
 * @param {Entry} theirs @param {Entry | undefined} ours
 */
const isEcho = (theirs, ours) =>
  ours?.outcome !== undefined &&
  (ours.onTime || !theirs.onTime) &&
  (!theirs.moves.length || JSON.stringify(theirs.moves) === JSON.stringify(ours.moves));

/** The entries that would change the log. @param {Entries} entries @returns {Entries} */
export function news(entries) {
  const ours = allEntries();
  const isNews = (/** @type {[string, Entry]} */ [key, entry]) =>
    !isEcho(entry, ours[key]) && beats(entry, ours[key]);
  return Object.fromEntries(Object.entries(entries).filter(isNews));
}

/**
 * The entries, with as many of their moves as storage has room for. Trying the room first leaves the log as it was
 * when there is none.
 * @param {Entries} entries @throws {Unusable}
 */
function fitted(entries) {
  for (let halvings = 0; halvings < 16; halvings++) {
    const fits = put("trial", likeStored(entries));
    remove("trial");
    if (fits) return entries;
    entries = lighten(entries);
  }
  throw new Unusable("no_room");
}

/** @param {string} name @param {any} theirs */
function mergeSaved(name, theirs) {
  const ours = read(name);
  if (name.startsWith(PRACTICE)) return mergeDecks(ours, theirs);
  if (name.startsWith(CARRIED)) return longerCarried(ours, theirs);
  return isDrafts(ours) && isDrafts(theirs) ? mergeDrafts(ours, theirs) : (ours ?? theirs);
}

/**
 * Merges belongings into this browser's. Its own choices stand, and twice is the same as once.
 * @param {Belongings} theirs checked @param {string[]} kinds those of the site's games @throws {Unusable}
 */
export function absorb(theirs, kinds) {
  const entries = fitted(news(theirs.entries));
  if (theirs.player) adoptPlayer(theirs.player);
  if (!record(entries)) throw new Unusable("no_room");
  const chosen = read("preferences") ?? {};
  for (const [name, value] of Object.entries(theirs.preferences)) {
    if (!Object.hasOwn(chosen, name)) prefer(name, value);
  }
  for (const [name, value] of Object.entries(theirs.saved)) {
    if (!travels(name, kinds)) continue;
    const merged = mergeSaved(name, value);
    if (merged && !write(name, merged)) throw new Unusable("some_room");
  }
}
