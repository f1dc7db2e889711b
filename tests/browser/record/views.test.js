// The record as a player sees it: streaks by their own clock, statistics, the home page and the archive.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../../../web/shell/days.js";
import { TODAY, assertAccessible, assertFits, eventually, makeSite, openPlayer } from "../harness.js";
import { figures, finishedGames, guess, result } from "../harness/games.js";
import { withLargeText } from "../harness/large-text.js";

const site = await makeSite({
  games: ["word", "reverse", "gender", "verbs"],
  start: "2026-02-15",
  files: { "content/word/pins.toml": `${TODAY} = "holly"` },
});

/** These scores on the days up to `last`. */
const run = (game, scores, last, won) =>
  finishedGames(game, Object.fromEntries(scores.map((score, back) => [addDays(last, -back), score])), won);
/** Ten days, and then yesterday was missed. */
const tenDays = run("word", Array(10).fill(3), "2026-03-08");

const playerWith = (t, log, options) => openPlayer(t, site, { log, ...options });
const words = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

test("in Los Angeles the chance to save a streak names its deadline, and open pages follow when it passes", async (t) => {
  const player = await playerWith(t, tenDays, {
    timezoneId: "America/Los_Angeles",
    time: `${TODAY}T23:59:00Z`,
  });
  const [home, today] = [
    await player.visit("", await player.context.newPage()),
    await player.context.newPage(),
  ];
  assert.equal(await words(home.locator(".run")), "Save your streak until 5:00 PM");
  await assertAccessible(home);
  await assertFits(home);
  await guess(await player.visit("word/", today), "holly");
  await today.getByText(/streak of 12 days\. Save your streak until 5:00\sPM/).waitFor();
  const page = await player.visit("word/2026-03-09/");
  await page.getByText(/can save your streak until 5:00\sPM/).waitFor();

  await player.setTime("2026-03-11T00:00:00Z");
  await page.getByText("has now closed").waitFor();
  await eventually(() => words(home.locator(".run")), "1-day streak");
  await today.getByText("Save your streak").waitFor({ state: "detached" });
});

for (const [timezoneId, morning, end, deadline] of [
  ["UTC", `${TODAY}T00:00Z`, "2026-03-11T00:00Z", "until midnight"],
  ["America/Los_Angeles", `${TODAY}T07:00Z`, "2026-03-11T00:00Z", "until 5:00 PM"],
  ["Pacific/Auckland", "2026-03-09T11:00Z", `${TODAY}T11:00Z`, "until midnight"],
]) {
  test(`in ${timezoneId} a streak stands for just as long as saving it is offered`, async (t) => {
    const player = await playerWith(t, tenDays, { timezoneId, time: morning });
    const streak = async () => (await figures(player.page.locator("#game-word")))[2];
    for (const time of [morning, new Date(Date.parse(end) - 1000).toISOString()]) {
      await player.setTime(time);
      assert.equal(await words((await player.visit("")).locator(".run")), `Save your streak ${deadline}`);
      await player.visit("stats/");
      assert.equal(await streak(), "10");
    }
    await player.setTime(end);
    await eventually(streak, "0");
    assert.equal(await words((await player.visit("")).locator(".run")), "");
  });
}

test("a result that is left open for days drops its streak", async (t) => {
  const player = await playerWith(t, {});
  const page = await player.visit("word/");
  await guess(page, "holly");
  await page.getByText("1-day streak").waitFor();
  await player.setTime("2026-03-13T08:00:00Z");
  await page.locator(".streak").waitFor({ state: "hidden" });
  await eventually(() => figures(page), ["1", "1", "0", "1"]);
});

test("Statistics lands on the game that it was opened from", async (t) => {
  const scores = [1, 2, 3, 4, 5, 6];
  const games = ["word", "reverse", "gender", "verbs"];
  const player = await playerWith(t, Object.assign({}, ...games.map((game) => run(game, scores, TODAY))));
  const page = await player.visit("gender/");
  await result(page);
  // Without the browser's own anchoring, as in Safari.
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => (document.body.style.overflowAnchor = "none")),
  );
  await page.getByRole("link", { name: "Statistics" }).click();
  await page.locator("#game-gender .heatmap").waitFor();
  await eventually(
    () => page.evaluate(() => document.elementFromPoint(180, 60).closest("section")?.id),
    "game-gender",
  );
});

test("a lost game, or one with nothing right, has no tick and no green at home", async (t) => {
  const lost = () => false;
  const entries = {
    ...run("word", [7], TODAY, lost),
    ...run("reverse", [9], TODAY),
    ...run("gender", [0], TODAY, lost),
  };
  const page = await (await playerWith(t, entries)).visit("");
  const states = page.locator(".state");
  assert.deepEqual(await states.allTextContents(), ["Not solved", "✓ 9 moves", "0 right", "Play"]);
  const [word, reverse, gender] = await states.evaluateAll((all) =>
    all.map((state) => getComputedStyle(state).color),
  );
  assert.ok(word !== reverse && gender === word);
  await assertAccessible(page);
});

test("one freak score gets a row of its own", async (t) => {
  const scores = [120, ...Array.from({ length: 20 }, (_, index) => 7 + (index % 6))];
  const page = await (await playerWith(t, run("reverse", scores, TODAY))).visit("stats/");
  const rows = await page
    .locator("#game-reverse tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join(": ")));
  assert.deepEqual(rows, ["7: 4", "8: 4", "9: 3", "10: 3", "11: 3", "12: 3", "13–120: 1"]);
});

test("with 200% text at 320 pixels, the archive is a list with dates of that size", async (t) => {
  const page = await (await playerWith(t, run("reverse", [120, 8], TODAY))).visit("reverse/archive/");
  const day = page.getByRole("link", { name: "Tuesday 10 March 2026" });
  const measure = () =>
    day.evaluate((link) => ({
      size: parseFloat(getComputedStyle(link).fontSize),
      isRow: link.offsetWidth === link.parentElement.offsetWidth,
      overflows: link.scrollWidth > link.clientWidth,
    }));
  assert.deepEqual(await measure(), { size: 12, isRow: false, overflows: false });
  assert.deepEqual(await withLargeText(page, measure), { size: 32, isRow: true, overflows: false });
  await assertFits(page);
});

test("the archive offers a year only once it has begun for the player", async (t) => {
  const turning = await makeSite({ games: ["reverse"], start: "2025-12-20", today: "2026-12-31" });
  const player = await openPlayer(t, turning, { time: "2026-12-31T12:00:00Z" });
  const { page } = player;
  await page.goto(turning.url + "reverse/archive/");
  await page.getByRole("link", { name: "Thursday 31 December 2026" }).waitFor();
  const years = () => page.getByRole("navigation", { name: "Years" }).getByRole("link").allTextContents();
  assert.deepEqual(await years(), ["2026", "2025"]);
  await player.setTime("2027-01-01T00:00:00Z");
  await eventually(years, ["2027", "2026", "2025"]);
});
