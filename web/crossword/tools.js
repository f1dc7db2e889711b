/** The row of buttons above the grid. */
/** @import { Solving } from "./solving.js" */
import { h, icon } from "../shell/dom.js";
import { onDemand } from "../shell/requests.js";
import { graphemes } from "../shell/graphemes.js";
import { hintsUsed } from "./rules.js";
import { t } from "./words.js";

/** @param {string} name @param {string} path @param {Record<string, unknown>} attributes */
export const tool = (name, path, attributes) =>
  h("button", { class: "for-" + name, ...attributes }, icon(path), h("span", {}, t(name)));

/**
 * @param {Solving} solving
 * @param {{act(action: () => void): void, clickListener(action: () => void): (event: MouseEvent) => void}} view
 */
export function createTools(solving, { act, clickListener }) {
  const { game } = solving;
  const pencil = tool("pencil", "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3", {
    onclick: clickListener(() => (solving.pencil = !solving.pencil)),
  });
  const rebus = tool("rebus", "M4 4h16v16H4zM8 12h.2m3.7 0h.2m3.7 0h.2", {
    onclick: clickListener(() => solving.toggleRebus()),
  });
  // Any setter's puzzle has the button, so that it doesn't tell which have a rebus.
  rebus.hidden =
    !game.puzzle.byline && game.state.answers.every((answer) => graphemes(answer ?? "").length < 2);
  const hints = tool("hints", "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4", {
    "aria-haspopup": "dialog",
    onclick: onDemand(
      () => import("./hints.js"),
      ({ openHints }) => openHints(solving, act),
    ),
  });

  function draw() {
    const count = hintsUsed(game.state);
    pencil.setAttribute("aria-pressed", String(solving.pencil));
    rebus.setAttribute("aria-pressed", String(solving.rebus !== null));
    hints.children[1].textContent = t(count ? "hints_used" : "hints", { count });
  }

  return { buttons: [pencil, rebus, hints], draw };
}
