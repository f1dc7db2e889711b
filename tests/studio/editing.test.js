// The calendar's and a list's changes, from the pages to the files.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../browser/harness.js";
import { button, press } from "../browser/harness/games.js";
import { png, wav } from "../browser/harness/media.js";
import { MARKUP, file, openStudio, titledSite } from "./editor.js";
import { filesOf } from "./harness.js";

test("the calendar", async (t) => {
  const site = titledSite();
  const editor = await openStudio(t, site);
  const { page, dialog } = editor;

  await t.test("marks locked days, and is walked by arrows", async () => {
    await editor.follow("Calendar");
    assert.equal(await page.getByRole("link", { name: /March 2026 Locked/ }).count(), 11);
    await page.locator("[aria-current=date]").press("ArrowDown");
    await editor.leave(() => page.keyboard.press("Enter"));
    assert.match(await page.locator("h1:focus").innerText(), /17 March 2026/);
  });

  await t.test("a day is skipped, and that is undone", async () => {
    const before = filesOf(site);
    await press(page, "Skip this day: Word");
    assert.match(await editor.reviewed(), /One day will have no puzzle:\s+17 March/);
    await editor.save();
    assert.match(site.read("content/word/game.toml"), /2026-03-17/);
    await editor.follow("Changes");
    await press(page, "Undo: Skipped 17 March in Word");
    await editor.reviewed();
    await editor.save();
    assert.deepEqual(filesOf(site), before);
  });

  await t.test("a word's stand-in need be on no list", async () => {
    await editor.go("day?date=2026-03-18&game=word");
    await press(page, /^Veto: /);
    await dialog.getByLabel("Look for another stand-in").fill("holly");
    await dialog.getByRole("radio", { name: "holly" }).waitFor();
    await editor.proceed();
    await editor.save();
    assert.match(site.read("content/word/vetoes.toml"), /with = "holly"/);
  });

  await t.test("a typed puzzle is played before it is saved, and stays text", async () => {
    await editor.go("day?date=2026-03-19&game=capitals");
    await press(page, /^Use my own puzzle/);
    await dialog.getByRole("textbox", { name: "Question" }).fill(MARKUP);
    await dialog.getByRole("textbox", { name: "Answer" }).fill("P(A|B)");
    await dialog.getByRole("textbox", { name: "Choices", exact: true }).fill("P(A|B)");
    await dialog.getByRole("textbox", { name: "Choices 2" }).fill("P(B)");
    await editor.proceed();
    await press(dialog, "Try it first");
    await button(dialog.frameLocator("iframe"), "P(A|B)").waitFor();
    await editor.close();
    await editor.save();
    await page.getByText(MARKUP).waitFor();
    await editor.follow("Calendar");
    await page.getByText(MARKUP).waitFor();
    const { puzzle } = JSON.parse(await site.run("show", "capitals", "2026-03-19"));
    assert.deepEqual(puzzle.questions, [
      { prompt: MARKUP, answers: ["P(A|B)"], choices: ["P(A|B)", "P(B)"] },
    ]);
  });
});

test("a list", async (t) => {
  const rows = Array.from({ length: 120 }, (_, n) => `Sum ${100 + n},${n}`);
  const list = ["prompt,answer", ...rows, "sum 100,7"].join("\n");
  const site = titledSite({ "content/capitals/questions/2026-03-01.csv": list });
  const editor = await openStudio(t, site);
  const { page, dialog } = editor;
  const shown = (range) => page.locator(".range", { hasText: range }).waitFor();
  const search = async (text, range) => (await page.getByLabel("Search").fill(text), shown(range));

  await t.test(
    "has its problems beside their cause, says when it repeats, and comes a page at a time",
    async () => {
      await page.getByText("“sum 100” is asked twice, with different answers: “7” and “0”.").waitFor();
      await editor.follow("See it in Capitals");
      await page.getByRole("rowheader", { name: /^sum 100.*is asked twice/ }).waitFor();
      await page.getByText("121 questions. The list begins to repeat on 30 April 2026.").waitFor();
      await search("", "1 to 50 of 121");
      await press(page, "Next");
      await shown("51 to 100 of 121");
    },
  );

  await t.test("gains a question with a picture and a sound", async () => {
    await press(page, "Add a question");
    await dialog.getByRole("textbox", { name: "Question" }).fill(MARKUP);
    await dialog.getByRole("textbox", { name: "Answer" }).fill("Grey");
    await dialog.getByText("Picture, sound and more").click();
    await dialog.getByLabel("Choose a file: Picture").setInputFiles(file("flag.png", png(30, 20)));
    await dialog.getByLabel("Choose a file: Sound").setInputFiles(file("tune.wav", wav(0.1)));
    await dialog.getByLabel("Description of the picture").fill("A plain flag");
    assert.match(await editor.proceed(), /1 is new\. This counts from 12 March 2026/);
    await editor.save();
    await search("grey", "1 to 1 of 1");
    await page.getByRole("rowheader").getByText(MARKUP).waitFor();
    await eventually(() => page.getByAltText("A plain flag").evaluate((image) => image.naturalWidth), 30);
    assert.ok(filesOf(site)["content/capitals/media/tune.wav"]);
  });

  await t.test("retires an entry, and brings it back", async () => {
    await search("sum 219", "1 to 1 of 1");
    await press(page, "Retire: Sum 219");
    await editor.reviewed();
    await editor.save();
    assert.equal(site.read("content/capitals/retired/2026-03-12.txt"), "Sum 219\n");
    await page.getByLabel("Show retired").check();
    await press(page, "Bring back: Sum 219");
    await editor.reviewed();
    await editor.save();
    await page.getByLabel("Show retired").uncheck();
    await shown("1 to 1 of 1");
  });

  await t.test("takes pasted cells, less a bad row, and lays out units", async () => {
    await press(page, "Import");
    await dialog
      .getByLabel("Or paste cells")
      .fill("Question\tAnswer\nHalf of 8\t4\nHalf of 6\t\nHalf of 4\t2\n");
    await dialog.getByRole("alert").getByText("Row 3:").waitFor();
    await dialog.getByLabel("Leave out the rows").check();
    await dialog.getByText("Found 2 questions.").waitFor();
    await dialog.getByText("More choices").click();
    await dialog.getByLabel("Put them all in a unit").fill("Halves");
    await editor.proceed();
    await editor.save();

    await search("sum 20", "1 to 11 of 11");
    await page.getByLabel("Select all on this page").check();
    await press(page, "Move to a unit");
    await dialog.getByLabel("Unit", { exact: true }).fill("Twenties");
    await editor.proceed();
    await editor.save();

    await editor.follow("Units");
    await page
      .getByRole("listitem")
      .filter({ hasText: /Twenties\s*11 questions/ })
      .waitFor();
    await press(page, "Plan from a date");
    await dialog.getByLabel("From", { exact: true }).fill("2026-03-16");
    await dialog.getByLabel("Halves").check();
    await editor.proceed();
    await editor.save();
    const { puzzle } = JSON.parse(await site.run("show", "capitals", "2026-03-16"));
    assert.deepEqual(puzzle.questions.map(({ prompt }) => prompt).sort(), ["Half of 4", "Half of 8"]);
  });
});
