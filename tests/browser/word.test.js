import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TODAY, makeSite, openPlayer, until } from "./harness.js";
import { copyResult, figures, guess, result, rows } from "./harness/games.js";

const pins = { [TODAY]: "mania", "2026-03-09": "dread", "2026-03-08": "cynic" };
const site = await makeSite({
  games: ["word", "reverse"],
  files: {
    "content/word/pins.toml": Object.entries(pins)
      .map(([date, word]) => `${date} = "${word}"`)
      .join("\n"),
    "content/word/guesses/2026-03-02.txt": "india\ncecum\n",
    "content/names/game.toml": 'kind = "word"\ntitle = "Names"\nany_guess = true\n',
    "content/names/answers/2026-03-01.txt": "clara\n",
  },
});

async function refused(page, word, message) {
  await page.keyboard.type(word + "\n");
  await page.getByRole("status").getByText(message).waitFor();
  for (let left = word.length; left; left -= 1) await page.keyboard.press("Backspace");
}

test("Word is won on a real keyboard, with motion, and shared as squares", async (t) => {
  const player = await openPlayer(t, site, { reducedMotion: "no-preference" });
  const page = await player.visit("word/");
  await page.keyboard.type("India\nmaniz");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("a\n");
  assert.deepEqual(await result(page), ["Splendid!", "MANIA, in 2 guesses."]);
  assert.deepEqual(await rows(page), ["INDIA -Y-GG", "MANIA GGGGG"]);
  assert.deepEqual(await figures(page), ["1", "2", "1", "1"]);
  assert.equal(await copyResult(player), `Word 10 · 2/6\n⬜🟨⬜🟩🟩\n🟩🟩🟩🟩🟩\n${site.url}word/${TODAY}/`);
});

test("Word is lost on the on-screen keyboard, which shows what is known", async (t) => {
  const player = await openPlayer(t, site, { hasTouch: true, isMobile: true });
  const page = await player.visit("word/2026-03-09/");
  for (const name of [..."ADDED", "Enter"]) await page.getByRole("button", { name, exact: true }).tap();
  for (const name of ["D right", "A elsewhere"]) await page.getByRole("button", { name }).waitFor();
  assert.deepEqual(await rows(page), ["ADDED YY-YG"]);
  await guess(page, "crane", "house", "light", "money", "plant");
  assert.deepEqual(await result(page), ["Not this time", "The word was DREAD."]);
  assert.deepEqual((await player.stored("log")).entries["word/2026-03-09"].outcome, { score: 7, won: false });
  assert.deepEqual(await figures(page), ["1", "–", "1", "1"]);
  assert.match(await copyResult(player), /^Word 9 · X\/6\n/);
});

test("a short, unknown or repeated guess is refused and costs no turn", async (t) => {
  const page = await (await openPlayer(t, site)).visit("word/");
  await guess(page, "crane");
  await refused(page, "cra", "Not enough letters");
  await refused(page, "qqqqq", "Not in the word list");
  await refused(page, "crane", "You have tried that word already");
  assert.deepEqual(await rows(page), ["CRANE --YY-"]);
});

test("hard mode refuses with the reason, can be left, and can't be joined late", async (t) => {
  const player = await openPlayer(t, site);
  const page = await player.visit("word/2026-03-08/");
  const toggle = async () => {
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByRole("switch", { name: "Hard mode" }).click();
    await page.keyboard.press("Escape");
  };
  const isHard = async () => (await player.stored("log")).entries["word/2026-03-08"].hard;
  await toggle();
  await guess(page, "cecum");
  await refused(page, "candy", "The guess must contain C 2 times");
  await refused(page, "house", "Letter 1 must be C");
  assert.equal(await isHard(), true);
  await toggle();
  await guess(page, "house");
  await toggle();
  await guess(page, "light");
  assert.equal(await isHard(), undefined);
});

test("the review counts the words that each guess left possible", async (t) => {
  const page = await (await openPlayer(t, site)).visit("word/");
  await guess(page, "house", "mania");
  await result(page);
  const list = readFileSync(join(site.out, "word", TODAY, site.day("word").puzzle.dictionary), "utf8");
  const possible = [...new Set([...list.trim().split("\n"), "mania"])].filter(
    (word) => !/[house]/.test(word),
  );
  const steps = await page.locator(".narrowing li").allTextContents();
  assert.deepEqual(steps, [`HOUSE${possible.length.toLocaleString("en")} words left`, "MANIAFound"]);
});

test("a game with no guess list takes any row of letters, and fetches no list", async (t) => {
  const { page, visit } = await openPlayer(t, site);
  site.server.log.length = 0;
  await guess(await visit("names/"), "aaqqq", "clara");
  await result(page);
  assert.deepEqual(await rows(page), ["AAQQQ YY---", "CLARA GGGGG"]);
  assert.deepEqual(
    site.server.log.filter(({ path }) => path.includes("/guesses.")),
    [],
  );
});

test("help opens on the first visit only, and explains repeated letters", async (t) => {
  const { page, visit } = await openPlayer(t, site, { help: true });
  await visit("word/");
  assert.match(await page.getByRole("dialog", { name: "How to play" }).innerText(), /repeated letter/i);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await guess(page, "crane");
  await visit("word/");
  assert.equal(await page.getByRole("dialog").count(), 0);
  assert.deepEqual(await rows(page), ["CRANE --YY-"]);
});

test("keys typed before the guess list arrives are kept, and a failed list is asked for again", async (t) => {
  const { page, visit } = await openPlayer(t, site, { expected: [/packed\.txt/] });
  const held = [];
  await page.route("**/*.packed.txt", (route) => held.push(route));
  await visit("word/");
  await page.keyboard.type("crane\n");
  await until(() => held[0]);
  await held[0].abort();
  await page.getByText("The word list didn’t load").waitFor();
  await page.keyboard.type("\nhouse\n");
  await until(() => held[1]);
  await held[1].continue();
  await page.locator(".row:not(.unused)").nth(1).waitFor();
  assert.deepEqual(await rows(page), ["CRANE --YY-", "HOUSE -----"]);
});

test("a share can be in words, or in the high-contrast colours", async (t) => {
  const player = await openPlayer(t, site);
  const page = await player.visit("word/");
  await guess(page, "india", "mania");
  const turnOn = async (name) => {
    await page.getByRole("button", { name: "Settings" }).click();
    await page.getByRole("switch", { name }).check();
    await page.keyboard.press("Escape");
  };
  await turnOn("High contrast");
  assert.match(await copyResult(player), /\n⬜🟧⬜🟦🟦\n/);
  await turnOn("Share in words");
  assert.match(await copyResult(player), /\nGuess 1: 2 in place, 1 elsewhere\.\nGuess 2: 5 in place/);
});
