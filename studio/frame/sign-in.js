/** The page that a sign-in link opens, and the one for whoever has no session. */
import { byId, h } from "../../web/shell/dom.js";
import { get, isRefusal, send } from "../common/api.js";
import { button, fill } from "../common/parts.js";
import { attempt, errorBox } from "../common/errors.js";
import { chooseLanguage, t } from "../common/words.js";
import { drawMasthead } from "./frame.js";

/** @import { Child } from "../types.js" */

/** @param {string} title @param {Child[]} children */
function show(title, ...children) {
  document.title = title;
  fill(byId("screen"), h("div", { class: "message narrow" }, h("h1", {}, title), ...children));
}

/** The cookie is not sent with a link from elsewhere, so whoever lands here may well be signed in. @param {string} why */
async function withoutLink(why) {
  if (await get("site").catch(() => null)) return location.replace("./");
  show(t("signed_out.title"), h("p", {}, why), h("p", { class: "muted" }, t("signed_out.how")));
}

/** @param {string} secret */
async function signIn(secret) {
  try {
    await send("session", { secret });
    location.replace("./");
  } catch (error) {
    if (!isRefusal(error, "bad_link")) throw error;
    await withoutLink(t("signed_out.bad_link"));
  }
}

export function showSignIn() {
  chooseLanguage();
  drawMasthead();
  // A second link, pasted over the first, differs only in its hash.
  addEventListener("hashchange", () => location.reload());
  const secret = location.hash.slice(1);
  if (!secret) return void withoutLink(t("signed_out.about"));
  const errors = errorBox();
  // A link works once, and mail scanners open links, so it waits for a person.
  const enter = button(t("sign_in"), () => attempt(enter, errors, () => signIn(secret)), {
    look: "primary",
  });
  show(t("sign_in.title"), h("p", {}, t("sign_in.about")), enter, errors);
  if (new URLSearchParams(location.search).has("now")) enter.click();
}
