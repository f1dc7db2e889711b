/** What the pages of classes share. */
/** @import { Member, Membership } from "./types.js" */
import { h, stylesheet } from "../../shell/dom.js";
import { strings } from "../../shell/strings.js";
import { pageGames } from "../group-parts.js";

// A site's own copies of the pages of classes look for them here.
export { callGroup as ask } from "../group-api.js";
export { card, pageGames as games } from "../group-parts.js";

export const [t] = await Promise.all([strings("classes"), stylesheet("boards/classes/classes.css")]);

/** Undefined once the game has left the site. @param {Membership} group */
export const gameOf = (group) => pageGames().find(({ game }) => game === group.game);

/** @param {Member} member */
export const nameOf = ({ name }) => name ?? t("teacher");

/** In threes, to be read out or copied from paper. @param {Member} member */
export const codeOf = ({ code }) =>
  h("p", { class: "class-code", translate: "no" }, code.replace(/(...)(?=.)/g, "$1-"));

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h("label", { class: "labelled" }, h("span", {}, label), control);

/** A question with no default, worded by the strings NAME and NAME_VALUE. @param {string} name @param {string[]} values */
export const choice = (name, values) =>
  h(
    "fieldset",
    { class: "class-whose" },
    h("legend", {}, t(name)),
    ...values.map((value) =>
      h("label", {}, h("input", { type: "radio", name, value, required: true }), t(`${name}_${value}`)),
    ),
  );

/** @param {string | null} chosen */
export function gameField(chosen) {
  const options = pageGames().map(({ game, title }) =>
    h("option", { value: game, selected: game === chosen }, title),
  );
  const select = h("select", {}, ...options);
  return { select, element: labelled(t("game"), select) };
}
