// The first of a month, which French writes as an ordinal.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { formatDate } from "../../web/shell/format-date.js";
import { makeSite, openPlayer } from "./harness.js";

const site = await makeSite({
  games: ["reverse"],
  today: "2026-03-11",
  settings: { language: "fr" },
  files: { "content/reverse/game.toml": 'kind = "reverse"\nskip = ["2026-03-12..2026-03-31"]\n' },
});
const DAYS = { "2026-03-01": "dimanche 1er mars 2026", "2026-03-11": "mercredi 11 mars 2026" };

test("a page writes the first of a month as an ordinal, and no other day", async (t) => {
  const { page, visit } = await openPlayer(t, site, { time: "2026-03-12T12:00:00Z" });
  for (const [date, words] of Object.entries(DAYS)) {
    await visit(`reverse/${date}/`);
    assert.equal(await page.locator("#date").textContent(), words);
  }
  await visit("reverse/");
  await page.getByText(/Prochain défi\s: 1er\savril/).waitFor();
});

test("the build writes it in the same way", () => {
  for (const [date, words] of Object.entries(DAYS)) {
    const html = readFileSync(join(site.out, "reverse", date, "index.html"), "utf8");
    assert.equal(/<title>.*? · (.*?) · /.exec(html)[1], words);
  }
});

test("a date that the browser writes gains it too", () => {
  const format = new Intl.DateTimeFormat("fr", { day: "numeric", month: "short", timeZone: "UTC" });
  const written = Object.keys(DAYS).map((date) => formatDate(format, new Date(date), "1er"));
  assert.deepEqual(written, ["1er mars", "11 mars"]);
});
