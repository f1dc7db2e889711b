import assert from "node:assert/strict";
import { test } from "node:test";
import { board, openWith } from "./boards/scene.js";
import {
  TODAY,
  assertAccessible,
  assertFits,
  eventually,
  makeSite,
  openPlayer,
  startServe,
} from "./harness.js";
import { button, copyResult, freezeAnimations, press, result } from "./harness/games.js";
import { printed } from "./harness/paper.js";

const GROUPS = {
  Fish: ["bass", "pike", "sole", "carp"],
  "<b>Long</b> & short": ["thermometer", "photosynthesis", "Wolfgang Amadeus Mozart", "<i>"],
  Drums: ["snare", "bongo", "steel", "kettle"],
  ___ball: ["foot", "snow", "eye", "odd"],
};
const [FISH, LONG, DRUMS, BALLS] = Object.values(GROUPS);
const rows = Object.entries(GROUPS).map(
  ([title, words], index) => `${title},${words.join("|")},${index + 1}`,
);
const site = await makeSite({
  games: ["fours"],
  start: "2026-03-09",
  settings: { ahead: 2 },
  files: { [`content/fours/puzzles/${TODAY}.csv`]: ["title,words,level", ...rows].join("\n") },
});

const texts = (page, selector) => page.locator(selector).allTextContents();
const tiles = (page) => texts(page, "#stage .tile");
const chosen = async (page) => (await texts(page, "#stage [aria-pressed=true]")).sort();
const titles = (page) => texts(page, "#stage .band strong");
const spare = (page) => page.locator(".dots").getAttribute("aria-label");
const told = (page, text) => page.getByRole("status").getByText(text).waitFor({ state: "attached" });

async function choose(page, words) {
  await page.keyboard.press("Escape");
  for (const word of words) await press(page, word);
}

async function guess(page, ...guesses) {
  for (const words of guesses) {
    await choose(page, words);
    await press(page, "Submit");
  }
}

test("Fours is won by tap, survives a reload, and is shared without its words", async (t) => {
  const player = await openPlayer(t, site, { hasTouch: true, isMobile: true });
  const page = await player.visit("fours/");
  assert.deepEqual(await tiles(page), site.day("fours").puzzle.tiles);
  const near = [...FISH.slice(1), "steel"];
  for (const word of [...near, "foot"]) await button(page, word).tap();
  assert.deepEqual(await chosen(page), near.toSorted(), "a fifth is not taken");
  await button(page, "Submit").tap();
  await told(page, "One away! 3 mistakes left");
  await button(page, "Submit").tap();
  await told(page, "You have tried those four");
  await guess(page, BALLS);
  await told(page, "Right! ___ball: foot, snow, eye, odd. Level 4 of 4.");

  await player.visit("fours/");
  assert.deepEqual([await titles(page), await spare(page)], [["___ball"], "3 mistakes left"]);
  await press(page, "bass");
  await assertAccessible(page);
  await assertFits(page);
  await guess(page, FISH, LONG, DRUMS);
  assert.deepEqual(await result(page), ["Well sorted!", "You found all four groups, with 1 mistake."]);
  assert.deepEqual(await titles(page), ["___ball", "Fish", "<b>Long</b> & short", "Drums"]);
  const [title, first, ...rest] = (await copyResult(player)).split("\n");
  assert.deepEqual(
    [title, [...first].sort().join(""), ...rest],
    [
      "Fours 2 · 1 mistake",
      "🟦🟨🟨🟨",
      "🟪🟪🟪🟪",
      "🟨🟨🟨🟨",
      "🟩🟩🟩🟩",
      "🟦🟦🟦🟦",
      `${site.url}fours/${TODAY}/`,
    ],
  );
  await assertAccessible(page);
  await assertFits(page);
});

test("the fourth mistake shows the groups that were missed, and the function agrees", async (t) => {
  const server = await startServe(t, site);
  const player = await openWith(t, server, { player: { key: "4".repeat(32), sending: true } });
  const page = await player.visit("fours/");
  const [first, ...rest] = BALLS.map((word) => ["bass", "pike", "<i>", word]);
  await guess(page, DRUMS, first);
  // Without motion, nothing else shows that the guess was heard.
  await page.locator(".toast", { hasText: "Not a group. 3 mistakes left" }).waitFor();
  await guess(page, ...rest);
  assert.deepEqual(await result(page), ["Next time", "You found 1 of the 4 groups."]);
  assert.deepEqual(await titles(page), ["Drums", "Fish", "<b>Long</b> & short", "___ball"]);
  assert.deepEqual(await texts(page, "#stage .band small"), ["●●●", "Missed ●", "Missed ●●", "Missed ●●●●"]);
  await eventually(async () => (await board(server, "fours")).distribution, { 4: 1 });
});

test("keys move, select, shuffle and submit, and the focus stays on the board", async (t) => {
  const page = await (await openPlayer(t, site)).visit("fours/");
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const before = await tiles(page);
  await keys("ArrowDown", "ArrowDown", "ArrowRight", "Space", "s");
  const after = await tiles(page);
  assert.notDeepEqual(after, before);
  assert.deepEqual(after.toSorted(), before.toSorted());
  assert.deepEqual([await focused(), await chosen(page)], [before[5], [before[5]]]);
  await page.locator(":focus").dispatchEvent("keydown", { key: "ы", code: "KeyS" });
  assert.notDeepEqual(await tiles(page), after);
  await keys("Escape");
  assert.deepEqual(await chosen(page), []);
  for (const word of FISH) await button(page, word).press("Space");
  await keys("Enter");
  await eventually(() => titles(page), ["Fish"]);
  assert.equal(await focused(), (await tiles(page))[0]);
});

test("a player need not wait for an animation, and another tab follows", async (t) => {
  const player = await openPlayer(t, site, { reducedMotion: "no-preference" });
  const other = await player.visit("fours/", await player.context.newPage());
  const page = await player.visit("fours/");
  await freezeAnimations(page);
  await guess(page, FISH, DRUMS);
  await eventually(() => titles(other), ["Fish", "Drums"]);
  await eventually(async () => {
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    return titles(page);
  }, ["Fish", "Drums"]);
  assert.deepEqual((await tiles(page)).sort(), [...LONG, ...BALLS].sort());
});

test("at 320 pixels no word is broken or leaves its tile, and the buttons are on the screen", async (t) => {
  const page = await (await openPlayer(t, site, { viewport: { width: 320, height: 568 } })).visit("fours/");
  const misfits = await page.locator("#stage .tile").evaluateAll((all) =>
    all.flatMap((tile) => {
      const [box, range] = [tile.getBoundingClientRect(), new Range()];
      range.selectNodeContents(tile.firstChild);
      const lines = [...range.getClientRects()];
      const isInside = lines.every(({ left, right }) => left >= box.left && right <= box.right);
      return isInside && lines.length <= tile.textContent.split(" ").length ? [] : tile.textContent;
    }),
  );
  assert.deepEqual(misfits, []);
  const { y, height } = await button(page, "Submit").boundingBox();
  assert.ok(y + height <= 568);
});

test("on paper it is one page of words, with no buttons and no answers", async (t) => {
  const page = await (await openPlayer(t, site, { colorScheme: "dark" })).visit("fours/");
  await press(page, "bass");
  const { pages, text } = await printed(page, "fours");
  assert.equal(pages, 1);
  for (const word of [...FISH, ...DRUMS, ...BALLS]) assert.ok(text.includes(word.toUpperCase()), word);
  assert.doesNotMatch(text, /Submit|Mistakes|Fish/);
});
