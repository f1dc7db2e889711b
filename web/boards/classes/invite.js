/** Getting pupils in: the link, its QR code on a projector, and a printed card for each with their code. */
/** @import { Class } from "./types.js" */
import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { keepFresh } from "../../shell/fresh.js";
import { shareButtons } from "../../shell/share.js";
import { qrCode } from "../../transfer/qr.js";
import { groupUrl } from "../addresses.js";
import { button } from "../forms.js";
import { callGroup } from "../group-api.js";
import { card, linkField, lockSwitch } from "../group-parts.js";
import { aside } from "../text.js";
import { codeOf, nameOf, t } from "./text.js";

/** @typedef {(latest: Class) => unknown} Show */

/** Milliseconds between counts while the class is joining. */
const POLL = 4000;

/** It covers the whole screen, so the room sees no mark and no code. @param {Class} group @param {Show} show */
function project(group, show) {
  const link = groupUrl(group.id);
  const count = h("p", { class: "figure", role: "status" }, t("joined", { count: group.pupils }));
  const dialog = openDialog(
    group.name,
    qrCode(link, t("qr")),
    h("p", { class: "class-link", translate: "no" }, link),
    count,
  );
  dialog.classList.add("class-projector");
  const recount = async () => {
    group = await callGroup(group, "");
    const text = t("joined", { count: group.pupils });
    if (count.textContent !== text) count.textContent = text;
  };
  keepFresh(dialog, recount, POLL);
  dialog.addEventListener("close", () => show(group));
}

/** @param {Class} group @param {Show} show */
export function inviteCard(group, show) {
  const link = groupUrl(group.id);
  const projector = button(t("project"), () => project(group, show));
  projector.classList.add("primary");
  return card(
    t("invite"),
    aside(t("invite_about")),
    projector,
    linkField(link, t("link")),
    shareButtons(() => link, { share: t("share_link"), copy: t("copy_link") }, false),
    lockSwitch(t, group, show),
  );
}

/** A code is never part of a link, where a shared computer's history would keep it. @param {Class} group */
export function printCards(group) {
  const link = groupUrl(group.id);
  const qr = qrCode(link, t("qr"));
  const cards = group.members
    .filter((member) => !member.maker)
    .map((pupil) =>
      h(
        "div",
        {},
        qr.cloneNode(true),
        h("div", {}, h("b", {}, nameOf(pupil)), h("p", {}, group.name), codeOf(pupil), h("small", {}, link)),
      ),
    );
  const sheet = h("div", { class: "class-cards" }, ...cards);
  document.querySelector(".class-cards")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
