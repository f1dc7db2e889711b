import assert from "node:assert/strict";
import { test } from "node:test";
import { duplicates, found, records } from "./lists.js";

const rows = records("mini/clues").map(({ answer, clue }) => ({ answer, clue, lower: clue.toLowerCase() }));
const clueCounts = new Map();
for (const { answer } of rows) clueCounts.set(answer, (clueCounts.get(answer) ?? 0) + 1);
const answers = [...clueCounts.keys()];

/** The answer, and each listed word that is the answer less an ending: BAKE for BAKED. */
function stems(answer) {
  const bare = ["S", "ES", "ED", "EN", "ER", "ING", "LY", "N", "Y"]
    .filter((ending) => answer.endsWith(ending))
    .map((ending) => answer.slice(0, -ending.length));
  const restored = [answer.replace(/(ED|ER|ING|Y)$/, "E"), answer.replace(/IE[SD]$/, "Y")];
  return [...new Set([answer, ...bare, ...restored])].filter((stem) => clueCounts.has(stem));
}

test("Mini has 4,600 words of three to five letters, in order, with enough of each length", () => {
  for (const answer of answers) assert.match(answer, /^[A-Z]{3,5}$/);
  const column = rows.map((row) => row.answer);
  assert.deepEqual(column, column.toSorted());
  const ofLength = (length) => answers.filter((answer) => answer.length === length).length;
  assert.ok(ofLength(3) >= 500);
  assert.ok(ofLength(4) >= 1600);
  assert.ok(ofLength(5) >= 2600);
});

test("the words that are dealt most have several clues", () => {
  const needed = (answer) => (answer.length === 3 ? 3 : /^(.{4}|[EASRTLNOID]+)$/.test(answer) ? 2 : 1);
  const short = answers.filter((answer) => clueCounts.get(answer) < needed(answer));
  assert.deepEqual(short, []);
});

test("no clue holds its answer or its stem, even inside another word", () => {
  assert.deepEqual(stems("BAKED"), ["BAKED", "BAKE"]);
  const telling = rows.filter(({ answer, lower }) =>
    stems(answer).some((stem) => lower.includes(stem.toLowerCase())),
  );
  assert.deepEqual(telling, []);
});

test("no clue is used twice", () => {
  assert.deepEqual(duplicates(rows.map((row) => row.lower)), []);
});

test("clues are short and tidy, with paired quotation marks and blanks of one width", () => {
  for (const { clue } of rows) {
    assert.match(clue, /^\S.{0,47}\S$/);
    assert.doesNotMatch(clue.replaceAll(/“[^“”]+”/g, ""), /[“”]/);
    assert.doesNotMatch(clue.replaceAll("___", "…"), /["'_]| {2}/);
  }
});

test("no answer is a slur, an obscenity or grim", () => {
  const unfit = "ASS FAG TIT SEX COON DYKE RAPE SLUT PORN KILL DEAD BITCH CHINK GYPSY WHORE SLAVE DEATH";
  assert.deepEqual(found(answers, unfit), []);
});

test("an answer that is spelt so in one country only has clues that say where", () => {
  const regional = "PLOW PITA GREY GRAY COSY COZY TYRE MOLD ODOR COLOR HONOR FIBRE FIBER LITRE LITER".split(
    " ",
  );
  const unmarked = rows.filter(
    ({ answer, clue }) => regional.includes(answer) && !/America|Britain/.test(clue),
  );
  assert.deepEqual(unmarked, []);
});
