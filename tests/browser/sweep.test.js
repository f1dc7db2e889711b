// Every page of the site that ships, with its API. Pages are found in the build, so a new one can't be missed.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { TODAY, assertAccessible, assertFits, makeSite, openPlayer, startServe } from "./harness.js";
import { regularsLog } from "./harness/games.js";

const site = await makeSite({ settings: { api_url: "http://127.0.0.1:1" } });
const games = site.games();

// The page of a date or a year is made from the same template as the one above it.
const paths = readdirSync(site.out, { recursive: true })
  .filter((name) => name.endsWith(".html") && !/\/\d{4}/.test(name))
  .map((name) => name.replace("index.html", ""))
  .concat("word/2026-03-11/", "word/2026-04-01/");

/** While one player waits for a page's network to fall quiet, the others are at work. */
const PLAYERS = 3;

test(
  "every page passes axe in both themes, and fits 320 pixels with 200% text",
  { concurrency: PLAYERS },
  async (t) => {
    assert.ok(paths.length > 2 * games.length + 5);
    const server = await startServe(t, site);
    const free = [];
    while (free.length < PLAYERS) {
      const player = await openPlayer(t, server, { expected: [/404.*(2026-04-01|404\.html)/] });
      await player.store("log", regularsLog(games, TODAY, 9));
      free.push(player);
    }
    async function sweep(path) {
      const player = free.pop();
      try {
        const page = await player.visit(path);
        await page.waitForLoadState("networkidle");
        await assertAccessible(page);
        await assertFits(page);
      } finally {
        free.push(player);
      }
    }
    await Promise.all(paths.map((path) => t.test("/" + path, () => sweep(path))));
  },
);
