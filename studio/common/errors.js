/** Telling why something was not done. */
/** @import { Child } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { Refusal } from "./api.js";
import { findingList } from "./findings.js";
import { callout, fill } from "./parts.js";
import { lookUp, t } from "./words.js";

/** @param {unknown} error @param {boolean} [isTyped] whether the user has work on the page @returns {Child} */
export function explain(error, isTyped = false) {
  if (!(error instanceof Refusal)) throw error;
  if (error.problems.length) return findingList(error.problems);
  const known = lookUp(`refused.${error.code}`);
  return callout(
    "error",
    "warning",
    h("p", {}, known ?? t("refused.failed"), isTyped && ` ${t("kept")}`),
    !known && h("p", { class: "muted", lang: "en" }, error.message),
  );
}

/** Where `attempt` tells of a failure. A screen reader says it at once. */
export const errorBox = () => h("div", { class: "trouble", role: "alert" });

/**
 * Does a button's work, unless it is already under way. After a failure the same button tries again.
 * @param {HTMLElement} button @param {HTMLElement} place @param {() => Promise<unknown>} task
 */
export async function attempt(button, place, task) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  fill(place);
  try {
    await task();
  } catch (error) {
    fill(place, explain(error, document.querySelector("[data-typed]") !== null));
    place.scrollIntoView({ block: "nearest" });
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/**
 * Gives a function that fills `place` from a request. Of several that overlap, only the last is shown.
 * @template Answer @param {HTMLElement} place @param {() => Promise<Answer>} ask @param {(answer: Answer) => Child} show
 */
export function refresher(place, ask, show) {
  let latest = 0;
  return async () => {
    const call = ++latest;
    place.setAttribute("aria-busy", "true");
    const content = await ask().then(
      (answer) => () => show(answer),
      (error) => () => h("div", { role: "alert" }, explain(error)),
    );
    if (call !== latest) return;
    place.removeAttribute("aria-busy");
    fill(place, content());
  };
}
