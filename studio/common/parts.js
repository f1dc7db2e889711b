/** The pieces that screens are made of. Text is only ever added as text. */
/** @import { Child, GameSummary, Values } from "../types.js" */
/** @import { IconName } from "./icons.js" */
import { h, toast } from "../../web/shell/dom.js";
import { namedIcon } from "./icons.js";
import { site } from "./site.js";
import { t } from "./words.js";

/** Replaces an element's children, leaving out those that `h` would. @param {Element} element @param {Child[]} children */
export const fill = (element, ...children) =>
  element.replaceChildren(...h("div", {}, ...children).childNodes);

/** A publisher's or a player's text, which may run the other way. @param {string} text */
export const userText = (text) => h("bdi", { translate: "no" }, text);

/** @param {string} text */
export const muted = (text) => h("p", { class: "muted" }, text);

/** Such a text in bold, over a remark. @param {string} text @param {string} remark */
export const captioned = (text, remark) => h("div", {}, h("b", {}, userText(text)), muted(remark));

/**
 * `look` is "primary", "danger" or "quiet". `about` tells a screen reader which of many such buttons this is.
 * @typedef {{look?: string, icon?: IconName, about?: string}} Style
 */

/** @param {string} label @param {Style} style @returns {[Values, ...Child[]]} */
const styled = (label, { look = "", icon, about }) => [
  { class: `button ${look}`, "aria-label": about && `${label}: ${about}` },
  icon && namedIcon(icon),
  label,
];

/** @param {string} label @param {(button: HTMLButtonElement) => unknown} act @param {Style} [style] */
export function button(label, act, style = {}) {
  const [attributes, ...children] = styled(label, style);
  /** @type {HTMLButtonElement} */
  const made = h("button", { ...attributes, type: "button", onclick: () => act(made) }, ...children);
  return made;
}

/** @param {string} label @param {string} href @param {Style} [style] */
export function linkButton(label, href, style = {}) {
  const [attributes, ...children] = styled(label, style);
  return h("a", { ...attributes, href }, ...children);
}

/** @param {string} label @param {IconName} icon @param {string | (() => unknown)} action an address, or what to do */
export function tool(label, icon, action) {
  const named = { class: "tool", "aria-label": label, title: label };
  return typeof action === "string"
    ? h("a", { ...named, href: action }, namedIcon(icon))
    : h("button", { ...named, type: "button", onclick: action }, namedIcon(icon));
}

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {Child[]} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** @param {{title: string, about?: string, back?: [label: string, href: string], tools?: Child[]}} head @param {Child[]} children */
export const screen = ({ title, about, back, tools = [] }, ...children) =>
  h(
    "div",
    { class: "screen" },
    h(
      "div",
      { class: "screen-head" },
      back && h("a", { class: "back", href: back[1] }, namedIcon("back"), back[0]),
      h("div", {}, h("h1", { tabindex: -1, dir: "auto" }, title), about && h("p", { dir: "auto" }, about)),
      tools.length > 0 && row(...tools),
    ),
    ...children,
  );

/** @param {{title: string, about?: string, emblem?: Child, tools?: Child[]}} head @param {Child[]} children */
export const card = ({ title, about, emblem, tools = [] }, ...children) =>
  h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "card-head" },
      emblem,
      h("div", {}, h("h2", { dir: "auto" }, title), about && muted(about)),
      tools.length > 0 && row(...tools),
    ),
    ...children,
  );

/** Rows with a rule between them, each its text and then its buttons. @param {[text: Child, ...tools: Child[]][]} lines */
export const ruledList = (lines) =>
  h(
    "ul",
    { class: "ruled" },
    ...lines.map(([text, ...tools]) => h("li", {}, h("div", {}, text), row(...tools))),
  );

/** What stands where there is nothing yet. @param {IconName} icon @param {string} text @param {Child[]} next */
export const empty = (icon, text, ...next) =>
  h("div", { class: "empty" }, namedIcon(icon), h("p", {}, text), ...next);

/** @param {string} summary @param {Child[]} children */
export const folded = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), stack(...children));

/** @param {"calm" | "warning" | "error"} tone @param {IconName} icon @param {Child[]} children */
export const callout = (tone, icon, ...children) =>
  h("div", { class: `callout ${tone}` }, namedIcon(icon), h("div", {}, ...children));

/** @param {GameSummary} game */
export function emblem({ game, kind }, size = 44) {
  const src = site.icons.includes(game) ? `web/icons/${game}.svg` : `web/${kind}/icon.svg`;
  return h("img", { class: "emblem", src, alt: "", width: size, height: size });
}

/** Links of which one is current. @param {string} label @param {[text: string, href: string, isCurrent: boolean][]} links */
export const chips = (label, links) =>
  h(
    "nav",
    { class: "chips", "aria-label": label },
    ...links.map(([text, href, isCurrent]) => h("a", { href, "aria-current": isCurrent && "true" }, text)),
  );

/** A place that is filled when slow content arrives, and takes no room while it is empty. @param {Promise<Child>} content @param {Child} [meanwhile] */
export function whenReady(content, meanwhile) {
  const place = h("div", { class: "place" }, meanwhile);
  content.then((child) => fill(place, child));
  return place;
}

/** Text to pass on, with a button that copies it. @param {string} label @param {string} text */
export function copyable(label, text) {
  const box = h("pre", { class: "copyable", translate: "no" }, text);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      toast(t("copied"));
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(box);
      toast(t("copy_by_hand"));
    }
  };
  return stack(box, row(button(label, copy)));
}

/** Calls `task` once typing has paused. @param {() => unknown} task */
export function afterPause(task, pause = 300) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, pause);
  };
}
