// A request that is never answered says "Loading…", gives up, and can be tried again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, assertAccessible, makeSite, openPlayer, startServe, until } from "../harness.js";
import { button, press, pressKeys, result, rows } from "../harness/games.js";
import { importModule } from "../harness/inside.js";
import { stall } from "../harness/stalls.js";

const site = await makeSite({
  games: ["word", "reverse", "rummy"],
  start: "2026-03-09",
  files: { "content/word/pins.toml": `${TODAY} = "holly"` },
});

const loading = (page) => page.getByText("Loading…");

async function openStalled(t, pattern, path, from = site) {
  const player = await openPlayer(t, from);
  const stalled = await stall(player, pattern);
  await player.page.goto(from.url + path, { waitUntil: "commit" });
  return { page: player.page, stalled };
}

test("a stalled puzzle", async (t) => {
  const { page, stalled } = await openStalled(t, "**/puzzle.json", "reverse/");
  await loading(page).waitFor();
  await stalled.expire();
  await page.getByRole("alert").getByText("That didn’t load").waitFor();
  assert.equal(await loading(page).count(), 0);
  await assertAccessible(page);
  stalled.end();
  await press(page, "Try again");
  await page.locator("#stage .tiles").waitFor();
  assert.equal(await page.locator("#notices").textContent(), "");
});

test("a stalled guess list keeps the guess, and drops the keys that waited behind it", async (t) => {
  const packed = site.day("word").puzzle.packed.split("/").at(-1);
  const { page, stalled } = await openStalled(t, "**/" + packed, "word/");
  await page.locator("#stage .keyboard").waitFor();
  await pressKeys(page, [..."holly", "Enter", "Backspace", "Enter"]);
  await loading(page).waitFor();
  await stalled.expire();
  await page.getByText("The word list didn’t load. Try again.").waitFor();
  stalled.end();
  await pressKeys(page, ["Enter"]);
  await result(page);
  assert.deepEqual(await rows(page), ["HOLLY GGGGG"]);
});

test("a stalled request for a match, which a second press doesn't repeat", async (t) => {
  const { page, stalled } = await openStalled(
    t,
    "**/api/v1/matches",
    "rummy/friends/",
    await startServe(t, site),
  );
  await press(page, "Make the link");
  await loading(page).waitFor();
  assert.equal(await button(page, "Make the link").getAttribute("aria-busy"), "true");
  await press(page, "Make the link");
  await stalled.expire();
  await page.getByText("The matches can’t be reached just now").waitFor();
  assert.equal(stalled.held.length, 1);
  stalled.end();
  await press(page, "Make the link");
  await button(page, "Copy the link").waitFor();
});

test("a dialog whose code stalls", async (t) => {
  const { page, stalled } = await openStalled(t, "**/shell/settings.js", "reverse/");
  await page.locator("#stage .tiles").waitFor();
  await press(page, "Settings");
  await loading(page).waitFor();
  await stalled.expire();
  await page.getByText("That didn’t load").waitFor();
  await stalled.release();
  await press(page, "Settings");
  await page.getByRole("dialog").waitFor();
});

test("a view refreshes while it shows, one call at a time, through failures, until it leaves the page", async (t) => {
  const page = await (await openPlayer(t, site)).visit("credits/");
  const fresh = await importModule(page, "shell/fresh.js");
  await fresh.evaluate(({ keepFresh }) => {
    globalThis.calls = [];
    keepFresh(document.querySelector("h1"), () => new Promise((...ends) => globalThis.calls.push(ends)), 1);
  });
  const calls = () => page.evaluate(() => globalThis.calls.length);
  /** Ends the latest call well or badly, and outlasts the wait for the next. */
  const end = (how) =>
    page.evaluate(async (how) => {
      globalThis.calls.at(-1)[how]();
      await new Promise((done) => setTimeout(done));
      await new Promise((done) => setTimeout(done, 20));
      return globalThis.calls.length;
    }, how);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await until(calls);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  assert.equal(await calls(), 1);
  assert.equal(await end(1), 2);
  await setHidden(true);
  assert.equal(await end(0), 2);
  await setHidden(false);
  assert.equal(await calls(), 3);
  await page.locator("h1").evaluate((view) => view.remove());
  assert.equal(await end(0), 3);
});
