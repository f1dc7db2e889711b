/** Inviting people to a group, and who is in it: renaming, locking, removing and leaving. */
/** @import { Group, Member } from "./text.js" */
import { h, toast } from "../../shell/dom.js";
import { shareButtons } from "../../shell/share.js";
import { prefer } from "../../shell/storage.js";
import { groupUrl } from "../addresses.js";
import { LONGEST_GROUP_NAME, actions, button, confirm, linkButton, nameField } from "../forms.js";
import { callGroup } from "../group-api.js";
import { card, linkField, lockSwitch } from "../group-parts.js";
import { succession } from "../succession.js";
import { nameTag } from "../tables.js";
import { aside, t as boards, isolated } from "../text.js";
import { MOST_MEMBERS, groupName, nicknameField, t } from "./text.js";

/** @typedef {() => Promise<void>} Refresh */

/** @param {Group} group */
export function inviteCard(group) {
  const link = groupUrl(group.id);
  const isLockedOut = group.locked && !group.maker;
  return card(
    t("invite"),
    aside(isLockedOut ? boards("error_group_locked") : t("invite_about", { count: MOST_MEMBERS })),
    linkField(link, t("link")),
    shareButtons(() => link, { share: t("share_link"), copy: t("copy_link") }),
    group.maker && lockSwitch(t, group, ({ locked }) => (group.locked = locked)),
  );
}

/** @param {Group} group @param {Member} member @param {Refresh} refresh */
function removeButton(group, member, refresh) {
  const name = isolated(member.name ?? boards("unnamed"));
  const act = () => callGroup(group, "/members/" + member.id, "DELETE");
  const then = () => refresh().then(() => toast(t("removed", { name })));
  const onclick = () =>
    confirm(
      { title: t("remove_title", { name }), verb: t("remove"), danger: true, act, then },
      h("p", {}, t("remove_about")),
    );
  return h("button", { class: "quiet", "aria-label": t("remove_named", { name }), onclick }, t("remove"));
}

/** @param {Group} group @param {Refresh} then */
function askNickname(group, then) {
  // The list of members lacks a name that the publisher has hidden, and saving an empty field would delete it.
  const field = nicknameField(group.nickname ?? group.members.find((member) => member.you)?.name ?? "");
  const act = () => callGroup(group, "/members", "POST", { nickname: field.text() });
  confirm({ title: t("change_nickname"), verb: boards("save"), act, then }, field.element);
}

/** @param {Group} group @param {Refresh} then */
function askName(group, then) {
  const field = nameField({
    label: t("name"),
    value: group.name ?? "",
    longest: LONGEST_GROUP_NAME,
    required: true,
  });
  const act = () => callGroup(group, "", "PATCH", { name: field.text() });
  confirm({ title: t("rename"), verb: boards("save"), act, then }, field.element);
}

/** @param {Group} group */
function askToLeave(group) {
  const about = group.size === 1 ? "leave_last" : "leave_about";
  const choice = group.maker && group.size > 1 ? succession(group) : null;
  const title = t("leave_title", { name: isolated(groupName(group)) });
  const act = async () => {
    await choice?.settle();
    if (!choice?.ends()) await callGroup(group, "/members/me", "DELETE");
  };
  const then = () => {
    prefer("group", null);
    location.replace(groupUrl());
  };
  confirm({ title, verb: t("leave_verb"), danger: true, act, then }, h("p", {}, t(about)), choice?.element);
}

/** @param {Group} group @param {Refresh} refresh */
export function membersCard(group, refresh) {
  const items = group.members.map((member) =>
    h(
      "li",
      {},
      h("span", {}, ...nameTag(member)),
      member.maker ? h("small", {}, t("maker")) : group.maker && removeButton(group, member, refresh),
    ),
  );
  return card(
    t("members"),
    h("ul", { class: "roll" }, ...items),
    actions(
      button(t("change_nickname"), () => askNickname(group, refresh)),
      group.maker && button(t("rename"), () => askName(group, refresh)),
      button(t("leave"), () => askToLeave(group)),
      linkButton(t("all"), groupUrl()),
    ),
  );
}
