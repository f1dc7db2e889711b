/** Signing out of a shared computer. */
/** @import { Class } from "./types.js" */
import { h } from "../../shell/dom.js";
import { whileLoading } from "../../shell/requests.js";
import { groupUrl } from "../addresses.js";
import { ApiError, api } from "../api.js";
import { button, confirm } from "../forms.js";
import { callGroup } from "../group-api.js";
import { isWaiting } from "../own-result.js";
import { player } from "../player.js";
import { exclusively, flush } from "../queue.js";
import { recentEntries } from "../recent.js";
import { aside, isolated } from "../text.js";
import { enrolments } from "./enrolment.js";
import { handIn, lateWork } from "./late.js";
import { isGuest, standUp, stayOn } from "./sitting.js";
import { choice, codeOf, t } from "./text.js";

/** Sends all that is waiting, and then gives up this device's places. */
async function finish() {
  await flush();
  await handIn();
  const recent = Object.keys(recentEntries()).map((id) => id.split("/"));
  if (lateWork().length || recent.some(([game, date]) => isWaiting(game, date))) {
    throw new ApiError(0, "unreachable", "a result is still waiting");
  }
  if (player().key) await api("me/sign-out", { method: "POST", key: player().key });
}

/** A teacher has nobody to ask for their code afterwards. */
async function ownCodes() {
  const taught = Object.entries(enrolments()).filter(([, { teacher }]) => teacher);
  /** @type {(Class | null)[]} */
  const classes = await Promise.all(taught.map(([id]) => callGroup({ id }, "").catch(() => null)));
  return classes.flatMap((group) => {
    const own = group?.members.find((member) => member.you);
    if (!group) return aside(t("code_unknown"));
    const link = h("p", { class: "class-link", translate: "no" }, groupUrl(group.id));
    return own ? [h("p", {}, t("keep_code", { name: isolated(group.name) })), link, codeOf(own)] : [];
  });
}

/** What signing out removes has no other copy, so anyone but a guest is asked whether it is to go. */
export async function askToSignOut() {
  const warning = h("p", { class: "notice", hidden: true }, t("sign_out_anyway"));
  const codes = await whileLoading(ownCodes());
  const device = isGuest() ? null : choice("device", ["own", "shared"]);
  const isOwn = () => Boolean(device?.querySelector("[value=own]:checked"));
  /** A pupil must be able to leave a shared computer that has lost its network, so a second try doesn't fail. */
  const act = () =>
    finish().catch((error) => {
      if (!isOwn() && !warning.hidden) return;
      warning.hidden = isOwn();
      throw error;
    });
  const then = () => exclusively(async () => (isOwn() ? stayOn() : standUp()));
  confirm(
    { title: t("sign_out_title"), verb: t("sign_out"), danger: true, act, then },
    h("p", {}, t(device ? "sign_out_about" : "sign_out_guest")),
    device,
    ...(codes.length ? codes : [aside(t("sign_out_back"))]),
    warning,
  );
}

export const signOutButton = () => button(t("sign_out"), askToSignOut);

/** For the settings dialog. Someone who has left all their classes has nothing to sign out of, unless they are a guest. */
export const signOutRow = () =>
  isGuest() || Object.keys(enrolments()).length
    ? h("div", { class: "stack" }, aside(t("sign_out_hint")), signOutButton())
    : "";
