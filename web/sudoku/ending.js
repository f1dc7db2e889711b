/** A finished game of Sudoku: its grade, and the help that it took. */
/** @import { SudokuGame } from "./types.js" */
import { strings } from "../shell/strings.js";
import { timeOf } from "../shell/timing.js";
import { t as game } from "./grid.js";

const t = await strings("sudoku_ending");

/** @param {SudokuGame} finished */
export function summary(finished) {
  const { puzzle, moves } = finished;
  const [checks, hints] = ["check", "hint"].map((help) => moves.filter((move) => move === help).length);
  const counted = [checks && t("checks", { count: checks }), hints && t("hints", { count: hints })];
  const help = counted.filter(Boolean).join(", ") || t("no_help");
  const grade = game("grades", { index: puzzle.grade - 1 });
  const tally = (/** @type {string} */ sign, /** @type {number} */ count) =>
    count > 5 ? `${sign}×${count}` : sign.repeat(count);
  const signs = tally("🔍", checks) + tally("💡", hints) || "✨";
  const score = [help, timeOf(finished)].filter(Boolean).join(" · ");
  return {
    headline: t(checks + hints ? "solved" : "unaided"),
    detail: `${grade} · ${score}`,
    score,
    picture: `${"🟦".repeat(puzzle.grade)}${"⬜".repeat(5 - puzzle.grade)} ${signs}`,
    words: t("words", { grade, number: puzzle.grade }),
  };
}
