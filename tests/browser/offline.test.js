// Playing with no network, and installing.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TODAY, assertAccessible, makeSite, openPlayer, serveFolder, takeDown, until } from "./harness.js";
import { answer, guess, press, result, rows } from "./harness/games.js";
import {
  NO_NETWORK,
  cacheNames,
  controlled,
  exportFile,
  openWithWorker,
  savedText,
} from "./harness/habit.js";
import { importModule } from "./harness/inside.js";

const [YESTERDAY, TOMORROW] = ["2026-03-09", "2026-03-11"];
const TITLE = 'The "Daily" \\ <Jogos> & Ça';
const site = await makeSite({
  settings: { title: TITLE },
  tables: '[look]\nbackground = "#ffffff"',
  files: {
    "templates/slots/head.html": '<link rel="stylesheet" href="{{ root }}css/paper.css">',
    "static/css/paper.css": "h1 { word-spacing: 7px; }",
    "static/members/index.html": "<!doctype html><title>Members</title>",
  },
});
const games = site.games().map(({ game }) => game);

test("a game opened once plays from yesterday to the last released day", async (t) => {
  const player = await openWithWorker(t, site);
  const page = await player.visit("word/");
  await controlled(page);
  takeDown(t, site.server);

  for (const [path, date] of [
    ["word/?from=newsletter", TODAY],
    [`word/${YESTERDAY}/index.html`, YESTERDAY],
    ["word", TOMORROW],
  ]) {
    if (date === TOMORROW) await player.setTime(`${TOMORROW}T08:00:00Z`);
    await player.visit(path);
    await guess(page, "crane", site.day("word", date).puzzle.answer);
    assert.match((await result(page))[1], /2 guesses/);
  }
  assert.equal(await page.locator("h1").evaluate((h1) => getComputedStyle(h1).wordSpacing), "7px");
  await press(page, "Settings");
  await page.getByRole("switch", { name: /High contrast/ }).waitFor();
  for (const path of ["", "stats/", "word/archive/", "about/"]) {
    await player.visit(path);
    assert.doesNotMatch(await page.title(), /offline/, path);
  }
  assert.equal(Object.keys(JSON.parse(await exportFile(player)).entries).length, 3);
});

test("an installed app has every game, in its own language, with all that it loads on demand", async (t) => {
  const player = await openWithWorker(t, site);
  await player.context.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
  });
  const page = await player.visit("");
  await controlled(page);
  takeDown(t, site.server);
  const failed = [];
  page.on(
    "requestfailed",
    (request) => request.failure().errorText.includes("ABORTED") || failed.push(request.url()),
  );

  for (const game of games) {
    await player.visit(`${game}/`);
    assert.match(await page.locator("#number").textContent(), /10/, game);
  }
  await player.visit("gender/");
  const wrong = ({ answers }) => (answers.includes("o") ? "a" : "o");
  await answer(page, ...site.day("gender").puzzle.questions.map(wrong));
  await result(page);
  await player.visit("gender/practice/");
  await page.getByRole("button", { name: "o", exact: true }).waitFor();
  await player.visit("reverse/free/");
  assert.deepEqual(failed, []);

  const [hash] = readdirSync(join(site.out, "assets"));
  const code = readdirSync(join(site.out, "assets", hash), { recursive: true }).filter((name) =>
    /\.(js|css)$/.test(name),
  );
  const lacking = await page.evaluate(
    async (urls) =>
      (await Promise.all(urls.map(async (url) => ((await caches.match(url)) ? [] : url)))).flat(),
    code.map((name) => `${site.url}assets/${hash}/${name}`),
  );
  assert.deepEqual(lacking, []);
});

const returnToTab = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));

const WITHHELD = /Tomorrow’s puzzle isn’t out yet.* after 10:00/;

test("a visit at 08:00 UTC saves every day that the host gives out", async (t) => {
  const player = await openWithWorker(t, site, { time: `${TODAY}T08:00:00Z` });
  const page = await player.visit("word/");
  await controlled(page);
  await guess(page, site.day("word").puzzle.answer);
  await result(page);
  await returnToTab(page);
  const { last } = site.games()[games.indexOf("word")];
  await until(() => savedText(page, `${site.url}word/${last}/puzzle.json`));
  assert.equal(await page.getByText(WITHHELD).count(), 0);

  takeDown(t, site.server);
  for (const date of [TOMORROW, last]) {
    await player.setTime(`${date}T07:00:00Z`);
    await guess(await player.visit("word/"), site.day("word", date).puzzle.answer);
    assert.match((await result(page))[1], /1 guess/);
  }
});

test("where the host withholds tomorrow, the result says when to come back for it", async (t) => {
  const server = await serveFolder(site.out);
  server.withholds = (path) => /\d{4}-\d\d-\d\d/.exec(path)?.[0] > TODAY;
  const player = await openWithWorker(t, server, { time: `${TODAY}T08:00:00Z`, expected: [/404/] });
  const page = await player.visit("word/");
  await controlled(page);
  await guess(page, site.day("word").puzzle.answer);
  await page.getByText(WITHHELD).waitFor();
  await assertAccessible(page);
  assert.deepEqual(
    server.log.filter(({ status }) => status === 404).map(({ path }) => path),
    [`/puzzles/word/${TOMORROW}/puzzle.json`],
  );

  server.withholds = () => false;
  await player.setTime(`${TODAY}T10:00:00Z`);
  await returnToTab(page);
  await until(() => savedText(page, `${server.url}word/${TOMORROW}/puzzle.json`));
});

test("nothing is saved of other games or other pages, and what is missing says so", async (t) => {
  const player = await openWithWorker(t, site);
  site.server.log.length = 0;
  const page = await player.visit("reverse/");
  await controlled(page);
  assert.deepEqual(
    site.server.log.filter(({ path }) => /\/word[/.]/.test(path)),
    [],
  );
  assert.equal((await page.goto(site.url + "members/")).fromServiceWorker(), false);

  takeDown(t, site.server);
  await player.visit("groups/");
  await page.getByRole("heading", { name: "You’re offline" }).waitFor();
  await player.visit("word/2026-03-02/");
  await page.getByRole("heading", { name: "You’re offline" }).waitFor();
  await assertAccessible(page);
  assert.equal(await page.getByRole("link", { name: /Today/ }).evaluate((link) => link.href), site.url);
  site.server.down = false;
  await page.getByRole("link", { name: "Try again" }).click();
  await page.locator("#number", { hasText: "No. 2" }).waitFor();
});

for (const prefix of ["/", "/a b/jogos-é/"]) {
  test(`the same files work offline at ${prefix}`, async (t) => {
    const server = await serveFolder(site.out, prefix);
    const player = await openWithWorker(t, server);
    const page = await player.visit("word/");
    await guess(page, "crane");
    await controlled(page);
    takeDown(t, server);
    await player.visit("word/");
    assert.match((await rows(page))[0], /^CRANE/);
    for (const name of await cacheNames(page))
      assert.ok(name.startsWith(`almanac:${encodeURI(prefix)}:`), name);
  });
}

test("with no worker, a game finished as the network fails raises no error", async (t) => {
  const player = await openPlayer(t, site, { expected: [NO_NETWORK] });
  const page = await player.visit("word/");
  await guess(page, "crane");
  await page.route("**/offline/persist.js", (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), guess(page, site.day("word").puzzle.answer)]);
  assert.match((await result(page))[1], /2 guesses/);
});

test("Chromium reads the manifest, and its icons are what it says", async (t) => {
  const player = await openPlayer(t, site);
  const page = await player.visit(`word/${TODAY}/`);
  const { url, errors, data } = await (await player.context.newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  assert.deepEqual(errors, []);
  assert.deepEqual(
    [manifest.name, manifest.display, manifest.background_color],
    [TITLE, "standalone", "#ffffff"],
  );
  assert.deepEqual(
    [manifest.start_url, manifest.scope].map((path) => new URL(path, url).href),
    [site.url, site.url],
  );
  assert.deepEqual(
    manifest.shortcuts.map((shortcut) => shortcut.url),
    games.map((game) => game + "/"),
  );

  const apple = await page.locator("[rel=apple-touch-icon]").evaluate((link) => link.href);
  const icons = await page.evaluate(
    (urls) =>
      Promise.all(
        urls.map(async (url) => {
          const picture = await createImageBitmap(await (await fetch(url)).blob());
          const canvas = new OffscreenCanvas(1, 1).getContext("2d");
          canvas.drawImage(picture, 0, 0);
          return [`${picture.width}x${picture.height}`, canvas.getImageData(0, 0, 1, 1).data[3] === 255];
        }),
      ),
    [...manifest.icons.map(({ src }) => new URL(src, url).href), apple],
  );
  const promised = manifest.icons.map(({ sizes, purpose }) => [sizes, purpose === "maskable"]);
  assert.deepEqual(icons, [...promised, ["180x180", true]]);
  assert.deepEqual(promised, [
    ["192x192", false],
    ["512x512", false],
    ["512x512", true],
  ]);
});

test("the settings offer the browser's own prompt, once, or on an iPhone the steps", async (t) => {
  const page = await (await openPlayer(t, site)).visit("");
  await page.getByRole("link", { name: "I already play" }).waitFor();
  await importModule(page, "offline/plugin.js");
  await page.evaluate(() => {
    const prompt = () => (window.prompted = (window.prompted ?? 0) + 1);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await press(page, "Settings");
  await press(page, "Install as an app");
  assert.equal(await page.evaluate(() => window.prompted), 1);

  await page.evaluate(() =>
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
  );
  await press(page, "Settings");
  await page.getByRole("button", { name: "Install as an app" }).waitFor();
  await assertAccessible(page);
  await press(page, "Install as an app");
  await page.getByText("Add to Home Screen").waitFor();
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => window.prompted), 1);
});

test("persistent storage is asked for when a game is finished, and again after a week", async (t) => {
  const player = await openPlayer(t, site, { time: "2026-03-02T12:00:00Z" });
  const asked = [];
  await player.context.exposeFunction("noteAsking", (time) =>
    asked.push(new Date(time).toISOString().slice(0, 10)),
  );
  await player.context.addInitScript(() => {
    navigator.storage.persist = () => window.noteAsking(Date.now()).then(() => false);
  });
  for (const date of ["2026-03-02", "2026-03-03", TODAY]) {
    await player.setTime(`${date}T12:00:00Z`);
    await guess(await player.visit("word/"), site.day("word", date).puzzle.answer);
    await result(player.page);
    await player.page.waitForLoadState("networkidle");
  }
  await until(() => asked.includes(TODAY));
  assert.deepEqual(asked, ["2026-03-02", TODAY]);
});
