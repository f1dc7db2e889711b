// A site with its API, and other people who play on it.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { request } from "node:http";
import { text as readText } from "node:stream/consumers";
import { TODAY, makeSite, openPlayer } from "../harness.js";
import { press } from "../harness/games.js";

export const YESTERDAY = "2026-03-09";
const WRONG = ["crane", "moist", "plumb", "fudge", "waltz", "shirt"];

/** Word's moves for a score from 1 to 7, which is a loss. */
const wordMoves = (score) => (score === 7 ? WRONG : [...WRONG.slice(0, score - 1), "holly"]);

/** A site whose word is "holly" on the five days up to today. */
export const makeBoardsSite = (games, files = {}) =>
  makeSite({
    games,
    start: "2026-03-06",
    files: {
      "content/word/pins.toml": ["06", "07", "08", "09", "10"]
        .map((day) => `2026-03-${day} = "holly"\n`)
        .join(""),
      ...files,
    },
  });

export const newKey = () => randomBytes(16).toString("hex");

/** Calls the API, which must succeed. */
export async function call(server, path, { key, body, method = body ? "POST" : "GET" } = {}) {
  const headers = { "content-type": "application/json", ...(key && { "x-player-key": key }) };
  // `fetch` costs several times as much, and one test makes 5,000 calls.
  const sent = request(`${server.url}api/v1/${path}`, { method, headers }).end(JSON.stringify(body));
  const [response] = await once(sent, "response");
  const text = await readText(response);
  assert.ok(response.statusCode < 300, `${method} ${path}: ${text}`);
  return text && JSON.parse(text);
}

export const board = (server, game = "word", date = TODAY) => call(server, `games/${game}/days/${date}`);

/** Someone else's result. Gives their key. */
export async function send(server, { key = newKey(), game = "word", date = TODAY, score, moves, name }) {
  await call(server, "scores", { key, body: { game, date, name, moves: moves ?? wordMoves(score) } });
  return key;
}

/** A group that the first of `keys` makes and the rest join. Gives its id. */
export async function makeGroup(server, name, [maker, ...others], fields = {}) {
  const { id } = await call(server, "groups", { key: maker, body: { name, ...fields } });
  for (const key of others) await call(server, `groups/${id}/members`, { key, body: {} });
  return id;
}

/** Unfolds the global streaks below a result. */
export async function openStreaks(page) {
  await page.locator("summary", { hasText: "Everyone’s streaks" }).click();
  return page;
}

/** A finished game of Word, as entries of the log. */
export const wordEntry = (site, score, date = TODAY, fields = {}) => ({
  [`word/${date}`]: {
    id: site.day("word", date).id,
    moves: wordMoves(score),
    outcome: { score, won: score < 7 },
    onTime: true,
    ...fields,
  },
});

/** Runs in each page, and stores the items before the site's first. Playwright's `storageState` opens a page to do so. */
function seedStorage([origin, items]) {
  if (location.origin !== origin || localStorage.seeded) return;
  Object.assign(localStorage, Object.fromEntries(items), { seeded: "yes" });
}

/** A browser that holds `entries`, `player` and `outbox`. `requests` lists its calls to the API as "METHOD PATH". */
export async function openWith(t, server, { entries, player, outbox, ...options } = {}) {
  const { origin, pathname } = new URL(server.url);
  const items = Object.entries({ log: entries && { entries }, player, outbox })
    .filter(([, value]) => value)
    .map(([name, value]) => [`almanac:${pathname}:${name}`, JSON.stringify({ version: 1, ...value })]);
  const opened = await openPlayer(t, server, options);
  if (items.length) await opened.context.addInitScript(seedStorage, [origin, items]);
  const requests = [];
  opened.context.on("request", (request) => {
    const path = request.url().split("/api/v1/")[1];
    if (path) requests.push(`${request.method()} ${path}`);
  });

  return { ...opened, requests };
}

/** The text of each cell in the body of the table with this caption, once it is up to date. */
export async function table(page, name) {
  const found = page.getByRole("table", { name, exact: typeof name === "string" });
  await found.waitFor();
  return found
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** Presses a button, and gives the name and the text of the file that it saves. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return [file.suggestedFilename(), await readFile(await file.path(), "utf8")];
}

export const members = (page) => page.locator(".roll li > :first-child").allTextContents();

/** What the function said of a player's result, once it has been sent. */
export const receipt = async ({ stored }, date = TODAY, game = "word") =>
  (await stored("receipts"))?.entries[`${game}/${date}`];
