// What the first release stored and exported must open whole, in every release.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { history, outcomes } from "../transfer/histories.js";
import { files } from "../transfer/release-1/site.js";
import { receipt } from "./boards/scene.js";
import { TODAY, makeSite, openPlayer, startServe, until } from "./harness.js";
import { figures, result, rows } from "./harness/games.js";
import { agree, exportFile, importFile, paste } from "./harness/habit.js";

const fixture = (name) => readFileSync(new URL(`../transfer/release-1/${name}`, import.meta.url), "utf8");
const stored = JSON.parse(fixture("storage.json"));
const site = await makeSite({ games: [], files });

/** Looks at everything as its player would, and gives the games that the function then has. */
async function assertWhole(player, server) {
  const page = await player.visit("word/");
  await result(page);
  assert.deepEqual(await rows(page), ["MUSIC -----", "HOLLY GGGGG"]);
  assert.deepEqual(await figures(page), ["3", "1", "2", "2"]);
  const look = await page.locator("html").evaluate(({ dataset }) => [dataset.theme, dataset.contrast]);
  assert.deepEqual(look, ["dark", "high"]);
  await player.visit("gender/practice/");
  await page.getByText("11 March 2026").waitFor();

  const { entries, preferences, saved, player: who } = JSON.parse(await exportFile(player));
  assert.deepEqual(entries, stored.log.entries);
  assert.deepEqual(preferences, stored.preferences);
  assert.deepEqual(saved, { "practice:gender": stored["practice:gender"] });
  assert.deepEqual({ version: 1, ...who }, stored.player);

  await until(() => receipt(player));
  const account = await fetch(server.url + "api/v1/me", { headers: { "X-Player-Key": stored.player.key } });
  return (await account.json()).results.map(({ game, date, hard }) => [game, date, hard]);
}

test("a browser's storage opens whole, and only the result that was waiting is sent", async (t) => {
  const server = await startServe(t, site);
  const player = await openPlayer(t, server);
  for (const [name, value] of Object.entries(stored)) await player.store(name, value);
  assert.deepEqual(await assertWhole(player, server), [["word", TODAY, true]]);
});

test("an export file opens whole", async (t) => {
  const server = await startServe(t, site);
  const player = await openPlayer(t, server);
  await importFile(player, fixture("export.json"));
  assert.deepEqual((await assertWhole(player, server)).at(-1), ["word", TODAY, true]);
});

test("a link opens whole, and an abridged one with every outcome", async (t) => {
  for (const [name, entries, view] of [
    ["link.txt", stored.log.entries, (entries) => entries],
    ["abridged-link.txt", history(["word"], 100, TODAY), outcomes],
  ]) {
    const player = await openPlayer(t, site);
    await paste(await player.visit("transfer/"), fixture(name));
    await agree(player.page);
    assert.deepEqual(view((await player.stored("log")).entries), view(entries));
    assert.deepEqual(await player.stored("player"), stored.player);
  }
});
