// A teacher's first hour, with no command but the one that starts the studio. A twin of the site gets the commands.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { board, call, send } from "../browser/boards/scene.js";
import { TODAY, almanac, eventually, temporaryFolder } from "../browser/harness.js";
import { answer, button, press, result } from "../browser/harness/games.js";
import { CROSSWORD, file, openStudio } from "./editor.js";
import { filesOf } from "./harness.js";

// `init` takes the computer's time zone, and the studio the browser's.
process.env.TZ = "UTC";

/** Its headings say nothing to Almanac, and its first answer has a typo. */
const SHEET = `Marks,Where,Seat of government
1,Australia,Canbera\n1,Brazil,Brasília\n1,Canada,Ottawa\n1,Chile,Santiago\n1,Cuba,Havana\n1,Egypt,Cairo
1,Fiji,Suva\n1,Ghana,Accra\n1,India,New Delhi\n1,Japan,Tokyo\n1,Kenya,Nairobi\n1,Mali,Bamako
1,Nepal,Kathmandu\n1,Oman,Muscat\n1,Peru,Lima\n1,Spain,Madrid\n`;

test("a spreadsheet becomes a running site, and its files are those that the commands write", async (t) => {
  const [site, twin, desktop] = [{ dir: temporaryFolder() }, { dir: temporaryFolder() }, temporaryFolder()];
  const saved = (name, text) => (writeFileSync(join(desktop, name), text), join(desktop, name));
  const command = async (...args) => {
    await almanac(...args, "--site", twin.dir, "--today", TODAY);
    assert.deepEqual(filesOf(site), filesOf(twin));
  };
  const editor = await openStudio(t, site);
  const { page, dialog, studio } = editor;
  const todaysQuestions = async () =>
    (await (await fetch(`${studio.url}capitals/${TODAY}/puzzle.json`)).json()).puzzle.questions;

  await t.test("a dropped spreadsheet, its columns corrected, is a quiz that can be played", async () => {
    await editor.checkAccessible("naming");
    await page.getByLabel("Title").fill("Year 8 geography");
    await press(page, "Continue");
    await page.getByText("Drop a file here").waitFor();
    await editor.checkAccessible("no list yet");
    const dataTransfer = await page.evaluateHandle((text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], "capitals.csv"));
      return dragged;
    }, SHEET);
    await page.getByText("Drop a file here").dispatchEvent("drop", { dataTransfer });
    await page.getByRole("heading", { name: "How it was read" }).waitFor();
    await editor.checkAccessible("columns unknown");
    assert.doesNotMatch(await page.locator("main").innerText(), /--[a-z]/);
    for (const [column, label] of [
      ["Where", "Question"],
      ["Seat of government", "Right answer"],
    ]) {
      await page.getByLabel(`Use of column ${column}`).selectOption({ label });
      await editor.settled();
    }
    await page.getByText("Found 16 questions.").waitFor();
    assert.match(await page.locator(".samples").innerText(), /^Australia\s+Canbera/);
    await editor.checkAccessible("read");
    await editor.leave(() => press(page, "Make my site"));

    await page.getByRole("heading", { name: "Steps to go live" }).waitFor();
    const [first] = await todaysQuestions();
    const frame = page.frameLocator("iframe");
    await button(frame, first.answers[0]).click();
    await frame.locator(".judgement").waitFor();
    await editor.checkAccessible("welcome");

    const seed = /^seed = "(\w+)"/m.exec(filesOf(site)["content/site.toml"])[1];
    const naming = ["--title", "Year 8 geography", "--language", "en", "--seed", seed];
    const columns = ["--prompt", "Where", "--answer", "Seat of government"];
    await command("init", twin.dir, "--from", saved("capitals.csv", SHEET), ...naming, ...columns);
  });

  await t.test("a typo is fixed, on released days only once that is confirmed", async () => {
    await editor.follow("Lists");
    await page.getByLabel("Search").fill("canb");
    await page.locator(".range", { hasText: "1 to 1 of 1" }).waitFor();
    await press(page, "Correct: Australia");
    await dialog.getByRole("textbox", { name: "Answer" }).fill("Canberra");
    assert.match(await editor.proceed(), /players have already been given/);
    await press(dialog, "Save");
    await dialog.locator("[type=checkbox]:focus").waitFor();
    assert.deepEqual(filesOf(site), filesOf(twin));
    await dialog.getByLabel(/^Yes, change/).check();
    await editor.checkAccessible("a released day");
    await editor.save();
    await page.getByRole("cell", { name: "Canberra" }).waitFor();
    await command("fix", "capitals", "Australia", "--answer", "Canberra");
  });

  await t.test("a question is vetoed, which changes its day and no other", async () => {
    const date = "2026-03-13";

    await editor.follow("Calendar");
    await editor.follow(/^Friday,? 13 March 2026/);
    const veto = button(page, /^Veto: /).first();
    const struck = (await veto.getAttribute("aria-label")).replace("Veto: ", "");
    await veto.click();
    const standIn = await dialog.getByRole("radio").nth(2).inputValue();
    await dialog.getByRole("radio", { name: standIn }).check();
    assert.match(await editor.proceed(), /One day gets a different puzzle:\s+13 March\n/);
    await editor.save();
    await command("veto", "capitals", date, "--entry", struck, "--with", standIn);
    await press(page, /^Play: /);
    await dialog.frameLocator("iframe").getByText(standIn, { exact: true }).waitFor();
    await editor.close();
  });

  await t.test("a crossword file begins a game, and another is scheduled", async () => {
    await editor.follow("Games");
    await press(page, "Add a game");
    await dialog.getByLabel("The game’s name").fill("Crossword");
    await dialog.getByLabel("Drop a file here").setInputFiles(file("first.ipuz", CROSSWORD));
    await editor.proceed();
    await editor.save();
    await command("new", "crossword", "--from", saved("first.ipuz", CROSSWORD), "--title", "Crossword");

    const second = CROSSWORD.replace("It purrs", "It has nine lives");
    await editor.follow("Calendar");
    await editor.follow(/^Saturday,? 14 March 2026/);
    await press(page, "Use my own puzzle: Crossword");
    await dialog.getByLabel("Drop a file here").setInputFiles(file("second.ipuz", second));
    assert.match(await editor.proceed(), /One day gains a puzzle:\s+14 March\n/);
    await editor.save();
    await command("put", "crossword", "2026-03-14", saved("second.ipuz", second));
    await press(page, "Play: Crossword");
    await dialog
      .frameLocator("iframe")
      .getByText("It has nine lives")
      .filter({ visible: true })
      .first()
      .waitFor();
    await editor.close();
  });

  await t.test("a pupil plays, and a name that is reported is hidden", async () => {
    const moves = (await todaysQuestions()).map(({ answers }) => answers[0]);
    const pupil = await editor.visit("capitals/", await editor.context.newPage());
    await answer(pupil, ...moves);
    assert.match((await result(pupil)).join(" "), /10/);
    await pupil.close();

    await send(studio, { game: "capitals", moves, name: "Mr Smith smells" });
    const key = await send(studio, { game: "capitals", moves, name: "Ana" });
    await call(studio, "reports", { key, body: { name: "Mr Smith smells", game: "capitals", date: TODAY } });
    const names = async () => (await board(studio, "capitals")).leaders.map(({ name }) => name).sort();
    assert.deepEqual(await names(), ["Ana", "Mr Smith smells"]);

    await editor.follow("Players");
    await page.getByText("Reported by 1 player in Year 8 geography, 10 March").waitFor();
    await editor.checkAccessible("players");
    await button(page, "Hide name: Mr Smith smells").first().click();
    await editor.checkAccessible("hiding");
    await editor.leave(() => press(dialog, "Hide name"));
    await page.getByText("No name is waiting for you.").waitFor();
    await eventually(names, ["Ana"]);

    await page.getByText("1 name that you hid").click();
    await press(page, "Show name: Mr Smith smells");
    await editor.leave(() => press(dialog, "Show name"));
    await eventually(names, ["Ana", "Mr Smith smells"]);
    assert.deepEqual(filesOf(site), filesOf(twin));
  });
});
