import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, assertAccessible, assertFits, eventually, openPlayer, startServe } from "../harness.js";
import { copyResult, press, result } from "../harness/games.js";
import { exportFile, importFile } from "../harness/habit.js";
import { printed } from "../harness/paper.js";
import { GIVENS, cell, holds, key, makeSudokuSite, rushIn, tapIn } from "./scene.js";

const site = await makeSudokuSite();
const solution = await site.solution("sudoku");

async function open(t, options, path = "sudoku/") {
  const player = await openPlayer(t, site, options);
  await player.visit(path);
  return player;
}
const savedMoves = async ({ stored }) => (await stored("log")).entries[`sudoku/${TODAY}`].moves;
const toast = (page) => page.locator(".toast").textContent();

test("a messy game with a check and a hint is short to send, and the function counts it", async (t) => {
  const player = await openPlayer(t, await startServe(t, site));
  const page = await player.visit("sudoku/");
  await rushIn(
    page,
    Array.from({ length: 100 }, (_, turn) => 121 + (turn % 2)),
  );
  await press(page, "Check");
  await press(page, "Hint");
  await press(page, "Erase it");
  await rushIn(page, solution.slice(0, -1));
  await player.setTime(`${TODAY}T12:12:05Z`);
  const sent = page.waitForResponse((response) => response.url().endsWith("/scores"));
  await tapIn(page, solution.at(-1));
  assert.deepEqual(await result(page), ["Solved!", "Expert · 1 check, 1 hint · 12:05"]);
  assert.match(await copyResult(player), /^Sudoku 2 · 1 check, 1 hint · 12:05\n🟦🟦🟦🟦🟦 🔍💡\n/);
  assert.deepEqual(await savedMoves(player), ["check", "hint", ...solution]);
  assert.deepEqual((await player.stored("sudoku:drafts")).drafts, []);
  await press(page, "Send my results");
  assert.equal((await (await sent).json()).score, 2);
  await assertAccessible(page);
});

test("clashes, peers, equal digits and the pad's counts follow the grid", async (t) => {
  const { page } = await open(t);
  assert.equal(await key(page, 8).getAttribute("aria-label"), "8: 6 left");
  await tapIn(page, 128);
  assert.deepEqual([await holds(page, 1, 1), await holds(page, 1, 2)], ["8, given, clashes", "8, clashes"]);
  assert.equal(await key(page, 8).getAttribute("aria-label"), "8: 5 left");
  assert.deepEqual([await page.locator(".peer").count(), await page.locator(".equal").count()], [20, 4]);
  await assertAccessible(page);
  await press(page, "Erase");
  assert.equal(await page.locator(".clash").count(), 0);
  await tapIn(page, 115);
  assert.equal(await toast(page), "That digit is given");
});

test("pencil marks are no moves, give way to digits, and outlast a reload with what can be undone", async (t) => {
  const player = await open(t);
  const { page } = player;
  await press(page, "Pencil");
  await tapIn(page, 125, 126, 129, 129, 128);
  assert.equal(await toast(page), "This row, column or box already has its 8");
  assert.equal(await holds(page, 1, 2), "pencilled 5 6");
  assert.deepEqual((await player.stored("log"))?.entries ?? {}, {});
  await press(page, "Pencil");
  await tapIn(page, 145);
  assert.equal(await holds(page, 1, 2), "pencilled 6");

  await page.reload();
  await press(page, "Undo");
  assert.deepEqual([await holds(page, 1, 2), await holds(page, 1, 4)], ["pencilled 5 6", "empty"]);
  await press(page, "Pencil in all");
  assert.deepEqual([await holds(page, 1, 2), await holds(page, 1, 4)], ["pencilled 5 6", "pencilled 5 6 9"]);
  await assertAccessible(page);
  await assertFits(page);
  await press(page, "Undo");
  assert.equal(await page.locator(".marks").count(), 1);
});

test("pencil marks move to a browser that has drafts of its own, and the later of two stands", async (t) => {
  const [laptop, phone] = [await open(t), await open(t, { time: `${TODAY}T13:00:00Z` })];
  await laptop.page.keyboard.press("Shift+Digit5");
  await (await laptop.visit("mini-four/")).getByText("Pencil in all").click();
  await phone.page.keyboard.press("Shift+Digit6");
  await rushIn(phone.page, [149]);
  await importFile(laptop, await exportFile(phone));
  assert.equal(await holds(await laptop.visit("sudoku/"), 1, 2), "pencilled 6");
  assert.ok(await (await laptop.visit("mini-four/")).locator(".marks").count());
});

test("a player is told when pencil marks can't be saved", async (t) => {
  const { page } = await open(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.keyboard.press("Shift+Digit5");
  await page.getByText("This browser isn’t saving your games").waitFor();
  assert.equal(await holds(page, 1, 2), "pencilled 5");
});

test("drafts of the first format open, and damaged ones are passed over", async (t) => {
  const { page, store, visit } = await openPlayer(t, site);
  const draft = { key: `sudoku/${TODAY}/${GIVENS}`, marks: [[], [3, 9]], undo: [[[1, 0, [3]]]] };
  await store("sudoku:drafts", { version: 1, drafts: [null, { ...draft, marks: "39", undo: [[]] }] });
  await visit("sudoku/");
  await press(page, "Undo");
  assert.deepEqual([await holds(page, 1, 2), await toast(page)], ["empty", "Nothing to undo"]);

  await store("sudoku:drafts", { version: 1, drafts: [draft] });
  await visit("sudoku/");
  assert.equal(await holds(page, 1, 2), "pencilled 3 9");
  await press(page, "Undo");
  assert.equal(await holds(page, 1, 2), "pencilled 3");
});

test("keys play on any layout, and a second tab follows", async (t) => {
  const { page, context, visit } = await open(t);
  const other = await visit("sudoku/", await context.newPage());
  await page.bringToFront();
  for (const name of [
    "Shift+Digit5",
    "p",
    "6",
    "p",
    "ArrowRight",
    "ArrowRight",
    "9",
    "Backspace",
    "Control+z",
  ])
    await page.keyboard.press(name);
  const both = async (tab) => [await holds(tab, 1, 2), await holds(tab, 1, 4)];
  assert.deepEqual(await both(page), ["pencilled 5 6", "9"]);
  await eventually(() => both(other), ["pencilled 5 6", "9"]);
  await cell(page, 1, 4).dispatchEvent("keydown", { key: "6", code: "Digit6", shiftKey: true });
  await page.keyboard.press("ArrowUp");
  assert.equal(await holds(page, 1, 4), "6");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Row 9, column 4: empty");

  for (const undo of [
    { key: "г", code: "KeyU" },
    { key: "я", code: "KeyZ", ctrlKey: true },
  ])
    await cell(page, 1, 4).dispatchEvent("keydown", undo);
  assert.deepEqual(await both(page), ["pencilled 5 6", "empty"]);
});

test("a check marks wrong digits until they change, and is counted once for one grid", async (t) => {
  const player = await open(t);
  const { page } = player;
  await press(page, "Check");
  assert.equal(await toast(page), "Nothing to check yet");
  await tapIn(page, 127, solution[1]);
  await press(page, "Check");
  await press(page, "Check");
  assert.equal(await toast(page), "1 digit is wrong");
  assert.deepEqual(await savedMoves(player), [127, solution[1], "check"]);
  await page.reload();
  assert.equal(await page.locator(".wrong").textContent(), "7");
  await tapIn(page, 123);
  assert.equal(await page.locator(".wrong").count(), 0);
});

test("hints alone solve the hardest grade, each naming its technique and showing its cells", async (t) => {
  const player = await open(t);
  const { page } = player;
  await press(page, "Hint");
  assert.equal(await page.locator(".lesson h2:focus").textContent(), "Hidden single ");
  assert.deepEqual([await page.locator(".area").count(), await page.locator(".pattern").count()], [9, 1]);
  await page.keyboard.press("Escape");
  await press(page, "Hint");
  assert.deepEqual(await savedMoves(player), ["hint"]);

  /** Follows hints, until one strikes a candidate if `stop`, and gives the techniques named. */
  const follow = (stop) =>
    page.evaluate(async (stop) => {
      const names = new Set();
      while (!document.querySelector(stop ? ".marks s" : ".over")) {
        const heading = document.querySelector(".lesson:not([hidden]) h2");
        if (heading) names.add(heading.firstChild.textContent);
        document.querySelector(heading ? ".lesson .primary" : ".tools > :last-child").click();
        await new Promise((next) => setTimeout(next));
      }
      return [...names];
    }, stop);
  await follow(true);
  await assertAccessible(page);
  await assertFits(page);
  assert.match((await follow(false)).join(), /wing|Swordfish/);
  assert.match((await result(page))[1], new RegExp(` ${solution.length} hints$`));
});

test("the small sizes are played to their ends, in either language", async (t) => {
  for (const [game, heading] of [
    ["mini-four", "All your own work!"],
    ["mini-six", "Tudo mérito seu!"],
  ]) {
    const { page } = await open(t, {}, game + "/");
    await assertFits(page);
    await rushIn(page, await site.solution(game));
    assert.equal((await result(page))[0], heading);
  }
});

test("the title, the date and the grid print on one page, black on white, with no controls", async (t) => {
  const { page } = await open(t, { colorScheme: "dark" });
  const { pages, text } = await printed(page, "sudoku");
  const above = "Sudoku No. 2 · Tuesday 10 March 2026 Expert Put 1 to 9 once in every row, column and box.";
  assert.deepEqual(
    [pages, text.replace(/\s/g, "")],
    [1, (above + GIVENS.replaceAll(".", "")).replace(/\s/g, "")],
  );
  await page.emulateMedia({ media: "print" });
  const colours = await cell(page, 1, 1).evaluate((given) => [
    getComputedStyle(given).color,
    getComputedStyle(document.body).backgroundColor,
  ]);
  assert.deepEqual(colours, ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
});
