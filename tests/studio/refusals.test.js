// A save that is refused says why, writes nothing, and keeps what was typed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { almanac } from "../browser/harness.js";
import { press } from "../browser/harness/games.js";
import { openStudio, titledSite } from "./editor.js";
import { filesOf, invite } from "./harness.js";

test("what was typed outlasts every refusal", async (t) => {
  const site = titledSite({ "content/pages/about.md": "# About\n\nFirst words.\n" });
  const editor = await openStudio(t, site, { expected: [/ERR_INTERNET_DISCONNECTED/] });
  const { page, dialog, studio, context } = editor;
  const told = (pattern) => dialog.getByRole("alert").filter({ hasText: pattern }).waitFor();
  const headline = async (text) => {
    await press(page, "Headline: Word");
    await dialog.getByRole("textbox", { name: "Headline" }).fill(text);
    await editor.proceed();
  };
  const notes = () => site.read("content/word/notes.toml");
  await editor.go("day?date=2026-03-18&game=word");

  await t.test("a command that gets in first", async () => {
    await headline("Mine");
    await site.run("note", "word", "2026-03-18", "--byline", "Theirs");
    const before = filesOf(site);
    await press(dialog, "Save");
    await told(/Someone changed the site.*still here/);
    assert.deepEqual(filesOf(site), before);
    await editor.checkAccessible("stale");
    await press(dialog, "Try again");
    await editor.reviewed();
    await editor.save();
    assert.match(notes(), /byline = "Theirs"/);
    assert.match(notes(), /headline = "Mine"/);
  });

  await t.test("a lost connection", async () => {
    await headline("Offline");
    await context.setOffline(true);
    await press(dialog, "Save");
    await told(/can’t be reached.*still here/);
    await context.setOffline(false);
    await editor.save();
    assert.match(notes(), /headline = "Offline"/);
  });

  await t.test("a session that has ended", async () => {
    await headline("Signed out");
    await almanac("invite", "--revoke", "--data", studio.data);
    await press(dialog, "Save");
    await told(/signed out.*still here/);
    const [link, tab] = [await invite(studio), await context.newPage()];
    await tab.goto(link);
    await press(tab, "Sign in");
    await tab.getByRole("navigation", { name: "Sections" }).waitFor();
    await tab.close();
    await editor.save();
    assert.match(notes(), /headline = "Signed out"/);
  });

  await t.test("a word that the game can't play, and then a slip of the hand", async () => {
    await press(page, "Use my own puzzle: Word");
    await dialog.getByRole("textbox", { name: "Word" }).fill("hollies");
    await press(dialog, "Continue");
    await told(/hollies/);
    page.once("dialog", (question) => question.dismiss());
    await page.keyboard.press("Escape");
    assert.equal(await dialog.getByRole("textbox", { name: "Word" }).inputValue(), "hollies");
    page.once("dialog", (question) => question.accept());
    await editor.close();
  });

  await t.test("a page that someone else has rewritten is shown before it is replaced", async () => {
    await editor.go("pages");
    await press(page, "Edit: About");
    await dialog.getByLabel("Text").fill("My words.");
    site.write("content/pages/about.md", "# About\n\nSomeone else’s words.\n");
    await press(dialog, "Continue");
    await dialog.getByText("Someone else’s words.").waitFor();
    await editor.proceed();
    await editor.save();
    assert.equal(site.read("content/pages/about.md"), "# About\n\nMy words.\n");
  });

  await t.test("a file that was broken by hand is named, and a link works only once", async () => {
    site.write("content/word/game.toml", 'kind = "word"\nlenght = 5\n');
    await editor.follow("Calendar");
    await page.getByText("content/word/game.toml:2").waitFor();
    await editor.checkAccessible("broken");
    await press(page, "Settings");
    await press(dialog, "Sign out");
    await page.getByRole("heading", { name: "You are signed out" }).waitFor();
    await editor.checkAccessible("signed out");
    await page.goto(studio.link);
    await page.getByText("This link has been used already").waitFor();
  });
});
