/**
 * One person's time at a shared browser. What was there before they sat down, even an earlier guest's, is set aside and
 * comes back when they sign out. Each change of person rewrites `sitting`, on which the plugin reloads every other page.
 */
import { storageKey } from "../../shell/storage-key.js";
import { read, remove, write } from "../../shell/storage.js";
import { storedNames } from "../../shell/stored.js";
import { ApiError } from "../api.js";

const ASIDE = "set-aside:";
/** Stored only while all of the last person's things are aside, so that what is in use is a guest's. */
const GUEST = "guest";

/** Shortest first, so that taking a prefix off each in turn overwrites none. */
const belongings = () =>
  storedNames()
    .filter((name) => name !== "sitting")
    .sort((a, b) => a.length - b.length);
const setAside = () => belongings().filter((name) => name.startsWith(ASIDE));
const inUse = () => belongings().filter((name) => !name.startsWith(ASIDE));

/** Whether someone else's things are waiting for the present player to sign out. */
export const isGuest = () => Boolean(read(GUEST));

/** It never needs room for two copies, and a text that no longer fits stays where it was. @param {string} from @param {string} to */
function move(from, to) {
  const text = localStorage.getItem(storageKey(from)) ?? "";
  localStorage.removeItem(storageKey(from));
  try {
    localStorage.setItem(storageKey(to), text);
  } catch (error) {
    localStorage.setItem(storageKey(from), text);
    throw error;
  }
}

/** @param {() => void} change */
function changeOver(change) {
  // Before, so that no other tab takes a half-done change for lost moves and puts them back; after, in case one reloaded.
  write("sitting", Math.random());
  change();
  write("sitting", Math.random());
  // This page's own modules still hold the last person's games in memory.
  location.reload();
}

/**
 * Starts afresh as the player with this key.
 * @param {string} key @throws {ApiError} if storage is too full, with everything back in place
 */
export const sitDown = (key, isPupil = true) =>
  changeOver(() => {
    const fresh = { [GUEST]: true, player: { version: 1, key, sending: isPupil || null } };
    /** @type {string[][]} */
    const [moved, added] = [[], []];
    try {
      // With no guest here, anything that is aside was left by a tab that died halfway, and the rest joins it.
      for (const name of isGuest() ? belongings().reverse() : inUse()) {
        move(name, ASIDE + name);
        moved.unshift(name);
      }
      for (const [name, value] of Object.entries(fresh)) {
        localStorage.setItem(storageKey(name), JSON.stringify(value));
        added.push(name);
      }
    } catch {
      added.forEach(remove);
      for (const name of moved) move(ASIDE + name, name);
      throw new ApiError(0, "no_room", "storage is full");
    }
  });

/** Leaves nothing of the present player. */
export const standUp = () =>
  changeOver(() => {
    inUse().forEach(remove);
    for (const name of setAside()) move(name, name.slice(ASIDE.length));
  });

/** Leaves all but the player's classes, on a device of their own. */
export const stayOn = () => changeOver(() => remove("classes"));
