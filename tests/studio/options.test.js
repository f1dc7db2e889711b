// The options that have a field of their own.
import assert from "node:assert/strict";
import { test } from "node:test";
// It closes the browser once the tests are over.
import "../browser/harness.js";
import { press } from "../browser/harness/games.js";
import { openStudio, titledSite } from "./editor.js";

test("a Sudoku's size and grades, and a quiz's choices, are saved as they are chosen", async (t) => {
  const site = titledSite({ "content/grid/game.toml": 'kind = "sudoku"\nsize = 4\n' });
  const editor = await openStudio(t, site);
  const { page, dialog } = editor;

  async function change(game, choose) {
    await editor.go(`game?game=${game}`);
    await press(page, "Change the options");
    await choose();
    await editor.proceed();
    await editor.save();
    return site.read(`content/${game}/game.toml`);
  }

  const sudoku = await change("grid", async () => {
    await dialog.getByLabel("Size of the grid").selectOption("6 by 6");
    await dialog.getByLabel("Choose for each day").check();
    await dialog.getByRole("combobox", { name: "Sunday" }).selectOption("Easy");
  });
  assert.match(sudoku, /^size = 6$/m);
  assert.match(sudoku, /^grades = \[1, 1, 1, 1, 1, 1, 2\]$/m);
  const quiz = await change("capitals", () => dialog.getByLabel("How many choices").fill("3"));
  assert.match(quiz, /^choices = 3$/m);
});
