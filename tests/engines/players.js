// A player for each kind. Each is given the page, the day's puzzle and the moves of a best game, and makes them.
import { Key } from "selenium-webdriver";
import { COLUMNS, RACK } from "../../web/rummy/grid.js";
import { solutionCommands } from "../rules/blocks/player.js";
import { arrangeWith, readLayout } from "../browser/rummy/arranging.js";

const BLOCKS_KEYS = {
  left: Key.LEFT,
  right: Key.RIGHT,
  down: Key.DOWN,
  clockwise: Key.UP,
  anticlockwise: "z",
};

export const PLAYERS = {
  /** On the page's keys, which have no accents, and then the real Enter. */
  async word(page, puzzle, [answer]) {
    for (const letter of answer) {
      const key = puzzle.keyboard.flat().includes(letter) ? letter : letter.normalize("NFD")[0];
      await page.click(".key", key.toUpperCase());
    }
    await page.type(Key.RETURN);
  },

  async reverse(page, puzzle, moves) {
    for (const count of moves) await page.click(`.tiles .column:nth-child(${count})`);
  },

  async quiz(page, { questions }, answers) {
    for (const [index, answer] of answers.entries()) {
      if (questions[index].choices) {
        await page.click(".choice:enabled span", answer);
      } else {
        await page.click(".typed input");
        await page.type(answer, Key.RETURN);
      }
      await page.find(".judgement");
      await page.click(questions[index].choices ? ".onward" : ".typed .primary");
      await page.until(async () => !(await page.all(".judgement")).length);
    }
  },

  /** Turn-based, so that a slow machine plays the same game. Keys steer, and buttons hold and drop. */
  async blocks(page, puzzle) {
    await page.click(".curtain input");
    await page.click(".curtain .primary");
    for (const command of solutionCommands(puzzle).flat()) {
      if (command in BLOCKS_KEYS) await page.type(BLOCKS_KEYS[command]);
      else await page.click(command === "hold" ? ".hold" : ".pad-drop");
    }
  },

  async fours(page, { tiles }, moves) {
    for (const [index, guess] of moves.entries()) {
      for (const place of guess) await page.click("button.tile", tiles[place]);
      await page.click(".controls .primary");
      await page.until(async () => (await page.all(".bands .band")).length > index);
    }
  },

  async rummy(page, puzzle, [melds]) {
    const tap = async (...cells) => {
      for (const cell of cells) await page.click(cellSelector(cell));
    };
    await arrangeWith(melds, { layout: () => page.evaluate(readLayout), pick: tap, tap });
    await page.click(".controls .primary");
  },

  /** The first digit on the pad, and the rest by keys. */
  async sudoku(page, puzzle, moves) {
    for (const [at, [row, column, digit]] of moves.map(String).entries()) {
      await page.click(`#stage .line:nth-child(${row}) .cell:nth-child(${column})`);
      await (at ? page.type(digit) : page.click(`.pad button:nth-child(${digit})`));
    }
  },

  /** A tap on each cell, and then by turns the page's key and the real one. */
  async crossword(page, { grid }) {
    for (const [row, answers] of grid.entries()) {
      for (const [column, answer] of answers.entries()) {
        if (answer === null) continue;
        await page.click(`#stage [role=row]:nth-child(${row + 1}) > :nth-child(${column + 1})`);
        await (column % 2 ? page.click(".key", answer) : page.type(answer.toLowerCase()));
      }
    }
  },
};

function cellSelector(cell) {
  const [grid, place] = cell < RACK ? [".felt", cell] : [".rack", cell - RACK];
  return `${grid} [role=row]:nth-child(${Math.floor(place / COLUMNS) + 1}) > :nth-child(${(place % COLUMNS) + 1})`;
}
