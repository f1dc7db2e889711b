// The daily puzzle, and with it the table that matches use too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, assertAccessible, makeSite } from "../harness.js";
import { button, copyResult, freezeAnimations, result } from "../harness/games.js";
import { importModule } from "../harness/inside.js";
import {
  RACK,
  arrange,
  assertFitsSideways,
  cell,
  find,
  layout,
  melds,
  middle,
  openListener,
  rack,
  tap,
  told,
} from "./table.js";

const site = await makeSite({
  games: ["rummy", "reverse"],
  start: "2026-03-08",
  settings: { api_url: "http://127.0.0.1:1" },
  files: { "content/rummy/pins.toml": `${TODAY} = "r1 r2 r3 r4, y5 y6 y7 / c4 k4 y8 r9"` },
});
const START = ["r1 r2 r3 r4", "y5 y6 y7"];

async function open(t, options) {
  const player = await openListener(t, site, options);
  await player.visit("rummy/");
  return player;
}

test("a dealt day is played to par by taps, shared, and still there after a reload", async (t) => {
  const player = await openListener(t, site);
  const { page } = player;
  await player.visit("rummy/2026-03-09/");
  const { par, solution } = site.day("rummy", "2026-03-09").puzzle;
  assert.deepEqual([RACK, (await layout(page)).length - RACK], [182, 39]);
  await assertAccessible(page);
  await arrange(page, solution);
  await button(page, "End turn").click();
  const verdict = ["Right on par!", `You placed ${par} tiles. Par is ${par}.`];
  assert.deepEqual(await result(page), verdict);
  assert.equal(
    await copyResult(player),
    `Rummy 2 · ${par}/${par}\n${"🟩".repeat(par)}\n${site.url}rummy/2026-03-09/`,
  );
  await assertAccessible(page);
  await page.reload();
  assert.deepEqual(await result(page), verdict);
});

test("a tap belongs to its cell, though a tile is sliding over it", async (t) => {
  const { page } = await open(t, { reducedMotion: "no-preference" });
  const [left, next] = [await find(page, "r9"), await find(page, "k4")];
  await freezeAnimations(page);
  await tap(page, left, RACK + 30, next);
  const { x, y } = await middle(page, left);
  await page.mouse.click(x, y);
  assert.deepEqual([await find(page, "r9"), await find(page, "k4")], [RACK + 30, left]);
});

test("a turn with broken groups is refused in red, and one below par asks first", async (t) => {
  const { page, stored } = await open(t);
  await tap(page, await find(page, "r9"), 30, await find(page, "k4"), (await find(page, "y7")) + 1);
  await button(page, "End turn").click();
  assert.deepEqual(await page.locator(".reasons li").allTextContents(), [
    "A meld is all one colour, or all one number.",
    "A meld needs at least three tiles.",
  ]);
  assert.equal(await page.locator(".fault").count(), 5);
  await told(page, "red 9: A meld needs at least three tiles.");
  await assertAccessible(page);
  assert.equal(await stored("log"), null);

  await button(page, "Undo").click();
  assert.equal(await page.locator(".fault").count(), 1);
  await button(page, "Reset").click();
  assert.deepEqual([await melds(page), await page.locator(".fault").count()], [START, 0]);
  assert.deepEqual(await rack(page), ["r9", "y8", "c4", "k4"]);
  await tap(page, await find(page, "r1"), RACK + 30);
  await told(page, "Tiles that were on the table stay there");
  await page.keyboard.press("Escape");

  await tap(page, await find(page, "y8"), (await find(page, "y5")) - 1);
  await button(page, "End turn").click();
  await button(page, "Keep trying").click();
  await button(page, "End turn").click();
  await button(page, "End anyway").click();
  assert.deepEqual(await result(page), ["2 short of par", "You placed 1 tile. Par is 3."]);
  assert.equal(await page.locator(".review .own").count(), 3);
});

test("a mouse drags one tile, or a whole group after a double click", async (t) => {
  const { page } = await open(t);
  const drag = async (from, to) => {
    const [start, end] = [await middle(page, from), await middle(page, to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await page.mouse.up();
  };
  await drag(await find(page, "y8"), await find(page, "y6"));
  assert.deepEqual(await melds(page), ["r1 r2 r3 r4", "y5 y6 y7 y8"]);
  await cell(page, await find(page, "r2")).dblclick();
  await drag(await find(page, "r2"), 43);
  assert.deepEqual((await layout(page)).slice(42, 46), ["r1", "r2", "r3", "r4"]);
});

test("a finger drags a tile without scrolling, and a long press takes its group", async (t) => {
  const { page, context } = await open(t, { hasTouch: true, isMobile: true });
  const device = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [from, to] = [await middle(page, await find(page, "r9")), await middle(page, 30)];
  await touch("touchStart", from);
  await touch("touchMove", { ...from, y: from.y - 40 });
  await touch("touchMove", { ...to, y: to.y + 12 });
  await page.locator(".ghost").waitFor();
  await touch("touchEnd");
  await told(page, "Row 3: red 9. Not a meld yet.");
  assert.deepEqual([await find(page, "r9"), await page.evaluate(() => scrollY)], [30, 0]);

  await touch("touchStart", await middle(page, await find(page, "y6")));
  await told(page, "Holding yellow 5, yellow 6, yellow 7");
  await touch("touchEnd");
  await cell(page, 54).tap();
  await told(page, "Row 5: yellow 5, yellow 6, yellow 7. A meld.");
});

test("the keyboard alone reaches par, and each step is spoken", async (t) => {
  const { page } = await open(t);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    return page.evaluate(() => document.activeElement.ariaLabel);
  };
  const tabTo = async (target) => {
    for (let presses = 0; !(await target.evaluate((it) => it.matches(":focus-within"))); presses++) {
      assert.ok(presses < 20);
      await press("Tab");
    }
  };
  await tabTo(page.getByRole("grid", { name: "Table" }));
  assert.deepEqual(
    await page.getByRole("list", { name: "Groups on the table" }).locator("li").allTextContents(),
    ["red 1, red 2, red 3, red 4", "yellow 5, yellow 6, yellow 7"],
  );
  assert.equal(await press("Home"), "Empty, before red 1");
  assert.equal(await press("n ArrowRight ArrowRight ArrowRight Enter"), "red 4");
  assert.equal(await press("r s"), "blue 4");
  await told(page, "By number: blue 4, black 4, yellow 8, red 9");
  await press("g m");
  await told(page, "red 4, blue 4, black 4. A meld.");
  assert.equal(await press("n Space"), "yellow 8");
  assert.equal(await press("t n"), "yellow 5");
  await press("i");
  await told(page, "Row 1: yellow 5, yellow 6, yellow 7, yellow 8. A meld.");
  await press("u");
  assert.deepEqual(await rack(page), ["y8", "r9"]);
  await press("r Delete");
  await press("Enter t i");
  await tabTo(button(page, "End turn"));
  await press("Enter");
  assert.equal((await result(page))[0], "Right on par!");
});

test("a turn in progress survives a reload, and another tab follows it", async (t) => {
  const { page, context, visit, store } = await open(t);
  const other = await visit("rummy/", await context.newPage());
  await tap(page, await find(page, "r9"), 30);
  await cell(other, 30).locator(".tile").waitFor();
  await other.close();
  await visit("rummy/");
  assert.deepEqual(await melds(page), [...START, "r9"]);
  await store("rummy-drafts", {
    drafts: [{ key: site.url + `rummy/${TODAY}/`, cells: "+j,".repeat(220) }, 5],
  });
  await visit("rummy/");
  assert.deepEqual([await melds(page), await rack(page)], [START, ["r9", "y8", "c4", "k4"]]);
});

test("no two tiles land with the same click, and mute silences everything", async (t) => {
  const { page, context, visit } = await openListener(t, site);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.heard = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      globalThis.heard.push(this.buffer.getChannelData(0).reduce((peak, it) => Math.max(peak, Math.abs(it))));
      start.call(this, when);
    };
  });
  const heard = () => page.evaluate(() => globalThis.heard);
  await visit("rummy/");
  await tap(page, await find(page, "r9"), 30, await find(page, "c4"), 34, await find(page, "k4"), 35);
  assert.equal(new Set((await heard()).filter((peak) => peak > 0.05 && peak < 1)).size, 3);

  // As on an iPhone that has been put away: a sound would wait for the next tap, so none is made.
  const sound = await importModule(page, "rummy/sound.js");
  await sound.evaluate(({ yourTurn }) => {
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "interrupted" });
    Object.defineProperty(UserActivation.prototype, "isActive", { get: () => false });
    yourTurn();
  });
  assert.equal((await heard()).length, 3);

  await button(page, "Sound").click();
  await visit("rummy/");
  await button(page, "Reset").click();
  await arrange(page, site.day("rummy").puzzle.solution);
  await button(page, "End turn").click();
  await result(page);
  assert.deepEqual(await heard(), []);
});

test("the table, the rack and the buttons fit small phones, with cells big enough to hit", async (t) => {
  const { page } = await open(t, { isMobile: true });
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const [first, end] = [await cell(page, 0).boundingBox(), await button(page, "End turn").boundingBox()];
    assert.ok(first.width >= 24 && end.y + end.height <= height, JSON.stringify({ width, first, end }));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await tap(page, await find(page, "r9"), RACK - 3);
  await page.locator(".felt.more-above").waitFor();
  await page.locator(".felt").evaluate((felt) => felt.scrollTo(0, 0));
  await page.locator(".felt.more-below:not(.more-above)").waitFor();
});

test("a phone on its side shows the table beside the rack, even with a refusal", async (t) => {
  const { page } = await open(t, { isMobile: true, viewport: { width: 640, height: 360 } });
  await assertFitsSideways(page);
  await tap(page, await find(page, "r9"), 70);
  await button(page, "End turn").click();
  await page.locator(".reasons li").waitFor();
  await assertFitsSideways(page);
  await assertAccessible(page);
});

test("a browser's translation is kept off the tiles and the names of keys", async (t) => {
  const { page } = await open(t);
  const names = await page.locator(".tile, kbd").evaluateAll((all) => all.map((it) => it.translate));
  assert.ok(names.length > 30 && !names.includes(true));
});

test("the help that greets a first visit passes axe", async (t) => {
  const { page } = await open(t, { help: true });
  await page.getByRole("dialog", { name: "How to play" }).waitFor();
  await assertAccessible(page);
});
