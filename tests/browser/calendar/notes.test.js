// A day's headline, byline and note.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TODAY, assertAccessible, assertFits, makeSite, openPlayer } from "../harness.js";
import { guess, result } from "../harness/games.js";
import { layoutShifts } from "../harness/inside.js";
import { ONE_OF_EACH_KIND } from "../kinds.js";

const HEADLINE = 'Deck the <b>halls</b> & "walls"';
const BYLINE = "By Ana <i>Silva</i>";
const notes = `
[2026-03-02]
byline = "By Rui"

[${TODAY}]
headline = '${HEADLINE}'
byline = "${BYLINE}"
note = "It is *evergreen*. See [the rules](/about/)."

[2026-03-11]
headline = "Still a secret"
`;
const site = await makeSite({
  games: ONE_OF_EACH_KIND,
  files: {
    "content/word/pins.toml": `${TODAY} = "holly"`,
    ...Object.fromEntries(ONE_OF_EACH_KIND.map((game) => [`content/${game}/notes.toml`, notes])),
  },
});
const phone = { isMobile: true, hasTouch: true, viewport: { width: 320, height: 640 } };

for (const path of ["word/", `word/${TODAY}/`]) {
  test(`at ${path} the headline is text, and the note comes only with the result`, async (t) => {
    const page = await (await openPlayer(t, site, phone)).visit(path);
    assert.deepEqual(await page.locator(".headline > *").allTextContents(), [HEADLINE, BYLINE]);
    await guess(page, "crane");
    await page.waitForLoadState("networkidle");
    assert.doesNotMatch(await page.content(), /evergreen/);
    await guess(page, "holly");
    await result(page);
    assert.equal(await page.locator(".note em").textContent(), "evergreen");
    const link = page.getByRole("link", { name: "the rules" });
    assert.equal(await link.evaluate(({ href }) => href), site.url + "about/");
    await assertAccessible(page);
    await assertFits(page);
  });
}

test("a headline shifts no board, and leaves its controls on the screen", async (t) => {
  const { page, visit } = await openPlayer(t, site, phone);
  for (const game of ONE_OF_EACH_KIND) {
    await visit(`${game}/`);
    await page.waitForLoadState("networkidle");
    const found = await page.evaluate(() => {
      const below = (button) => button.getBoundingClientRect().bottom > innerHeight + 1;
      return {
        headlines: document.querySelectorAll(".headline").length,
        hidden: [...document.querySelectorAll("#stage button")].filter(below).length,
      };
    });
    const shifts = await layoutShifts(page, "#stage, .headline");
    assert.deepEqual({ game, ...found, shifts }, { game, headlines: 1, shifts: [], hidden: 0 });
  }
});

test("the archive lists headlines, and no page shows one before its day", async (t) => {
  const player = await openPlayer(t, site, phone);
  const page = await player.visit("word/2026-03-11/");
  assert.doesNotMatch((await page.title()) + (await page.locator("body").innerText()), /secret/i);
  await player.visit("word/archive/");
  const listed = () =>
    page
      .getByRole("listitem")
      .allTextContents()
      .then((all) => all.map((text) => text.trim()));
  assert.deepEqual(await listed(), [`10 ${HEADLINE} ${BYLINE}`, "2 By Rui"]);
  await assertAccessible(page);
  await assertFits(page);
  await player.setTime("2026-03-11T00:00:00Z");
  await page.getByRole("link", { name: "Still a secret" }).click();
  await page.getByRole("heading", { name: "Still a secret" }).waitFor();
});

test("the feed and a link's preview have the headline and byline, and not the note", async (t) => {
  const page = await (await openPlayer(t, site)).visit(`word/${TODAY}/`);
  const preview = await page.locator('meta[property="og:description"]').getAttribute("content");
  assert.ok(preview.startsWith(`${HEADLINE} · ${BYLINE} · `), preview);
  const feed = readFileSync(join(site.out, "feed.xml"), "utf8");
  const entry = await page.evaluate(
    ([xml, id]) => {
      const entries = [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("entry")];
      const found = entries.find((entry) => entry.querySelector("id").textContent === id);
      return ["title", "author"].map((name) => found.querySelector(name).textContent);
    },
    [feed, page.url()],
  );
  assert.deepEqual(entry, [`Word 10 · ${HEADLINE} · Tuesday 10 March 2026`, BYLINE]);
  assert.doesNotMatch(feed, /evergreen/);
});
