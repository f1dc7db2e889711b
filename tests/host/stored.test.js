// `data-1/` is a data folder as `host` left it on 10 March 2026, less its pages and their assets. Never change it.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { board, call } from "../browser/boards/scene.js";
import { TODAY, almanac, temporaryFolder } from "../browser/harness/site.js";
import { until } from "../browser/harness/waiting.js";
import { ask, startHost } from "./harness.js";

const TEACHER = "1".padStart(32, "0");

function oldData() {
  const data = temporaryFolder();
  cpSync(new URL("data-1", import.meta.url), data, { recursive: true });
  return data;
}

const answer = async (host, date) =>
  JSON.parse((await ask(host, `/word/${date}/puzzle.json`)).text).puzzle.answer;

async function assertWhole(host) {
  assert.deepEqual([await answer(host, "2026-03-09"), await answer(host, TODAY)], ["plant", "holly"]);
  assert.deepEqual((await board(host)).leaders, [{ name: "Ana", score: 2, rank: 1 }]);
  const [{ id }] = (await call(host, "groups", { key: TEACHER })).groups;
  const path = `/api/v1/groups/${id}/games/word/gradebook.csv?from=2026-03-09&to=${TODAY}`;
  assert.match((await ask(host, path, { "x-player-key": TEACHER })).text, /^"Bea",3,"",1,/m);
}

test("a data folder of the first format carries a site on, from its last good content", async (t) => {
  const [dir, data] = [temporaryFolder(), oldData()];
  mkdirSync(join(dir, "content"));
  writeFileSync(join(dir, "content/site.toml"), "title = ");
  const host = await startHost(t, { dir }, { data, today: "2026-03-12" });
  await assertWhole(host);
  assert.equal(await answer(host, "2026-03-13"), "music");
  await until(() => existsSync(join(data, "backups/2026-03-12.3.backup")));
});

test("a daily backup of the first format brings back the site and its scores", async (t) => {
  const [dir, old] = [temporaryFolder(), oldData()];
  await almanac("restore", join(old, `backups/${TODAY}.2.backup`), "--site", dir, "--today", TODAY);
  const lock = (site) => readFileSync(join(site, "content/history.lock"), "utf8");
  assert.equal(lock(dir), lock(join(old, "good")));
  await assertWhole(await startHost(t, { dir }, { data: join(dir, ".almanac"), today: TODAY }));
});
