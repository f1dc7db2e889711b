// The log under two tabs, amendments and bad storage; and sharing where the browser gives little help.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, eventually, makeSite, openPlayer } from "./harness.js";
import { figures, finishedGames, guess, result, rows } from "./harness/games.js";
import { fillStorage } from "./harness/inside.js";

const site = await makeSite({
  games: ["word", "reverse"],
  files: { "content/word/pins.toml": `${TODAY} = "holly"` },
});
const KEY = `word/${TODAY}`;
const keptAside = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(".damaged."))
      .map((key) => localStorage[key]),
  );

test("a second tab follows the first, and nothing is lost", async (t) => {
  const { context, visit, stored } = await openPlayer(t, site);
  const [one, two, other] = [
    await visit("word/"),
    await visit("word/", await context.newPage()),
    await visit("reverse/", await context.newPage()),
  ];
  await Promise.all([guess(one, "crane"), other.keyboard.type("23")]);
  await two.getByRole("img", { name: /^Guess 1: C absent/ }).waitFor();
  await guess(two, "holly");
  await result(one);
  assert.deepEqual(await rows(one), ["CRANE -----", "HOLLY GGGGG"]);
  await eventually(async () => (await stored("log")).entries[`reverse/${TODAY}`]?.moves, [2, 3]);
});

test("a tab that missed the news catches up before it moves", async (t) => {
  const { visit, store, stored } = await openPlayer(t, site);
  const page = await visit("reverse/");
  await store("log", {
    version: 1,
    entries: { [`reverse/${TODAY}`]: { id: site.day("reverse").id, moves: [4], time: 1 } },
  });
  await page.keyboard.type("23");
  assert.deepEqual((await stored("log")).entries[`reverse/${TODAY}`].moves, [4, 3]);
});

test("after an amendment an unfinished game restarts, and a finished one keeps its outcome", async (t) => {
  const { page, visit, store, stored } = await openPlayer(t, site);
  const old = { id: "00000000", moves: ["crane", "house"], time: Date.parse("2026-03-11") };
  await store("log", {
    version: 1,
    entries: { [KEY]: old, "word/2026-03-09": { ...old, outcome: { score: 2, won: true }, onTime: true } },
  });
  await visit("word/");
  await page.getByText("your game has started again").waitFor();
  await guess(page, "light");
  assert.deepEqual((await stored("log")).entries[KEY].moves, ["light"]);
  await visit("word/2026-03-09/");
  await page.getByText("Your result stands").waitFor();
  assert.deepEqual(await result(page), ["Finished", "2 guesses"]);
});

test("with storage blocked the game plays, and says that it isn't saved", async (t) => {
  const { context, page, visit } = await openPlayer(t, site);
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await visit("word/");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await guess(page, "crane", "holly");
  assert.deepEqual(await figures(page), ["1", "2", "1", "1"]);
  await page.getByText("isn’t saving your games").waitFor();
});

test("with storage full, old moves make way and every result stays", async (t) => {
  const { page, visit, storeLog, stored } = await openPlayer(t, site);
  const entries = finishedGames("word", { "2026-03-08": 3, "2026-03-09": 4 });
  for (const entry of Object.values(entries)) entry.moves = Array(100).fill("crane");
  await storeLog(entries);
  await visit("word/");
  await fillStorage(page);
  await guess(page, "holly");
  assert.deepEqual(await figures(page), ["3", "1", "3", "3"]);
  await eventually(
    async () => Object.values((await stored("log")).entries).map(({ moves }) => moves.length),
    [0, 100, 1],
  );
});

const halfDamaged = JSON.stringify({
  version: 1,
  entries: { ...finishedGames("word", { "2026-03-09": 3 }), [KEY]: 7 },
});
for (const [damaged, played] of [
  ['{"version":1,"entr', "1"],
  ["[1]", "1"],
  [halfDamaged, "2"],
]) {
  test(`a damaged log is kept aside and the game plays: ${damaged.slice(0, 30)}`, async (t) => {
    const { page, visit, store } = await openPlayer(t, site);
    await store("log", damaged);
    await visit("word/");
    await guess(page, "holly");
    assert.equal((await figures(page))[0], played);
    await eventually(() => keptAside(page), [damaged]);
  });
}

test("a log of a later version is left as it is", async (t) => {
  const { page, visit, store, stored } = await openPlayer(t, site);
  await store("log", { version: 2, games: [] });
  await visit("word/");
  await guess(page, "crane");
  assert.deepEqual(await stored("log"), { version: 2, games: [] });
});

test("Share opens the share sheet, and Copy is still there", async (t) => {
  const { context, page, visit } = await openPlayer(t, site);
  await context.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await guess(await visit("word/"), "holly");
  await page.getByRole("button", { name: "Share", exact: true }).click();
  assert.match(await page.evaluate(() => window.shared), /^Word 10 · 1\/6\n/);
  await page.getByRole("button", { name: "Copy result" }).waitFor();
});

test("with no share sheet and no clipboard, the text is there to select", async (t) => {
  const { context, page, visit } = await openPlayer(t, site);
  await context.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  });
  await guess(await visit("word/"), "holly");
  await page.getByRole("button", { name: "Copy result" }).click();
  const selected = await page
    .getByRole("textbox", { name: "Your result" })
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  assert.equal(selected, `Word 10 · 1/6\n🟩🟩🟩🟩🟩\n${site.url}word/${TODAY}/`);
});
