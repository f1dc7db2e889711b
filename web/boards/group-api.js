/** Calls to the routes of groups, classes included, as this browser's player. */
import { groupRoute } from "./addresses.js";
import { api } from "./api.js";
import { player } from "./player.js";

/** @param {{id: string}} group @param {string} path from the group's own route @param {unknown} [body] */
export const callGroup = ({ id }, path, method = "GET", body = undefined) =>
  api(groupRoute(id) + path, { method, key: player().key, body });

/** The groups that the player is in. A browser with no key is in none. @returns {Promise<any[]>} */
export async function ownGroups() {
  const { key } = player();
  return key ? (await api("groups", { key })).groups : [];
}
