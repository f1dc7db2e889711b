// What a first visit costs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SHIPPED, makeSite, openPlayer } from "./harness.js";
import { png, wav } from "./harness/media.js";
import { quiz } from "./quiz/scene.js";

const media = { "a.png": png(40, 30), "a.wav": wav(1) };
const files = quiz("media", [{ answer: "a", choices: "a|b", picture: "a.png", audio: "a.wav" }], { media });

// With an API the page loads every plugin, so this is the heaviest case.
const site = await makeSite({ start: "2026-03-09", files, settings: { api_url: "http://127.0.0.1:1" } });
const KB = 1024;

/** The most bytes without any guess list, and with it. */
const [LIGHT, HEAVY] = [
  [25 * KB, 50 * KB],
  [40000, 40000],
];

const light = ["word", "palavra", "reverse", "gender", "verbs", "media"];

for (const name of new Set([...light, ...SHIPPED, "blocks/free"])) {
  const [path, [most, mostWithList]] = [name + "/", light.includes(name) ? LIGHT : HEAVY];
  test(`a first visit to ${path} is within ${most} bytes gzipped, not counting a guess list`, async (t) => {
    const { page, visit } = await openPlayer(t, site, { help: true });
    site.server.log.length = 0;
    await visit(path);
    await page.waitForLoadState("networkidle");
    const { log } = site.server;
    const total = (answers) => answers.reduce((sum, { bytes }) => sum + bytes, 0);
    const [own, all] = [total(log.filter(({ path }) => !path.includes("/guesses."))), total(log)];
    t.diagnostic(`${path}: ${own} bytes, ${all} with any guess list, in ${log.length} requests`);
    const listing = log.map(({ path, bytes }) => `${bytes} ${path}`).join("\n");
    assert.ok(own <= most && all <= mostWithList, `${own} and ${all} bytes:\n${listing}`);
  });
}
