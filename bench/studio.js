// The studio's routes on a quiz with a long list.
//   ALMANAC_BIN=target/release/almanac node bench/studio.js [ENTRIES]
// It reads /proc, and so needs Linux.
import { readFileSync } from "node:fs";
import { signIn, smallSite, startStudio } from "../tests/studio/harness.js";

const ENTRIES = Number(process.argv[2] ?? 100_000);
const COMING = "2026-03-16";

/** @type {(() => unknown)[]} */
const endings = [];
const rows = Array.from({ length: ENTRIES }, (_, number) => `What is thing ${number}?,Answer ${number}\n`);
const site = smallSite({ "content/capitals/questions/2026-03-01.csv": "prompt,answer\n" + rows.join("") });
const server = await startStudio({ after: (/** @type {() => unknown} */ end) => endings.push(end) }, site);
const editor = await signIn(server);

/** @param {string} name @param {() => Promise<unknown>} request */
async function time(name, request) {
  const began = performance.now();
  await request();
  console.log(`| ${name} | ${Math.round(performance.now() - began).toLocaleString("en")} |`);
}

const entries = (/** @type {string} */ query) => editor.get(`api/games/capitals/entries?${query}`);
const edit = { action: "correct", game: "capitals", entry: "What is thing 7?", cells: { answer: "Seven" } };
try {
  console.log(`| With ${ENTRIES.toLocaleString("en")} entries | ms |\n|---|--:|`);
  await time("The first request, which reads the site", () => editor.get("api/site"));
  await time("The same again", () => editor.get("api/site"));
  await time("The list's last page", () => entries(`offset=${ENTRIES - 50}`));
  await time("A search", () => entries("search=thing+777"));
  await time("A month of the calendar", () => editor.get("api/calendar?from=2026-03-01&to=2026-03-31"));
  const [entry] = (await editor.get(`api/calendar?from=${COMING}&to=${COMING}`)).games[0].days[0].entries;
  const query = new URLSearchParams({ date: COMING, entry });
  await time("Stand-ins for a veto", () => editor.get(`api/games/capitals/stand-ins?${query}`));
  await time("A day's preview", () => editor.post("api/previews", { game: "capitals", date: COMING }));
  await time("The check", () => editor.get("api/check"));
  await time("Drafting a correction", () => editor.post("api/drafts", { edit }));
  await time("Saving it", () => editor.save(edit, { confirmed: true }));
  await time("A search, while the site is rebuilt", () => entries("search=seven"));
  const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8")) ?? [];
  console.log(`\nPeak memory: ${Math.round(Number(peak) / 1024)} MB`);
} finally {
  await Promise.all(endings.map((end) => end()));
}
