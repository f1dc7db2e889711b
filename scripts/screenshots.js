// Redraws the README's pictures in docs/images/ from the site that ships: node scripts/screenshots.js
// It needs what the browser tests need, and ImageMagick.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { guess, regularsLog, result } from "../tests/browser/harness/games.js";
import { closeBrowser, openPlayer } from "../tests/browser/harness/player.js";
import { TODAY, almanac, makeSite, temporaryFolder } from "../tests/browser/harness/site.js";
import { openStudio } from "../tests/studio/editor.js";

const IMAGES = fileURLToPath(new URL("../docs/images/", import.meta.url));
const today = "2026-07-21";
const site = await makeSite({
  start: "2026-01-01",
  today,
  files: { "content/word/pins.toml": `${today} = "light"` },
});
const { games } = JSON.parse(readFileSync(join(site.out, "games.json"), "utf8"));

/** @typedef {import("playwright-core").Page} Page */

/**
 * One picture of several screens side by side, as a player in their 200th day sees them.
 * @param {string} name @param {object} device @param {[path: string, play?: (page: Page) => Promise<unknown>][]} screens
 */
async function picture(name, device, screens) {
  const player = await openPlayer({ after() {} }, site, { time: `${today}T09:12:00Z`, ...device });
  await player.store("log", regularsLog(games, today));
  const [folder, files] = [temporaryFolder(), []];
  for (const [address, play] of screens) {
    const page = await player.visit(address);
    await play?.(page);
    await page.waitForLoadState("networkidle");
    files.push(join(folder, `${files.length}.png`));
    await page.screenshot({ path: files.at(-1) });
  }
  await player.context.close();
  save(name, files);
}

/** @param {string} name @param {string[]} files */
function save(name, files) {
  const frame = ["-bordercolor", "#8a8780", "-border", "1", "-background", "white", "+smush", "14"];
  execFileSync("convert", [
    ...files,
    ...frame,
    "-strip",
    "+dither",
    "-colors",
    "128",
    `PNG8:${join(IMAGES, name)}`,
  ]);
}

/** The calendar of a few games, once an editor has been at work on it. */
async function studioPicture() {
  const dir = temporaryFolder();
  const run = (...args) => almanac(...args, "--site", dir, "--today", TODAY);
  await run(
    "init",
    dir,
    "--start",
    "2026-03-01",
    "--seed",
    "picture",
    "--title",
    "Courier Puzzles",
    "--games",
    "word,gender,reverse,mini,sudoku,fours",
  );
  await run("veto", "word", "2026-03-18");
  await run("note", "word", "2026-03-20", "--headline", "Spring at last");
  await run("skip", "gender", "2026-03-27");
  const endings = [];
  const options = { viewport: { width: 1200, height: 900 } };
  const { page, follow } = await openStudio({ after: (end) => endings.push(end) }, { dir }, options);
  await follow("Calendar");
  await page.waitForLoadState("networkidle");
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(dir, "calendar.png") });
  for (const end of endings) await end();
  save("studio.png", [join(dir, "calendar.png")]);
}

const phone = { isMobile: true, hasTouch: true, viewport: { width: 360, height: 680 } };
mkdirSync(IMAGES, { recursive: true });

await picture("home.png", { viewport: { width: 1200, height: 900 } }, [[""]]);
await picture("games.png", phone, [
  ["word/", (page) => guess(page, "crane", "stilt", "might")],
  ["mini/"],
  ["sudoku/"],
  ["fours/"],
  ["rummy/"],
]);
await picture("record.png", { ...phone, colorScheme: "dark" }, [
  ["word/", (page) => guess(page, "crane", "stilt", "light").then(() => result(page))],
  ["stats/"],
  ["word/archive/"],
]);
await studioPicture();
await closeBrowser();
