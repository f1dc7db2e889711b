/** Check and reveal, each with its cost. */
/** @import { Solving } from "./solving.js" */
import { confirm } from "../shell/confirm.js";
import { openDialog } from "../shell/dialog.js";
import { h, toast } from "../shell/dom.js";
import { strings } from "../shell/strings.js";
import { hintsUsed } from "./rules.js";
import { t as shared } from "./words.js";

const t = await strings("crossword_hints");

/** @param {Solving} solving @param {(action: () => void) => void} act */
export function openHints(solving, act) {
  const { game, sheet, cursor } = solving;
  const { open, revealed } = game.state;
  const scopes = Object.entries({ letter: [cursor.cell], word: cursor.entry?.cells ?? [], grid: [...open] });
  /** @param {number} count */
  const cost = (count) => shared("score", { count });

  /** @param {string} verb @param {string} scope @param {string} note @param {(() => void) | false} action */
  function choice(verb, scope, note, action) {
    const onclick = () => {
      dialog.close();
      if (action) action();
    };
    const attributes = {
      class: "button",
      "aria-label": `${t(`${verb}_${scope}`)}, ${note}`,
      disabled: !action,
      onclick,
    };
    return h("button", attributes, t(scope), " ", h("small", {}, note));
  }

  /** @param {number[]} cells */
  function check(cells) {
    act(() => solving.check(cells));
    const count = cells.filter((cell) => sheet.markOf(cell) === "wrong").length;
    toast(t(count ? "wrong" : "all_right", { count }));
  }

  async function giveUp() {
    if (await confirm(t("give_up"), t("give_up_advice"), t("reveal_grid"), t("keep_solving")))
      game.play("give_up");
  }

  const checks = scopes.map(([scope, all]) => {
    const cells = all.filter((cell) => sheet.textOf(cell) && !sheet.isSettled(cell));
    const isNews = cells.some((cell) => !sheet.checked.has(cell));
    return choice("check", scope, isNews ? cost(1) : t("nothing"), isNews && (() => check(cells)));
  });
  const reveals = scopes.map(([scope, all]) => {
    const cells = all.filter((cell) => !sheet.isSettled(cell));
    if (scope === "grid" || revealed.size + cells.length === open.size)
      return choice("reveal", scope, t("ends"), giveUp);
    if (!cells.length) return choice("reveal", scope, t("nothing"), false);
    return choice("reveal", scope, cost(cells.length), () => act(() => solving.reveal(cells)));
  });

  const count = hintsUsed(game.state);
  const dialog = openDialog(
    t("title"),
    h("p", { class: "muted" }, t(count ? "used" : "unused", { count })),
    h("div", { class: "choices" }, h("h3", {}, t("check")), ...checks),
    h("div", { class: "choices" }, h("h3", {}, t("reveal")), ...reveals),
  );
}
