/** The one way in which the studio changes a site: try the change, say what it does, and only then save it. */
/** @import { Change, Child, Effect } from "../types.js" */
import { h, toast } from "../../web/shell/dom.js";
import { isRefusal, post } from "../common/api.js";
import { closeDialogs, foot, openDialog } from "../common/dialog.js";
import { tickField } from "../common/fields.js";
import { button, callout, fill, stack } from "../common/parts.js";
import { play } from "../common/play.js";
import { gameOf, loadSite, redraw, site } from "../common/site.js";
import { attempt, errorBox } from "../common/errors.js";
import { t } from "../common/words.js";
import { describeEffect } from "./effect.js";

/**
 * @typedef {object} Wording
 * @property {string} title
 * @property {string} [about] what the change means
 *  @property {() => Child} [onStale] shows what someone else has saved meanwhile
 */

/**
 * Sends a change with the revision that the page saw. Once the user has been told that it is stale, they may go on from
 * the present one.
 * @param {"drafts" | "changes"} path @param {Change} change @returns {Promise<Effect>}
 */
async function submit(path, { edit, files }, confirmed = false) {
  try {
    return await post(path, { edit, revision: site.revision, ...(confirmed && { confirmed }) }, files);
  } catch (error) {
    if (isRefusal(error, "stale")) await loadSite();
    throw error;
  }
}

/** @param {Effect} effect */
function confirmation({ games }) {
  const count = new Set(
    games.flatMap(({ days }) => days.filter((day) => day.released).map((day) => day.date)),
  ).size;
  const agreed = tickField(t("released.agree", { count }), false, { required: true });
  return callout("warning", "locked", h("p", {}, t("released.about")), agreed.element);
}

/** @param {Wording} wording @param {Change} change @param {Effect} [first] what it would do, if that is known */
export function review({ title, about }, change, first) {
  /** What the user has been shown. While there is none, the button only tries the change. */
  let effect = first;
  const [shown, errors] = [stack(), errorBox()];
  const submitButton = h("button", { class: "button primary" });
  const game = gameOf(change.edit.game);
  const tryIt = button(t("review.try"), () => game && play(game, change.edit.date, change), { icon: "play" });
  const back = button(t(first ? "back" : "cancel"), () => dialog.close());

  function draw() {
    const isIdle = effect?.files.length === 0;
    fill(
      shown,
      effect && (isIdle ? h("p", {}, t("review.nothing")) : describeEffect(effect, change.edit.action)),
    );
    if (effect?.needs_confirmation) shown.append(confirmation(effect));
    submitButton.textContent = t(effect ? "save" : "review.again");
    submitButton.hidden = isIdle;
    tryIt.hidden = !effect || isIdle || !["veto", "put_puzzle", "note"].includes(change.edit.action);
  }

  async function proceed() {
    if (!effect) {
      effect = await submit("drafts", change);
      return draw();
    }
    try {
      await submit("changes", change, effect.needs_confirmation);
    } catch (error) {
      // What was shown no longer holds: the files have changed, or a day has been released meanwhile.
      if (isRefusal(error, "stale") || isRefusal(error, "released")) effect = undefined;
      if (!effect) draw();
      throw error;
    }
    for (const form of document.querySelectorAll("[data-typed]")) form.removeAttribute("data-typed");
    closeDialogs();
    toast(t("saved"));
    redraw();
  }

  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(submitButton, errors, proceed);
  };
  const form = h(
    "form",
    { class: "stack", onsubmit },
    about && h("p", {}, about),
    shown,
    errors,
    foot(tryIt, back, submitButton),
  );
  const dialog = openDialog({ title }, form);
  draw();
  if (!effect) {
    submitButton.textContent = t("review.working");
    attempt(submitButton, errors, proceed).then(draw);
  }
}

/**
 * A form whose change is tried when it is sent. What is typed stays in it, whatever happens, until that is saved.
 * @param {Wording} wording @param {() => Change} propose @param {Child[]} fields
 */
export function changeForm(wording, propose, ...fields) {
  const [errors, otherVersion] = [errorBox(), h("div", { class: "place" })];
  const submitButton = h("button", { class: "button primary" }, t("continue"));
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    await attempt(submitButton, errors, async () => {
      const change = propose();
      review(wording, change, await submit("drafts", change));
    });
    fill(otherVersion, wording.onStale?.());
  };
  return h(
    "form",
    { class: "stack", "data-guarded": true, onsubmit },
    ...fields,
    errors,
    otherVersion,
    foot(submitButton),
  );
}

/** @param {Wording & {look?: string}} wording @param {() => Change} propose @param {Child[]} fields */
export const openChange = (wording, propose, ...fields) =>
  openDialog(wording, changeForm(wording, propose, ...fields));
