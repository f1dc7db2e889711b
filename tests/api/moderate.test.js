// `almanac moderate`, on the data of a release in each store. function/tests/api/formats.rs says what it holds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, TODAY, almanac, makeSite, temporaryFolder } from "../browser/harness/site.js";
import { askDynamo, startTable } from "../publish/harness/function.js";
import { ROOT, awsEnvironment, read, run } from "../publish/harness/project.js";
import { call, launch } from "./serve.js";

const RELEASE = "function/tests/formats/1";

/** Each fills a store, and gives the flags and the environment that lead to it. */
const STORES = {
  async embedded() {
    const site = temporaryFolder();
    mkdirSync(join(site, ".almanac"));
    copyFileSync(join(ROOT, RELEASE, "scores.sqlite"), join(site, ".almanac/scores.sqlite"));
    return { flags: ["--site", site], env: {} };
  },
  async DynamoDB(t) {
    const endpoint = await startTable(t, "scores");
    for (const Item of JSON.parse(read(`${RELEASE}/items.json`)))
      assert.ok((await askDynamo(endpoint, "PutItem", { TableName: "scores", Item })).ok);
    return { flags: ["--table", "scores"], env: { ...awsEnvironment(endpoint), HOME: temporaryFolder() } };
  },
};

for (const [name, fill] of Object.entries(STORES)) {
  test(`names are hidden, and scores and players removed, on the ${name} store`, async (t) => {
    const { flags, env } = await fill(t);
    const moderate = (...args) => run(BIN, ["moderate", ...args, ...flags, "--today", TODAY], { env });
    const [ana, ...rest] = (await moderate("leaders", "word", TODAY)).split("\t");
    assert.deepEqual(rest, ["2", "Ána"]);
    const player = await moderate("player", ana);
    assert.match(player, /^name\tÁna\n.*quiz.*\ngame\tword: 2 played, streak 2, longest 2\ngroup\t\w+$/);
    const members = await moderate("group", player.split("\t").at(-1));
    assert.match(members, /^\w+\tÁna\t-\n\w+\tRude\t-\n\w+\t-\tBo$/);

    await moderate("hide-name", ana);
    assert.equal(await moderate("leaders", "word"), "");
    await moderate("show-name", ana);
    await moderate("remove-score", ana, "word", TODAY);
    assert.equal(await moderate("leaders", "word", TODAY), "");
    assert.equal(await moderate("leaders", "word"), `${ana}\t2\tÁna`);
    await assert.rejects(moderate("remove-score", ana, "word", "2026-03-01"), /has no result for word/);

    await moderate("remove-player", ana);
    assert.equal(await moderate("leaders", "word"), "");
    await assert.rejects(moderate("hide-name", ana), /there is no player/);
  });
}

test("it works beside a running serve, whose boards follow at once", async (t) => {
  const [site, data] = [await makeSite({ games: ["reverse"] }), temporaryFolder()];
  const api = await launch(t, site, data).ready;
  const game = { game: "reverse", date: TODAY, moves: await site.solution("reverse") };
  await call(api, "/scores", 1, { ...game, name: "Rude" });
  const moderate = (...args) => almanac("moderate", "--data", data, "--today", TODAY, ...args);
  await moderate("hide-name", (await moderate("leaders", "reverse", TODAY)).split("\t")[0]);

  await call(api, "/scores", 2, { ...game, name: "Ana" });
  const board = (await call(api, `/games/reverse/days/${TODAY}`)).json;
  assert.deepEqual([board.players, board.leaders.map(({ name }) => name)], [2, ["Ana"]]);
});

test("reports are listed and dismissed, many players go at once, and usage has the plays", async (t) => {
  const site = await makeSite({
    games: ["reverse"],
    settings: { count_plays: true },
    files: { "content/blocklist.txt": "blobby\n" },
  });
  const data = temporaryFolder();
  const api = await launch(t, site, data).ready;
  const day = { game: "reverse", date: TODAY };
  const moves = await site.solution("reverse");
  for (const [player, name] of ["Ana", "Bot 1", "Bot 2", "Mr Bl0bby"].entries()) {
    await call(api, "/scores", player, { ...day, moves, name });
  }
  const shown = async () =>
    (await call(api, `/games/reverse/days/${TODAY}`)).json.leaders.map(({ name }) => name);
  assert.deepEqual(await shown(), ["Ana", "Bot 1", "Bot 2"]);

  const flags = ["--data", data, "--today", TODAY];
  const moderate = (...args) => almanac("moderate", ...flags, ...args);
  await call(api, "/reports", 8, { ...day, name: "Bot 1" });
  await call(api, "/reports", 9, { ...day, name: "Bot 1" });
  await call(api, "/reports", 9, { game: "reverse", name: "Ana" });
  const reports = await moderate("reports");
  assert.match(reports, /^\w{32}\t2\treverse 2026-03-10\tBot 1\n\w{32}\t1\treverse streaks\tAna\n?$/);
  const [bot, ana] = reports.match(/^\w+/gm);
  await moderate("dismiss", ana);
  assert.deepEqual((await moderate("reports")).match(/^\w+/gm), [bot]);

  const bots = (await moderate("leaders", "reverse", TODAY)).match(/.*Bot.*/g).join("\r\n");
  const remove = (input) =>
    execFileSync(BIN, ["moderate", ...flags, "remove-player", "-"], { input, stdio: "pipe" });
  assert.throws(() => remove(`${bots}\nAna`), /line 3 begins with "Ana"/);
  assert.equal((await shown()).length, 3);
  remove(bots);
  assert.deepEqual(await shown(), ["Ana"]);
  await assert.rejects(moderate("dismiss", bot), /there is no report of/);
  await assert.rejects(moderate("remove-player", bot, ana), new RegExp(`there is no player ${bot}\n`));
  assert.deepEqual(await shown(), []);

  for (const event of ["start", "start", "finish"]) await call(api, "/plays", 0, { ...day, event });
  const usage = await almanac("usage", ...flags, "--days", "2");
  assert.deepEqual(usage.trimEnd().split("\n").slice(-3), [
    "Date        Started  Finished  reverse",
    "2026-03-09        0         0      0/0",
    "2026-03-10        2         1      2/1",
  ]);
  const { days } = JSON.parse(await almanac("usage", ...flags, "--json"));
  assert.deepEqual(days.at(-1).games.reverse, { players: 1, returning: 0, started: 2, finished: 1 });
});

test("streaks follow the calendar that serve built, or that of --published", async (t) => {
  const site = await makeSite({
    games: [],
    files: { "content/flip/game.toml": 'kind = "reverse"\ntitle = "Flip"\ndays = ["tue"]\n' },
  });
  const data = temporaryFolder();
  const api = await launch(t, site, data).ready;
  for (const date of ["2026-03-03", TODAY]) {
    await call(api, "/scores", 1, {
      game: "flip",
      date,
      moves: await site.solution("flip", date),
      name: "Ana",
    });
  }
  assert.equal((await call(api, "/games/flip/days/2026-03-09")).status, 404);

  const moderate = (...args) => almanac("moderate", "--data", data, "--today", "2026-03-16", ...args);
  const [ana, ...rest] = (await moderate("leaders", "flip")).trim().split("\t");
  assert.deepEqual(rest, ["2", "Ana"]);
  assert.match(await moderate("player", ana, "--published", site.url), /flip: 2 played, streak 2,/);
  await assert.rejects(moderate("player", ana, "--published", data), /no published site at .*games\.json/s);
});

test("a wrong folder, table or id is named, and nothing is made", async (t) => {
  const data = join(temporaryFolder(), "typo");
  await assert.rejects(almanac("moderate", "--data", data, "leaders", "word"), /no scores in .*typo\nhelp: /);
  assert.ok(!existsSync(data));
  await assert.rejects(almanac("moderate", "--data", data, "hide-name", "Ana"), /32 hex digits/);

  const env = { ...awsEnvironment(await startTable(t, "scores")), HOME: temporaryFolder() };
  const moderate = (env) => run(BIN, ["moderate", "--table", "typo", "leaders", "word"], { env });
  await assert.rejects(moderate(env), /error: .*table typo.*ResourceNotFound/);
  await assert.rejects(moderate({ ...env, AWS_REGION: undefined }), /error: .*AWS_REGION/);
});

test("a class is listed with a line for each device, and a pupil who is removed loses their place", async () => {
  const site = temporaryFolder();
  const flags = ["--site", site, "--today", TODAY];
  await almanac(
    "restore",
    join(ROOT, "function/tests/formats/classes.backup"),
    "--data",
    join(site, ".almanac"),
    ...flags,
  );
  const moderate = (...args) => run(BIN, ["moderate", ...args, ...flags]);
  const teacher = createHash("sha256").update("0".repeat(32)).digest("hex").slice(0, 32);
  const id = (await moderate("player", teacher)).split("\t").at(-1);
  const lines = async () => (await moderate("group", id)).split("\n").map((line) => line.split("\t"));
  const listed = await lines();
  assert.deepEqual(
    listed.map(([player, , name, role]) => [player.length, name, role].join(" ")),
    ["32 Ms Lee teacher", "1 Mr Ito teacher", "32 Ána pupil", "32 Ána pupil", "1 Bo pupil"],
  );
  await moderate("remove-player", listed[2][0]);
  assert.deepEqual(await lines(), [listed[0], listed[1], listed[4]]);
});
