import assert from "node:assert/strict";
import { test } from "node:test";
import { rules } from "../../web/fours/rules.js";
import { assertAgreement, seeded } from "./harness.js";

const groups = ["abcd", "efgh", "ijkl", "mnop"].map((words, index) => ({
  title: words,
  words: [...words],
  level: index + 1,
}));

test("the browser and Rust replay 3,000 games of Fours alike", () => {
  const { below, pick, shuffled } = seeded(4);
  const games = Array.from({ length: 3000 }, () => {
    const tiles = shuffled(groups.flatMap(({ words }) => words));
    const left = shuffled(groups).map(({ words }) => words.map((word) => tiles.indexOf(word)));
    const moves = [];
    for (let count = below(11); count > 0; count -= 1) {
      const [right = [0, 1, 2, 3], other = [below(16)]] = left;
      const near = () => [...shuffled(right).slice(1), pick(other)];
      const wild = () => shuffled(left.flat()).slice(0, 4);
      const faulty = () => pick([pick(moves) ?? [], right.slice(1), [...right, 0], right.with(0, 16)]);
      const next = () => left.shift() ?? right;
      moves.push(shuffled(pick([next, next, next, next, near, near, wild, wild, faulty])()));
    }
    return { kind: "fours", puzzle: { tiles, groups }, moves };
  });
  assert.deepEqual(Object.keys(assertAgreement(rules, games)).sort(), [
    "already_found",
    "game_over",
    "lost",
    "not_four",
    "repeated",
    "unfinished",
    "won",
  ]);
});
