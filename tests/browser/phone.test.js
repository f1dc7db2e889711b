// What makes a page feel right on a phone: nothing shifts, zooms, or lies under a keyboard or off the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, eventually, makeSite, openPlayer } from "./harness.js";
import { regularsLog } from "./harness/games.js";
import { layoutShifts } from "./harness/inside.js";

const site = await makeSite({
  games: ["word", "reverse", "verbs"],
  settings: { title: "Gazeta Independente de Trás-os-Montes e Alto Douro" },
  files: {
    "content/word/pins.toml": `${TODAY} = "mania"`,
    "content/long/game.toml": 'kind = "quiz"\ntitle = "A quiz with long choices"\nchoices = 6\n',
    "content/long/questions/2026-03-01.csv": [
      "prompt,answer",
      ...[..."abcdef"].map((name) => `${name},The answer to question ${name}`),
    ].join("\n"),
  },
});
const phone = (width, height) => ({ isMobile: true, hasTouch: true, viewport: { width, height } });

/** Those of the selectors whose element is not wholly on the screen. */
const offScreen = (page, ...selectors) =>
  page.evaluate(
    (selectors) =>
      selectors.filter((selector) => {
        const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
        return !height || top < -1 || bottom > innerHeight + 1;
      }),
    selectors,
  );

test("no page shifts as it loads for a player of 200 days, or zooms on a double tap", async (t) => {
  const { page, visit, store } = await openPlayer(t, site, phone(360, 720));
  const log = regularsLog(
    [
      { game: "word", order: "low" },
      { game: "verbs", order: "high" },
    ],
    TODAY,
  );
  log.entries[`word/${TODAY}`] = {
    id: site.day("word").id,
    moves: ["train", "mania"],
    outcome: { score: 2, won: true },
    onTime: true,
  };
  delete log.entries["verbs/2026-03-09"];
  await store("log", log);
  for (const path of [
    "",
    "word/",
    "reverse/2026-03-02/",
    "reverse/free/",
    "verbs/",
    "stats/",
    "word/archive/",
  ]) {
    await visit(path);
    await page.waitForLoadState("networkidle");
    const shifted = await layoutShifts(page);
    const zooming = await page.evaluate(() =>
      [...document.querySelectorAll("a, button, input")]
        .filter((target) => getComputedStyle(target).touchAction === "auto")
        .map((target) => target.outerHTML.slice(0, 60)),
    );
    assert.deepEqual({ path, shifted, zooming }, { path, shifted: [], zooming: [] });
  }
});

test("Word's board and keys fit the screen, upright and on its side", async (t) => {
  const page = await (await openPlayer(t, site, phone(360, 640))).visit("word/");
  for (const [width, height] of [
    [320, 560],
    [360, 640],
    [740, 330],
  ]) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await offScreen(page, ".board", ".keyboard"), [], `${width} by ${height}`);
  }
});

test("Word's board makes room for a notice, and stays in the middle beside a scrollbar", async (t) => {
  const player = await openPlayer(t, site, phone(360, 640));
  const page = await player.visit("word/");
  await player.setTime("2026-03-11T08:00:00Z");
  await page.locator(".notice").waitFor();
  await eventually(() => offScreen(page, ".notice", ".board", ".keyboard"), []);

  // The tests' browser hides its scrollbars, so padding takes the room of one.
  await page.setViewportSize({ width: 360, height: 900 });
  await page.locator("html").evaluate(({ style }) => (style.paddingRight = "15px"));
  const { x, width } = await page.locator(".board").boundingBox();
  assert.ok(Math.abs(x + width / 2 - 345 / 2) < 0.5, `${width} wide from ${x}`);
});

test("when a keyboard takes half the screen, the question, field, accents and feedback stay in view", async (t) => {
  const page = await (await openPlayer(t, site, phone(360, 640))).visit("verbs/");
  await page.getByRole("textbox").tap();
  await page.setViewportSize({ width: 360, height: 320 });
  await page.waitForFunction(() => document.querySelector(".typed").getBoundingClientRect().bottom <= 320);
  assert.deepEqual(await offScreen(page, "#question h2", ".cue", "input", ".accents"), []);
  await page.getByRole("button", { name: "ã" }).tap();
  await page.getByRole("button", { name: "Check" }).tap();
  assert.deepEqual(await offScreen(page, "#question h2", "input:focus", ".feedback"), []);
});

test("under a long list of choices, the feedback and Next need no scrolling", async (t) => {
  const page = await (await openPlayer(t, site, phone(360, 640))).visit("long/");
  await page.locator(".choice").first().tap();
  assert.deepEqual(await offScreen(page, "#question", ".feedback", ".onward"), []);
});
