// From an install to a live site. The tests share a build folder, so they are in one file and run in turn.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, openPlayer, temporaryFolder } from "../browser/harness.js";
import { guess, result } from "../browser/harness/games.js";
import { rawGet, startCdn } from "../publish/harness/cdn.js";
import { startFunction } from "../publish/harness/function.js";
import { run } from "../publish/harness/project.js";
import { startBucket } from "../publish/harness/servers.js";
import { installFromGit, installFromPackages } from "./installers.js";

const INIT = ["init", ".", "--start", "2026-03-09", "--seed", "installed"];

test("an installed Almanac publishes a site that is played, scored, and published again the next day", async (t) => {
  const program = join(await installFromGit("almanac"), "almanac");
  const [cwd, bucket] = [temporaryFolder(), await startBucket(t)];
  const almanac = (...args) => run(program, args, { cwd, env: bucket.env });
  const cdn = await startCdn(t, bucket, "2026-03-10T12:00:00Z");
  async function publish(today) {
    await almanac("lock", "--today", today);
    await almanac("publish", bucket.target, "--today", today);
    return bucket.list();
  }

  await almanac(...INIT);
  const settings = join(cwd, "content/site.toml");
  const addresses = `base_url = "${cdn.url}"\napi_url = "${cdn.url}"`;
  writeFileSync(settings, readFileSync(settings, "utf8").replace(/^base_url = .*/m, addresses));
  const before = await publish("2026-03-10");

  cdn.api = await startFunction(t, bucket, cdn.time);
  const { page, visit } = await openPlayer(t, cdn, { time: cdn.time });
  await visit("word/");
  await guess(page, ...JSON.parse(await almanac("show", "word", "2026-03-10", "--solution")));
  await result(page);
  const [reply] = await Promise.all([
    page.waitForResponse((response) => response.url().endsWith("/api/v1/scores")),
    page.getByRole("button", { name: "Send my results" }).click(),
  ]);
  const { score, won, streak, rank, players } = await reply.json();
  assert.deepEqual([reply.status(), score, won, streak, rank, players], [201, 1, true, 1, 1, 1]);

  assert.equal((await rawGet(cdn, "/word/2026-03-12/puzzle.json")).status, 404);
  cdn.time = "2026-03-11T12:00:00Z";
  assert.equal((await rawGet(cdn, "/word/2026-03-12/puzzle.json")).status, 200);

  const after = await publish("2026-03-11");
  const games = JSON.parse((await rawGet(cdn, "/games.json")).body).games.map(({ game }) => game);
  const ofEachGame = [
    "2026-03-18/puzzle.json",
    "2026-03-18/index.html",
    // It gains a link to the new day.
    "2026-03-17/index.html",
    "archive/2026/index.html",
    "archive/index.html",
    "index.json",
  ];
  const expected = [".almanac/manifest.json", "feed.xml", "games.json", "sitemap.xml"];
  expected.push(...games.flatMap((game) => ofEachGame.map((path) => `${game}/${path}`)));
  const written = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  assert.deepEqual(written.sort(), expected.sort());
  assert.ok(written.length < 100);
});

test("the packages verify, and the binary from them builds the same site as the checkout's", async () => {
  async function build(program) {
    const cwd = temporaryFolder();
    for (const args of [INIT, ["build", "--today", "2026-03-10"]]) await run(program, args, { cwd, env: {} });
    const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const paths = files.map(({ parentPath, name }) => join(parentPath, name));
    const read = (path) => {
      const bytes = readFileSync(path);
      // The cache's first line stands for the program that wrote it.
      return path.includes("/.almanac/deals/") ? bytes.subarray(bytes.indexOf("\n")) : bytes;
    };
    return new Map(paths.map((path) => [path.slice(cwd.length + 1), read(path)]));
  }
  const [packaged, own] = [await build(join(await installFromPackages(), "almanac")), await build(BIN)];
  assert.ok(
    packaged.has("public/word/2026-03-10/puzzle.json") && packaged.has(".github/workflows/publish.yml"),
  );
  const differing = [...new Map([...own, ...packaged]).keys()].filter(
    (path) => !(own.has(path) && packaged.get(path)?.equals(own.get(path))),
  );
  assert.deepEqual(differing, []);
});

test("both tools install from a git URL, and work on their own", async () => {
  const [bin, cwd] = [await installFromGit("almanac-tools"), temporaryFolder()];
  assert.deepEqual(readdirSync(bin).sort(), ["asciimapper", "stat-timer"]);
  /** @type {(name: string, ...args: string[]) => string} */
  const tool = (name, ...args) => execFileSync(join(bin, name), args, { cwd, input: "", encoding: "utf8" });
  writeFileSync(join(cwd, "hut.art"), "Hut\n...\n.*.\n...\n");
  assert.match(tool("asciimapper", "--svg", "hut.art", "-o", "-"), /<title>Hut<\/title>/);
  assert.match(tool("stat-timer", "--dir", "runs", "5", "xp"), /stat-timer 5xp/);
});
