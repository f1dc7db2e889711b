// The leaderboard and the missed questions.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TODAY, assertAccessible, assertFits, eventually, makeSite, startServe } from "../harness.js";
import { figures, guess, press, result } from "../harness/games.js";
import {
  YESTERDAY,
  board,
  call,
  download,
  makeBoardsSite,
  newKey,
  openWith,
  send,
  table,
  wordEntry,
} from "./scene.js";

const site = await makeBoardsSite(["word", "palavra"], {
  "content/sums/game.toml": 'kind = "quiz"\ntitle = "Sums"\nquestions = 2\ntyped = true\n',
  "content/sums/questions/2026-03-06.csv": "prompt,answer\n=1+1,two\n<b>três</b>,three\n",
});

/** Nothing spills over on the narrowest screen that must work, nor there with the largest text. */
async function assertReflows(page) {
  await page.setViewportSize({ width: 320, height: 640 });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertFits(page);
}

test("a site with no function has no such pages, and asks nothing", async (t) => {
  for (const path of ["groups", "word/leaderboard", "sums/questions"])
    assert.ok(!existsSync(join(site.out, path)));
  const { page, visit, requests } = await openWith(t, site, { player: { sending: true } });
  await guess(await visit("word/"), "holly");
  await result(page);
  await page.waitForLoadState("networkidle");
  assert.deepEqual([requests, await page.getByText(/leaderboard|compare/i).count()], [[], 0]);
});

test("a busy day shows the player's place and 20 leaders, and other dates are a key away", async (t) => {
  const server = await startServe(t, site);
  const scores = [2, 2, ...Array(22).fill(3), 5, 5, 7, 7];
  for (const [index, score] of scores.entries()) await send(server, { score, name: "W".repeat(30) + index });
  await send(server, { score: 1, name: "It is H0LLY" });
  await send(server, { score: 7, date: YESTERDAY, name: "דנה" });
  const { page, visit } = await openWith(t, server, {
    entries: wordEntry(site, 4),
    player: { sending: true },
  });

  await visit("word/");
  assert.deepEqual(await table(page, "Everyone’s scores"), [
    ["1", "1"],
    ["2", "2"],
    ["3", "22"],
    ["4", "1"],
    ["5", "2"],
    ["Not solved", "2"],
  ]);
  assert.equal(await page.locator(".standing").textContent(), "Rank 26 of 30 ahead of 13%");
  assert.equal(await page.locator(".board-body .bars [aria-current] th").textContent(), "4");
  const leaders = page.getByRole("table", { name: "Leaders" }).getByRole("rowheader");
  assert.equal(await leaders.count(), 5);
  await page.getByRole("button", { name: "Show all 20" }).first().click();
  assert.equal(await leaders.count(), 21);

  await visit("");
  await page.getByRole("link", { name: "Leaderboards" }).click();
  const ranks = (await table(page, "Leaders")).map(([rank]) => rank);
  assert.deepEqual(ranks, ["2", "2", ...Array(18).fill("4"), "26"]);
  assert.deepEqual(await figures(page.locator("#day-board")), ["26", "30", "13%"]);
  await table(page, "Longest active streaks");
  assert.deepEqual(await figures(page.locator("#streak-board")), ["31", "1"]);
  assert.doesNotMatch(await page.locator("main").textContent(), /H0LLY/);
  await assertAccessible(page);
  await assertReflows(page);

  await page.getByRole("button", { name: "Previous day" }).press("Enter");
  await eventually(() => table(page, "Leaders"), [["1", "דנה", "Not solved"]]);
  assert.ok(page.url().endsWith(`/word/leaderboard/?date=${YESTERDAY}`));
  // As Safari does when a held key has changed the address too often.
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  });
  await page.keyboard.press("Enter");
  await page.getByText("No results were sent for this day.").waitFor();

  const nearest = { "2026-02-31": TODAY, "2030-01-01": TODAY, "1999-01-01": "2026-03-06" };
  for (const [asked, shown] of Object.entries(nearest)) {
    await visit(`word/leaderboard/?date=${asked}`);
    assert.equal(await page.getByLabel("Date").inputValue(), shown);
  }
});

test("every kind of game that ships has a leaderboard, with scores in its own words", async (t) => {
  const shipped = await makeSite({ start: TODAY, settings: { ahead: 2 } });
  const server = await startServe(t, shipped);
  const { games } = await (await fetch(server.url + "games.json")).json();
  const { page, visit } = await openWith(t, server);
  for (const { game } of new Map(games.map((each) => [each.kind, each])).values()) {
    await send(server, { game, moves: await shipped.solution(game), name: "Zé" });
    const [{ score }] = (await board(server, game)).leaders;
    await visit(`${game}/leaderboard/`);
    assert.match(
      (await table(page, /^(Leaders|Os melhores)$/)).join(),
      new RegExp(`^1,Zé,${score} \\p{L}`, "u"),
    );
  }
});

test("a board that lags behind the receipt still has the player in it", async (t) => {
  const server = await startServe(t, site);
  await send(server, { score: 5 });
  const stale = await board(server);
  const { page, context, visit } = await openWith(t, server, {
    entries: wordEntry(site, 3),
    player: { sending: true },
  });
  await context.route("**/v1/games/*/days/*", (route) => route.fulfill({ json: stale }));
  await visit("word/");
  assert.equal(await page.locator(".standing").textContent(), "Rank 1 of 2 ahead of 100%");
});

test("a board that can't be reached says so in the game's language, and can be tried again", async (t) => {
  const server = await startServe(t, site);
  const { page, context, visit } = await openWith(t, server, { expected: [/Failed to load resource/] });
  await context.route("**/days/*", (route) => route.abort(), { times: 1 });
  await visit("palavra/leaderboard/");
  await page.getByText("De momento não há ligação às classificações").waitFor();
  await page.getByText("Ainda ninguém tem uma sequência").waitFor();
  await assertAccessible(page);
  await press(page, "Tentar de novo");
  await page.getByText("Ainda não há resultados neste dia.").waitFor();
});

test("missed questions are shown for everyone and for a group, and saved as CSV", async (t) => {
  const server = await startServe(t, site);
  const { questions } = site.day("sums").puzzle;
  const [sum, three] = ["=1+1", "<b>três</b>"].map(
    (text) => questions.findIndex(({ prompt }) => prompt === text) + 1,
  );
  const missing = (...numbers) => {
    const moves = questions.map(({ answers }, index) => (numbers.includes(index + 1) ? "no" : answers[0]));
    return send(server, { game: "sums", moves });
  };
  const pupil = await missing(sum);
  await Promise.all([missing(three), missing(sum, three), missing(three)]);
  const key = newKey();
  const { id } = await call(server, "groups", { key, body: { name: "7B" } });
  await call(server, `groups/${id}/members`, { key: pupil, body: {} });

  const { page, visit } = await openWith(t, server, { player: { key, sending: true } });
  await visit(`groups/?group=${id}`);
  await press(page, "Sums");
  await table(page, "Played: 1 of 2");
  await table(page, "March 2026");
  await assertReflows(page);
  await page.getByRole("link", { name: "Missed questions" }).click();
  await press(page, "Show them anyway");
  assert.deepEqual(await table(page, /^1 player;/), [
    [String(sum), "=1+1", "100% 1 of 1"],
    [String(three), "<b>três</b>", "0% 0 of 1"],
  ]);
  const [name, inGroup] = await download(page, "Download CSV");
  assert.equal(name, `sums-${TODAY}-group.csv`);
  assert.ok(
    inGroup.startsWith("\ufeffnumber,question") && inGroup.includes(`${sum},"'=1+1",1,1,100\r\n`),
    inGroup,
  );

  await page.getByLabel("Among").selectOption("Everyone");
  assert.deepEqual(await table(page, /^4 players;/), [
    [String(three), "<b>três</b>", "75% 3 of 4"],
    [String(sum), "=1+1", "50% 2 of 4"],
  ]);
  assert.ok((await download(page, "Download CSV"))[1].includes(`${three},"<b>três</b>",3,4,75\r\n`));
  await assertAccessible(page);
  await assertReflows(page);
});
