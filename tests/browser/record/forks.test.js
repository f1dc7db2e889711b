// A player who comes back to the address of a word game that has moved to Almanac.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { history } from "../../transfer/histories.js";
import { board, call, receipt } from "../boards/scene.js";
import {
  TODAY,
  eventually,
  makeSite,
  openPlayer,
  serveFolder,
  startServe,
  temporaryFolder,
  until,
} from "../harness.js";
import { figures, guess, result, rows } from "../harness/games.js";
import {
  agree,
  cacheNames,
  controlled,
  copyLink,
  exportFile,
  importFile,
  openWithWorker,
  paste,
} from "../harness/habit.js";

const options = { games: ["word", "reverse"], files: { "content/word/pins.toml": `${TODAY} = "holly"` } };
const [site, plain] = [await makeSite(options), await makeSite(options)];
appendFileSync(join(site.dir, "content/word/game.toml"), "\nadopt_stats = true\n");
await site.build();

/** Each has 40 games, a streak of 12 and a longest one of 20. */
const reactle = (gameState = { guesses: ["CRANE"], solution: "CRANE" }) => ({
  gameStats: {
    winDistribution: [0, 5, 10, 15, 5, 2],
    gamesFailed: 3,
    currentStreak: 12,
    bestStreak: 20,
    totalGames: 40,
    successRate: 93,
  },
  gameState,
});
const wordle = (date, state = {}) => ({
  statistics: {
    currentStreak: 12,
    maxStreak: 20,
    guesses: { 1: 0, 2: 5, 3: 10, 4: 15, 5: 5, 6: 2, fail: 3 },
    gamesPlayed: 40,
    gamesWon: 37,
  },
  gameState: {
    boardState: ["crane", "", "", "", "", ""],
    rowIndex: 1,
    solution: "crane",
    gameStatus: "WIN",
    lastPlayedTs: Date.parse(date + "T09:00Z"),
    ...state,
  },
});
const texts = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [
      key,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
const leave = (page, values) =>
  page.evaluate((items) => void Object.assign(localStorage, items), texts(values));

async function returning(t, values, where = site) {
  const player = await openPlayer(t, where);
  await leave(await player.visit("credits/"), values);
  return player;
}
const shows = (player, expected) => eventually(() => figures(player.page), expected);

for (const [family, values] of Object.entries({ Reactle: reactle(), Wordle: wordle("2026-03-09") })) {
  test(`${family}'s statistics show at home, in Statistics and in a result, and its streak goes on`, async (t) => {
    const player = await returning(t, values);
    const page = await player.visit("");
    await page.getByText("12-day streak").waitFor();
    await player.visit("stats/");
    await shows(player, ["40", "2", "12", "20"]);
    assert.deepEqual(await page.getByRole("row").allTextContents(), [
      "25",
      "310",
      "415",
      "55",
      "62",
      "Not solved3",
    ]);
    await guess(await player.visit("word/"), "holly");
    await page.getByText("13-day streak").waitFor();
    await shows(player, ["41", "1", "13", "20"]);

    const left = await page.evaluate((keys) => keys.map((key) => localStorage[key]), Object.keys(values));
    assert.deepEqual(left, Object.values(texts(values)));
    await player.setTime("2026-03-11T12:00:00Z");
    await leave(page, { gameStats: { ...reactle().gameStats, gamesFailed: 99 } });
    await guess(await player.visit("word/"), site.day("word", "2026-03-11").puzzle.answer);
    await shows(player, ["42", "1", "14", "20"]);
  });
}

test("a streak with no dates waits for the next game, and one with dates has ended after a gap", async (t) => {
  for (const [values, before, after] of [
    [reactle(), "12", "13"],
    [wordle("2026-03-02"), "0", "1"],
  ]) {
    const player = await returning(t, values);
    await player.visit("stats/");
    await shows(player, ["40", "2", before, "20"]);
    await player.setTime("2026-03-13T12:00:00Z");
    await guess(await player.visit("word/"), site.day("word", "2026-03-13").puzzle.answer);
    await shows(player, ["41", "1", after, "20"]);
  }
});

test("today's game counts once if it was finished in the fork, and goes on if it was begun", async (t) => {
  for (const values of [
    reactle({ guesses: ["CRANE", "HOLLY"], solution: "HOLLY" }),
    wordle(TODAY, { boardState: ["crane", "holly", ""], solution: "holly" }),
  ]) {
    const player = await returning(t, values);
    assert.deepEqual(await result(await player.visit("word/")), ["Finished", "2 guesses"]);
    await shows(player, ["40", "2", "12", "20"]);
  }
  const player = await returning(t, wordle(TODAY, { solution: "holly", gameStatus: "IN_PROGRESS" }));
  const page = await player.visit("word/");
  await eventually(() => rows(page), ["CRANE -----"]);
  await guess(page, "holly");
  await shows(player, ["41", "2", "13", "20"]);
});

test("today's game counts once even if a word was guessed twice in it", async (t) => {
  const winner = await returning(t, reactle({ guesses: ["CRANE", "CRANE", "HOLLY"], solution: "HOLLY" }));
  assert.deepEqual(await result(await winner.visit("word/")), ["Finished", "3 guesses"]);
  await shows(winner, ["40", "2", "12", "20"]);

  const loser = await returning(t, reactle({ guesses: Array(6).fill("CRANE"), solution: "HOLLY" }));
  await result(await loser.visit("word/"));
  assert.deepEqual((await loser.stored("log")).entries[`word/${TODAY}`].outcome, { score: 7, won: false });
  assert.equal((await loser.stored("carried:word")).losses, 2);
});

test("today's game is recognised in a language with digraphs", async (t) => {
  const files = {
    "content/gair/game.toml": 'kind = "word"\ntitle = "Gair"\ndigraphs = ["ch", "ll"]\nadopt_stats = true',
    "content/gair/answers/2026-03-01.txt": "llechen",
  };
  const welsh = await makeSite({ games: [], files });
  const player = await returning(t, reactle({ guesses: ["CHELLEN", "LLECHEN"], solution: "LLECHEN" }), welsh);
  assert.deepEqual(await result(await player.visit("gair/")), ["Finished", "2 guesses"]);
  await shows(player, ["40", "2", "12", "20"]);
});

test("nothing that was carried over reaches a board", async (t) => {
  const server = await startServe(t, site);
  const player = await returning(t, wordle(TODAY, { boardState: ["holly"], solution: "holly" }), server);
  await player.store("player", { version: 1, sending: true, name: "Ana", renamed: true });
  await result(await player.visit("word/"));
  await guess(await player.visit("word/2026-03-09/"), site.day("word", "2026-03-09").puzzle.answer);
  await until(() => receipt(player, "2026-03-09"));

  assert.equal((await board(server)).players, 0);
  assert.equal((await call(server, "games/word/streaks")).longest, 1);
});

test("the totals travel in a file and in an abridged link, and twice is the same as once", async (t) => {
  const old = await returning(t, reactle());
  await old.storeLog(history(["reverse"], 100, TODAY));
  await (await old.visit("")).getByText("12-day streak").waitFor();
  const [file, link] = [await exportFile(old), await copyLink(old)];
  const phone = await openPlayer(t, site);
  await paste(await phone.visit("transfer/"), link);
  assert.deepEqual(await agree(phone.page), ["140 games were added.", "Word 40 12", "Reverse 100 100"]);
  assert.deepEqual(await importFile(phone, file), [
    "Your games are up to date.",
    "Word 40 12",
    "Reverse 100 100",
  ]);
});

test("malformed values are ignored, and so are sound ones without adopt_stats", async (t) => {
  const broken = {
    gameStats: '{"winDistribution":[1,',
    statistics: { guesses: { 1: 1e9, fail: "x" } },
    gameState: "7",
  };
  for (const player of [await returning(t, broken), await returning(t, reactle(), plain)]) {
    const page = await player.visit("word/");
    await page.waitForLoadState("networkidle");
    await guess(page, "holly");
    assert.deepEqual(await figures(page), ["1", "1", "1", "1"]);
    assert.equal(await player.stored("carried:word"), null);
  }
  assert.ok(!existsSync(join(plain.out, "service-worker.js")));
});

/** As create-react-app's: every page is the saved index.html, and a new worker waits for all tabs to close. */
const FORK = {
  "index.html":
    '<!doctype html><title>Fork</title><link rel="icon" href="/puzzles/index.html"><h1>The old game</h1><script src="/puzzles/main.js"></script>',
  "main.js":
    'addEventListener("load", () => navigator.serviceWorker.register("/puzzles/service-worker.js").catch(() => {}));',
  "service-worker.js": `
    const name = "workbox-precache-v2-" + registration.scope;
    addEventListener("install", (event) => event.waitUntil(caches.open(name).then((cache) => cache.addAll(["index.html", "main.js"]))));
    addEventListener("activate", () => clients.claim());
    addEventListener("fetch", (event) => {
      const { request } = event;
      event.respondWith(caches.match(request.mode === "navigate" ? "index.html" : request).then((saved) => saved ?? fetch(request)));
    });`,
};

test("the fork's cache-first worker gives way by itself, and the site's own takes over", async (t) => {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(FORK)) writeFileSync(join(folder, name), text);
  const host = await serveFolder(folder);
  const { page } = await openWithWorker(t, host, { expected: [/404/] });
  await page.goto(host.url);
  await controlled(page);
  await leave(page, reactle());
  await page.evaluate(() => caches.open("workbox-precache-v2-" + location.origin + "/another/"));

  for (const name of Object.keys(FORK)) rmSync(join(folder, name));
  cpSync(plain.out, folder, { recursive: true });
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().catch(() => {}));
  await page.goto(host.url + "word/");
  assert.equal(await page.locator("h1").textContent(), "The old game", "a worker outlives its file");

  cpSync(site.out, folder, { recursive: true });
  await page.goto(host.url + "word/", { waitUntil: "commit" });
  await page.locator("#stage .board").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.endsWith("/sw.js"));
  await guess(page, "holly");
  await eventually(() => figures(page), ["41", "1", "13", "20"]);
  const theirs = (await cacheNames(page)).filter((name) => name.startsWith("workbox-"));
  assert.deepEqual(
    theirs.map((name) => name.split("/").at(-2)),
    ["another"],
  );
});
