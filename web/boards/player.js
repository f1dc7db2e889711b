/** Who this browser is to the function: a random key, a name, and whether its results may be sent. */
import { site } from "../shell/site.js";
import { read, watch, write } from "../shell/storage.js";
import { isKey, randomKey } from "./key.js";
import { updateOutbox } from "./outbox.js";

/**
 * @typedef {object} Player
 * @property {string | null} key null until something needs one
 * @property {boolean | null} sending whether results go to the boards; null until the player has been asked
 * @property {string} name the public name, or ""
 * @property {boolean} renamed the function has yet to hear of `name`
 * @property {string[]} merging keys of the player's other devices that the function has yet to hear of
 */

/** Values come from storage and from imports, so each is checked. @param {any} value @returns {Player} */
const sound = (value) => ({
  key: isKey(value?.key) ? value.key.toLowerCase() : null,
  sending: typeof value?.sending === "boolean" ? value.sending : null,
  name: typeof value?.name === "string" ? value.name : "",
  renamed: value?.renamed === true,
  merging: Array.isArray(value?.merging) ? value.merging.filter(isKey) : [],
});

export const player = () => sound(read("player"));

/** @param {Partial<Player>} fields */
export function updatePlayer(fields) {
  const next = { ...player(), ...fields };
  // In the same write, or every open tab that saw something to send would make a key of its own.
  if (next.sending || next.renamed) next.key ??= randomKey();
  // Fields that a later version added are kept.
  write("player", { version: 1, ...read("player"), ...next });
  dispatchEvent(new Event("player"));
}

/** Calls back whenever the player may have changed, in this tab or another. @param {() => void} listener */
export function onPlayerChange(listener) {
  addEventListener("player", listener);
  watch("player", listener);
}

/** The player's key, made now if there is none. Having one is not consent to sending results. */
export function ensureKey() {
  const known = player().key;
  if (known) return known;
  const key = randomKey();
  updatePlayer({ key });
  return key;
}

/**
 * Takes in the same person from another device. This browser's own choices stand where it has made any. A second key
 * waits in `merging` until the queue has made the two one player, so it works offline, and twice is the same as once.
 * @param {unknown} value that device's `player()`, or only `{key}`
 */
export function adoptPlayer(value) {
  const [ours, theirs] = [player(), sound(value)];
  const key = ours.key ?? theirs.key;
  const keys = [...ours.merging, theirs.key, ...theirs.merging].filter(isKey);
  if (theirs.key && site.api !== null) updateOutbox({ renew: true });
  updatePlayer({
    key,
    sending: ours.sending ?? theirs.sending,
    name: ours.name || theirs.name,
    renamed: ours.name ? ours.renamed : theirs.renamed,
    merging: [...new Set(keys)].filter((other) => other !== key),
  });
}
