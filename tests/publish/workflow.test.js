// The workflow that `init` writes, through the things that happen to a site over the years.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { BIN, almanac, listen, makeSite, temporaryFolder } from "../browser/harness.js";
import { runWorkflow } from "./harness/actions.js";
import { GIT, read, run } from "./harness/project.js";
import { startBucket } from "./harness/servers.js";

const WORKFLOW = ".github/workflows/publish.yml";
const PUBLISHED = ["success", "success", "success"];

/** A release in a folder, named as the release workflow names it. Its `almanac` takes the date from $TODAY. */
const release = await (async () => {
  const version = (await almanac("--version")).trim().split(" ")[1];
  const root = temporaryFolder();
  const cwd = join(root, `releases/download/v${version}`);
  const archive = `almanac-${/target: (x86_64-\S*linux\S*)/.exec(read(".github/workflows/release.yml"))[1]}.tar.gz`;
  const shim = `#!/bin/sh\n[ "$1" = init ] && exec "${BIN}" "$@" --start "$TODAY"\nexec "${BIN}" "$@" --today "$TODAY"`;
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, "almanac"), shim, { mode: 0o755 });
  await run("sh", ["-c", `tar -czf ${archive} almanac && sha256sum ${archive} >SHA256SUMS`], { cwd });
  return `file://${root}`;
})();

/** Serves what `hub` last deployed, as Pages does, and gives its address. */
async function startPages(hub) {
  const server = createServer((request, response) => {
    const file = hub.deployed && join(hub.deployed, request.url.replace(/^\/puzzles\//, ""));
    if (hub.isSiteDown) response.writeHead(503).end();
    else if (file && existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  return (await listen(server)) + "/puzzles";
}

/** A publisher's repository with one game, pushed to its stand-in GitHub. */
async function makeRepository({ source = release, bare = false } = {}) {
  const site = await makeSite({ games: ["word"], start: "2026-03-08" });
  const git = (...args) =>
    run("git", ["-c", "user.name=publisher", "-c", "user.email=publisher@example.org", ...args], {
      cwd: site.dir,
      env: GIT,
    });
  const hub = {
    origin: temporaryFolder(),
    caches: temporaryFolder(),
    site,
    git,
    /** Commits files, or with null their removal, as a publisher does in the browser. */
    async push(files) {
      await git("pull", "--quiet");
      for (const [path, text] of Object.entries(files))
        if (text === null) rmSync(join(site.dir, path), { recursive: true });
        else site.write(path, text);
      await git("add", "--all");
      await git("commit", "--message", "Edit");
      await git("push");
    },
    run: (TODAY, inputs) => runWorkflow(hub, { env: { TODAY }, inputs }),
    committed: (path) => git("-C", hub.origin, "show", `main:${path}`),
    online: (path) => JSON.parse(readFileSync(join(hub.deployed, path), "utf8")),
    answer: (date) => hub.online(`word/${date}/puzzle.json`).puzzle.answer,
  };
  hub.pagesUrl = await startPages(hub);
  const workflow = readFileSync(join(site.dir, WORKFLOW), "utf8");
  site.write(WORKFLOW, workflow.replace(/ALMANAC_REPOSITORY: .*/, `ALMANAC_REPOSITORY: "${source}"`));
  await git("init", "--bare", "--initial-branch=main", hub.origin);
  await git("init", "--initial-branch=main");
  await git("add", bare ? dirname(WORKFLOW) : "--all");
  await git("commit", "--message", "Start");
  await git("clean", "-dfx");
  await git("push", "--set-upstream", hub.origin, "main");
  return hub;
}

test("a site goes live under its sub-path, is locked, and commits every day", async () => {
  const hub = await makeRepository();
  assert.deepEqual(await hub.run("2026-03-10"), { results: PUBLISHED, issue: null }, hub.log);
  assert.equal(hub.online("games.json").base_url, `${hub.pagesUrl}/`);
  assert.match(await hub.committed("content/history.lock"), /2026-03-11/);
  await assert.rejects(hub.committed("public/index.html"));

  const [oldAssets] = readdirSync(join(hub.deployed, "assets"));
  await hub.push({ "static/assets/extra.css": "p { color: teal; }" });
  assert.deepEqual((await hub.run("2026-03-10")).results, PUBLISHED, hub.log);
  assert.equal(readdirSync(join(hub.deployed, "assets")).length, 2);
  assert.ok(existsSync(join(hub.deployed, "assets", oldAssets, "word/play.js")));

  const commits = async () => Number(await hub.git("-C", hub.origin, "rev-list", "--count", "main"));
  const before = await commits();
  await hub.run("2026-03-10");
  assert.equal(await commits(), before + 1, "a run that changes nothing still counts as activity");
});

test("a mistake is explained, and the site keeps getting puzzles until it is mended", async () => {
  const hub = await makeRepository();
  await hub.run("2026-03-10");
  await hub.push({ "content/word/answers/2026-06-01.txt": "toolong\n" });
  for (const today of ["2026-03-10", "2026-03-20"]) {
    const { results, issue } = await hub.run(today);
    assert.deepEqual(results, ["success", "success", "failure"], hub.log);
    assert.match(issue, /"toolong"[^]*content\/word\/answers\/2026-06-01.txt:1[^]*last content that worked/);
  }
  assert.equal(hub.online("word/index.json").dates.at(-1), "2026-03-23");

  await hub.push({ "content/word/answers/2026-06-01.txt": null });
  assert.deepEqual(await hub.run("2026-03-21"), { results: PUBLISHED, issue: null }, hub.log);
});

test("a day that was released while the workflow wasn't running changes only by an amendment", async () => {
  const hub = await makeRepository();
  await hub.run("2026-03-10");
  const played = hub.answer("2026-03-13");
  assert.doesNotMatch(await hub.committed("content/history.lock"), /2026-03-13/);

  await hub.push({ "content/word/pins.toml": '2026-03-13 = "zzzzz"' });
  assert.match((await hub.run("2026-03-12")).issue, /2026-03-13/);
  assert.equal(hub.answer("2026-03-13"), played);

  const amended = await hub.run("2026-03-12", { amend: "word 2026-03-13" });
  assert.deepEqual(amended, { results: PUBLISHED, issue: null }, hub.log);
  assert.equal(hub.answer("2026-03-13"), "zzzzz");
});

test("history is guarded even when the commit that is online can't be found", async () => {
  const hub = await makeRepository();
  await hub.run("2026-03-10");
  const played = hub.answer("2026-03-13");
  await hub.push({ "content/word/pins.toml": '2026-03-13 = "zzzzz"' });
  const squashed = await hub.git("commit-tree", "HEAD^{tree}", "-m", "Start again");
  await hub.git("push", "--force", hub.origin, `${squashed}:main`);

  const { results, issue } = await hub.run("2026-03-12");
  assert.deepEqual(results, ["failure", "skipped", "failure"], hub.log);
  assert.match(issue, /would change on 2026-03-13/);
  assert.equal(hub.answer("2026-03-13"), played);
});

test("nothing is locked or deployed while the live site can't be read", async () => {
  const hub = await makeRepository();
  await hub.run("2026-03-10");
  hub.isSiteDown = true;
  const { results, issue } = await hub.run("2026-03-12");
  assert.deepEqual(results, ["failure", "skipped", "failure"], hub.log);
  assert.match(issue, /can't read http.*games.json.*503/);
  assert.doesNotMatch(await hub.committed("content/history.lock"), /2026-03-13/);

  hub.isSiteDown = false;
  assert.deepEqual(await hub.run("2026-03-12"), { results: PUBLISHED, issue: null }, hub.log);
});

test("a correction to two released days is accepted once both are named", async () => {
  const hub = await makeRepository();
  await hub.run("2026-03-10");
  await hub.push({ "content/word/pins.toml": '2026-03-10 = "yyyyy"\n2026-03-11 = "zzzzz"' });
  assert.match(
    (await hub.run("2026-03-10", { amend: "word 2026-03-10" })).issue,
    /would change on 2026-03-11/,
  );
  assert.notEqual(hub.answer("2026-03-10"), "yyyyy");

  assert.equal((await hub.run("2026-03-10", { amend: "word 2026-03-10, 2026-03-11" })).issue, null, hub.log);
  assert.deepEqual(["2026-03-10", "2026-03-11"].map(hub.answer), ["yyyyy", "zzzzz"]);
});

test("nothing is deployed unless the lock was committed", async () => {
  const hub = await makeRepository();
  writeFileSync(join(hub.origin, "hooks/pre-receive"), "#!/bin/sh\nexit 1", { mode: 0o755 });
  const { results, issue } = await hub.run("2026-03-10");
  assert.deepEqual(results, ["failure", "skipped", "failure"]);
  assert.match(issue, /history.lock couldn't be committed.* block only force pushes and deletion/);
});

test("each run deploys as its own lock commit, on a branch that blocks force pushes and deletion", async () => {
  const hub = await makeRepository();
  const inOrigin = (...args) => hub.git("-C", hub.origin, ...args);
  for (const rule of ["denyNonFastForwards", "denyDeletes"])
    await inOrigin("config", `receive.${rule}`, "true");
  for (const today of ["2026-03-10", "2026-03-11"])
    assert.deepEqual(await hub.run(today), { results: PUBLISHED, issue: null }, hub.log);

  const locks = await inOrigin("log", "--reverse", "--format=%H", "--grep=^Lock the released days");
  assert.deepEqual([...hub.deployments.keys()], locks.split("\n"));
  assert.equal(hub.online("word/index.json").dates.at(-1), "2026-03-14");
});

test("a deployment that never ends is cancelled, and is not recorded as online", async () => {
  const hub = await makeRepository();
  hub.pagesStatus = "deployment_queued";
  assert.deepEqual((await hub.run("2026-03-10")).results, ["success", "failure", "failure"]);
  assert.match(hub.log, /did not finish in ten minutes: deployment_queued/);
  assert.deepEqual([...hub.deployments.values()], ["deployment_cancelled"]);
  assert.equal(await hub.git("-C", hub.origin, "log", "--grep=^Published: "), "");
});

test("a workflow that doesn't know where Almanac is says what to set", async () => {
  const hub = await makeRepository({ source: "" });
  const { results, issue } = await hub.run("2026-03-10");
  assert.deepEqual(results, ["failure", "skipped", "failure"]);
  assert.match(issue, /doesn't know where to get Almanac.* set ALMANAC_REPOSITORY/);
});

test("content that never got online decides nothing", async () => {
  const hub = await makeRepository();
  await hub.run("2026-03-10");
  const played = hub.answer("2026-03-13");
  await hub.push({ "content/word/pins.toml": '2026-03-13 = "zzzzz"' });
  hub.pagesStatus = "deployment_failed";
  assert.match((await hub.run("2026-03-10")).issue, /Publishing failed[^]*stays online/);

  hub.pagesStatus = null;
  assert.match((await hub.run("2026-03-13")).issue, /would change on 2026-03-13/);
  assert.equal(hub.answer("2026-03-13"), played);
});

test("a game is removed for good only on request, in the browser or on the publisher's computer", async () => {
  const hub = await makeRepository();
  const games = () =>
    hub
      .online("games.json")
      .games.map(({ game }) => game)
      .sort();
  const reverse = 'kind = "reverse"\ntitle = "Reverse"\ntiles = 5';
  await hub.push({ "content/a/game.toml": reverse, "content/b/game.toml": reverse });
  await hub.run("2026-03-10");
  await hub.push({ "content/a": null });
  assert.match((await hub.run("2026-03-10")).issue, /--forget a[^]*Run workflow/);
  assert.equal((await hub.run("2026-03-10", { forget: "a" })).issue, null, hub.log);
  assert.deepEqual(games(), ["b", "word"]);

  await hub.push({ "content/b": null });
  await almanac("lock", "--forget", "b", "--site", hub.site.dir, "--today", "2026-03-10");
  await hub.push({});
  assert.equal((await hub.run("2026-03-11")).issue, null, hub.log);
  assert.deepEqual(games(), ["word"]);
});

test("the workflow alone starts a site, which stays a draft until Pages is switched on", async () => {
  const hub = await makeRepository({ bare: true });
  hub.pagesUrl = null;
  assert.match((await hub.run("2026-03-10")).issue, /no site yet. Upload a list/, hub.log);
  assert.match((await hub.run("2026-03-10", {})).issue, /Settings > Pages/, hub.log);
  assert.match(await hub.committed("content/site.toml"), /2026-03-10/);
  await assert.rejects(hub.committed("content/history.lock"));
});

test("with only a browser, uploading a list puts its game online", async () => {
  const hub = await makeRepository({ bare: true });
  await hub.push({ "My capitals.CSV": "prompt,answer\nPeru,Lima\nChad," });
  assert.match((await hub.run("2026-03-10")).issue, /list has a mistake[^]*:3/, hub.log);

  await hub.push({ "My capitals.CSV": "prompt,answer\nPeru,Lima\nMali,Bamako" });
  assert.deepEqual(await hub.run("2026-03-10"), { results: PUBLISHED, issue: null }, hub.log);
  const [{ game, kind }, ...others] = hub.online("games.json").games;
  assert.deepEqual([kind, others], ["quiz", []]);
  const { questions } = hub.online(`${game}/2026-03-10/puzzle.json`).puzzle;
  assert.deepEqual(questions.map(({ prompt }) => prompt).sort(), ["Mali", "Peru"]);
});

test("with the variables for AWS it publishes to the bucket", async (t) => {
  const [hub, bucket] = [await makeRepository(), await startBucket(t)];
  hub.vars = { ALMANAC_PUBLISH_TO: bucket.target };
  assert.match((await hub.run("2026-03-10")).issue, /AWS refused the sign-in/);

  hub.aws = bucket.env;
  assert.deepEqual(
    await hub.run("2026-03-10"),
    { results: ["success", "skipped", "success"], issue: null },
    hub.log,
  );
  const answer = async (date) =>
    (await (await bucket.fetch(`/word/${date}/puzzle.json`)).json()).puzzle.answer;
  const played = await answer("2026-03-13");

  await hub.push({ "content/word/pins.toml": '2026-03-13 = "zzzzz"' });
  assert.match((await hub.run("2026-03-12")).issue, /would change on 2026-03-13[^]*last content that worked/);
  assert.equal(await answer("2026-03-13"), played);
  assert.match(await answer("2026-03-15"), /^[a-z]{5}$/);
  assert.equal((await hub.run("2026-03-12", { amend: "word 2026-03-13" })).issue, null, hub.log);
  assert.equal(await answer("2026-03-13"), "zzzzz");
});
