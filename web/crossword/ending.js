/** A finished crossword: how much help it took, with no letter of it. */
/** @import { CrosswordGame } from "./types.js" */
import { strings } from "../shell/strings.js";
import { timeOf } from "../shell/timing.js";
import { t as shared } from "./words.js";

const t = await strings("crossword_ending");

/** The most squares that a message shows in a line. */
const LINE = 10;

/** A small grid whole, and a big one as a line with its share of revealed cells. @param {CrosswordGame} game */
function pictureOf({ puzzle: { grid, rtl }, state: { open, revealed } }) {
  const [own, shown] = document.documentElement.dataset.contrast === "high" ? ["🟦", "🟧"] : ["🟩", "🟨"];
  const width = grid[0].length;
  if (Math.max(width, grid.length) > LINE) {
    const count = Math.ceil((LINE * revealed.size) / open.size);
    return own.repeat(LINE - count) + shown.repeat(count);
  }
  const rows = grid.map((row, index) =>
    row.map((answer, column) =>
      answer === null ? "⬛" : revealed.has(index * width + column) ? shown : own,
    ),
  );
  return rows.map((row) => (rtl ? row.reverse() : row).join("")).join("\n");
}

/** @param {CrosswordGame} game */
export function summary(game) {
  const { state, outcome } = game;
  if (!outcome?.won)
    return {
      headline: t("missed"),
      detail: t("missed_detail"),
      score: shared("lost"),
      picture: "",
      words: "",
    };
  const time = timeOf(game);
  const used = Object.entries({ checks: state.checks, reveals: state.revealed.size })
    .filter(([, count]) => count)
    .map(([name, count]) => t(name, { count }));
  const help =
    used.length > 1 ? t("both", { checks: used[0], reveals: used[1] }) : (used[0] ?? t("no_hints"));
  return {
    headline: t(outcome.score ? "solved" : "clean"),
    detail: t(time ? "timed_detail" : "detail", { help, time }),
    score: [outcome.score ? shared("score", { count: outcome.score }) : t("no_hints"), time]
      .filter(Boolean)
      .join(" · "),
    get picture() {
      return pictureOf(game);
    },
    words: t("detail", { help }),
  };
}
