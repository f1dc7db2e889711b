// Word in other scripts, by touch and by keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, assertAccessible, eventually, openPlayer, startServe, takeDown } from "../harness.js";
import { copyResult, guess, labels, pressKeys, result, rows } from "../harness/games.js";
import { controlled, openWithWorker } from "../harness/habit.js";
import { GAMES, siteInScripts } from "./scene.js";

const site = await siteInScripts(undefined, {
  files: { "templates/strings/he.toml": '[date]\ndirection = "rtl"\n' },
});
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } };

const openRow = (page) => page.locator(".board .row.unused").first().textContent();

async function tap(page, faces) {
  for (const face of [...faces.split(" "), "Enter"])
    await page.locator(".keyboard").getByText(face, { exact: true }).tap();
}

/** Composes as an input method does: each text takes the place of the one before, and the last is committed. */
async function compose(page, ...texts) {
  const session = await page.context().newCDPSession(page);
  for (const text of texts) {
    await session.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Process",
      windowsVirtualKeyCode: 229,
    });
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await session.send("Input.insertText", { text: texts.at(-1) });
}

const keydown = (page, event) =>
  page.evaluate(
    (event) =>
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...event, bubbles: true })),
    event,
  );

for (const [name, taps, keys, expected] of [
  ["greek", ["Λ Ο Γ Ο Σ", "Φ Ι Λ Ο Σ"], ["λόγος", "ΦΙΛΟΣ"], ["ΛΟΓΟΣ Y--GG", "ΦΙΛΟΣ GGGGG"]],
  ["hebrew", ["מ ל ו נ", "ש ל ו מ"], ["מלון", "שלומ"], ["מלון YGG-", "שלום GGGG"]],
  ["welsh", ["B A R DD", "FF O R DD"], ["bardd", "ffordd"], ["BARDD --GG", "FFORDD GGGG"]],
  ["korean", ["ㄱ ㅏ ㅂ ㅏ ㅇ", "ㅅ ㅏ ㄱ ㅗ ㅏ"], ["rkqkd", "ㅅㅏㄱㅗㅏ"], ["가방 PP", "사과 GG"]],
  ["hindi", ["ग र म", "न म स ◌् त ◌े"], ["गरम", "नमस्ते"], ["गरम --Y", "नमस्ते GGG"]],
  ["vietnamese", ["T Ư Ơ N G ◌̀", "N G Ư Ơ ◌̀ I"], ["tường", "ngươ\u0300i"], ["TƯỜNG -YYYY", "NGƯỜI GGGGG"]],
]) {
  test(`${name} is won by touch`, async (t) => {
    const page = await (await openPlayer(t, site, PHONE)).visit(`${name}/`);
    for (const word of taps) await tap(page, word);
    await result(page);
    assert.deepEqual(await rows(page), expected);
  });

  test(`${name} is won by keys, and is still there after a reload`, async (t) => {
    const { page, visit } = await openPlayer(t, site);
    await guess(await visit(`${name}/`), ...keys);
    await result(await visit(`${name}/`));
    assert.deepEqual(await rows(page), expected);
  });
}

test("capitals keep their script and width, and an apostrophe or a middle dot is typed", async (t) => {
  const { page, visit } = await openPlayer(t, site);
  for (const [name, keys, tiles] of [
    ["georgian", "სახლი", "ს ა ხ ლ ი"],
    ["german", "größe", "G R Ö ẞ E"],
    ["ukrainian-apostrophe", "п'ять", "П ’ Я Т Ь"],
    ["catalan", "idil·li", "I D I L·L I"],
  ]) {
    await visit(`${name}/`);
    const faces = await page.locator(".key[translate=no]").allTextContents();
    assert.deepEqual(
      tiles
        .replace("’", "'")
        .split(" ")
        .filter((tile) => !faces.includes(tile)),
      [],
    );
    await guess(page, keys);
    await result(page);
    const shown = await page.locator(".board .row:not(.unused) .tile[translate=no]").allTextContents();
    assert.equal(shown.join(" "), tiles);
  }
});

test("each jamo has its mark: on its tile, on its key, in words and in the share", async (t) => {
  const player = await openPlayer(t, site, PHONE);
  const page = await player.visit("korean/");
  await guess(page, "가방", "고시");
  const chips = await page
    .locator(".board .row:first-child .chips i")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.face} ${dataset.mark}`));
  assert.deepEqual(chips, ["ㄱ elsewhere", "ㅏ right", "ㅂ absent", "ㅏ right", "ㅇ absent"]);
  assert.deepEqual((await labels(page.locator(".board .row"))).slice(0, 2), [
    "Guess 1: 가 partly right (ㄱ elsewhere, ㅏ right), 방 partly right (ㅂ absent, ㅏ right, ㅇ absent)",
    "Guess 2: 고 (ㄱ elsewhere, ㅗ elsewhere), 시 (ㅅ elsewhere, ㅣ absent)",
  ]);
  for (const name of ["ㅏ right", "ㄱ elsewhere", "ㅂ absent"])
    await page.getByRole("button", { name }).waitFor();
  await assertAccessible(page);
  await pressKeys(page, ["사", "ㄸ", "Enter"]);
  await page.getByRole("status").getByText("Finish each syllable").waitFor();
  await pressKeys(page, ["Backspace"]);
  await guess(page, "과");
  await result(page);
  assert.match(await copyResult(player), /\n🟢🟢\n🟨🟨\n🟩🟩\n/);
});

test("a tone has a name, hard mode holds a key to its tile, and the help explains both marks and keys", async (t) => {
  const player = await openPlayer(t, site, { help: true });
  await player.store("preferences", { hard: true });
  const page = await player.visit("vietnamese/");
  assert.match(await page.getByRole("dialog").innerText(), /Dashed: partly right[^]*tone key/);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await guess(page, "chuồi");
  await page.getByRole("button", { name: "dấu huyền right" }).waitFor();
  await pressKeys(page, [..."chuôi", "Enter"]);
  await page.getByRole("status").getByText("Tile 4 must keep dấu huyền").waitFor();
});

test("an input method's text shows as it is composed, and is entered", async (t) => {
  const { page, visit } = await openPlayer(t, site);
  await visit("korean/");
  await compose(page, "ㅅ", "사", "삭", "사");
  await compose(page, "고", "과");
  await eventually(() => openRow(page), "사과");
  await page.keyboard.press("Backspace");
  await eventually(() => openRow(page), "사고");
  await compose(page, "ㅏ");
  await page.keyboard.press("Enter");
  assert.equal((await result(page))[1], "사과, in 1 guess.");

  await visit("vietnamese/");
  await page.getByRole("heading", { level: 1 }).click();
  await compose(page, "n", "ng", "ngu", "nguo", "ngươ", "ngươi", "người");
  await page.keyboard.press("Enter");
  assert.equal((await result(page))[1], "NGƯỜI, in 1 guess.");
});

test("a dead key accents the next letter, however the system reports it", async (t) => {
  const { page, visit } = await openPlayer(t, site);
  await visit("french/");
  await pressKeys(page, ["Dead", "o", "Dead", "ô", "o", "Dead"]);
  await compose(page, "^", "ê");
  await pressKeys(page, "e");
  await eventually(() => openRow(page), "ÔÔOÊE");

  await visit("german/");
  await keydown(page, { key: "Dead", code: "Quote", shiftKey: true });
  await pressKeys(page, ["Shift", "O", "Dead", "t"]);
  await eventually(() => openRow(page), "ÖT");
});

test("AltGr and a Mac's Option type letters, and Alt alone is left to the browser", async (t) => {
  const page = await (await openPlayer(t, site)).visit("german/");
  await keydown(page, { key: "ö", altKey: true, ctrlKey: true });
  await keydown(page, { key: "d", altKey: true });
  await keydown(page, { key: "c", ctrlKey: true });
  await keydown(page, { key: "ß", altKey: true });
  await eventually(() => openRow(page), "Öẞ");
});

test("the function replays these games, and withholds a name that holds an answer", async (t) => {
  const { url } = await startServe(t, site);
  const [headers, names] = [
    { "content-type": "application/json" },
    ["Ana", "ㅅㅏㄱㅗㅏ", "ΦΙΛΟΣ", "שלומ", "nguoi"],
  ];
  for (const [index, name] of names.entries()) {
    const send = (method, path, body) =>
      fetch(`${url}api/v1/${path}`, {
        method,
        headers: { ...headers, "X-Player-Key": String(index).repeat(32) },
        body: JSON.stringify(body),
      });
    for (const [game, [, answer]] of Object.entries(GAMES).slice(0, index ? 1 : undefined)) {
      const answered = await send("POST", "scores", { game, date: TODAY, moves: [answer.normalize("NFD")] });
      assert.deepEqual([answered.status, (await answered.json()).score], [201, 1], game);
    }
    assert.ok((await send("PUT", "me/name", { name })).ok);
  }
  const board = await (await fetch(`${url}api/v1/games/greek/days/${TODAY}`)).json();
  assert.deepEqual([board.players, board.leaders.map(({ name }) => name)], [5, ["Ana"]]);
});

test("a game that loads code of its own is played offline after one visit", async (t) => {
  const player = await openWithWorker(t, site);
  const page = await player.visit("korean/");
  await controlled(page);
  await page.waitForLoadState("networkidle");
  takeDown(t, site.server);
  await guess(await player.visit("korean/"), "가방", "사과");
  assert.equal((await result(page))[1], "사과, in 2 guesses.");
});
