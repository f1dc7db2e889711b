// The languages with the longest words, on the narrowest phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { makeSite, openPlayer } from "./harness.js";
import { crampedWords } from "./harness/cramped.js";
import { ONE_OF_EACH_KIND } from "./kinds.js";

/** A long weekday in a long month. */
const TODAY = "2026-09-30";
/** Verbs is the quiz that is typed. */
const GAMES = [...ONE_OF_EACH_KIND, "verbs"];

const site = await makeSite({
  games: GAMES,
  start: TODAY,
  today: TODAY,
  settings: { ahead: 2 },
  files: { "content/word/game.toml": 'kind = "word"\n' },
});
const settings = readFileSync(join(site.dir, "content/site.toml"), "utf8");

/** The names of a game's buttons that can't be reached without scrolling. */
const belowTheScreen = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#stage button")]
      .filter((button) => button.getBoundingClientRect().bottom > innerHeight + 1)
      .map((button) => button.ariaLabel ?? button.textContent),
  );

for (const language of ["de", "es", "fr", "pt-BR"]) {
  test(`in ${language}, no word is broken or cut at 320 pixels, and each game's buttons stay on screen`, async (t) => {
    site.write("content/site.toml", `language = "${language}"\n${settings}`);
    await site.build();
    const phone = { isMobile: true, hasTouch: true, viewport: { width: 320, height: 568 } };
    const { page, visit } = await openPlayer(t, site, { ...phone, time: `${TODAY}T12:00:00Z` });
    const faults = [];
    for (const path of ["", ...GAMES.map((game) => game + "/")]) {
      await visit(path);
      assert.equal(await page.locator("html").getAttribute("lang"), language);
      const found = [...(await crampedWords(page)), ...(await belowTheScreen(page))];
      faults.push(...found.map((fault) => `/${path} ${fault}`));
    }
    await page.locator("#open-settings").click();
    await page.getByRole("dialog").waitFor();
    assert.deepEqual([...faults, ...(await crampedWords(page))], []);
  });
}
