// What browsers have stored and exported since the first release must open whole too. In `tests/transfer/saved-2/`, the
// browser's owner has begun four games, and a pupil has then signed in to the class in `class.backup`.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { signOut, signedInAs } from "./classes/scene.js";
import { letters } from "./crossword/scene.js";
import { TODAY, almanac, makeSite, openPlayer, startServe, temporaryFolder } from "./harness.js";
import { result } from "./harness/games.js";
import { agree, exportFile, importFile, paste } from "./harness/habit.js";
import { holds } from "./sudoku/scene.js";

const path = (name) => fileURLToPath(new URL(`../transfer/saved-2/${name}`, import.meta.url));
const fixture = (name) => readFileSync(path(name), "utf8");
const exported = JSON.parse(fixture("export.json"));

const played = fileURLToPath(new URL("../cli/fixtures/site-2", import.meta.url));
const files = readdirSync(join(played, "content"), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => join(parentPath, name))
  .map((file) => [relative(played, file), readFileSync(file)]);
const site = await makeSite({ games: [], files: Object.fromEntries(files) });

async function assertWhole(player) {
  const { entries, saved } = JSON.parse(await exportFile(player));
  assert.deepEqual([entries, saved], [exported.entries, exported.saved]);

  const page = await player.visit("sudoku/");
  assert.deepEqual([await holds(page, 1, 2), await holds(page, 1, 4)], ["pencilled 5 6", "9"]);
  assert.equal(await letters(await player.visit("mini/")), "#AB.. ..... ..... ....# ...##");
  await (await player.visit("fours/")).locator("#stage .band", { hasText: "Colours" }).waitFor();
  await result(await player.visit("science/"));
  await (await player.visit("science/practice/")).getByText("1 of 5").waitFor();
}

test("a stored pupil is still signed in, and the games that were put aside come back whole", async (t) => {
  const data = temporaryFolder();
  await almanac("restore", path("class.backup"), "--data", data, "--site", site.dir, "--today", TODAY);
  const player = await openPlayer(t, await startServe(t, site, { data }));
  const items = JSON.parse(fixture("storage.json"));
  for (const [name, text] of Object.entries(items)) await player.store(name, text);
  const page = await player.visit("science/");
  await page.getByRole("link", { name: /Handed in/ }).click();
  await signedInAs(page, "Ana");
  await signOut(page);
  await assertWhole(player);
});

test("an export file with drafts, and cards with media, opens whole", async (t) => {
  const player = await openPlayer(t, site);
  await importFile(player, fixture("export.json"));
  await assertWhole(player);
});

test("a link with the moves of the later kinds opens whole", async (t) => {
  const player = await openPlayer(t, site);
  await paste(await player.visit("transfer/"), fixture("link.txt"));
  await agree(player.page);
  assert.deepEqual((await player.stored("log")).entries, exported.entries);
});
