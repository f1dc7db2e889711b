import assert from "node:assert/strict";
import { test } from "node:test";
import { almanac, makeSite } from "../browser/harness/site.js";
import { duplicates, read, records } from "./lists.js";

const groups = records("fours/groups").map(({ title, words, level }) => ({
  title,
  words: words.split("|"),
  level: Number(level),
}));
const listed = new Map(groups.map((group) => [group.title, group]));

/** Every way to take `size` of `items`. */
const subsets = (items, size) =>
  size
    ? items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]))
    : [[]];

function countSplits(tiles) {
  const fitting = groups.map(({ words }) => tiles.filter((tile) => words.includes(tile)));
  const fours = [...new Set(fitting.flatMap((fit) => subsets(fit, 4).map((four) => four.join("|"))))];
  const count = (left) =>
    fours
      .map((four) => four.split("|"))
      .filter((four) => four[0] === left[0] && four.every((word) => left.includes(word)))
      .reduce((sum, four) => sum + count(left.filter((word) => !four.includes(word))), left.length ? 0 : 1);
  return count(tiles);
}

test("Fours has over a hundred groups of each level, whose words fit a phone's tiles", () => {
  for (const level of [1, 2, 3, 4]) assert.ok(groups.filter((group) => group.level === level).length >= 110);
  assert.deepEqual(duplicates(groups.map(({ title }) => title.toLowerCase())), []);
  assert.deepEqual(
    groups.flatMap(({ words }) => words).filter((word) => !/^[a-z]{2,10}([ -][a-z]{2,10})?$/.test(word)),
    [],
  );
  assert.match(read("fours/NOTICE.md"), /model-labelled/);
});

test("a year of Fours has one split a day, each level, a decoy, and no early repeat", async () => {
  const start = "2026-03-10";
  const site = await makeSite({ games: ["fours"], start, settings: { ahead: 2 } });
  const flags = ["--site", site.dir, "--today", start, "--from", start, "--days", "366", "--json"];
  const days = JSON.parse(await almanac("calendar", "fours", ...flags));
  assert.equal(days.length, 366);
  const lastSeen = new Map();
  days.forEach(({ summary }, day) => {
    const dealt = summary.split("; ").map((group) => group.split(": "));
    const own = dealt.map(([title]) => listed.get(title));
    const fours = dealt.map(([, words]) => words.split(", "));
    const tiles = fours.flat();
    assert.deepEqual(
      own.map(({ level }) => level),
      [1, 2, 3, 4],
      summary,
    );
    assert.ok(
      fours.every((four, at) => four.every((word) => own[at].words.includes(word))),
      summary,
    );
    assert.deepEqual([new Set(tiles).size, countSplits(tiles)], [16, 1], summary);
    assert.ok(
      tiles.some((tile) => own.filter(({ words }) => words.includes(tile)).length > 1),
      summary,
    );
    for (const [things, rest] of [
      [own, 60],
      [tiles, 14],
    ]) {
      for (const thing of things) {
        assert.ok(day - (lastSeen.get(thing) ?? -Infinity) > rest, summary);
        lastSeen.set(thing, day);
      }
    }
  });
});
