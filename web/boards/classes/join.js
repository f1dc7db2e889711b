/** What someone who has a class's link sees: joining with a first name, or taking their place back with a code. */
/** @import { Class } from "./types.js" */
import { h } from "../../shell/dom.js";
import { storedNames } from "../../shell/stored.js";
import { groupRoute } from "../addresses.js";
import { api } from "../api.js";
import { form, nameField, submitButton } from "../forms.js";
import { card } from "../group-parts.js";
import { randomKey } from "../key.js";
import { ensureKey, player, updatePlayer } from "../player.js";
import { exclusively } from "../queue.js";
import { aside, isolated } from "../text.js";
import { enrolments } from "./enrolment.js";
import { signOutButton } from "./sign-out.js";
import { sitDown } from "./sitting.js";
import { choice, t } from "./text.js";

const MOST_PUPILS = 200;

/** For a browser that is someone else's. It is stored only once it has a place, so a wrong code disturbs nothing. */
const guestKey = randomKey();

/** Whoever joins would otherwise hand in the games that are here as their own. */
function whoseBrowser() {
  const [seated] = Object.values(enrolments());
  if (seated) {
    const name = isolated(seated.nickname ?? t("teacher"));
    return h(
      "div",
      { class: "stack" },
      h("p", { class: "notice" }, t("signed_in_elsewhere", { name })),
      signOutButton(),
    );
  }
  const { name, sending } = player();
  if (!name && !sending && !storedNames().some((stored) => stored.startsWith("log"))) return null;
  return choice("whose", ["mine", "other"]);
}

/** @param {Class} group @param {() => Promise<void>} refresh */
export function invitation(group, refresh) {
  /** @param {ReturnType<typeof nameField>} field @param {"nickname" | "code"} sentAs @param {string} verb */
  function entrance(field, sentAs, verb, about = "") {
    const enter = async () => {
      const isGuest = new FormData(element).get("whose") === "other";
      const key = isGuest ? guestKey : ensureKey();
      /** @type {Class} */
      const { maker } = await api(groupRoute(group.id) + "/members", {
        key,
        body: { [sentAs]: field.text() },
      });
      if (isGuest) return exclusively(async () => sitDown(key, !maker));
      if (!maker) updatePlayer({ sending: true });
      await refresh();
    };
    const element = form(enter, field.element, whoseBrowser(), submitButton(verb), about && aside(about));
    return /** @type {HTMLFormElement} */ (element);
  }

  const closed = group.locked ? "locked" : group.pupils >= MOST_PUPILS && "full";
  const name = nameField({ label: t("first_name"), hint: t("first_name_hint"), required: true });
  const code = nameField({ label: t("code"), hint: t("code_hint"), required: true });
  code.input.autocapitalize = "characters";
  return h(
    "div",
    { class: "stack slim" },
    closed
      ? h("p", { class: "notice" }, t(closed))
      : card(t("join_title"), entrance(name, "nickname", t("join"), t("join_about"))),
    h(
      "details",
      { class: "card class-fold", open: Boolean(closed) },
      h("summary", {}, t("return_title")),
      entrance(code, "code", t("sign_in")),
    ),
  );
}
