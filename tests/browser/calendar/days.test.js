// What the pages show of games that don't run every day.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { download } from "../boards/scene.js";
import { assertAccessible, assertFits, eventually, openPlayer, until } from "../harness.js";
import { march, noon } from "../harness/dates.js";
import { figures, finishedGames, press } from "../harness/games.js";
import {
  NO_NETWORK,
  controlled,
  copyLink,
  agree,
  openWithWorker,
  paste,
  savedText,
} from "../harness/habit.js";
import { layoutShifts } from "../harness/inside.js";
import { dateline, finish, makeCalendarSite } from "./scene.js";

const site = await makeCalendarSite();
const built = (path, of = site) => readFileSync(join(of.out, path), "utf8");
const logOf = (game, ...days) => ({
  version: 1,
  entries: finishedGames(game, Object.fromEntries(days.map((day) => [march(day), 1]))),
});
const neighbours = (page) =>
  page
    .getByRole("link", { name: /^(Previous|Next) puzzle$/ })
    .evaluateAll((all) => all.map((link) => link.href.slice(-11, -1)));
const card = async (page, game) =>
  (
    await page
      .locator(`li[data-game=${game}]`)
      .locator(".coming, .state, .run > :first-child")
      .allTextContents()
  ).join(" | ");

test("on a day off a game shows its latest puzzle, which counts, and then offers the next when it comes", async (t) => {
  const player = await openPlayer(t, site, { time: noon(7) });
  const page = await player.visit("school/");
  assert.equal(await dateline(page), "No. 5Friday 6 March 2026");
  assert.equal(
    await page.locator("#notices").textContent(),
    "No puzzle today, so here is the latest. Next puzzle: Monday",
  );
  await assertAccessible(page);
  await finish(page);
  assert.equal(await page.locator(".upcoming").textContent(), "Next puzzle in 36:00:00 · Monday");
  assert.equal((await player.stored("log")).entries[`school/${march(6)}`].onTime, true);

  await player.setTime(noon(8));
  await page.locator("#notices").getByText("Next puzzle: tomorrow").waitFor();
  await player.setTime(noon(9));
  await eventually(() => page.locator("#notices").textContent(), "A new day has begun. Play today’s puzzle");
  await page.locator("#after").getByRole("link", { name: "Play today’s puzzle" }).click();
  await page.getByText("No. 6").waitFor();
});

test("previous and next step by puzzles, and a weekly game counts from 0", async (t) => {
  const { page, visit } = await openPlayer(t, site, { time: noon(23) });
  await visit(`school/${march(13)}/`);
  assert.deepEqual(await neighbours(page), [march(12), march(23)]);
  await visit(`weekly/${march(4)}/`);
  assert.deepEqual(
    [await dateline(page), await neighbours(page)],
    ["No. 0Wednesday 4 March 2026", [march(11)]],
  );
  await visit("weekly/");
  assert.deepEqual(
    [await dateline(page), await neighbours(page)],
    ["No. 2Wednesday 18 March 2026", [march(11)]],
  );
});

test("before its first puzzle a game says when that opens", async (t) => {
  const { page, visit } = await openPlayer(t, site, { time: noon(2) });
  await visit("");
  assert.match(await card(page, "weekly"), /Starts on Wednesday 4 March 2026/);
  await visit("weekly/");
  await page.getByText("This puzzle opens on Wednesday 4 March 2026").waitFor();
});

test("a written game with none planned says so, and its last puzzle counts for 14 days", async (t) => {
  for (const [day, onTime] of [
    [26, true],
    [27, false],
  ]) {
    const player = await openPlayer(t, site, { time: noon(day) });
    const page = await player.visit("special/");
    assert.equal(await dateline(page), "No. 2Thursday 12 March 2026");
    await page.locator("#notices").getByText("Nothing new planned yet").waitFor();
    await finish(page);
    assert.equal(await page.locator(".upcoming").textContent(), "Nothing new planned yet");
    assert.equal((await player.stored("log")).entries[`special/${march(12)}`].onTime, onTime);
    await press(page, "Reminder");
    await page.getByRole("dialog").getByText("Nothing new planned yet").waitFor();
  }
});

test("the home page gives each game's latest puzzle and its next, and doesn't shift", async (t) => {
  const { page, visit, store } = await openPlayer(t, site, {
    time: noon(14),
    viewport: { width: 320, height: 900 },
  });
  await store("log", logOf("school", 6, 9, 10, 11, 12, 13));
  await visit("");
  assert.deepEqual(
    await Promise.all(["school", "weekly", "special", "reverse"].map((game) => card(page, game))),
    [
      "Next puzzle: 23 March | ✓ 1 right | 6 in a row",
      "Next puzzle: Wednesday | Play",
      "Nothing new planned yet | Play",
      "Play",
    ],
  );
  assert.deepEqual(await layoutShifts(page), []);
  await assertAccessible(page);
  await assertFits(page);
});

test("a game whose strings don't load leaves the other cards and statistics whole", async (t) => {
  const { page, visit, store } = await openPlayer(t, site, { time: noon(13), expected: [NO_NETWORK] });
  await store("log", {
    version: 1,
    entries: { ...logOf("school", 13).entries, ...logOf("reverse", 13).entries },
  });
  await page.route("**/strings/en/quiz.js", (route) => route.abort());
  await visit("");
  assert.match(await card(page, "reverse"), /✓ 1 \w+ \| 1-day streak/);
  assert.match(await card(page, "school"), /✓ 1 \|/);
  await visit("stats/");
  assert.deepEqual(await figures(page.locator("#game-reverse")), ["1", "1", "1", "1"]);
});

test("the address of a day off says so, and leads to the puzzle before", async (t) => {
  const { page, visit } = await openPlayer(t, site, { time: noon(14), expected: [/404/] });
  await visit("school/2026-06-01/");
  await page.getByText("This puzzle opens on Monday 1 June 2026").waitFor();
  await visit("school/2026-06-06/");
  await page.getByRole("link", { name: "Play the puzzle of Friday 13 March 2026" }).waitFor();
  await visit(`school/${march(8)}/`);
  await page.getByText("Sunday 8 March 2026 is a day off for School.").waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Play the puzzle of Friday 6 March 2026" }).click();
  await page.getByText("No. 5").waitFor();
});

test("the archive, the feed and the sitemap have only the days that run", async (t) => {
  const page = await (await openPlayer(t, site, { time: noon(24) })).visit("weekly/archive/");
  assert.deepEqual(await page.locator(".days [href]").allTextContents(), ["4", "11", "18"]);
  for (const path of ["feed.xml", "sitemap.xml"]) {
    const dates = new Set(built(path).match(/(?<=special\/)2026-03-\d\d/g));
    assert.deepEqual([...dates].sort(), [march(3), march(12)], path);
  }
});

test("on Monday, Friday's puzzle can still save a streak, which then moves to another browser", async (t) => {
  const player = await openPlayer(t, site, { time: noon(9) });
  await player.store("log", logOf("school", 4, 5));
  const page = await player.visit("school/");
  await finish(page);
  await page.getByText("The previous puzzle still counts. Finish it for a streak of 4.").waitFor();
  await page.getByRole("link", { name: "Save your streak" }).click();
  await page.getByText("No. 5").waitFor();
  await finish(page);
  await page.getByText("4 in a row").waitFor();
  assert.deepEqual(await page.locator(".streak .week span").allTextContents(), [
    "Mon",
    "Tue",
    "Wed",
    "Thu",
    "Fri",
    "Mon",
  ]);

  const link = await copyLink(player);
  const other = await openPlayer(t, site, { time: noon(9) });
  await paste(await other.visit("transfer/"), link);
  assert.equal((await agree(other.page)).at(-1), "School 4 4");
});

test("a weekly game's reminder is weekly", async (t) => {
  const page = await (await openPlayer(t, site, { time: noon(12) })).visit("weekly/");
  await finish(page);
  await press(page, "Reminder");
  const [, text] = await download(page, "Add to my calendar");
  assert.match(text, /DTSTART:20260318T080000\r\n.*\r\nRRULE:FREQ=WEEKLY;BYDAY=WE\r\n/);
  assert.ok(text.includes(`URL:${site.url}weekly/`));
});

test("only the day's page of a game with days off needs games.json, and it isn't played without", async (t) => {
  const { page, visit } = await openPlayer(t, site, { time: noon(9), expected: [NO_NETWORK] });
  const requests = async (path) => {
    site.server.log.length = 0;
    await visit(path);
    await page.waitForLoadState("networkidle");
    return site.server.log.filter(({ path }) => path.endsWith("games.json")).length;
  };
  for (const path of ["", "reverse/", `reverse/${march(6)}/`, "school/"])
    assert.equal(await requests(path), 0, path);
  assert.equal(await requests(`school/${march(6)}/`), 1);
  await page.route("**/games.json", (route) => route.abort());
  await visit(`school/${march(6)}/`);
  await page.getByRole("heading", { name: "The puzzle didn’t load" }).waitFor();
});

test("writing a puzzle leaves earlier days' pages and the worker as they were", async (t) => {
  const own = await makeCalendarSite();
  const paths = [`special/${march(3)}/index.html`, `school/${march(3)}/index.html`, "sw.js"];
  const [before, listed] = [paths.map((path) => built(path, own)), built("games.json", own)];
  own.write(
    `content/special/puzzles/${march(26)}.csv`,
    "prompt,answer,choices\nOne and three,four,four|five\n",
  );
  await own.build();
  assert.deepEqual(
    paths.map((path) => built(path, own)),
    before,
  );

  // A page may be newer than the games.json that was saved.
  const player = await openPlayer(t, own, { time: noon(26) });
  await player.page.route("**/games.json", (route) => route.fulfill({ json: JSON.parse(listed) }));
  await finish(await player.visit(`special/${march(26)}/`));
  assert.equal((await player.stored("log")).entries[`special/${march(26)}`].onTime, true);
});

test("a site's own template that says nothing of calendars still follows them", async (t) => {
  const components = readFileSync(new URL("../../../templates/components.html", import.meta.url), "utf8");
  const without = components.replace(/ data-calendar=.*/, "");
  assert.notEqual(without, components);
  const own = await makeCalendarSite({ files: { "templates/components.html": without } });
  const { page, visit, store } = await openPlayer(t, own, { time: noon(14) });
  await store("log", logOf("school", 6, 9, 10, 11, 12));
  await finish(await visit("school/"));
  await visit("");
  assert.match(await card(page, "school"), /6 in a row/);
  await visit("stats/");
  assert.equal((await figures(page.locator("#game-school")))[2], "6");
});

test("a game opened on Friday plays offline all weekend, and on Monday after a visit on Sunday", async (t) => {
  const player = await openWithWorker(t, site, { time: noon(6) });
  t.after(() => (site.server.down = false));
  site.server.log.length = 0;
  const page = await player.visit("school/");
  await controlled(page);
  site.server.down = true;
  await player.setTime(noon(8));
  await player.visit(`school/${march(6)}/`);
  await finish(page);
  await player.visit("school/");
  await page.getByText("1 in a row").waitFor();

  site.server.down = false;
  await player.visit("");
  await until(() => savedText(page, `${site.url}school/${march(9)}/`));
  site.server.down = true;
  await player.setTime(noon(9));
  await finish(await player.visit("school/"));
  await page.getByText("2 in a row").waitFor();
  const days = site.server.log.flatMap(({ path }) => /school\/(2026-03-\d\d)/.exec(path)?.[1] ?? []);
  assert.deepEqual([...new Set(days)].sort(), [5, 6, 9, 10, 11, 12, 13, 23, 24, 25, 26, 27].map(march));
});
