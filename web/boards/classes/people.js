/** Who is in a class: giving a place back, renaming, removing, and adding a teacher. */
/** @import { Show } from "./invite.js" */
/** @import { Class, Member } from "./types.js" */
import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { site } from "../../shell/site.js";
import { qrCode } from "../../transfer/qr.js";
import { groupUrl } from "../addresses.js";
import { actions, button, confirm, nameField } from "../forms.js";
import { callGroup } from "../group-api.js";
import { card } from "../group-parts.js";
import { aside, t as boards, isolated } from "../text.js";
import { printCards } from "./invite.js";
import { codeOf, nameOf, t } from "./text.js";

/** A member's code, and all that a teacher can do to their place. @param {Class} group @param {Member} member @param {Show} show */
function openPlace(group, member, show) {
  const [path, name] = ["/members/" + member.id, isolated(nameOf(member))];
  let latest = group;
  /** A button that leads to the question named `action`. @param {string} action @param {() => Promise<Class>} send @param {() => Node} body */
  const asking = (action, send, body) =>
    button(t(action), () => {
      const act = async () => void (latest = await send());
      const then = () => {
        show(latest);
        const changed = latest.members.find(({ id }) => id === member.id);
        if (changed && action === "renew") openPlace(latest, changed, show);
      };
      dialog.close();
      const verb = action === "rename" ? boards("save") : t(action + "_verb");
      confirm(
        { title: t(action + "_title", { name }), verb, danger: action === "remove", act, then },
        body(),
      );
    });
  const field = nameField({ label: t("member_name"), value: member.name ?? "", required: true });
  const dialog = openDialog(
    nameOf(member),
    h("p", {}, t(member.you ? "place_own" : member.maker ? "place_teacher" : "place_pupil", { name })),
    codeOf(member),
    qrCode(groupUrl(group.id), t("qr")),
    aside(t("devices", { count: member.devices })),
    actions(
      asking(
        "renew",
        () => callGroup(group, path + "/code", "POST"),
        () => h("p", {}, t("renew_about")),
      ),
      asking(
        "rename",
        () => callGroup(group, path, "PATCH", { nickname: field.text() }),
        () => field.element,
      ),
      !member.you &&
        asking(
          "remove",
          () => callGroup(group, path, "DELETE").then(() => callGroup(group, "")),
          () => h("p", {}, t(member.maker ? "remove_teacher" : "remove_about")),
        ),
    ),
  );
  dialog.classList.add("class-place");
}

/** @param {Class} group @param {Member[]} members @param {Show} show */
function roll(group, members, show) {
  const items = members.map((member) => {
    const note = member.you ? "you" : member.invited ? "invited" : !member.devices && "signed_out";
    const label = t("place_named", { name: isolated(nameOf(member)) });
    return h(
      "li",
      {},
      h("span", {}, h("bdi", {}, nameOf(member)), " ", note && h("small", {}, t(note))),
      h(
        "button",
        { class: "quiet", "aria-label": label, onclick: () => openPlace(group, member, show) },
        t("place"),
      ),
    );
  });
  return h("ul", { class: "roll" }, ...items);
}

/** @param {Class} group @param {Show} show */
export function pupilsCard(group, show) {
  const pupils = group.members.filter((member) => !member.maker);
  pupils.sort((a, b) => nameOf(a).localeCompare(nameOf(b), site.language));
  if (!pupils.length) return card(t("pupils_title"), aside(t("no_pupils")));
  const print = button(t("print"), () => printCards({ ...group, members: pupils }));
  return card(t("pupils_title"), aside(t("pupils_about")), roll(group, pupils, show), print);
}

/** @param {Class} group @param {Show} show */
function askForTeacher(group, show) {
  const field = nameField({ label: t("member_name"), required: true });
  let latest = group;
  const act = async () =>
    void (latest = await callGroup(group, "/teachers", "POST", { nickname: field.text() }));
  const then = () => {
    show(latest);
    const invited = latest.members.filter((member) => member.invited);
    openPlace(latest, invited.find(({ name }) => name === field.text()) ?? invited[invited.length - 1], show);
  };
  confirm(
    { title: t("add_teacher"), verb: t("add"), act, then },
    h("p", {}, t("add_teacher_about")),
    field.element,
  );
}

/** @param {Class} group @param {Show} show */
export function teachersCard(group, show) {
  const teachers = group.members.filter((member) => member.maker);
  const add = button(t("add_teacher"), () => askForTeacher(group, show));
  return card(t("teachers"), aside(t("teachers_about")), roll(group, teachers, show), add);
}
