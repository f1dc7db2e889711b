// A site with a known puzzle, and playing it.
import { TODAY, makeSite } from "../harness.js";

/** Of the top grade. Its first blanks are in row 1: column 2, and column 4. */
export const GIVENS = "8.4.7.2..1....3....2.1..8..216........83.71........952..3..5.2....7....1..1.3.4.9";

export const makeSudokuSite = (settings) =>
  makeSite({
    games: ["sudoku"],
    start: "2026-03-09",
    settings,
    files: {
      [`content/sudoku/puzzles/${TODAY}.txt`]: GIVENS,
      "content/mini-six/game.toml": 'kind = "sudoku"\ntitle = "Seis"\nlanguage = "pt-PT"\nsize = 6\n',
      "content/mini-four/game.toml": 'kind = "sudoku"\ntitle = "Four"\nsize = 4\n',
    },
  });

/** Rows and columns count from 1. */
export const cell = (page, row, column) =>
  page.locator(`#stage .line:nth-child(${row}) .cell:nth-child(${column})`);

export const key = (page, digit) => page.locator(`.pad button:nth-child(${digit})`);

/** What a screen reader says of a cell, after its place. */
export const holds = async (page, row, column) =>
  (await cell(page, row, column).getAttribute("aria-label")).split(": ")[1];

/** Makes moves such as 357 by tapping. */
export async function tapIn(page, ...moves) {
  for (const [row, column, digit] of moves.map(String)) {
    await cell(page, row, column).click();
    await key(page, digit).click();
  }
}

/** The same, with no time spent on pointing. */
export const rushIn = (page, moves) =>
  page.evaluate((moves) => {
    for (const [row, column, digit] of moves.map(String)) {
      document.querySelector(`.line:nth-child(${row}) .cell:nth-child(${column})`).click();
      document.querySelector(`.pad button:nth-child(${digit})`).click();
    }
  }, moves);
