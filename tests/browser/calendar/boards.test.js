// The boards of games that don't run every day, with the real function.
import assert from "node:assert/strict";
import { test } from "node:test";
import { board, call, newKey, openWith, receipt, table } from "../boards/scene.js";
import { assertAccessible, eventually, openPlayer, startServe, until } from "../harness.js";
import { march, noon } from "../harness/dates.js";
import { figures, press } from "../harness/games.js";
import { finish, makeCalendarSite } from "./scene.js";

const site = await makeCalendarSite();
const sent = (player, day) => until(() => receipt(player, march(day), "school"));

test("a Monday-to-Friday quiz keeps its streak over a weekend and a skipped week", async (t) => {
  let server = await startServe(t, site, { today: march(6) });
  // Ahead of the player's checks, whose failure would leave the last server running.
  t.after(() => server.stop());
  const player = await openPlayer(t, server, { time: noon(6) });
  const { page } = player;
  async function turnTo(day) {
    await page.goto("about:blank");
    await server.stop();
    server = await startServe(t, site, { today: march(day), port: server.port, data: server.data });
    await player.setTime(noon(day));
  }
  async function assertStreak(length) {
    await player.visit("stats/");
    assert.deepEqual((await figures(page.locator("#game-school"))).slice(2), [`${length}`, `${length}`]);
    await player.visit("school/leaderboard/");
    const row = page.getByRole("table", { name: "Longest active streaks" }).getByRole("row", { name: /Ana/ });
    await row.getByText(`${length} puzzles`).waitFor();
  }

  await finish(await player.visit("school/"));
  await page.getByRole("textbox", { name: /Name/ }).fill("Ana");
  await press(page, "Send my results");
  await sent(player, 6);
  for (const day of [9, 10, 11, 12, 13]) {
    await turnTo(day);
    await finish(await player.visit("school/"));
    await sent(player, day);
  }
  await turnTo(19);
  await assertStreak(6);
  await turnTo(23);
  await finish(await player.visit("school/"));
  await sent(player, 23);
  await assertStreak(7);
  assert.deepEqual(
    await table(page, "Active streaks, by puzzles in a row").then((rows) => rows.at(-1).at(-1)),
    "1",
  );
  await assertAccessible(page);
});

test("Friday's result is sent on Monday from another game's page, and Thursday's is not", async (t) => {
  const server = await startServe(t, site, { today: march(9) });
  const entry = (day) => [
    `school/${march(day)}`,
    {
      id: site.day("school", march(day)).id,
      moves: ["four"],
      outcome: { score: 1, won: true },
      onTime: true,
    },
  ];
  const player = await openWith(t, server, {
    time: `${march(9)}T23:59:00Z`,
    entries: Object.fromEntries([5, 6].map(entry)),
    player: { key: newKey(), sending: true },
  });
  await player.visit("reverse/");
  await sent(player, 6);
  assert.deepEqual(player.requests, ["POST scores"]);
  assert.equal((await board(server, "school", march(6))).players, 1);
});

test("on a day off a board shows the puzzle before, and steps by puzzles", async (t) => {
  const server = await startServe(t, site, { today: march(14) });
  const key = newKey();
  const player = await openWith(t, server, { time: noon(14), player: { key, sending: true, name: "Ana" } });
  const page = await player.visit(`school/leaderboard/?date=${march(8)}`);
  const shown = () => page.locator(".pager p").textContent();
  assert.equal(await shown(), "Friday 6 March 2026");
  await press(page, "Next puzzle");
  assert.equal(await shown(), "Monday 9 March 2026");
  await page.getByLabel("Date").fill(march(7));
  assert.equal(await shown(), "Friday 6 March 2026");

  const { id } = await call(server, "groups", { key, body: { name: "Class" } });
  await player.visit(`groups/?group=${id}&game=school`);
  assert.equal(await shown(), "Friday 13 March 2026");
  await page.getByRole("link", { name: "Play this puzzle" }).waitFor();
  await press(page, "Weekly");
  assert.equal(await shown(), "Wednesday 11 March 2026");
  await eventually(() => player.requests.includes(`GET groups/${id}/games/weekly/days/${march(11)}`), true);
  await page.waitForLoadState("networkidle");
});
