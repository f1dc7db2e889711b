// What `serve` has acknowledged is never lost and never counted twice.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { TODAY, makeSite, temporaryFolder } from "../browser/harness/site.js";
import { call, launch } from "./serve.js";

const site = await makeSite({ games: ["reverse"] });
const game = { game: "reverse", date: TODAY, moves: await site.solution("reverse"), name: "Ana" };

/** The status of a player's result, or 0 for no answer. */
const send = (api, player) =>
  call(api, "/scores", player, game).then(
    ({ status }) => status,
    () => 0,
  );

/** Sends the next players' results, 16 at a time, until `enough` says so. Adds each status to `statuses`. */
async function flood(api, statuses, enough) {
  const sender = async () => {
    while (!enough()) {
      const player = statuses.push(0) - 1;
      statuses[player] = await send(api, player);
    }
  };
  await Promise.all(Array.from({ length: 16 }, sender));
}

/** Sends every result again, as the browsers would. */
async function assertExact(api, statuses) {
  const again = [];
  await flood(api, again, () => again.length === statuses.length);
  for (const [player, status] of again.entries()) {
    const before = statuses[player];
    assert.ok(
      status === 200 || (status === 201 && before !== 201),
      `player ${player}: ${before}, then ${status}`,
    );
  }
  assert.equal((await call(api, `/games/reverse/days/${TODAY}`)).json.players, statuses.length);
  assert.deepEqual((await call(api, "/games/reverse/streaks")).json.distribution, { 1: statuses.length });
}

test("kill -9 at any moment loses nothing that was acknowledged", async (t) => {
  const [data, statuses] = [temporaryFolder(), []];
  for (const count of [1, 20, 45, 70, 33, 90]) {
    const starting = launch(t, site, data);
    await pause(count);
    await starting.kill();

    const server = launch(t, site, data);
    const api = await server.ready;
    assert.ok(api, server.log);
    const goal = statuses.length + 16 + count;
    await flood(api, statuses, () => statuses.length >= goal && server.kill());
    await server.kill();
  }
  assert.deepEqual(new Set(statuses), new Set([201, 0]));
  await assertExact(await launch(t, site, data).ready, statuses);
});

test("a full disk gives 503 and says why, and all is well once there is room", async (t) => {
  const [data, statuses] = [temporaryFolder(), []];
  const server = launch(t, site, data);
  const api = await server.ready;
  const allow = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

  // First the file can't grow. Then nothing can be written at all.
  for (const room of [() => statSync(join(data, "scores.sqlite-wal")).size, () => 0]) {
    const from = statuses.push(await send(api, statuses.length));
    allow(room());
    await flood(api, statuses, () => statuses.includes(503, from));
    allow("unlimited");
    await assertExact(api, statuses);
  }
  assert.deepEqual(new Set(statuses), new Set([201, 503]));
  assert.match(server.log, /File too large/);
  await server.kill();
  await assertExact(await launch(t, site, data).ready, statuses.fill(201));
});
