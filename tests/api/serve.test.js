// The API as `serve` runs it, on the games that ship.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SHIPPED, TODAY, makeSite, temporaryFolder } from "../browser/harness/site.js";
import { call, launch } from "./serve.js";

const site = await makeSite({ start: TODAY, settings: { ahead: 2 } });

test("the best game of each puzzle wins, and is on the board at once", async (t) => {
  const api = await launch(t, site, temporaryFolder()).ready;
  const games = site.games();
  assert.deepEqual(games.map(({ game }) => game).sort(), SHIPPED);
  for (const { game } of games) {
    const body = { game, date: TODAY, moves: await site.solution(game), id: site.day(game).id, name: "Z" };
    const { status, json } = await call(api, "/scores", 1, body);
    assert.deepEqual([game, status, json.won], [game, 201, true]);
    const board = await call(api, `/games/${game}/days/${TODAY}`);
    assert.deepEqual(board.json.leaders, [{ name: "Z", score: json.score, rank: 1 }]);
  }
});

test("--rate-limit sets the requests that an address may make in a minute", async (t) => {
  const api = await launch(t, site, temporaryFolder(), 2).ready;
  const statuses = [];
  for (let player = 0; player < 5; player++) statuses.push((await call(api, "/me", player)).status);
  // The minute may turn once among them.
  assert.deepEqual(statuses.slice(0, 2), [200, 200]);
  assert.ok(statuses.includes(429), String(statuses));
});
