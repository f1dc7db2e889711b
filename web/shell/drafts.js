/** What a player has done in a game that is not yet a move, kept so that a reload or another tab loses nothing. */
import { read, watch, write } from "./storage.js";

/**
 * The drafts under one stored name, latest first. What `find` gives comes from outside, so check its fields.
 * Each has its `time`, by which a move between browsers picks the later of two.
 * @param {string} name @param {number} kept how many, beyond which the oldest go
 */
export function draftsIn(name, kept) {
  /** @returns {Record<string, any>[]} */
  function all() {
    const stored = read(name)?.drafts;
    return Array.isArray(stored) ? stored.filter((draft) => typeof draft?.key === "string") : [];
  }
  /** @param {string} key */
  const without = (key) => all().filter((draft) => draft.key !== key);
  /** @param {object[]} drafts */
  const store = (drafts) => write(name, { version: 1, drafts: drafts.slice(0, kept) });
  /** @param {string} key */
  const find = (key) => all().find((draft) => draft.key === key);

  return {
    find,
    /** Tells whether it will outlast the page. @param {string} key @param {object} fields */
    save: (key, fields) => store([{ key, time: Date.now(), ...fields }, ...without(key)]),
    /** @param {string} key */
    discard: (key) => void (find(key) && store(without(key))),
    /** Calls back when another tab may have saved one. @param {() => void} listener */
    watch: (listener) => watch(name, listener),
  };
}
