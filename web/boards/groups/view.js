/** A group as its members see it, kept up to date as people join, leave and play. */
/** @import { Group } from "./text.js" */
import { h } from "../../shell/dom.js";
import { callGroup } from "../group-api.js";
import { replace } from "../live.js";
import { groupBoards } from "./boards.js";
import { inviteCard, membersCard } from "./members.js";
import { headWith } from "./text.js";

/** Null if there is no such group. @param {string} id @returns {Promise<Group | null>} */
export const fetchGroup = (id) =>
  callGroup({ id }, "").catch((error) => {
    if (error.code !== "unknown_group") throw error;
    return null;
  });

/** @param {Group} group @param {() => Promise<void>} reload draws the whole page again */
export function memberView(group, reload) {
  const people = h("div", { class: "columns" }, inviteCard(group), membersCard(group, reload));

  async function followGroup() {
    const latest = await fetchGroup(group.id);
    if (!latest?.member || latest.maker !== group.maker) return reload();
    if (JSON.stringify(latest) === JSON.stringify(group)) return;
    group = latest;
    headWith(group);
    replace(people, [inviteCard(group), membersCard(group, reload)]);
  }

  const boards = groupBoards(group, followGroup);
  // A group of one has nothing to compare yet.
  return group.size === 1 ? [people, boards] : [boards, people];
}
