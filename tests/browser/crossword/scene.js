// Setters' puzzles, a criss-cross, and a solver's hands.
import { TODAY } from "../harness.js";
import { press } from "../harness/games.js";

const ipuz = (solution, fields) => ({
  version: "http://ipuz.org/v2",
  kind: ["http://ipuz.org/crossword#1"],
  dimensions: { width: solution[0].length, height: solution.length },
  solution,
  ...fields,
});

const written = (game, puzzle) => ({
  [`content/${game}/game.toml`]: `kind = "crossword"\ntitle = "Crossword"\ndescription = "A setter’s own."\ndays = "written"\n`,
  [`content/${game}/puzzles/${TODAY}.ipuz`]: JSON.stringify(puzzle),
});

/**
 * Something of everything. HEART has a cell to itself, a bar parts the last row, and the corner is cut off.
 *
 *     HEART  S  #  .
 *     H      O  P  E
 *     #      S  O  N
 *     A      #  T  D      (. is no cell, and A is given)
 */
export const THEMED = written(
  "themed",
  ipuz(
    [
      ["HEART", "S", "#", null],
      ["H", "O", "P", "E"],
      ["#", "S", "O", "N"],
      ["A", "#", "T", "D"],
    ],
    {
      title: "Have a <b>Heart</b>",
      author: "Ann Setter",
      copyright: "© The Courier",
      notes: "One square is crowded.",
      puzzle: [
        [1, 2, "#", null],
        [3, { cell: 0, style: { shapebg: "circle" } }, 4, { cell: 5, style: { highlight: true } }],
        ["#", 6, 0, 0],
        [{ cell: 0, value: "A" }, "#", { cell: 0, style: { barred: "R" } }, 0],
      ],
      clues: {
        Across: [
          { number: 1, clue: "A red suit", enumeration: "6" },
          [3, "Last thing in <i>Pandora’s</i> box &lt;img src=x&gt;"],
          [6, "Heir, often"],
        ],
        Down: [
          [1, "Fireside"],
          [2, "Call for help"],
          [4, "With 5-Down, where a stew is scraped from"],
          [5, "Finish"],
        ],
      },
    },
  ),
);

/** A lattice of `side` cells, whose letters spell nothing. */
export function lattice(game, side) {
  const isBlock = (row, column) =>
    (row % 2 && column % 2) || ((row * 3 + column) % 11 === 7 && (row + column) % 2);
  const isOpen = (row, column) =>
    Math.min(row, column) >= 0 && Math.max(row, column) < side && !isBlock(row, column);
  const places = [...Array(side).keys()];
  const clues = { Across: [], Down: [] };
  let count = 0;
  const puzzle = places.map((row) =>
    places.map((column) => {
      if (isBlock(row, column)) return "#";
      const starts = Object.entries({ Across: [0, 1], Down: [1, 0] }).filter(
        ([, [down, right]]) => !isOpen(row - down, column - right) && isOpen(row + down, column + right),
      );
      if (!starts.length) return 0;
      count += 1;
      for (const [heading] of starts)
        clues[heading].push([
          count,
          `What begins in row ${row + 1}${count % 3 ? "" : ", said at the length of a cryptic clue"}`,
        ]);
      return count;
    }),
  );
  const letterAt = (row, column) => String.fromCharCode(65 + ((row * 7 + column * 3) % 26));
  const solution = places.map((row) =>
    places.map((column) => (isBlock(row, column) ? "#" : letterAt(row, column))),
  );
  return written(game, ipuz(solution, { title: "The Big One", author: "Ann Setter", puzzle, clues }));
}

/** `clues` are by their answers. */
export const crissCross = (game, clues, settings = "") => ({
  [`content/${game}/game.toml`]: `kind = "crossword"\ntitle = "Words"\ndescription = "This week’s."\nstyle = "criss-cross"\n${settings}\n`,
  [`content/${game}/clues/2026-03-01.csv`]: ["answer,clue", ...Object.entries(clues).map(String), ""].join(
    "\n",
  ),
});

export const cell = (page, index) => page.getByRole("gridcell").nth(index);

/** The grid's text, with a dot for an empty cell and # where there is none. */
export const letters = (page) =>
  page.locator("#stage [role=row]").evaluateAll((rows) => {
    const textOf = (cell) => (cell.matches(".cell") ? cell.textContent || "." : "#");
    return rows.map((row) => [...row.children].map(textOf).join("")).join(" ");
  });

/** The cells that match a selector. */
export const cellsThat = (page, selector) =>
  page
    .getByRole("gridcell", { includeHidden: true })
    .evaluateAll(
      (cells, selector) => [...cells.keys()].filter((index) => cells[index].matches(selector)),
      selector,
    );

/** The clue above the keys, and the cursor's cell: "3 Across 4". */
export const position = async (page) =>
  `${(await page.locator(".current .unseen").textContent()).slice(0, -2)} ${await cellsThat(page, "[data-light~=cursor]")}`;

export async function tapKeys(page, keys) {
  for (const key of keys) await press(page.locator(".keyboard"), key);
}

export async function hint(page, name) {
  await press(page, /^Hints/);
  await press(page, name);
}

/** Fills every empty cell, in the order that the cursor takes, with `enter(answer)`. */
export async function solve(page, { grid }, enter) {
  while ((await letters(page)).includes("."))
    await enter(grid.flat()[await cellsThat(page, "[data-light~=cursor]")]);
}
