// The file, the link and the recovery code, without a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { parse } from "acorn";
import { codeGroups, readCode } from "../../web/transfer/code.js";
import { mergeDecks } from "../../web/transfer/decks.js";
import { mergeDrafts } from "../../web/transfer/drafts.js";
import { readFile, writeFile } from "../../web/transfer/file.js";
import { LONGEST_LINK, readLink, writeLink } from "../../web/transfer/link.js";
import { GAMES, history, outcomes } from "./histories.js";

const TODAY = "2026-03-10";
const NOW = new Date(`${TODAY}T12:00`).getTime();
const SITE = "https://example.org/puzzles/";
const KEY = "00112233445566778899aabbccddeeff";
const player = { key: KEY, sending: true, name: "Inês", renamed: false, merging: [] };
const owning = (entries) => ({ entries, preferences: { theme: "dark" }, saved: {}, player });
const few = owning(history(["word"], 3, TODAY));
const file = writeFile(few, SITE, NOW);

const read = (...parts) => readFile(new Blob(parts), NOW);
const readChanged = (fields) => read(JSON.stringify({ ...JSON.parse(file), ...fields }));
const linkOf = (belongings) => writeLink(belongings, SITE + "transfer/", NOW);

test("three years of seven games go whole in a file, and are too long for a link", async () => {
  const all = owning(history(GAMES, 1096, TODAY));
  assert.deepEqual(await read(writeFile(all, SITE, NOW)), { ...all, site: SITE, skipped: 0 });
  assert.equal(await linkOf(all), null);
});

test("a link holds a short history whole, and of a long one every outcome", async () => {
  const short = await linkOf(few);
  assert.equal(short.whole, true);
  assert.deepEqual(await readLink(short.url, NOW), { ...few, site: SITE, skipped: 0 });

  for (const entries of [history(["word"], 5 * 365, TODAY), history(GAMES, 300, TODAY)]) {
    const { url, whole } = await linkOf(owning(entries));
    const arrival = await readLink(url, NOW);
    assert.ok(!whole && url.length <= LONGEST_LINK);
    assert.deepEqual([outcomes(arrival.entries), arrival.player], [outcomes(entries), player]);
  }
});

test("an abridged link keeps gaps, archive play, large scores and the game in hand", async () => {
  const entries = history(["word"], 200, TODAY);
  delete entries["word/2026-01-05"];
  entries["word/2026-01-06"].onTime = false;
  entries["word/2026-01-07"].outcome = { score: 0, won: false };
  entries["word/2026-01-08"].outcome.score = 13000;
  entries["word/2026-01-09"].outcome.score = 14000;
  entries[`reverse/${TODAY}`] = { id: "5be1c0de", moves: [3, 2], time: NOW };
  const arrived = (await readLink((await linkOf(owning(entries))).url, NOW)).entries;
  assert.deepEqual(outcomes(arrived), outcomes(entries));
  for (const key of [`word/${TODAY}`, "word/2026-03-09", `reverse/${TODAY}`])
    assert.deepEqual(arrived[key], entries[key]);
});

test("a link is read out of a message, and refused when cut, changed, newer or inflating without end", async () => {
  const { url } = await linkOf(few);
  for (const text of [
    `Mine: <${url}>.`,
    url.replace(/.{72}/g, "$&\r\n"),
    ` ${url}\n`,
    `${url} sent from my phone`,
  ]) {
    assert.deepEqual((await readLink(text, NOW)).entries, few.entries, text);
  }
  const bomb = deflateSync(`{"entries":{}${" ".repeat(1 << 20)}}`).toString("base64url");
  const changed = url.slice(0, -40) + (url.at(-40) === "A" ? "B" : "A") + url.slice(-39);
  for (const text of [url.slice(0, -4), changed, "#1.", "#1." + bomb]) {
    await assert.rejects(readLink(text, NOW), { code: "damaged_link" });
  }
  await assert.rejects(readLink(url.replace("#1.", "#2."), NOW), { code: "newer" });
});

test("a file is read however an editor saved it again", async () => {
  const pretty = JSON.stringify(JSON.parse(file), null, "\t").replaceAll("\n", "\r\n");
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const forms = [
    pretty,
    "\ufeff" + file,
    utf16("\ufeff" + file),
    utf16("\ufeff" + file).swap16(),
    utf16(file),
  ];
  for (const form of forms) assert.deepEqual(await read(form), await read(file));
});

test("a file that can't be used is refused with its cause", async () => {
  for (const text of ["", "null", "[]", '{"version":1}', "%PDF-1.7"])
    await assert.rejects(read(text), { code: "not_ours" });
  await assert.rejects(read(file.slice(0, -20)), { code: "damaged" });
  await assert.rejects(read(Buffer.from(file, "latin1")), { code: "damaged" });
  await assert.rejects(readChanged({ entries: [] }), { code: "damaged" });
  await assert.rejects(readChanged({ version: 2 }), { code: "newer" });
  await assert.rejects(read(new Uint8Array(65 << 20)), { code: "too_large" });
  const crowd = Object.fromEntries(Array.from({ length: 100001 }, (_, index) => [index, 0]));
  await assert.rejects(readChanged({ entries: crowd }), { code: "too_large" });
});

test("bad games are counted and left out, and nothing reaches another's storage", async () => {
  const good = few.entries[`word/${TODAY}`];
  const bad = {
    "word/2026-03-13": good,
    "word/2026-02-30": good,
    "a/b/2026-03-01": good,
    "word/2026-03-01": { ...good, outcome: { score: -1, won: true } },
    "word/2026-03-02": { ...good, outcome: null },
    "word/2026-03-03": { ...good, moves: "crane" },
  };
  const arrival = await readChanged({
    entries: { ...few.entries, ...bad },
    preferences: JSON.parse('{"__proto__": {"hard": true}, "version": 9, "theme": "pink", "words": true}'),
    saved: { log: {}, player: {}, "blocks:scores": { version: 1 } },
    player: { key: "secret", name: 7, merging: [KEY, 1] },
  });
  assert.deepEqual(arrival, {
    entries: few.entries,
    preferences: { words: true },
    saved: { "blocks:scores": { version: 1 } },
    player: { key: null, sending: null, name: "", renamed: false, merging: [KEY] },
    site: SITE,
    skipped: 6,
  });
});

test("moves nested without end are dropped, and their outcome kept", async () => {
  const deep = file.replace('"moves":[', `"moves":[${"[".repeat(50000)}${"]".repeat(50000)},`);
  const { entries } = await read(deep);
  assert.deepEqual([outcomes(entries), entries["word/2026-03-08"].moves], [outcomes(few.entries), []]);
});

test("a recovery code is read as people write it", () => {
  const code = codeGroups(KEY).join("-");
  assert.equal(code, "0011-2233-4455-6677-8899-AABB-CCDD-EEFF");
  for (const text of [
    code,
    KEY,
    code.replaceAll("-", " – "),
    code.replace("0011", "OolI"),
    `“${code}”.\u200e`,
  ]) {
    assert.equal(readCode(text), KEY);
  }
  for (const text of ["", code.slice(1), code.replace("A", "G")])
    assert.throws(() => readCode(text), { code: "bad_code" });
});

test("practice cards are joined, ours stand, and a bad one is left out", () => {
  const card = (prompt, step) => ({ question: { prompt, answers: ["o"] }, step, due: TODAY });
  const deck = (dates, cards) => ({ version: 1, dates, cards, look: {} });
  const ours = deck(["2026-03-01"], { mar: card("mar", 2) });
  const theirs = deck(["2026-03-02"], { mar: card("mar", 0), sol: card("sol", 1), bad: { due: TODAY } });
  const merged = mergeDecks(ours, theirs);
  assert.deepEqual(merged, deck(["2026-03-01", "2026-03-02"], { mar: card("mar", 2), sol: card("sol", 1) }));
  assert.deepEqual(mergeDecks(merged, theirs), merged);
  assert.deepEqual(mergeDecks({ version: 2 }, theirs), { version: 2 });
});

test("a card keeps its picture and sound, and is left out if it names anything else or can't be asked", () => {
  const media = {
    picture: "../media/0123456789abcdef0123456789abcdef.png",
    audio: "../media/0123456789abcdef0123456789abcdef.mp3",
    alt: "A bell",
    variant: "1",
  };
  const taken = (fields, look = {}) => {
    const cards = {
      one: { question: { prompt: "", answers: ["o"], ...media, ...fields }, step: 0, due: TODAY },
    };
    return mergeDecks(null, { version: 1, dates: [], cards, look });
  };
  assert.deepEqual(taken({}).cards.one.question, { prompt: "", answers: ["o"], ...media });
  for (const path of [
    "https://example.org/media/0123456789abcdef0123456789abcdef.png",
    "//example.org/../media/0123456789abcdef0123456789abcdef.png",
    "../media/0123456789abcdef0123456789abcdef.png/../../../api/v1/me",
    "../media/0123456789abcdef0123456789abcdef.png?who=me",
    "../media/0123456789abcdef0123456789abcdef.png\n",
    "../media/%2e%2e/0123456789abcdef0123456789abcdef.png",
    "../media/20261225.png",
    "data:image/svg+xml,<svg/>",
    "javascript:alert(1)",
    ["../media/0123456789abcdef0123456789abcdef.png"],
    7,
  ]) {
    assert.deepEqual(taken({ picture: path }).cards, {}, path);
    assert.deepEqual(taken({ audio: path }).cards, {}, path);
  }
  for (const fields of [{ alt: {} }, { variant: ["1"] }, { choices: [] }, { choices: "ab" }])
    assert.deepEqual(taken(fields).cards, {}, JSON.stringify(fields));
  assert.deepEqual(taken({}, { reveal: ["{answer}"] }).look, {});
});

test("the vendored QR library is the package's own code and licence", () => {
  const text = (path) => readFileSync(new URL("../../" + path, import.meta.url), "utf8");
  const tree = (path) =>
    JSON.stringify(parse(text(path), { ecmaVersion: "latest", sourceType: "module" }), (key, value) =>
      ["start", "end", "raw"].includes(key) ? undefined : value,
    );
  assert.ok(tree("web/transfer/vendor/uqr.js") === tree("node_modules/uqr/dist/index.mjs"));
  assert.equal(text("web/transfer/vendor/uqr-LICENSE.txt"), text("node_modules/uqr/LICENSE"));
});

test("drafts are joined, latest first, and twice is the same as once", () => {
  const ours = {
    version: 1,
    drafts: [
      { key: "a", time: 5, letters: ["O"] },
      { key: "b", time: 1 },
    ],
  };
  const theirs = {
    version: 1,
    drafts: [{ key: "b", time: 9 }, { key: "a", time: 5 }, null, { key: "c", time: "x" }],
  };
  const merged = mergeDrafts(ours, theirs);
  assert.deepEqual(merged, { version: 1, drafts: [theirs.drafts[0], ours.drafts[0], theirs.drafts[3]] });
  assert.deepEqual(mergeDrafts(merged, theirs), merged);
});
