// Packed months: that they lose nothing, fit, and stay readable.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { narrowJson } from "../../web/shell/json.js";
import { compress } from "../../web/shell/log/compress.js";
import { expand } from "../../web/shell/log/expand.js";
import { unpackMonth, unpackOutcomes } from "../../web/shell/log/month.js";
import { packMonth } from "../../web/shell/log/pack.js";
import { logItems, readLog } from "../browser/harness/log.js";
import { ONE_OF_EACH_KIND } from "../browser/kinds.js";
import { seeded } from "../rules/harness.js";
import { outcomes } from "./histories.js";
import { lifetime } from "./lifetime.js";

test("any text expands to itself, from characters that every storage keeps", () => {
  const { below, pick } = seeded(3);
  const texts = ["", "a".repeat(100000), "\uffff".repeat(999), "\0\ud800 ’ 😀 한글"];
  for (let round = 0; round < 2000; round++) {
    const [first, range] = [pick([0, 48, 0x3b1, 0xff00]), pick([2, 12, 256])];
    texts.push(String.fromCharCode(...Array.from({ length: below(200) }, () => first + below(range))));
  }
  for (const text of texts) {
    const packed = compress(text);
    assert.match(packed, /^\d+:[\u0100-\u80ff]+$/);
    assert.equal(expand(packed), text);
  }
});

test("the history that is measured has every kind's moves", () => {
  const played = Object.keys(lifetime(1, "2026-03-10")).map((key) => key.split("/")[0]);
  for (const game of ONE_OF_EACH_KIND) assert.ok(played.includes(game), `${game} needs moves in lifetime.js`);
});

test("ten years of ten games take under two thirds of Safari's 5 MB, even at two bytes a character", () => {
  const entries = lifetime(3653, "2036-03-16");
  const items = Object.entries(logItems(entries, "2036-03-16"));
  const bytes = items.reduce((sum, [name, text]) => sum + 2 * `almanac:/puzzles/:${name}${text}`.length, 0);
  assert.equal(Object.keys(entries).length, 36530);
  assert.ok(bytes < (2 / 3) * 5 * 2 ** 20, `${bytes} bytes`);
  const year = readLog(Object.fromEntries(items.filter(([name]) => name.includes("/2030-"))));
  assert.deepEqual(
    year.entries,
    Object.fromEntries(Object.entries(entries).filter(([key]) => key.includes("/2030-"))),
  );
});

test("a month that is cut short still gives its outcomes", () => {
  const all = Object.entries(lifetime(28, "2026-02-28"));
  const entries = Object.fromEntries(all.filter(([key]) => key.startsWith("word/")));
  const text = packMonth(entries).slice(0, -40);
  assert.equal(unpackMonth("word/2026-02", text), null);
  assert.deepEqual(outcomes(unpackOutcomes("word/2026-02", text)), outcomes(entries));
});

test("whichever character of its moves is changed, a month is whole or is known to be damaged", () => {
  const entries = Object.fromEntries(
    Object.entries(lifetime(6, "2026-02-06")).filter(([key]) => key.startsWith("word/")),
  );
  const text = packMonth(entries);
  for (let place = text.indexOf("\n") + 1; place < text.length; place++) {
    for (const unit of ["9", "?", "\ufffd", String.fromCharCode(text.charCodeAt(place) ^ 1)]) {
      const found = unpackMonth("word/2026-02", text.slice(0, place) + unit + text.slice(place + 1));
      assert.deepEqual(found ?? entries, entries);
    }
  }
});

test("the second format's fixture opens whole", () => {
  const { items, entries } = JSON.parse(readFileSync(new URL("log-2/storage.json", import.meta.url), "utf8"));
  assert.deepEqual(readLog(items).entries, entries);
});

test("stored JSON has nothing beyond Latin-1", () => {
  const value = { moves: ["l’été", "λόγος", "😀"] };
  assert.match(narrowJson(value), /^[ -\xff]*$/);
  assert.deepEqual(JSON.parse(narrowJson(value)), value);
});
