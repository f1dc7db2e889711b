// Redraws the manual's pictures in docs/images/, all or those named: node scripts/screenshots.js [NAME...]
// It needs what the browser tests need, and ImageMagick.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { guess, press, regularsLog, result } from "../tests/browser/harness/games.js";
import { closeBrowser, openPlayer } from "../tests/browser/harness/player.js";
import { startServe } from "../tests/browser/harness/servers.js";
import { TODAY, almanac, makeSite, temporaryFolder } from "../tests/browser/harness/site.js";
import { file, openStudio } from "../tests/studio/editor.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{after: (end: () => unknown) => unknown}} Scope What the harness takes in a test's place. */

const IMAGES = fileURLToPath(new URL("../docs/images/", import.meta.url));
const PHONE = { isMobile: true, hasTouch: true, viewport: { width: 360, height: 680 } };
const DESK = { viewport: { width: 1200, height: 900 } };

const PUPILS = ["Ana", "Ben", "Chloe", "Dev", "Ema", "Femi"];

/** The spreadsheet of the teacher's page, and a few rows more. */
const SCIENCE = `Question,A,B,C,Answer,Unit
Which planet is red?,Venus,Mars,Saturn,B,Planets
Which planet is the largest?,,,,Jupiter,Planets
Which gas do plants take in?,Oxygen,Helium,Carbon dioxide,C,Plants
Which planet is nearest the Sun?,Mercury,Earth,Neptune,A,Planets
Which part of a plant takes up water?,Petal,Root,Seed,B,Plants
`;

/** @param {Page} page @param {import("playwright-core").Locator} [part] @returns {Promise<string>} Its file. */
async function shoot(page, part) {
  const path = join(temporaryFolder(), "shot.png");
  await page.waitForLoadState("networkidle");
  await page.mouse.move(0, 0);
  await (part ?? page).screenshot({ path });
  return path;
}

/** A new site, and a way to run commands on it. @param {string[]} flags Those of `init`. */
async function initSite(...flags) {
  const dir = temporaryFolder();
  /** @param {string[]} args */
  const run = (...args) => almanac(...args, "--site", dir, "--today", TODAY);
  await run("init", dir, "--seed", "picture", ...flags);
  return { dir, run };
}

/** @param {string} name @param {string} text @returns {string} Its path. */
function listFile(name, text) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, text);
  return path;
}

/**
 * Screens of the site that ships, as a player in their 200th day sees them.
 * @param {Scope} scope @param {object} device @param {[path: string, play?: (page: Page) => Promise<unknown>][]} screens
 */
async function shippedScreens(scope, device, screens) {
  const today = "2026-07-21";
  const files = { "content/word/pins.toml": `${today} = "light"` };
  const site = await makeSite({ start: "2026-01-01", today, files });
  const { games } = JSON.parse(readFileSync(join(site.out, "games.json"), "utf8"));
  const player = await openPlayer(scope, site, { time: `${today}T09:12:00Z`, ...device });
  await player.store("log", regularsLog(games, today));
  const shots = [];
  for (const [address, play] of screens) {
    const page = await player.visit(address);
    await play?.(page);
    shots.push(await shoot(page));
  }
  return shots;
}

/** The studio of the editor's page, once they have been at work. @param {Scope} scope */
async function openNewsroom(scope) {
  const games = ["--games", "word,mini,sudoku"];
  const site = await initSite("--start", "2026-03-01", "--title", "Courier Puzzles", ...games);
  await site.run("veto", "word", "2026-03-18");
  await site.run("note", "word", "2026-03-20", "--headline", "Spring at last");
  await site.run("skip", "sudoku", "2026-03-27");
  return openStudio(scope, site, DESK);
}

/** @param {{url: string}} server @param {string} path @param {string} key A player's. @param {object} body */
async function post({ url }, path, key, body) {
  const headers = { "content-type": "application/json", "x-player-key": key };
  const response = await fetch(`${url}api/v1/${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
}

/**
 * Pupils send a day of `science`. Who is away, and how many each gets wrong, goes round with the date.
 * @param {{url: string}} server @param {string[]} keys @param {string} date
 */
async function playDay(server, keys, date) {
  const { puzzle } = await (await fetch(`${server.url}science/${date}/puzzle.json`)).json();
  /** @type {{answers: string[], choices: string[]}[]} */
  const questions = puzzle.questions;
  for (const [place, key] of keys.entries()) {
    const turn = place * 2 + Number(date.slice(-2));
    if (turn % 11 === 0) continue;
    const moves = questions.map(({ answers, choices }, at) =>
      at < turn % 3 ? choices.find((choice) => !answers.includes(choice)) : answers[0],
    );
    await post(server, "scores", key, { game: "science", date, moves });
  }
}

/** Each gives the screens that stand side by side in it. @type {Record<string, (scope: Scope) => Promise<string[]>>} */
const PICTURES = {
  home: (scope) => shippedScreens(scope, DESK, [[""]]),

  games: (scope) =>
    shippedScreens(scope, PHONE, [
      ["word/", (page) => guess(page, "crane", "stilt", "might")],
      ["mini/"],
      ["sudoku/"],
      ["fours/"],
      ["rummy/"],
    ]),

  async studio(scope) {
    const { page, follow } = await openNewsroom(scope);
    await follow("Calendar");
    return [await shoot(page)];
  },

  async veto(scope) {
    const { page, dialog, go, proceed } = await openNewsroom(scope);
    await go("day?date=2026-03-16&game=word");
    await press(page, /^Veto: /);
    await proceed();
    return [await shoot(page, dialog)];
  },

  async import(scope) {
    // In a shorter window, the form's buttons would float over its questions.
    const tall = { viewport: { width: 1200, height: 1500 } };
    const { page, settled } = await openStudio(scope, { dir: temporaryFolder() }, tall);
    await page.getByLabel("Title").fill("Year 5 science");
    await press(page, "Continue");
    await page.getByLabel("Drop a file here").setInputFiles(file("science.csv", SCIENCE));
    await page.getByText("Found 5 questions.").waitFor();
    await settled();
    return [await shoot(page, page.locator("form"))];
  },

  async class(scope) {
    const list = ["--from", listFile("science.csv", SCIENCE)];
    const site = await initSite("--start", "2026-03-01", "--title", "Year 5 science", ...list);
    let server = await startServe(scope, site, { today: "2026-03-05" });
    const teacher = await openPlayer(scope, server, { viewport: { width: 720, height: 680 } });
    const desk = await teacher.visit("groups/");
    await desk.getByText("Make a class").click();
    await desk.getByLabel("Name of the class").fill("5B");
    await press(desk, "Make the class");
    const link = await desk.getByLabel("The class’s link", { exact: true }).inputValue();
    await desk.goto("about:blank");
    const members = `groups/${new URL(link).searchParams.get("group")}/members`;
    const keys = PUPILS.map((_, place) => String(place).repeat(32));
    for (const [place, key] of keys.entries()) await post(server, members, key, { nickname: PUPILS[place] });
    for (const today of ["2026-03-05", "2026-03-06", "2026-03-07", "2026-03-08", "2026-03-09", TODAY]) {
      await server.stop();
      server = await startServe(scope, site, { today, port: server.port, data: server.data });
      await playDay(server, keys, today);
    }
    await teacher.visit(link);
    await desk.getByRole("rowheader", { name: "Femi" }).waitFor();
    const pupil = await openPlayer(scope, server, PHONE);
    return [await shoot(desk), await shoot(await pupil.visit("science/"))];
  },

  async "word-game"(scope) {
    const list = ["--from", listFile("gair.txt", "seren\ncalon\nmynydd\n"), "--listed", "--language", "cy"];
    const site = await initSite("--start", "2026-01-01", "--title", "Gair", ...list);
    const server = await startServe(scope, site, { today: TODAY });
    const player = await openPlayer(scope, server, PHONE);
    await player.store("log", regularsLog([{ game: "gair", order: "low" }], TODAY, 68));
    const page = await player.visit("gair/");
    await guess(page, "lleuad", "melyn");
    const playing = await shoot(page);
    await guess(page, "mynydd");
    await result(page);
    return [playing, await shoot(page), await shoot(await player.visit("gair/archive/"))];
  },
};

const FRAME = ["-bordercolor", "#8a8780", "-border", "1", "-background", "white", "+smush", "14"];
const SHRINK = ["-strip", "+dither", "-colors", "128"];

mkdirSync(IMAGES, { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
  if (!PICTURES[name]) throw new Error(`No picture is called ${name}: ${Object.keys(PICTURES).join(", ")}`);
  /** @type {(() => unknown)[]} */
  const endings = [];
  try {
    const shots = await PICTURES[name]({ after: (end) => endings.push(end) });
    execFileSync("convert", [...shots, ...FRAME, ...SHRINK, `PNG8:${join(IMAGES, name)}.png`]);
  } finally {
    for (const end of endings) await end();
  }
}
await closeBrowser();
