import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/**
 * Asks before something that can't be undone.
 * @param {string} title @param {string} advice @param {string} yes @param {string} no @returns {Promise<boolean>}
 */
export function confirm(title, advice, yes, no) {
  const buttons = h(
    "div",
    { class: "actions" },
    h("button", { class: "button", onclick: () => dialog.close("yes") }, yes),
    h("button", { class: "button primary", onclick: () => dialog.close() }, no),
  );
  const dialog = openDialog(title, h("p", {}, advice), buttons);
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes")),
  );
}
