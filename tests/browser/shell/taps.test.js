// A second tap or Enter does nothing that the player hasn't seen, and a quick one that is meant always counts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { falling } from "../blocks/play.js";
import { makeSite, openPlayer, startServe, until } from "../harness.js";
import { button, press } from "../harness/games.js";
import { doublePress, doubleTap } from "../harness/haste.js";
import { importModule } from "../harness/inside.js";
import { withLargeText } from "../harness/large-text.js";
import { stall } from "../harness/stalls.js";
import { RACK, cell, heading } from "../rummy/table.js";

const site = await makeSite({
  games: ["word", "gender", "verbs", "reverse", "rummy", "blocks"],
  start: "2026-03-09",
});

async function open(t, path, options, from = site) {
  const player = await openPlayer(t, from, { hasTouch: true, ...options });
  await player.visit(path);
  return player;
}

/** Whether one control takes another's place depends on the fonts and the screen, so this makes sure of it. */
const bringUnderFinger = (locator) =>
  locator.evaluate(
    ({ style }) =>
      void Object.assign(style, {
        position: "fixed",
        inset: 0,
        width: "100%",
        height: "100%",
        animation: "none",
      }),
  );

const shown = (locator) => ({ between: () => locator.waitFor() });

test("a double tap on Check leaves the correction, and a later tap moves on", async (t) => {
  const { page } = await open(t, "verbs/");
  await page.getByRole("textbox").fill("nonsense");
  await doubleTap(button(page, "Check"));
  assert.equal(await page.locator(".judgement").getAttribute("data-verdict"), "wrong");
  assert.equal(await page.evaluate(() => document.activeElement.localName), "input");
  await button(page, "Next").tap();
  await page.locator("#question").getByText("2 of 10").waitFor();
});

test("a doubled or held Enter leaves a correction, but a quick one may follow a right answer", async (t) => {
  const { page } = await open(t, "verbs/");
  for (const options of [{}, { held: true, gap: 600 }]) {
    await page.getByRole("textbox").fill("nonsense");
    await doublePress(page, options);
    assert.equal(await page.locator(".judgement").count(), 1);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("textbox").fill((await site.solution("verbs"))[2]);
  await doublePress(page);
  await page.locator("#question").getByText("4 of 10").waitFor();
});

test("a double tap on Next answers nothing, though a choice takes its place", async (t) => {
  const { page } = await open(t, "gender/");
  await withLargeText(page, async () => {
    await page.locator(".choice").first().tap();
    const between = () => bringUnderFinger(page.locator(".choice").first());
    await doubleTap(button(page, "Next"), { between });
  });
  await page.locator("#question").getByText("2 of 10").waitFor();
  assert.equal(await page.locator(".judgement").count(), 0);
});

test("a double tap on a Reverse tile is one move, and quick taps on neighbours or by a screen reader are two", async (t) => {
  const { page } = await open(t, "reverse/");
  const column = (place) => page.locator(".column").nth(place);
  const moves = async () => Number(await page.locator(".counters dd").first().textContent());
  await doubleTap(column(3));
  assert.equal(await moves(), 1);
  await doubleTap(column(2), { second: column(1) });
  assert.equal(await moves(), 3);
  await doubleTap(column(4), { gap: 500 });
  assert.equal(await moves(), 5);
  await column(4).evaluate((tile) => [tile.click(), tile.click()]);
  assert.equal(await moves(), 7);
  await column(4).focus();
  await doublePress(page, { held: true, gap: 600 });
  assert.equal(await moves(), 8);
});

test("Word's keys and Blocks' pads take every quick tap", async (t) => {
  const { page, visit, store } = await open(t, "word/");
  await doubleTap(button(page, "L"));
  await doubleTap(button(page, "O"), { second: button(page, "P") });
  assert.equal(await page.locator(".board .row").first().textContent(), "LLOP");

  await store("preferences", { version: 1, "blocks:delay": 0 });
  await visit("blocks/");
  await press(page, "Start");
  const { x } = await falling(page);
  await doubleTap(page.locator(".pad-left"));
  assert.equal((await falling(page)).x, x - 2);
});

test("on one device, a double tap on Draw doesn't show the next rack", async (t) => {
  const { page } = await open(t, "rummy/local/?new", { viewport: { width: 640, height: 360 } });
  await press(page, "Deal");
  await press(page, /show my tiles/);
  await doubleTap(button(page, "Draw"), { between: () => bringUnderFinger(button(page, /show my tiles/)) });
  assert.equal(await heading(page, /^Pass to/).count(), 1);
  assert.equal(await page.locator(".rack").count(), 0);
});

test("by link, a double tap on Draw doesn't open the message for the next player", async (t) => {
  const server = await startServe(t, site);
  const ana = await open(t, "rummy/friends/", {}, server);
  await press(ana.page, "Make the link");
  await ana.page.waitForURL(/match/);
  const ben = await open(t, ana.page.url(), {}, server);
  await press(ben.page, "Take a seat");
  await cell(ben.page, RACK).waitFor();
  const { page } = (await button(ben.page, "Draw").isVisible()) ? ben : ana;
  await doubleTap(button(page, "Draw"), shown(button(page, /^Tell/)));
  assert.equal(await page.getByRole("dialog").count(), 0);
  await button(page, /^Tell/).tap();
  await page.getByRole("dialog").waitFor();
});

const DIALOGS = [
  ["Daily reminder", "reverse/", "**/shell/reminder.js", (page) => press(page, "Settings")],
  ["End turn", "rummy/", "**/rummy/confirm.js", async () => {}],
];

for (const [name, path, module, prepare] of DIALOGS) {
  const dialogs = (page) => page.locator("dialog[open]").filter({ hasNotText: "High contrast" });

  test(`a double tap on "${name}" opens one dialog, which stays, whether its code is slow or quick`, async (t) => {
    const player = await openPlayer(t, site, { hasTouch: true });
    const stalled = await stall(player, module);
    const page = await player.visit(path);
    await prepare(page);
    await doubleTap(button(page, name));
    await page.getByText("Loading…").waitFor();
    await stalled.release();
    await dialogs(page).waitFor();
    await page.keyboard.press("Escape");
    await until(async () => (await dialogs(page).count()) === 0);

    await doubleTap(button(page, name), shown(dialogs(page)));
    assert.equal(await dialogs(page).count(), 1);
    assert.equal(await page.locator("#after h2").count(), 0);
  });
}

test("a doubled Enter doesn't close the dialog that it opened, and none opens twice", async (t) => {
  const { page } = await open(t, "reverse/");
  await button(page, "Settings").focus();
  await doublePress(page, shown(page.getByRole("dialog")));
  assert.equal(await page.getByRole("dialog").count(), 1);
  const dialogs = await importModule(page, "shell/dialog.js");
  await dialogs.evaluate(({ openDialog }) => [1, 2].forEach(() => openDialog("Twice")));
  assert.equal(await page.locator("dialog[open]", { hasText: "Twice" }).count(), 1);
});

test("a double click that began on another page does nothing on this one", async (t) => {
  const { page } = await open(t, "gender/");
  const { x, y } = await page.locator(".choice").first().boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await page.locator(".judgement").count(), 0);
  await page.mouse.click(x + 20, y + 20);
  await page.locator(".judgement").waitFor();
});
