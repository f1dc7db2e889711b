/** A finished game of Fours: its summary, and where the words of each guess belonged. */
/** @import { FoursGame } from "./view.js" */
import { h, stylesheet } from "../shell/dom.js";
import { strings } from "../shell/strings.js";
import { pips } from "./board.js";
import { fitWords } from "./fit.js";

const [t] = await Promise.all([strings("fours_ending"), stylesheet("fours/ending.css")]);

/** By level. With high contrast each has a shape of its own. @type {Record<string, string[]>} */
const SQUARES = { normal: ["🟨", "🟩", "🟦", "🟪"], high: ["🟨", "🟢", "🔷", "💜"] };

/** @param {FoursGame} game @param {number} place */
const levelAt = ({ puzzle, state }, place) => puzzle.groups[state.owners[place]].level;

/** @param {FoursGame} game */
export function summary(game) {
  const { state, moves, feedback, outcome } = game;
  const [count, found] = [state.mistakes.length, state.found.length];
  const rows = moves.map((guess) => guess.map((place) => levelAt(game, place)));
  const won = { headline: t("praise", { index: count }), detail: t(count ? "won" : "clean", { count }) };
  const lost = { headline: t("next_time"), detail: t(found ? "found" : "found_none", { count: found }) };
  return {
    ...(outcome?.won ? won : lost),
    score: outcome?.won ? t(count ? "mistakes" : "no_mistakes", { count }) : t("groups", { count: found }),
    get picture() {
      const squares = SQUARES[document.documentElement.dataset.contrast ?? "normal"];
      return rows.map((levels) => levels.map((level) => squares[level - 1]).join("")).join("\n");
    },
    words: rows.map(([level], index) => t(feedback[index].verdict, { number: index + 1, level })).join("\n"),
  };
}

/** @param {HTMLElement} element @param {FoursGame} game */
export function review(element, game) {
  if (!game.state.mistakes.length) return;
  /** @param {number} place */
  const tile = (place) => {
    const level = levelAt(game, place);
    const word = h("span", { translate: "no" }, game.puzzle.tiles[place]);
    fitWords([word]);
    return h("span", { class: "tile", "data-level": level }, word, pips(level));
  };
  const rows = game.moves.map((guess) => h("li", { class: "tiles" }, ...guess.map(tile)));
  element.append(h("h3", {}, t("guesses")), h("ol", { class: "guesses" }, ...rows));
}
