/** What groups and classes show in the same way. Each brings its own words. */
/** @import { Child } from "../shell/dom.js" */
/** @import { Translate } from "../shell/types.js" */
import { setting } from "../shell/dialog.js";
import { byId, h, toast } from "../shell/dom.js";
import { listing, site } from "../shell/site.js";
import { callGroup } from "./group-api.js";
import { explain, number } from "./text.js";

/** The site's games, on the page of groups. */
export const pageGames = () =>
  Array.from(/** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#listings li")), (item) =>
    listing(item),
  );

/** Heads the page of groups with one of them. @param {string} kicker @param {string} name @param {string} about */
export function headPage(kicker, name, about) {
  byId("kicker").textContent = kicker;
  byId("heading").textContent = name;
  byId("about").textContent = about;
  document.title = `${name} · ${site.title}`;
}

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card stack" }, h("h2", {}, title), ...children);

/** One that is alone in its row. @type {typeof card} */
export function slimCard(title, ...children) {
  const element = card(title, ...children);
  element.classList.add("slim");
  return element;
}

/** A link in the row of cards below a result. @param {string} href @param {string} title @param {string} note @param {Child} body */
export const linkCard = (href, title, note, body) =>
  h(
    "a",
    { class: "card group-card", href },
    h("span", {}, h("b", { dir: "auto" }, title), " ", h("small", {}, note)),
    " ",
    body,
  );

/** An invitation's link, ready to be copied. @param {string} link @param {string} label */
export function linkField(link, label) {
  const field = h("input", {
    value: link,
    readonly: true,
    "aria-label": label,
    onfocus: () => field.select(),
  });
  return field;
}

/**
 * Closes a group to newcomers. It goes back if the function can't be told.
 * @param {Translate} t @param {{id: string, locked: boolean}} group @param {(latest: any) => unknown} onSaved
 */
export function lockSwitch(t, group, onSaved) {
  const onchange = () =>
    callGroup(group, "", "PATCH", { locked: input.checked }).then(onSaved, (error) => {
      input.checked = group.locked;
      toast(explain(error));
    });
  const input = h("input", { type: "checkbox", role: "switch", checked: group.locked, onchange });
  return setting(t("lock"), t("lock_hint"), input);
}

/** @param {number | null} average */
export const averageText = (average) =>
  average === null ? "–" : number(average, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
