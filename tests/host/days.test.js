// A hosted site through days, mistakes and restarts. Its clock is the system's, which libfaketime moves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startProgram } from "../browser/harness/programs.js";
import { BIN, almanac, makeSite, temporaryFolder } from "../browser/harness/site.js";
import { eventually, until } from "../browser/harness/waiting.js";
import { ask, fakeClock, startHost } from "./harness.js";

const LOCK = "content/history.lock";

/** A site of one game that is built two days ahead, and a clock that stands at noon on 10 March. */
async function scene() {
  const files = {
    "content/word/game.toml": 'kind = "word"\nany_guess = true',
    "content/word/answers/2026-03-01.txt": "apple\nberry\nchair\ndance\neagle\nflame\ngrape\nhouse\n",
  };
  const site = await makeSite({ games: [], files, settings: { ahead: 2 } });
  const data = temporaryFolder();
  const { env, set } = await fakeClock("2026-03-10 12:00:00");
  const setClock = (time) => set(`2026-03-${time}`);
  const lock = () => readFileSync(join(site.dir, LOCK), "utf8");
  return { site, data, setClock, lock, start: (t, more) => startHost(t, site, { data, env, ...more }) };
}

const puzzle = (host, day) => ask(host, `/word/2026-03-${day}/puzzle.json`);
const answer = async (host, day) => JSON.parse((await puzzle(host, day)).text).puzzle?.answer;
const home = async (host) => (await ask(host, "/")).text;

async function health(host) {
  const { status, text } = await ask(host, "/api/v1/health");
  return [status, JSON.parse(text).content];
}

test("with a broken list in place, each day appears on time and no sooner, through a restart", async (t) => {
  const { site, setClock, lock, start } = await scene();
  const meant = await almanac("show", "word", "2026-03-16", "--json", "--site", site.dir);
  let host = await start(t);
  assert.deepEqual(await health(host), [200, "ok"]);
  site.write("content/word/answers/2026-03-13.txt", "hollyy\n");
  await until(() => host.log.includes("hollyy"));
  await eventually(() => health(host), [200, "error"]);

  for (const day of [12, 13, 14, 15, 16]) {
    if (day === 14) {
      await host.stop();
      host = await start(t);
    }
    setClock(`${day - 1} 09:59:59`);
    await until(async () => (await ask(host, "/word/index.json")).text.includes(`2026-03-${day + 1}`));
    assert.equal((await puzzle(host, day)).status, 404);
    assert.ok(!(await ask(host, "/feed.xml")).text.includes(`2026-03-${day}/`));
    setClock(`${day - 1} 10:00:00`);
    assert.equal((await puzzle(host, day)).status, 200);
    await until(async () => (await ask(host, "/feed.xml")).text.includes(`2026-03-${day}/`));
    await until(() => lock().includes(`\n2026-03-${day} word=`));
  }
  assert.equal((await puzzle(host, 16)).text, meant);
  for (const path of ["/", "/word/2026-03-16/", "/api/v1/health"]) {
    const { status, text } = await ask(host, path);
    assert.deepEqual([status, text.includes("hollyy")], [200, false], path);
  }

  site.write("content/word/answers/2026-03-13.txt", "holly\n");
  await until(() => host.log.includes("would change on"));
  renameSync(...["13", "17"].map((day) => join(site.dir, `content/word/answers/2026-03-${day}.txt`)));
  await eventually(() => health(host), [200, "ok"]);
  assert.equal((await puzzle(host, 16)).text, meant);
});

test("an edit goes live, and a mistake in a pin never does", async (t) => {
  const { site, start, setClock } = await scene();
  const host = await start(t);
  site.write("content/word/pins.toml", '2026-03-12 = "holly"');
  await until(() =>
    readFileSync(join(host.data, "public/word/2026-03-12/puzzle.json"), "utf8").includes("holly"),
  );
  await until(() => existsSync(join(host.data, "good/content/word/pins.toml")));
  site.write("content/word/pins.toml", '2026-03-12 = "hollyy"');
  await until(() => host.log.includes("hollyy"));
  setClock("11 10:00:00");
  assert.equal(await answer(host, 12), "holly");
  assert.ok(!(await home(host)).includes("holly"));
});

test("after a long sleep the days are all there, and a clock that goes back changes none", async (t) => {
  const { start, setClock, lock } = await scene();
  const host = await start(t);
  setClock("25 12:00:00");
  await until(async () => (await puzzle(host, 26)).status === 200 && lock().includes("\n2026-03-26 "));
  const [word, locked] = [await answer(host, 20), lock()];
  setClock("12 12:00:00");
  await until(async () => !(await ask(host, "/word/index.json")).text.includes("2026-03-20"));
  assert.equal((await puzzle(host, 20)).status, 404);
  setClock("20 12:00:00");
  await until(async () => (await puzzle(host, 20)).status === 200);
  assert.deepEqual([await answer(host, 20), lock()], [word, locked]);
});

test("an upload without the lock doesn't make a live site a draft", async (t) => {
  const { site, start, lock } = await scene();
  const host = await start(t);
  const [word, locked] = [await answer(host, 10), lock()];
  site.write("content/word/answers/2026-03-01.txt", "olive\n");
  rmSync(join(site.dir, LOCK));
  await until(() => host.log.includes("would change on") && existsSync(join(site.dir, LOCK)));
  assert.deepEqual([await answer(host, 10), lock()], [word, locked]);
});

test("health fails when no content can give today's puzzle, and pages that were deleted come back", async (t) => {
  const { site, data, start, setClock } = await scene();
  const host = await start(t);
  rmSync(join(data, "public/word"), { recursive: true });
  await until(() => existsSync(join(data, "public/word/2026-03-10/puzzle.json")));

  const settings = readFileSync(join(site.dir, "content/site.toml"), "utf8");
  site.write("content/site.toml", "title =");
  await until(() => host.log.includes("last good content"));
  writeFileSync(join(data, "good/content/site.toml"), "title =");
  setClock("13 12:00:00");
  await eventually(() => health(host), [503, "error"]);
  assert.equal((await puzzle(host, 12)).status, 200);
  site.write("content/site.toml", settings);
  await eventually(() => health(host), [200, "ok"]);
});

test("a write that fails is tried again, with no file touched", async (t) => {
  const { site, start } = await scene();
  const host = await start(t, { under: ["sh", "-c", 'trap "" XFSZ; exec "$@"', "-"] });
  const limit = (bytes) => execFileSync("prlimit", ["--pid", String(host.child.pid), `--fsize=${bytes}:`]);
  limit(0);
  const settings = readFileSync(join(site.dir, "content/site.toml"), "utf8");
  site.write("content/site.toml", settings.replace('"Almanac"', '"The Gazette"'));
  await until(() => host.log.includes("can't write"));
  assert.equal((await ask(host, "/")).status, 200);
  limit("unlimited");
  await until(async () => (await home(host)).includes("The Gazette"));
});

test("a site that has never been sound doesn't start", async (t) => {
  const { site, start } = await scene();
  site.write("content/word/pins.toml", '2026-03-12 = "hollyy"');
  await assert.rejects(start(t), /pins\.toml:1/);
});

test("a backup that is taken while the content is broken starts the site that was served", async (t) => {
  const { site, data, start, setClock } = await scene();
  const first = await start(t);
  const word = await answer(first, 10);
  await until(() => existsSync(join(data, "backups/2026-03-10.1.backup")));
  await first.stop();
  site.write("content/word/pins.toml", '2026-03-20 = "hollyy"');
  // As if it had been killed while it changed one copy for the next.
  renameSync(join(data, "good"), join(data, "good.old"));
  setClock("11 12:00:00");
  await start(t);
  const [backup, dir] = [join(data, "backups/2026-03-11.2.backup"), temporaryFolder()];
  await until(() => existsSync(backup));
  await almanac("restore", backup, "--site", dir);
  const restored = await startHost(t, { dir }, { data: join(dir, ".almanac"), today: "2026-03-11" });
  assert.deepEqual([await answer(restored, 10), await health(restored)], [word, [200, "ok"]]);
});

test("a data folder is one host's, and a preview keeps its scores apart", async (t) => {
  const { site, start } = await scene();
  const data = join(site.dir, ".almanac");
  await start(t, { data });
  await assert.rejects(start(t, { data }), /is running on/);
  const backup = join(data, "backups/2026-03-10.1.backup");
  await until(() => existsSync(backup));
  await assert.rejects(almanac("restore", backup, "--site", site.dir), /is running on/);
  startProgram(t, [BIN, "serve", "--site", site.dir, "--port", 0]);
  await until(() => existsSync(join(data, "preview/scores.sqlite")));
});

test("an editor's lock beside the files stops no edit", async (t) => {
  const { site, data, start } = await scene();
  symlinkSync("nowhere", join(site.dir, "content/word/.#game.toml"));
  const host = await start(t);
  assert.deepEqual(
    [await health(host), existsSync(join(data, "good/content/site.toml"))],
    [[200, "ok"], true],
  );
});
