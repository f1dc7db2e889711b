// Every screen and dialog, under axe, and at 320 pixels with 200% text. Begin and Players with reports are in
// teacher.test.js, and refusals in refusals.test.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import en from "../../studio/strings/en.js";
import { TODAY, almanac, assertFits, temporaryFolder } from "../browser/harness.js";
import { button } from "../browser/harness/games.js";
import { file, openStudio, titledSite } from "./editor.js";
import { signIn, startStudio } from "./harness.js";

const QUESTIONS =
  "prompt,answer,unit\nPeru,Lima,America\nChad,N'Djamena,Africa\nMali,Bamako,Africa\nmali,Gao,Africa\n";

/** Each screen, and the buttons there that open a dialog. */
const SCREENS = {
  home: ["Settings", "Play: Word"],
  calendar: [],
  "day?date=2026-03-10": [],
  "day?date=2026-03-18&game=capitals": [/^Headline/, /^Use my own/, /^Veto/, /^Skip this/],
  "lists?game=capitals": ["Add a question", "Correct: Peru", "Import"],
  "units?game=capitals": ["Plan from a date"],
  games: ["Add a game"],
  "game?game=word": ["Edit name and description", "Change the options", "Choose a last day"],
  "game?game=capitals": ["Change the options"],
  look: [],
  pages: ["Add a page"],
  share: ["Change: The site’s address", "Allow websites"],
  players: [],
  changes: [],
};

test("every screen and dialog is accessible, and fits", async (t) => {
  const site = titledSite({ "content/capitals/questions/2026-03-01.csv": QUESTIONS });
  await site.run("set", "base_url=https://puzzles.school.test/");
  const editor = await openStudio(t, site);
  const { page, dialog } = editor;
  page.on("dialog", (question) => question.accept());
  const check = (label) =>
    t.test(label, async () => {
      await editor.settled();
      await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await editor.checkAccessible(label);
      await assertFits(page, label);
    });
  for (const [screen, openers] of Object.entries(SCREENS)) {
    await editor.go(screen);
    await check(screen);
    for (const name of openers) {
      const opener = button(page, name).first();
      await opener.press("Enter");
      if (name === "Import")
        await dialog
          .getByLabel("Drop a file here")
          .setInputFiles(file("more.csv", "Question,Answer\nFiji,Suva\n"));
      await check(`${screen}: ${name}`);
      await editor.close();
      assert.ok(
        await opener.evaluate((control) => control === document.activeElement),
        `${name} has the focus again`,
      );
    }
  }
});

test("every option and column of the games that ship has a label", async (t) => {
  const site = { dir: temporaryFolder() };
  await almanac("init", site.dir, "--today", TODAY);
  const editor = await signIn(await startStudio(t, site));

  const keys = (await editor.get("api/site")).games.flatMap(({ kind, options, columns }) => [
    ...options
      .filter(({ key }) => !["focus", "review"].includes(key))
      .map(({ key }) => [kind, `option.${key}`]),
    ...columns.map(({ name }) => [kind, `column.${name}`]),
  ]);
  assert.deepEqual(
    keys.filter(([kind, key]) => !en[`${kind}.${key}`] && !en[key]),
    [],
  );
});
