// Big grids, other alphabets, and paper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits, eventually, makeSite, openPlayer } from "../harness.js";
import { button, press, pressKeys, result } from "../harness/games.js";
import { printed } from "../harness/paper.js";
import { cell, cellsThat, crissCross, lattice, letters, solve, tapKeys } from "./scene.js";

const site = await makeSite({
  games: [],
  start: "2026-03-01",
  settings: { ahead: 2 },
  files: {
    ...lattice("big", 21),
    ...crissCross("hebrew", { שלום: "ברכה", שמש: "זורחת ביום", מים: "שותים אותם" }, 'language = "he"'),
    ...crissCross("spanish", { año: "Doce meses", niño: "Chico", canción: "Se canta" }, 'letters = "Ñ"'),
  },
});
const PHONE = { hasTouch: true, isMobile: true };

/** The width of the cursor's cell, if all of it can be seen. */
const cursorWidth = (page) =>
  page.evaluate(() => {
    const [pane, cell] = [".pane", "[data-light~=cursor]"].map((part) =>
      document.querySelector(part).getBoundingClientRect(),
    );
    const inside = Math.min(
      cell.left - pane.left,
      pane.right - cell.right,
      cell.top - pane.top,
      pane.bottom - cell.bottom,
    );
    return inside > -1 && Math.round(cell.width);
  });

test("a 21 by 21 shows whole on a phone, and then zooms and follows the cursor", async (t) => {
  const { page, visit } = await openPlayer(t, site, PHONE);
  site.server.log.length = 0;
  await visit("big/");
  await page.waitForLoadState("networkidle");
  const bytes = site.server.log.reduce((sum, { bytes }) => sum + bytes, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 40000, `${bytes} bytes`);
  assert.ok((await cursorWidth(page)) < 19);

  await cell(page, 440).tap();
  assert.equal(await cursorWidth(page), 35);
  for (const name of ["Next clue", "Previous clue", "Previous clue", "Previous clue"]) {
    await press(page, name);
    assert.equal(await cursorWidth(page), 35);
  }
  assert.equal(await page.evaluate(() => scrollY), 0);

  const device = await page.context().newCDPSession(page);
  const touch = (type, ...places) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: places.map((x) => ({ x, y: 330 })) });
  await touch("touchStart", 130, 230);
  await touch("touchMove", 105, 255);
  await touch("touchEnd");
  await eventually(async () => Math.round((await cell(page, 0).boundingBox()).width), 52);

  await press(page, "Zoom");
  await tapKeys(page, "A");
  assert.ok((await cursorWidth(page)) < 19, "the player's choice stands");
  await assertFits(page);

  const { pages, text } = await printed(page, "crossword");
  const { across, down } = site.day("big").puzzle.clues;
  assert.ok(pages <= 2);
  assert.equal(text.match(/What begins/g).length, across.length + down.length);
  assert.doesNotMatch(text, /Pencil|Hints/);
});

test("a Hebrew criss-cross runs from the right, and its keys are the whole alphabet", async (t) => {
  const { page, visit } = await openPlayer(t, site);
  await visit("hebrew/");
  const { puzzle } = site.day("hebrew");
  assert.equal(await page.locator(".key:not(.wide)").count(), 22);
  const cursor = page.locator("[data-light~=cursor]");
  const before = await cursor.boundingBox();
  await page.keyboard.press("ArrowLeft");
  assert.ok((await cursor.boundingBox()).x < before.x);
  await assertAccessible(page);
  await solve(page, puzzle, (answer) => (answer === "מ" ? pressKeys(page, "ם") : tapKeys(page, answer)));
  assert.equal((await result(page))[0], "A clean solve!");
});

test("a letter with an accent has a key, and comes from a dead key or an input method", async (t) => {
  const { page, visit } = await openPlayer(t, site, { viewport: { width: 1280, height: 800 } });
  await visit("spanish/");
  await button(page, "Ñ").waitFor();
  const device = await page.context().newCDPSession(page);
  await pressKeys(page, ["ArrowRight", "Home"]);
  const [first] = await cellsThat(page, "[data-light~=cursor]");
  await device.send("Input.imeSetComposition", { text: "˜", selectionStart: 1, selectionEnd: 1 });
  await device.send("Input.insertText", { text: "ñ" });
  await device.send("Input.insertText", { text: "ó" });
  assert.equal((await letters(page)).replace(/[.# ]/g, ""), "ÑO");
  assert.equal(await cell(page, first).textContent(), "Ñ");
});
