// Moving between browsers on a site with no function.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { GAMES, history, outcomes } from "../transfer/histories.js";
import { TODAY, assertAccessible, makeSite, openPlayer } from "./harness.js";
import { figures, guess, press, result, rows } from "./harness/games.js";
import { agree, chooseFile, copyLink, exportFile, importFile, paste, storage } from "./harness/habit.js";

const site = await makeSite({ games: ["word", "reverse", "gender"], start: "2026-03-01" });
const solve = async (player, date = TODAY) => {
  await guess(await player.visit(`word/${date}/`), "crane", site.day("word", date).puzzle.answer);
  await result(player.page);
};

const playerWith = (t, log, options) => openPlayer(t, site, { log, ...options });

/** Reads the QR code from a picture of the screen. */
async function scan(page) {
  // Given its binary, the decoder downloads nothing.
  const wasmBinary = readFileSync(
    createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm"),
  );
  prepareZXingModule({ overrides: { wasmBinary } });
  const picture = await page.getByRole("img", { name: "QR code" }).screenshot();
  return (await readBarcodes(picture, { formats: ["QRCode"] }))[0]?.text;
}

test("a file merges with what is here, and twice is the same as once", async (t) => {
  const old = await playerWith(t, history(["word"], 2, "2026-03-09"));
  await solve(old);
  await old.store("preferences", { version: 1, theme: "dark", words: true });
  const file = await exportFile(old);

  const phone = await playerWith(t, history(["word"], 1, "2026-03-07"), { time: `${TODAY}T13:00:00Z` });
  await guess(await phone.visit("word/"), site.day("word").puzzle.answer);
  await phone.store("preferences", { version: 1, theme: "light" });
  assert.deepEqual(await importFile(phone, file), ["2 games were added.", "Word 4 4"]);
  await assertAccessible(phone.page);
  assert.deepEqual(await phone.stored("preferences"), { version: 1, theme: "light", words: true });

  const once = await storage(phone.page);
  assert.deepEqual(await importFile(phone, file), ["Your games are up to date.", "Word 4 4"]);
  assert.deepEqual(await storage(phone.page), once);
  await phone.visit("word/");
  assert.equal((await rows(phone.page)).length, 2, "the first result stands");
  assert.deepEqual((await figures(phone.page)).slice(2), ["4", "4"]);
});

test("a dense QR code scans from a small dark screen, and its link brings every streak", async (t) => {
  const entries = history(GAMES, 330, TODAY);
  const old = await playerWith(t, entries, {
    viewport: { width: 320, height: 640 },
    deviceScaleFactor: 2,
    colorScheme: "dark",
  });
  const link = await copyLink(old);
  assert.ok(link.length > 1500, `${link.length} characters`);
  await old.page.locator(".toast").waitFor({ state: "detached" });
  assert.equal(await scan(old.page), link);
  await assertAccessible(old.page);

  const phone = await openPlayer(t, site);
  await phone.page.goto(link);
  await phone.page.getByText("2,310 finished games are new here").waitFor();
  assert.equal(phone.page.url(), site.url + "transfer/");
  assert.equal(await phone.stored("log"), null, "nothing is stored before the player agrees");
  await assertAccessible(phone.page);
  assert.ok((await agree(phone.page)).includes("Word 330 330"));
  assert.deepEqual(outcomes((await phone.stored("log")).entries), outcomes(entries));

  await phone.visit("word/2026-03-02/");
  await result(phone.page);
  assert.equal(
    await phone.page.locator("#notices").textContent(),
    "",
    "a game without its id is not called corrected",
  );

  // The abridged games take nothing from the whole ones, and a file fills them in.
  await old.page.keyboard.press("Escape");
  await paste(old.page, link);
  await agree(old.page);
  assert.deepEqual((await old.stored("log")).entries, entries);
  await importFile(phone, await exportFile(old));
  assert.deepEqual((await phone.stored("log")).entries, entries);
});

test("three years of seven games fall back to the file, which fits even where room is short", async (t) => {
  const entries = history(GAMES, 1096, TODAY);
  const old = await playerWith(t, entries);
  await press(await old.visit("transfer/"), "Link and QR code");
  await old.page
    .getByRole("dialog", { name: "Too much for a link" })
    .getByRole("button", { name: "Save a file" })
    .waitFor();
  await assertAccessible(old.page);
  const file = await exportFile(old);

  const phone = await openPlayer(t, site);
  assert.ok((await importFile(phone, file)).includes("Word 1,096 1,096"));
  assert.deepEqual((await phone.stored("log")).entries, entries);

  const crowded = await openPlayer(t, site);
  await crowded.store("other", "x".repeat(5e6));
  await importFile(crowded, file);
  const kept = (await crowded.stored("log")).entries;
  assert.deepEqual(outcomes(kept), outcomes(entries));
  assert.deepEqual([kept[`word/${TODAY}`], kept["word/2024-01-01"].moves], [entries[`word/${TODAY}`], []]);

  await crowded.storeLog({});
  await crowded.store("other", "x".repeat(5.2e6));
  await chooseFile(await crowded.visit("transfer/"), file);
  await press(crowded.page, "Add");
  await crowded.page.getByRole("alert").getByText("full or blocked").waitFor();
  assert.equal(await crowded.stored("log"), null);
});

test("a newcomer is offered “I already play”, and a player the way to move", async (t) => {
  const player = await openPlayer(t, site, { help: true });
  const page = await player.visit("word/");
  await page.getByRole("dialog").getByRole("link", { name: "I already play" }).click();
  await page.getByLabel("Your link", { exact: true }).waitFor();
  assert.equal(await page.getByRole("button", { name: "Save a file" }).count(), 0);
  await assertAccessible(page);

  await solve(player);
  await player.visit("stats/");
  await page.getByRole("link", { name: "Move or back up your streak" }).waitFor();
  await press(await player.visit(""), "Settings");
  await page.getByRole("link", { name: "Move or back up your streak" }).waitFor();
  assert.equal(await page.locator("a", { hasText: "I already play" }).count(), 0);
  await page.getByRole("link", { name: "Move or back up your streak" }).click();
  await page.getByText("1 finished game is saved here.").waitFor();
  assert.equal(await page.getByRole("button", { name: "Recovery code" }).count(), 0);
  await assertAccessible(page);
});

test("what can't be restored says why, what is doubtful is said as text, and neither changes anything", async (t) => {
  const player = await playerWith(t, history(["word"], 2, TODAY));
  const [link, file] = [await copyLink(player), await exportFile(player)];
  const { page } = player;
  const before = await storage(page);
  for (const [bring, message] of [
    [() => chooseFile(page, "day,score\n"), "isn’t a file of saved games"],
    [() => chooseFile(page, file.slice(0, 200)), "file is damaged or cut short"],
    [() => paste(page, link.slice(0, -30)), "link is damaged or cut short"],
    [() => paste(page, "0011-2233-4455-6677-8899-AABB-CCDD-EEFF"), "isn’t a link to saved games"],
  ]) {
    await bring();
    await page.getByRole("alert").getByText(message).waitFor();
  }
  await assertAccessible(page);

  const foreign = {
    ...JSON.parse(file),
    site: "<b>elsewhere</b>",
    entries: history(["word"], 9, "2026-03-13"),
  };
  await chooseFile(page, JSON.stringify(foreign));
  await page.getByText("another address: <b>elsewhere</b>").waitFor();
  await page.getByText("2 games are left out").waitFor();
  await press(page, "Cancel");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await storage(page), before);
});

test("in Portuguese at 320 pixels and 200% text, nothing scrolls sideways", async (t) => {
  const portuguese = await makeSite({ games: ["word", "reverse"], settings: { language: "pt-PT" } });
  const player = await openPlayer(t, portuguese, { viewport: { width: 320, height: 640 } });
  await player.store("log", { version: 1, entries: history(["word"], 3, TODAY) });
  const page = await player.visit("transfer/");
  await page.locator("html").evaluate(({ style }) => (style.fontSize = "200%"));
  const overflowing = () =>
    page
      .locator("html, dialog, .card")
      .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length);
  await press(page, "Ligação e código QR");
  await press(page, "Copiar ligação");
  await page.locator(".toast").waitFor();
  assert.equal(await overflowing(), 0);
  await page.keyboard.press("Escape");
  await page.getByRole("textbox").fill(await player.clipboard());
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "Juntar estes jogos?" }).waitFor();
  assert.equal(await overflowing(), 0);
});
