// What the log costs after years, and its migration from the first release.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { outcomes } from "../../transfer/histories.js";
import { lifetime } from "../../transfer/lifetime.js";
import { TODAY, eventually, makeSite, openPlayer, temporaryFolder, until } from "../harness.js";
import { figures, finishedGames, guess, result, rows } from "../harness/games.js";
import { NO_NETWORK, exportFile, importFile, storage } from "../harness/habit.js";
import { fillStorage, importModule } from "../harness/inside.js";
import { logItems, readLog, setLogItems } from "../harness/log.js";

const RELEASE = "2f4aece";
const PREFIX = "almanac:/puzzles/:";
const options = {
  games: ["word", "reverse"],
  start: "2026-01-01",
  files: { "content/word/pins.toml": `${TODAY} = "holly"` },
};
const site = await makeSite({ ...options, settings: { api_url: "http://127.0.0.1:1" } });

/** The same site, with the release's own scripts and templates. */
async function releasedSite() {
  const [old, files] = [await makeSite(options), temporaryFolder()];
  const cwd = new URL("../../..", import.meta.url);
  const input = execFileSync("git", ["archive", RELEASE, "web", "templates"], { cwd, maxBuffer: 1 << 26 });
  execFileSync("tar", ["-x", "-C", files], { input });
  cpSync(join(files, "web"), join(old.dir, "static/assets"), { recursive: true });
  cpSync(join(files, "templates"), join(old.dir, "templates"), { recursive: true });
  await old.build();
  return old;
}
const released = await releasedSite();

const only = (entries, pattern) =>
  Object.fromEntries(Object.entries(entries).filter(([key]) => pattern.test(key)));
const isCopied = async (page) => (await storage(page)).log?.startsWith('{"copied"');
/** What today's format holds by itself. */
const copies = async (page) => readLog({ ...(await storage(page)), log: undefined })?.entries;

/** Runs in each page: counts the characters of the log that pass to and from storage, and the listings of its keys. */
function meter() {
  const { getItem, setItem } = Storage.prototype;
  const { keys } = Object;
  globalThis.traffic = { read: 0, written: 0, listings: 0 };
  Storage.prototype.getItem = function (key) {
    const text = getItem.call(this, key);
    if (key.includes(":log")) globalThis.traffic.read += text?.length ?? 0;
    return text;
  };
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(":log")) globalThis.traffic.written += text.length;
    setItem.call(this, key, text);
  };
  Object.keys = (value) => (value instanceof Storage && globalThis.traffic.listings++, keys(value));
}

test("opening a game and moving read and write as much on day 3,000 as on day 1", async (t) => {
  const costs = [];
  for (const days of [0, 2999]) {
    const player = await openPlayer(t, site);
    await player.storeLog(only(lifetime(days, "2026-03-09"), /^(word|reverse)\//));
    // With a player, the queue of results is watching too.
    await player.store("player", { version: 1, sending: false });
    await player.context.addInitScript(meter);
    const page = await player.visit("word/");
    await page.waitForLoadState("networkidle");
    const opening = await page.evaluate(() => globalThis.traffic);
    assert.ok(opening.read < 20000 && !opening.written, JSON.stringify(opening));
    await player.visit("reverse/");
    await page.waitForLoadState("networkidle");
    const cost = await page.evaluate(() => {
      globalThis.traffic = { read: 0, written: 0, listings: 0 };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "2", bubbles: true }));
      return { ...globalThis.traffic };
    });
    assert.deepEqual((await player.stored(`log.2:reverse/${TODAY}`)).moves, [2]);
    costs.push(cost);
  }
  assert.deepEqual(costs[1], costs[0]);
  assert.ok(costs[0].written < 100 && !costs[0].listings, JSON.stringify(costs[0]));
});

test("the second format's fixture opens whole, with its carried totals", async (t) => {
  const fixture = new URL("../../transfer/log-2/storage.json", import.meta.url);
  const { items, entries } = JSON.parse(readFileSync(fixture, "utf8"));
  const player = await openPlayer(t, site);
  for (const [name, text] of Object.entries(items)) await player.store(name, text);
  const [played, , streak, longest] = await figures((await player.visit("stats/")).locator("#game-word"));
  assert.deepEqual([played, streak, longest], ["18", "7", "9"]);
  assert.deepEqual(JSON.parse(await exportFile(player)).entries, entries);
});

test("an old month is packed, and its games still open and go on", async (t) => {
  const player = await openPlayer(t, site);
  const [first, second] = ["2026-01-05", "2026-01-06"];
  const { answer } = site.day("word", second).puzzle;
  await guess(await player.visit(`word/${first}/`), "crane");
  await guess(await player.visit(`word/${second}/`), answer);
  const page = await player.visit("word/archive/");
  const names = async () => Object.keys(await storage(page)).filter((name) => name.startsWith("log"));
  await eventually(names, ["log.2:word/2026-01"]);
  await player.visit("word/archive/");
  await page.getByRole("link", { name: "5 January 2026, begun" }).waitFor();
  await page.getByRole("link", { name: "6 January 2026, 1 guess" }).waitFor();
  await guess(await player.visit(`word/${first}/`), "house");
  assert.deepEqual((await player.stored("log")).entries[`word/${first}`].moves, ["crane", "house"]);
});

test("what is stored has nothing beyond Latin-1, for which WebKit would charge double", async (t) => {
  const player = await openPlayer(t, site);
  const page = await player.visit("word/");
  const [log, store] = [
    await importModule(page, "shell/log.js"),
    await importModule(page, "shell/storage.js"),
  ];
  await log.evaluate(({ record }, key) => record({ [key]: { id: "a", moves: ["l’eau"] } }), `quiz/${TODAY}`);
  await store.evaluate(({ write }) => write("practice:quiz", { answer: "l’eau" }));
  const texts = Object.values(await storage(page)).filter((text) => text.includes("eau"));
  assert.deepEqual(
    texts.map((text) => /l.*eau/.exec(text)[0]),
    ["l\\u2019eau", "l\\u2019eau"],
  );
});

/** Runs in each page: keeps what a tab would leave behind if it died after each of its writes. */
function noteEveryWrite(prefix) {
  globalThis.remains = [];
  for (const method of ["setItem", "removeItem"]) {
    const real = Storage.prototype[method];
    Storage.prototype[method] = function (key, text) {
      real.call(this, key, text);
      if (!key.startsWith(prefix + "log")) return;
      const items = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix + "log"));
      globalThis.remains.push(
        Object.fromEntries(items.map(([key, text]) => [key.slice(prefix.length), text])),
      );
    };
  }
}

for (const [room, pattern] of [
  ["plenty of room", /^(word|blocks)\/2026-01|^word\/2026-03-09/],
  ["no room", /^(word|blocks)\/2026-01|^word\/2026-03-09/],
  ["no room, and only short games", /^word\/(2025-12|2026-01|2026-03-09)/],
]) {
  test(`a tab may die after any write of the migration, with ${room}`, async (t) => {
    const entries = only(lifetime(100, "2026-03-09"), pattern);
    const player = await openPlayer(t, site);
    const { page } = player;
    await player.store("log", { version: 1, entries });
    if (room.startsWith("no")) await fillStorage(page);
    await player.context.addInitScript(noteEveryWrite, PREFIX);
    const migrate = async () => {
      await player.visit("stats/");
      await until(() => isCopied(page));
      assert.deepEqual(await copies(page), entries);
    };
    await migrate();
    const remains = await page.evaluate(() => globalThis.remains);
    assert.ok(remains.length >= 4);
    assert.equal(
      remains.some(({ log }) => log.includes("~/1970")),
      room.startsWith("no"),
    );
    for (const items of remains.slice(0, -1)) {
      await page.evaluate(setLogItems, [PREFIX, items]);
      await migrate();
    }
  });
}

test("the old value makes way for a move, and goes after a month", async (t) => {
  const entries = only(lifetime(60, "2026-03-09"), /^word\//);
  const player = await openPlayer(t, site);
  await player.store("log", { version: 1, entries });
  const page = await player.visit("word/");
  await until(() => isCopied(page));
  assert.deepEqual(JSON.parse((await storage(page)).log).entries, entries);
  await fillStorage(page);
  await guess(page, "crane");
  const { [`word/${TODAY}`]: latest, ...earlier } = await copies(page);
  assert.deepEqual([latest.moves, earlier], [["crane"], entries]);

  await player.setTime("2026-04-10T12:00:00Z");
  await player.visit("stats/");
  await eventually(async () => (await storage(page)).log, undefined);
  assert.deepEqual(await copies(page), { ...entries, [`word/${TODAY}`]: latest });
});

for (const isFull of [false, true]) {
  test(`a tab of the release plays on through the migration${isFull ? " of a full storage" : ""}`, async (t) => {
    const past = {
      ...only(lifetime(68, "2026-03-09"), /^blocks\//),
      ...finishedGames("word", { "2026-03-08": 3, "2026-03-09": 4 }),
    };
    const player = await openPlayer(t, site);
    await player.store("log", { version: 1, entries: past });
    // A full storage could not note later that the help has been seen.
    await player.store("preferences", { "seen:reverse": true });
    const old = await player.context.newPage();
    await old.route("**/puzzles/**", async (route) =>
      route.fulfill({
        response: await route.fetch({ url: route.request().url().replace(site.url, released.url) }),
      }),
    );
    await guess(await player.visit("word/", old), "crane");
    assert.deepEqual(await copies(old), undefined, "the release writes only its own format");
    if (isFull) await fillStorage(old);

    const page = await player.visit("reverse/");
    await until(() => isCopied(page));
    await page.keyboard.type("23");
    assert.deepEqual(await rows(old), ["CRANE -----"]);
    await guess(old, "holly");
    await result(old);
    assert.deepEqual(await figures(old), ["3", "2", "3", "3"]);

    await player.visit("word/");
    assert.deepEqual(await rows(page), ["CRANE -----", "HOLLY GGGGG"]);
    await until(() => isCopied(page));
    const { [`word/${TODAY}`]: word, [`reverse/${TODAY}`]: reverse, ...rest } = await copies(page);
    assert.deepEqual([word.moves, reverse.moves, rest], [["crane", "holly"], [2, 3], past]);
    assert.deepEqual(await rows(old), ["CRANE -----", "HOLLY GGGGG"]);
  });
}

test("a game that storage refused is saved when another tab frees room", async (t) => {
  const player = await openPlayer(t, site);
  await player.store("log.2:reverse/2026-03-09", { id: "a".repeat(500), moves: [2] });
  const other = await player.context.newPage();
  await other.goto(site.url + "icon.svg");
  const page = await player.visit("word/");
  await fillStorage(page);
  await guess(page, "holly");
  await page.getByText("isn’t saving your games").waitFor();
  await other.evaluate((key) => localStorage.removeItem(key), PREFIX + "log.2:reverse/2026-03-09");
  await eventually(async () => (await copies(page))?.[`word/${TODAY}`]?.moves, ["holly"]);
});

test("while the code that makes room can't be had, play goes on, and the next move saves it all", async (t) => {
  const player = await openPlayer(t, site, { expected: [NO_NETWORK] });
  await player.storeLog(only(lifetime(60, "2026-03-09"), /^blocks\//));
  await player.page.route("**/upkeep.js*", (route) => route.abort());
  const page = await player.visit("word/");
  await fillStorage(page);
  await guess(page, "crane");
  await page.getByText("isn’t saving your games").waitFor();
  await page.unrouteAll({ behavior: "wait" });
  await guess(page, "holly");
  await eventually(async () => (await copies(page))[`word/${TODAY}`]?.moves, ["crane", "holly"]);
});

test("a damaged month keeps its outcomes after every write that adds a game to it", async (t) => {
  const { "word/2026-01-31": late, ...entries } = only(lifetime(5, "2026-01-31"), /^word\//);
  const name = "log.2:word/2026-01";
  const damaged = logItems(entries, TODAY)[name].slice(0, -9);
  const player = await openPlayer(t, site);
  await player.store(name, damaged);
  await player.store(name + "-31", late);
  await player.context.addInitScript(noteEveryWrite, PREFIX);
  const page = await player.visit("stats/");
  await until(async () => !(await storage(page))[name + "-31"]);
  const remains = await page.evaluate(() => globalThis.remains);
  for (const items of remains) assert.ok(items[name]?.startsWith(damaged.split("\n")[0]));
  assert.ok(Object.values(remains.at(-1)).includes(damaged));
  assert.deepEqual(outcomes(await copies(page)), outcomes({ ...entries, "word/2026-01-31": late }));
});

test("an import joins the months that are packed already", async (t) => {
  const entries = only(lifetime(70, "2026-03-09"), /^word\//);
  const player = await openPlayer(t, site);
  await player.storeLog(only(entries, /[13579]$/));
  const file = { format: "almanac-player", version: 1, entries: only(entries, /[02468]$/) };
  await importFile(player, JSON.stringify(file));
  assert.deepEqual(JSON.parse(await exportFile(player)).entries, entries);
});

for (const name of ["log.js", "storage.js"]) {
  test(`a site with the release's ${name} plays, counts and imports`, async (t) => {
    const own = readFileSync(join(released.dir, "static/assets/shell", name), "utf8");
    const files = { ...options.files, [`static/assets/shell/${name}`]: own };
    const player = await openPlayer(t, await makeSite({ ...options, start: "2026-03-08", files }));
    const past = only(lifetime(70, "2026-03-09"), /^word\//);
    await player.store("log", { version: 1, entries: only(past, /2026-0[23]/) });
    await importFile(player, JSON.stringify({ format: "almanac-player", version: 1, entries: past }));
    await guess(await player.visit("word/"), "holly");
    assert.equal((await figures(player.page))[2], "71");
    const { [`word/${TODAY}`]: latest, ...rest } = JSON.parse(await exportFile(player)).entries;
    assert.deepEqual([latest.moves, rest], [["holly"], past]);
  });
}

/** Seats a class's guest, and gives the code of any error. */
const seatGuest = async (page) =>
  (await importModule(page, "boards/classes/sitting.js")).evaluate(({ sitDown }) => {
    try {
      return void sitDown("a".repeat(32));
    } catch ({ code }) {
      return code;
    }
  });

test("a guest whom a full storage can't seat leaves the owner's games in place", async (t) => {
  const entries = only(lifetime(9, "2026-03-09"), /^word\//);
  const player = await openPlayer(t, site);
  await player.storeLog(entries);
  await player.store("spare", "x".repeat(40));
  const page = await player.visit("stats/");
  await fillStorage(page);
  await player.store("spare", "");
  for (let tries = 2; tries; tries--) assert.equal(await seatGuest(page), "no_room");
  assert.deepEqual(await copies(page), entries);
});

test("after a tab died in seating a guest, the next guest clears none of the owner's games", async (t) => {
  const player = await openPlayer(t, site);
  const names = ["2026-03-08", "2026-03-09"].map((date) => `log.2:word/${date}`);
  for (const name of ["set-aside:" + names[0], names[1]]) await player.store(name, { id: "a", moves: [] });
  const page = await player.visit("stats/");
  await Promise.all([page.waitForEvent("load"), seatGuest(page).catch(() => {})]);
  const kept = await storage(page);
  assert.ok(names.every((name) => kept["set-aside:" + name]));
});
