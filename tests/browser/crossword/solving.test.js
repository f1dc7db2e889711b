// Solving a crossword: by touch and by keys, with and without help.
import assert from "node:assert/strict";
import { test } from "node:test";
import { board } from "../boards/scene.js";
import {
  TODAY,
  assertAccessible,
  assertFits,
  eventually,
  makeSite,
  openPlayer,
  startServe,
} from "../harness.js";
import { button, copyResult, press, result } from "../harness/games.js";
import { THEMED, cell, cellsThat, hint, letters, position, solve, tapKeys } from "./scene.js";

const site = await makeSite({ games: ["mini"], start: "2026-03-09", settings: { ahead: 2 }, files: THEMED });
const PHONE = { hasTouch: true, isMobile: true };
const status = (page) => page.locator("#status").textContent();

async function openThemed(t, options) {
  const player = await openPlayer(t, site, options);
  await player.visit("themed/");
  return player;
}

async function pressAll(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return position(page);
}

test("a mini is solved on a phone's keys, shared without a letter, and replayed by the function", async (t) => {
  const server = await startServe(t, site);
  const player = await openPlayer(t, server, PHONE);
  const page = await player.visit("mini/");
  const { puzzle } = site.day("mini");
  const keys = await page.locator(".keyboard").boundingBox();
  const bar = await page.locator(".clue-bar").boundingBox();
  assert.ok(bar.y + bar.height <= keys.y && keys.y + keys.height <= 720, "the clue is above the keys");
  assert.equal(await page.locator(".current .clue").textContent(), puzzle.clues.across[0].text);

  await hint(page, "Reveal letter, 1 hint");
  await press(page, "Next clue");
  await player.setTime(`${TODAY}T12:01:23Z`);
  await solve(page, puzzle, (answer) => tapKeys(page, answer));
  assert.deepEqual(await result(page), ["Solved!", "Finished in 1:23, with 1 square revealed."]);
  const squares = puzzle.grid.map((row) => row.map((answer) => (answer ? "🟩" : "⬛")).join("")).join("\n");
  const [first, ...rest] = (await copyResult(player)).split("\n");
  assert.match(first, / 2 · 1 hint · 1:23$/);
  assert.equal(rest.slice(0, -1).join("\n"), squares.replace("🟩", "🟨"));
  assert.deepEqual((await player.stored("crossword:drafts")).drafts, []);

  await page.locator("#after form input").fill("Ada");
  await press(page, "Send my results");
  await eventually(async () => (await board(server, "mini")).leaders.map(({ score }) => score), [1]);
  await player.visit("mini/");
  assert.equal((await result(page))[0], "Solved!");
  assert.equal(
    await letters(page),
    puzzle.grid.map((row) => row.map((text) => text ?? "#").join("")).join(" "),
  );
  await assertAccessible(page);
});

test("a setter's puzzle shows its credits, ornaments and links, and its markup only as emphasis", async (t) => {
  const { page } = await openThemed(t, PHONE);
  await page.getByRole("heading", { name: "Have a Heart" }).waitFor();
  for (const text of ["Ann Setter", "© The Courier", "One square is crowded."])
    await page.getByText(text).waitFor();
  assert.equal(await letters(page), "..## .... #... A#..");
  const ornaments = { ":has(.circled)": 5, ":has(.shaded)": 7, ":has(.bar-right)": 14, ".void": 3 };
  for (const [selector, index] of Object.entries(ornaments))
    assert.deepEqual(await cellsThat(page, selector), [index]);
  assert.equal(await page.locator(".current .clue").textContent(), "A red suit (6)");

  await cell(page, 6).tap();
  assert.equal(
    await page.locator(".current .clue").innerHTML(),
    "Last thing in <em>Pandora’s</em> box &lt;img src=x&gt;",
  );
  await cell(page, 6).tap();
  assert.equal(await position(page), "4 Down 6");
  assert.deepEqual(await cellsThat(page, "[data-light=entry]"), [10, 14]);
  assert.deepEqual(await cellsThat(page, "[data-light=linked]"), [7, 11, 15]);
  await assertAccessible(page);
  await assertFits(page);

  await press(page, "Clues");
  await tapKeys(page, "P");
  await assertAccessible(page);
  await press(page, "3 Last thing in Pandora’s box <img src=x> _ _ P _");
  assert.equal(await position(page), "3 Across 4");
  await cell(page, 12).tap();
  assert.equal(await page.locator(".current").textContent(), "This square has no clue");
});

test("keys move as solvers expect, tell a screen reader where they are, and can leave the grid", async (t) => {
  const { page } = await openThemed(t, { viewport: { width: 1280, height: 800 } });
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  assert.equal(await pressAll(page, "ArrowDown"), "1 Down 0");
  assert.equal(await pressAll(page, "Space", "Tab", "h", "e"), "3 Across 6");
  assert.equal(await pressAll(page, "ArrowLeft"), "3 Across 5");
  assert.equal(await focused(), "E, letter 2 of 4, circled, row 2, column 2");
  assert.equal(await pressAll(page, "Space"), "2 Down 5");
  assert.equal(
    await status(page),
    "2 Down: Call for help. 3 letters: blank, E, blank. E, letter 2 of 3, circled, row 2, column 2",
  );
  assert.equal(await pressAll(page, "Delete", "End", "Shift+Tab"), "1 Down 0");
  assert.equal(await pressAll(page, "Backspace", "Control+x", "Alt+x"), "6 Across 11");
  assert.equal(await letters(page), "..## H... #... A#..");

  await press(page, "5 Finish");
  assert.equal(await pressAll(page, "Enter"), "1 Across 0");
  await assertAccessible(page);
  for (const tab of ["Tab", "Shift+Tab"]) {
    assert.equal(await pressAll(page, "Escape", tab), "1 Across 0");
    assert.equal(await page.locator(".frame:focus-within").count(), 0);
    await page.keyboard.press(tab === "Tab" ? "Shift+Tab" : "Tab");
    assert.match(await status(page), /^1 Across: A red suit \(6\)/);
  }

  await press(page, "Settings");
  await page.getByRole("switch", { name: /Skip filled squares/ }).uncheck();
  await press(page, "Close");
  await press(page, "1 Fireside");
  assert.equal(await pressAll(page, "h"), "1 Down 4");
});

test("checks and reveals say their cost, and a full grid that is wrong says only that", async (t) => {
  const { page, stored, visit } = await openThemed(t);
  await page.keyboard.type("+heart\ns.hy.pesontd");
  assert.equal(await letters(page), "HEARTS## HYPE #SON A#TD");
  assert.deepEqual(await cellsThat(page, "[data-mark=pencilled]"), [4, 5]);
  assert.equal(await status(page), "The grid is full, but something isn’t quite right yet.");

  await cell(page, 4).click();
  await page.keyboard.press("Space");
  await hint(page, "Check word, 1 hint");
  assert.equal(await status(page), "1 letter is wrong.");
  await visit("themed/");
  assert.deepEqual(await cellsThat(page, "[data-mark=right]"), [4, 6, 7]);
  assert.deepEqual(await cellsThat(page, "[data-mark=wrong]"), [5]);
  await page.keyboard.type("x");
  assert.equal(await letters(page), "HEARTS## HYPE #SON A#TD", "a letter that is known to be right stays");

  await press(page, "Hints: 1");
  assert.ok(await button(page, "Check word, nothing new").isDisabled());
  await assertAccessible(page);
  await assertFits(page);
  await press(page, "Reveal word, 1 hint");
  assert.deepEqual(await result(page), ["Solved!", "Finished with 1 check and 1 square revealed."]);
  const { moves, outcome } = (await stored("log")).entries[`themed/${TODAY}`];
  assert.deepEqual(moves, ["begin", "check", { reveal: [5] }, { fill: "HEARTSHOPESONATD" }]);
  assert.deepEqual(outcome, { score: 2, won: true });
});

test("revealing the puzzle asks first, and loses", async (t) => {
  const { page } = await openThemed(t);
  await hint(page, "Reveal puzzle, ends the game");
  await press(page, "Keep solving");
  assert.equal(await letters(page), "..## .... #... A#..");
  await hint(page, "Reveal puzzle, ends the game");
  await press(page, "Reveal puzzle");
  assert.equal((await result(page))[0], "Not this time");
  assert.equal(await letters(page), "HEARTS## HOPE #SON A#TD");
});

test("two tabs write in one grid, and a rebus's first letter will do", async (t) => {
  const { context, page, visit } = await openThemed(t);
  const other = await visit("themed/", await context.newPage());
  await page.keyboard.type("hs");
  await eventually(() => letters(other), "HS## .... #... A#..");
  await other.keyboard.type("\nhope");
  await eventually(() => letters(page), "HS## HOPE #... A#..");
  await page.keyboard.type("\nsontd");
  for (const tab of [page, other]) {
    assert.deepEqual(await result(tab), ["A clean solve!", "Finished with no hints."]);
    assert.equal(await letters(tab), "HEARTS## HOPE #SON A#TD");
  }
});

test("a stored draft opens, a damaged one is an empty grid, and one whose game has gone is dropped", async (t) => {
  const { page, store, storeLog, visit } = await openThemed(t);
  await page.keyboard.type("h");
  async function openWith(fields) {
    await store("crossword:drafts", { version: 1, drafts: [null, { key: `themed/${TODAY}/`, ...fields }] });
    await visit("themed/");
    return `${await letters(page)} ${await position(page)}`;
  }
  assert.equal(
    await openWith({ letters: [7], pencilled: 1, cursor: [99] }),
    "..## .... #... A#.. 1 Across 0",
  );
  const draft = { letters: ["HEART", "X"], pencilled: [0], checked: [1], cursor: [5, "down"] };
  assert.equal(await openWith(draft), "HEARTX## .... #... A#.. 2 Down 5");
  assert.deepEqual(await cellsThat(page, "[data-mark=pencilled], [data-mark=wrong]"), [0, 1]);
  await storeLog({});
  assert.equal(await openWith(draft), "..## .... #... A#.. 1 Across 0");
});
