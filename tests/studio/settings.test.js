// Games, the look and sharing, from the pages to the files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { eventually, temporaryFolder } from "../browser/harness.js";
import { press } from "../browser/harness/games.js";
import { png } from "../browser/harness/media.js";
import { MARKUP, file, openStudio, titledSite } from "./editor.js";
import { filesOf } from "./harness.js";

test("games and the look", async (t) => {
  const site = titledSite();
  const editor = await openStudio(t, site);
  const { page, dialog } = editor;

  await t.test("a ready-made game is added, has its options changed from a date, and ends", async () => {
    await editor.follow("Games");
    await press(page, "Add a game");
    await dialog.getByLabel("Ready-made games").check();
    await dialog.getByRole("radio", { name: /^Verbs/ }).check();
    await editor.proceed();
    await editor.save();
    await editor.follow(/^Verbs Conjugate/);
    await press(page, "Change the options");
    await dialog.getByLabel("From", { exact: true }).fill("2026-03-16");
    await dialog.getByLabel("Some days of the week").check();
    await dialog.getByLabel("Questions a day").fill("5");
    await editor.proceed();
    await editor.save();
    await page.getByText("Monday to Friday").waitFor();
    assert.match(
      site.read("content/verbs/game.toml"),
      /\[from\.2026-03-16\]\ndays = \["mon", "tue", "wed", "thu", "fri"\]\nquestions = 5\n$/,
    );
    await press(page, "Choose a last day");
    await dialog.getByLabel("Last day").fill("2026-03-27");
    await editor.proceed();
    await editor.save();
    await page.getByText("Ends on 27 March 2026").waitFor();
  });

  await t.test("the preview follows a look that is not saved", async () => {
    await editor.follow("Look");
    const before = filesOf(site);
    await page.getByLabel("Title").fill(MARKUP);
    await page.getByLabel("Choose a file: Logo").setInputFiles(file("crest.png", png(28, 28)));
    await press(page, "Green");
    const frame = page.frameLocator("iframe");
    const accent = () =>
      frame
        .locator("html")
        .evaluate((html) => getComputedStyle(html).getPropertyValue("--accent"))
        .catch(() => "");
    await eventually(accent, "#1d6b4f");
    await frame.getByRole("link", { name: MARKUP }).waitFor();
    assert.deepEqual(filesOf(site), before);
    await editor.proceed(page);
    await editor.save();
    assert.match(site.read("content/site.toml"), /^# Our settings\n.*accent = "#1d6b4f"/s);
    assert.match(site.read("content/site.toml"), /logo = "logo-\w+\.png"/);
  });

  await t.test("the embed code comes once there is an address", async () => {
    await editor.follow("Share");
    await press(page, "Set: The site’s address");
    await dialog.getByRole("textbox").fill("puzzles.school.test");
    await editor.proceed();
    await editor.save();
    await press(page, "Allow websites");
    await dialog.getByRole("textbox").fill("https://news.school.test/games/today.html");
    await editor.proceed();
    await editor.save();
    assert.match(site.read("content/site.toml"), /embed = \["https:\/\/news\.school\.test"\]/);
    await page.getByLabel("Game", { exact: true }).selectOption("word");
    await press(page, "Copy the code");
    await eventually(
      editor.clipboard,
      '<script src="https://puzzles.school.test/embed.js" data-game="word" data-title="Word" async></script>',
    );
  });

  await t.test("a backup is downloaded", async () => {
    await editor.follow("Players");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download a backup" }).click(),
    ]);
    assert.match(
      String(gunzipSync(readFileSync(await download.path()))),
      /^\{"almanac_backup".*content\/verbs\/game\.toml/s,
    );
  });
});

test("ready-made games, begun in Portuguese", async (t) => {
  const site = { dir: temporaryFolder() };
  const editor = await openStudio(t, site);
  const { page } = editor;
  await page.getByLabel("Title").fill("Desafios");
  await page.getByLabel("Language").selectOption("pt-PT");
  await press(page, "Continuar");
  await page.getByLabel("Jogos prontos").check();
  await page.getByRole("checkbox", { name: /^Inverter/ }).check();
  await editor.checkAccessible("ready-made games");
  await editor.leave(() => press(page, "Criar o meu site"));
  await page.getByRole("heading", { name: "O seu site está pronto" }).waitFor();
  await page.frameLocator("iframe").getByRole("heading", { name: "Inverter" }).waitFor();
  assert.match(filesOf(site)["content/site.toml"], /^title = "Desafios".*^language = "pt-PT"/ms);
});
