// Years of ten games, with moves of each kind's real shape and size. The same on every run.
import { readFileSync, readdirSync } from "node:fs";
import { DAY, addDays } from "../../web/shell/days.js";
import { seeded } from "../rules/harness.js";

/** The lines of a shipped list. */
function lines(folder) {
  const dir = new URL(`../../content/${folder}/`, import.meta.url);
  const text = readFileSync(new URL(readdirSync(dir).sort()[0], dir), "utf8");
  return text.split("\n").filter((line) => line && !line.startsWith("#"));
}

const [english, portuguese] = [lines("word/answers"), lines("palavra/answers")];
const [heading, ...verbs] = lines("verbs/questions").map((line) => line.split(","));
const forms = verbs.map((row) => row[heading.indexOf("answer")]);

/** Each game's moves. The last three have longer ones than their kinds do, which leaves a margin. */
function players(below) {
  const pick = (items) => items[below(items.length)];
  const some = (least, most, make) => Array.from({ length: least + below(most - least + 1) }, make);
  const tile = () => pick("rbko") + (1 + below(13));
  const piece = () => ({
    shape: pick("IJLOSTZ"),
    turn: below(4),
    x: below(10),
    y: below(16),
    ...(below(6) ? {} : { hold: true }),
  });
  const fours = (words) => some(4, 7, () => some(4, 4, () => pick(words)));
  return {
    word: () => some(3, 6, () => pick(english)),
    palavra: () => some(3, 6, () => pick(portuguese)),
    reverse: () => some(8, 16, () => 2 + below(8)),
    gender: () => some(10, 10, () => pick("oa")),
    verbs: () => some(10, 10, () => pick(forms)),
    blocks: () => some(20, 60, piece),
    rummy: () => [some(8, 14, () => some(3, 5, tile))],
    mini: () =>
      some(25, 45, () => ({ row: below(5), column: below(5), letter: pick(pick(english)).toUpperCase() })),
    sudoku: () => some(50, 80, () => ({ cell: below(81), digit: 1 + below(9) })),
    fours: () => fours(some(16, 16, () => pick(english))),
  };
}

/** All ten games, finished on time on each of the `days` up to `last`. */
export function lifetime(days, last) {
  const { below } = seeded(17);
  const entries = {};
  for (let back = days - 1; back >= 0; back--) {
    const date = addDays(last, -back);
    for (const [game, play] of Object.entries(players(below))) {
      const [moves, begun] = [play(), Date.parse(date) + below(DAY / 2)];
      entries[`${game}/${date}`] = {
        id:
          below(2 ** 16)
            .toString(16)
            .padStart(4, "0") +
          below(2 ** 16)
            .toString(16)
            .padStart(4, "0"),
        moves,
        begun,
        time: begun + below(900000),
        outcome: { score: moves.length, won: below(10) > 0 },
        onTime: true,
      };
    }
  }
  return entries;
}
