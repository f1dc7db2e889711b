/** Dialogs, in the games' style, that never drop what was typed without asking. */
/** @import { Child } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { tool } from "./parts.js";
import { t } from "./words.js";

let opened = 0;

addEventListener("input", ({ target }) => {
  if (target instanceof Element) target.closest("form[data-guarded]")?.setAttribute("data-typed", "");
});

/** @param {ParentNode} scope */
const hasTyping = (scope) => scope.querySelector("[data-typed]") !== null;

addEventListener("beforeunload", (event) => void (hasTyping(document) && event.preventDefault()));

/** Asks first, if a form there has something unsaved. @param {ParentNode} scope */
export const mayLeave = (scope) => !hasTyping(scope) || confirm(t("discard"));

/** @param {{title: string, look?: string}} head @param {Child[]} children */
export function openDialog({ title, look }, ...children) {
  const id = `dialog-${opened++}`;
  /** @param {Event} event */
  const oncancel = (event) => {
    // Closing the browser's choice of files is a cancel too.
    if (event.target === dialog && !mayLeave(dialog)) event.preventDefault();
  };
  const close = tool(t("close"), "close", () => mayLeave(dialog) && dialog.close());
  const heading = h("h2", { id, tabindex: -1, dir: "auto" }, title);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: look, "aria-labelledby": id, oncancel, onclose: () => dialog.remove() },
    h("div", { class: "sheet" }, h("div", { class: "sheet-head" }, heading, close), ...children),
    h("div", { class: "status", role: "status" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  (dialog.querySelector(/** @type {"input"} */ ("[autofocus]")) ?? heading).focus();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

/** The foot of a dialog or a form, which stays in reach. @param {Child[]} children */
export const foot = (...children) => h("div", { class: "foot row" }, ...children);
