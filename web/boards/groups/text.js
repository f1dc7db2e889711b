/** What the pages of groups share. */
import { strings } from "../../shell/strings.js";
import { nameField } from "../forms.js";
import { headPage } from "../group-parts.js";
import { player } from "../player.js";
import { aside, t as boards } from "../text.js";

/** @typedef {{id: string, name: string | null, you: boolean, maker: boolean}} Member */
/**
 * @typedef {object} Group
 * @property {string} id @property {string | null} name @property {number} size @property {boolean} locked
 * @property {boolean} member @property {boolean} maker @property {Member[]} members
 * @property {boolean} [class]
 * @property {string | null} [game] @property {string | null} [nickname] the player's own
 */

export const MOST_MEMBERS = 50;

export const t = await strings("groups");

/** An older function withholds a name while it would spoil a puzzle. @param {{name: string | null}} group */
export const groupName = ({ name }) => name ?? boards("unnamed_group");

/** @param {string} value */
export const nicknameField = (value = player().name) =>
  nameField({ label: t("nickname"), hint: t("nickname_hint"), value });

/** A group is no use without results, so making or joining one is also the answer to whether they may be sent. */
export const consentNote = () => !player().sending && aside(t("consent"));

/** @param {Group} group */
export const headWith = (group) => headPage(t("group"), groupName(group), t("size", { count: group.size }));
