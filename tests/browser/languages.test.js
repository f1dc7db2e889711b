import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, makeSite, openPlayer } from "./harness.js";
import { guess, result, rows } from "./harness/games.js";

const wordGame = (slug, options, answer, guesses) => ({
  [`content/${slug}/game.toml`]: `kind = "word"\ntitle = "${slug}"\n${options}\n`,
  [`content/${slug}/answers/2026-03-01.txt`]: answer + "\n",
  [`content/${slug}/guesses/2026-03-01.txt`]: guesses.join("\n") + "\n",
});
const keys = (...rows) => `letters = "${rows.join("")}"\nkeyboard = ${JSON.stringify(rows)}`;

const site = await makeSite({
  games: ["palavra"],
  files: {
    "content/palavra/pins.toml": `${TODAY} = "barão"\n2026-03-09 = "irmão"`,
    ...wordGame("finnish", keys("qwertyuiopå", "asdfghjklöä", "zxcvbnm"), "koira", ["pöytä"]),
    ...wordGame(
      "turkish",
      keys("ertyuıopğü", "asdfghjklşi", "zcvbnmöç") + '\ncapitals = { i = "İ", "ı" = "I" }',
      "kitap",
      ["kızak"],
    ),
    ...wordGame(
      "greek",
      keys("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ") + '\nfold = { "ό" = "ο", "ή" = "η", "ς" = "σ" }',
      "λόγος",
      ["κήπος"],
    ),
    ...wordGame(
      "hebrew",
      keys("קראטופ", "שדגכעיחל", "זסבהנמצת") +
        '\nfold = { "ם" = "מ" }\nlength = 4\ndirection = "rtl"\nlanguage = "he"',
      "שלום",
      ["שמלה"],
    ),
    ...wordGame("marked", keys("aa\u0331klt") + "\nlength = 3\nguesses = 2", "ta\u0331k", ["tak"]),
    "templates/strings/he.toml": '[date]\ndirection = "rtl"\n[word_ending]\nquick = "נהדר!"\n',
  },
});

test("palavra is typed without accents, in hard mode, and reveals them in Portuguese", async (t) => {
  const player = await openPlayer(t, site);
  await player.store("preferences", { hard: true });
  const page = await player.visit("palavra/");
  assert.equal(await page.locator("#day").textContent(), "N.º 10terça-feira, 10 de março de 2026");
  await guess(page, "limão", "barao");
  assert.deepEqual(await rows(page), ["LIMAO ---GG", "BARÃO GGGGG"]);
  assert.deepEqual(await result(page), ["Magnífico!", "BARÃO, em 2 tentativas."]);
});

test("a letter in its place doesn't give away the answer's accent", async (t) => {
  const page = await (await openPlayer(t, site)).visit("palavra/2026-03-09/");
  await guess(page, "casas", "irmao");
  assert.deepEqual(await rows(page), ["CASAS ---G-", "IRMÃO GGGGG"]);
});

test("Portuguese has a singular too", async (t) => {
  const page = await (await openPlayer(t, site)).visit("palavra/");
  await guess(page, "barao");
  assert.equal((await result(page))[1], "BARÃO, em 1 tentativa.");
});

for (const [game, guesses, expected] of [
  ["finnish", ["pöytä", "koira"], ["PÖYTÄ -----", "KOIRA GGGGG"]],
  ["turkish", ["KIZAK", "kitap"], ["KIZAK G--G-", "KİTAP GGGGG"]],
  ["greek", ["ΚΗΠΟΣ", "λογος"], ["ΚΗΠΟΣ ---GG", "ΛΌΓΟΣ GGGGG"]],
  ["marked", ["tak", "ta\u0331k"], ["TAK G-G", "TA\u0331K GGG"]],
]) {
  test(`the ${game} alphabet has its own letters, capitals and tiles`, async (t) => {
    const page = await (await openPlayer(t, site)).visit(`${game}/`);
    await guess(page, ...guesses);
    await result(page);
    assert.deepEqual(await rows(page), expected);
  });
}

test("a right-to-left word runs from the right, in a language that the publisher added", async (t) => {
  const page = await (await openPlayer(t, site)).visit("hebrew/");
  await guess(page, "שמלה", "שלומ");
  assert.equal((await result(page))[0], "נהדר!");
  assert.deepEqual(await rows(page), ["שמלה GYY-", "שלום GGGG"]);
  const [first, second] = await Promise.all(
    [0, 1].map((place) => page.locator(".board .tile").nth(place).boundingBox()),
  );
  assert.ok(first.x > second.x);
  assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
});
