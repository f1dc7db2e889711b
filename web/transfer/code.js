/** The recovery code, which is the player's key written for people. Free of DOM. */
/** @import { Arrival } from "./types.js" */
import { isKey } from "../boards/key.js";
import { Unusable, check } from "./check.js";

/** @param {string} key */
export const codeGroups = (key) => key.toUpperCase().match(/.{1,4}/g) ?? [];

/**
 * The key in a code, however it was spaced, and with the letters that a hand mistakes for digits.
 * @param {string} text @throws {Unusable}
 */
export function readCode(text) {
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "");
  const key = bare.replaceAll("o", "0").replace(/[il]/g, "1");
  if (!isKey(key)) throw new Unusable("bad_code");
  return key;
}

/**
 * What the function remembers of a player. It answers for any key, so an empty account means a wrong code.
 * @param {string} key @param {any} account the answer of `GET /me` @param {number} now @returns {Arrival}
 */
export function fromAccount(key, { name, results, groups }, now) {
  if (!results.length && !groups.length && !name) throw new Unusable("unknown_code");
  /** @param {any} result */
  const entryOf = ({ game, date, id, moves, hard, score, won, received }) => [
    `${game}/${date}`,
    { id, moves, hard, time: Date.parse(received), outcome: { score, won }, onTime: true },
  ];
  // Only results that were sent show that the player agreed to send them.
  const player = { key, name, sending: results.length ? true : null };
  return check({ entries: Object.fromEntries(results.map(entryOf)), player }, now);
}
