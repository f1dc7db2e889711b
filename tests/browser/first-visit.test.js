// What a first visit to each game asks for, and what it shows meanwhile.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TODAY, makeSite, openPlayer, takeDown, until } from "./harness.js";
import { guess, press, result } from "./harness/games.js";
import { NO_NETWORK, controlled, openWithWorker, savedText } from "./harness/habit.js";

// With an API the page has every plugin, and with many days and pages built the worker has most to save.
const site = await makeSite({
  start: "2026-03-07",
  settings: { api_url: "http://127.0.0.1:1", ahead: 10 },
  tables: '[look]\nbackground = "#ffffff"',
  files: Object.fromEntries([..."12345678"].map((n) => [`content/pages/tips-${n}.md`, `# Tips ${n}\n`])),
});
const games = site.games();

/** Where each part of a board is, by its first class. */
const boxesIn = (page, id, names) =>
  page.evaluate(
    ([id, names]) => {
      const root = document.getElementById(id);
      names ??= [...root.querySelectorAll(":scope > *, :scope > * > *")].flatMap(
        (part) => part.classList[0] ?? [],
      );
      const boxOf = (name) =>
        root
          .querySelector("." + name)
          .getBoundingClientRect()
          .toJSON();
      return Object.fromEntries(names.map((name) => [name, boxOf(name)]));
    },
    [id, names],
  );

for (const path of [...games.map(({ game }) => `${game}/`), `word/${TODAY}/`]) {
  test(`${path} draws its empty board and asks for all that play needs before its module comes`, async (t) => {
    const { page } = await openPlayer(t, site, { expected: [NO_NETWORK] });
    const html = readFileSync(join(site.out, path, "index.html"), "utf8");
    const urlOf = (link) => new URL(link, site.url + path).href;
    const script = urlOf(/type="module" src="(.*?)"/.exec(html)[1]);
    const named = [...html.matchAll(/(?:src|href)="(.*?)"/g)].map(([, link]) => urlOf(link));
    const puzzle = `${site.url}${path.split("/")[0]}/${TODAY}/puzzle.json`;
    assert.doesNotMatch(html, /modulepreload" href="[^"]*\/(shell|strings)\//, "its module carries these");
    const [held, fetched] = [[], []];
    await page.route("**", async (route) => {
      const url = route.request().url();
      fetched.push(url);
      if (url === script) return held.push(route);
      // The module must not wait to be asked for until the script that blocks the parser has come.
      if (url.endsWith("/theme.js")) await until(() => held.length);
      return [...named, site.url + path, puzzle].includes(url) ? route.continue() : route.abort();
    });

    await page.goto(site.url + path, { waitUntil: "commit" });
    await page.locator("#blank").waitFor();
    await until(() => held.length && fetched.includes(puzzle));
    await page.waitForFunction(() =>
      [...document.querySelectorAll("[rel=stylesheet]")].every((link) => link.sheet),
    );
    const blank = await boxesIn(page, "blank");

    await held[0].continue();
    await page.locator("#blank").waitFor({ state: "detached" });
    const board = await boxesIn(page, "stage", Object.keys(blank));
    for (const [name, box] of Object.entries(blank)) {
      for (const side of ["top", "left", "width"])
        assert.ok(
          Math.abs(box[side] - board[name][side]) < 2,
          `${name}: ${side} ${box[side]}, then ${board[name][side]}`,
        );
    }
    if (path.startsWith("word/")) await guess(page, "crane");
    const twice = fetched.filter((url, index) => /\.(json|txt)$/.test(url) && fetched.indexOf(url) < index);
    assert.deepEqual(twice, [], "what was preloaded is used");
  });
}

for (const { game } of games) {
  test(`a first visit to ${game} makes at most 40 requests, and the game then opens offline`, async (t) => {
    const player = await openWithWorker(t, site, { origins: ["http://127.0.0.1:1"] });
    site.server.log.length = 0;
    const page = await player.visit(`${game}/`);
    await controlled(page);
    await page.waitForLoadState("networkidle");
    const paths = site.server.log.map(({ path }) => path);
    t.diagnostic(`${game}: ${paths.length} requests`);
    assert.ok(paths.length <= 40, paths.join("\n"));

    takeDown(t, site.server);
    await player.visit(`${game}/`);
    assert.match(await page.locator("#number").textContent(), /4/);
    if (game !== "word") return;
    await guess(page, "crane", site.day("word").puzzle.answer);
    assert.match((await result(page))[1], /2 guesses/);
    await press(page, "Settings");
    await page.getByRole("switch", { name: /Hard mode/ }).waitFor();
  });
}

test("a second visit saves the Markdown pages that the first left", async (t) => {
  const player = await openWithWorker(t, site, { origins: ["http://127.0.0.1:1"] });
  await controlled(await player.visit("word/"));
  const page = await player.visit("word/");
  await until(() => savedText(page, site.url + "tips-8/"));
});
