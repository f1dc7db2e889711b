// The language that the studio speaks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { temporaryFolder } from "../browser/harness.js";
import { crampedWords } from "../browser/harness/cramped.js";
import { press } from "../browser/harness/games.js";
import { openStudio, titledSite } from "./editor.js";

test("before there is a site, the studio takes the browser's language, and offers all six", async (t) => {
  const { page } = await openStudio(t, { dir: temporaryFolder() }, { locale: "fr-CA" });
  const menu = page.getByLabel("Langue");
  assert.equal(await menu.inputValue(), "fr");
  const offered = await menu.evaluate(({ options }) => [...options].map(({ value }) => value));
  assert.deepEqual(offered, ["de", "en", "es", "fr", "pt-BR", "pt-PT"]);

  const served = { "es-419": "es", "pt-br": "pt-BR", pt: "pt-PT", "pt-AO": "pt-PT", "en-US": "en", it: "en" };
  const chosen = await page.evaluate(async (tags) => {
    const words = await import("/.studio/studio/common/words.js");
    return tags.map((tag) => {
      words.chooseLanguage(tag);
      return [tag, document.documentElement.lang];
    });
  }, Object.keys(served));
  assert.deepEqual(Object.fromEntries(chosen), served);

  const written = await page.evaluate(async () => {
    const words = await import("/.studio/studio/common/words.js");
    return ["fr", "es"].flatMap((tag) => {
      words.chooseLanguage(tag);
      return [words.dayAndMonth("2026-03-01"), words.moment("2026-03-01T01:05")];
    });
  });
  assert.deepEqual(written, ["1er mars", "1er mars 2026, 01:05", "1 de marzo", "1 de marzo de 2026, 1:05"]);
});

test("the games that ship are offered in the site's language, at first and later", async (t) => {
  const { page, go, leave, dialog } = await openStudio(t, { dir: temporaryFolder() });
  await page.getByLabel("Title").fill("Rätsel");
  await page.getByLabel("Language").selectOption("de");
  await press(page, "Weiter");
  await page.getByText("Fertige Spiele").click();
  await page.getByText("Füllen Sie das Gitter allein mit Logik.").click();
  await leave(() => page.locator("form .button.primary").click());

  await go("games");
  await page.getByText("Füllen Sie das Gitter allein mit Logik.").waitFor();
  await press(page, "Spiel hinzufügen");
  await dialog.getByText("Fertige Spiele").click();
  await dialog.getByText("Blöcke", { exact: true }).waitFor();
});

test("an Austrian site's studio is in German, whose long words fit a tablet", async (t) => {
  const site = titledSite();
  await site.run("set", "language=de-AT");
  const { page, go } = await openStudio(t, site);
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await page.getByRole("link", { name: "Kalender" }).waitFor();
  for (const screen of ["calendar", "day?date=2026-03-18", "lists?game=capitals", "game?game=word", "look"]) {
    await go(screen);
    assert.deepEqual(await crampedWords(page), [], screen);
  }
});
