// Where the command would advise a flag, the studio asks in plain words, and has a field for the answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { temporaryFolder } from "../browser/harness.js";
import { press } from "../browser/harness/games.js";
import { file, openStudio } from "./editor.js";
import { filesOf } from "./harness.js";

const PAIRS = "dog\tperro\ncat\tgato\nhouse\tcasa\nwater\tagua\nsun\tsol\nmoon\tluna\n";
const GROUPS = `Fruit\tapple\tpear\tplum\tfig\nPets\tdog\tcat\tfish\thamster
Colours\tred\tblue\tgreen\tpink\nDays\tMonday\tTuesday\tFriday\tSunday\n`;
const FIRST_ROW = "The first row holds";

test("every doubt about a list can be answered", async (t) => {
  const site = { dir: temporaryFolder() };
  const editor = await openStudio(t, site);
  const { page } = editor;
  const told = (text) => page.locator(".reading:not([aria-busy])").getByText(text).first().waitFor();
  const paste = (text) => page.getByLabel("Or paste cells").fill(text);
  const drop = (name, text) => page.locator("input[type=file]").setInputFiles(file(name, text));
  async function choose(field, label) {
    await page.getByLabel(field).selectOption({ label });
    await editor.settled();
  }
  await page.getByLabel("Title").fill("Spanish");
  await press(page, "Continue");

  const DOUBTS = [
    [
      "colons.txt",
      PAIRS.replaceAll("\t", ": "),
      "where one column ends",
      ["Columns are split by", "Colons"],
      "6 questions",
    ],
    [
      "legs.txt",
      "ant\t6\nspider\t8\ndog\t4\nhen\t2\ncrab\t10\n",
      "a word and a number",
      ["Kind of game", "Quiz"],
      "5 questions",
    ],
    [
      "words.csv",
      "Spelling\napple\nberry\nchair\ndance\n",
      "Is this a heading",
      [FIRST_ROW, "Headings"],
      "4 words",
    ],
    [
      "sheets.json",
      '{"a": ["apple", "berry"], "b": ["chair", "dance", "eagle"]}',
      "More than one sheet",
      ["Sheet", "b"],
      "3 words",
    ],
    [
      "sums.csv",
      "Question,A,B,C,Answer\n1+1,2,1,3,2\n1+0,3,1,2,1\n1+2,3,2,1,3\n",
      "more than one way",
      ["The answer column holds", "The answer itself"],
      "3 questions",
    ],
    [
      "notes.csv",
      "Question,Answer,Note,Note\n" + PAIRS.replaceAll("\t", ",").replaceAll("\n", ",this,that\n"),
      "Two columns are headed",
      ["Use of column Note", "Leave out"],
      "6 questions",
    ],
  ];
  for (const [name, text, doubt, [field, label], found] of DOUBTS) {
    await t.test(name, async () => {
      await drop(name, text);
      await told(doubt);
      assert.equal(await page.locator(".reading [role=alert] [lang=en]").count(), 0);
      await page.getByLabel(field).last().selectOption({ label });
      await told(`Found ${found}.`);
    });
  }

  await t.test("headings that were taken for an entry", async () => {
    await press(page, "Start over");
    await paste("mine\tyours\n" + PAIRS);
    await told("Found 7 questions.");
    await choose(FIRST_ROW, "Headings");
    await told("Found 6 questions.");
  });

  await t.test("groups with no headings, pasted over another list", async () => {
    await paste(GROUPS);
    await told("The headings don’t say which column is which");
    await choose("Kind of game", "Groups of four");
    await choose(FIRST_ROW, "Something to play");
    await told("Found 4 groups.");
    await choose("Kind of game", "Quiz");
  });

  await t.test("a pasted vocabulary, headed with its languages", async () => {
    await paste("English\tSpanish\n" + PAIRS);
    await told("Are “English” and “Spanish” headings");
    assert.equal(await page.locator(".sheet-columns select").count(), 2);
    await editor.checkAccessible("in doubt");
    await choose(FIRST_ROW, "Something to play");
    await told("Found 7 questions.");
    await choose(FIRST_ROW, "Headings");
    await told("Found 6 questions.");
    await choose("Kind of game", "Crossword");
    await told("Found 6 clues.");
    const offered = (field) => page.getByLabel(field).locator("option").allTextContents();
    const shuffle = page.getByLabel("Shuffle the choices");
    assert.deepEqual(await offered("Use of column Spanish"), ["Clue", "Answer", "Leave out"]);
    assert.equal(await shuffle.count(), 0);
    await choose("Kind of game", "Quiz");
    const uses = ["Question", "Right answer", "Wrong answer", "A choice", "Leave out"];
    assert.deepEqual(await offered("Use of column Spanish"), uses);
    assert.equal(await shuffle.count(), 1);
    assert.equal(await page.getByLabel("Only words of this many letters").count(), 0);
    await choose("Use of column Spanish", "Question");
    assert.match(await page.locator(".samples").innerText(), /^perro\s+dog/);
    await editor.leave(() => press(page, "Make my site"));
    const [, list] = Object.entries(filesOf(site)).find(([path]) => path.includes("/questions/"));
    assert.match(list, /^prompt,answer\r?\nperro,dog\r?\n/);
  });
});
