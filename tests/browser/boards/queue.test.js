// Nothing is sent without consent, and with it each result is counted once, whatever goes wrong on the way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, eventually, startServe } from "../harness.js";
import { guess, press, result } from "../harness/games.js";
import { holdLongTimers } from "../harness/inside.js";
import {
  YESTERDAY,
  board,
  call,
  makeBoardsSite,
  newKey,
  openStreaks,
  openWith,
  receipt,
  send,
  table,
  wordEntry,
} from "./scene.js";

const site = await makeBoardsSite(["word", "reverse"]);
const posts = (requests) => requests.filter((request) => request === "POST scores").length;
const waiting = (page) => page.getByText("Your result is saved here, and will be sent").waitFor();
const failed = [/Failed to load resource/];
const refusal = (status, code, headers) => ({ status, headers, json: { error: { code, message: code } } });

test("a player who declines is not asked again, and the function never hears of them", async (t) => {
  const server = await startServe(t, site);
  const { page, visit, stored, requests } = await openWith(t, server, { entries: wordEntry(site, 3) });
  await visit("word/");
  await press(page, "No, thanks");
  await visit("reverse/");
  for (const count of await site.solution("reverse")) await page.keyboard.press(String(count));
  await page.getByText("Your results stay in this browser").waitFor();
  assert.equal(await page.getByRole("button", { name: "Send my results" }).count(), 0);
  assert.deepEqual([requests, (await stored("player")).key], [[], null]);
});

test("with the function down the game is as before, and its result is sent by a later visit", async (t) => {
  const server = await startServe(t, site);
  const player = await openWith(t, server, { player: { sending: true }, expected: failed });
  const { page, context, visit, requests } = player;
  await context.route("**/api/**", (route) => route.abort());
  await guess(await visit("word/"), "crane", "holly");
  assert.match((await result(page))[1], /2/);
  await waiting(page);

  await page.goto("about:blank");
  await context.unroute("**/api/**");
  assert.equal((await board(server)).players, 0);
  await visit("about/");
  await eventually(async () => (await receipt(player))?.score, 2);
  assert.deepEqual((await board(server)).distribution, { 2: 1 });

  requests.length = 0;
  await table(await visit("word/"), "Everyone’s scores");
  assert.equal(posts(requests), 0);
});

test("a name and a result that are offered offline are sent when the network returns", async (t) => {
  const server = await startServe(t, site);
  const { page, context, visit } = await openWith(t, server, {
    entries: wordEntry(site, 2),
    expected: failed,
  });
  await visit("word/");
  await page.getByLabel("Name (optional)").fill("Ana");
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  await press(page, "Send my results");
  await waiting(page);
  await context.setOffline(false);
  assert.deepEqual(await table(page, "Leaders"), [["1", "Ana You", "2 guesses"]]);
});

test("with no worker, a game played wholly offline is kept, and sent once when the network returns", async (t) => {
  const server = await startServe(t, site);
  const player = await openWith(t, server, { player: { sending: true }, expected: failed });
  const { page, context, visit, stored } = player;
  await visit("word/");
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  await guess(page, "crane", "holly");
  await page.getByText("Your game is finished.").waitFor();
  assert.deepEqual((await stored("log")).entries[`word/${TODAY}`].outcome, { score: 2, won: true });
  assert.equal((await board(server)).players, 0);

  await context.setOffline(false);
  await eventually(async () => (await receipt(player))?.score, 2);
  await page.locator("#notice-after a").click();
  assert.match((await result(page))[1], /2 guesses/);
  assert.deepEqual(await table(page, "Everyone’s scores"), [["2", "1"]]);
});

test("a lost reply, a 503 and a proxy's page are tried again, and count once", async (t) => {
  const server = await startServe(t, site);
  const entries = wordEntry(site, 4);
  const { page, context, visit } = await openWith(t, server, {
    entries,
    player: { sending: true },
    expected: failed,
  });
  const faults = [
    (route) => route.fetch().then(() => route.abort()),
    (route) => route.fulfill(refusal(503, "unavailable")),
    (route) => route.fulfill({ status: 200, body: "<h1>Sign in to the Wi-Fi</h1>" }),
    (route) => route.fulfill({ status: 404, body: "<h1>Not found</h1>" }),
    (route) => route.fulfill(refusal(422, "not_open_yet")),
  ];
  await context.route("**/scores", (route) => (faults.shift() ?? (() => route.continue()))(route));
  await waiting(await visit("word/"));
  await eventually(
    () => page.evaluate(() => dispatchEvent(new Event("online"))).then(() => faults.length),
    0,
  );
  await page.evaluate(() => dispatchEvent(new Event("online")));
  assert.deepEqual(await table(page, "Everyone’s scores"), [["4", "1"]]);
  assert.equal((await board(server)).players, 1);
});

test("after a 429 nothing is sent until Retry-After has passed, and then it is, unprompted", async (t) => {
  const server = await startServe(t, site);
  const entries = { ...wordEntry(site, 4), ...wordEntry(site, 5, YESTERDAY) };
  const player = await openWith(t, server, { entries, player: { sending: true }, expected: failed });
  const { page, context, visit, requests } = player;
  await holdLongTimers(context, 900000);
  const limited = refusal(429, "rate_limited", { "retry-after": "900" });
  await context.route("**/scores", (route) => route.fulfill(limited), { times: 1 });
  await waiting(await visit("word/"));
  await page.evaluate(async () => {
    dispatchEvent(new Event("online"));
    await new Promise((resolve) => setTimeout(resolve));
    await navigator.locks.request("almanac:/", () => {});
  });
  assert.equal(posts(requests), 1);
  await page.evaluate(() => globalThis.heldTimer());
  await table(page, "Everyone’s scores");
  assert.deepEqual(await table(await openStreaks(page), "Active streaks, by days in a row"), [
    ["1", "0"],
    ["2", "1"],
  ]);
  assert.equal(posts(requests), 3);
});

test("a name and a game that keep failing don't hold up another game", async (t) => {
  const server = await startServe(t, site);
  const entries = { ...wordEntry(site, 5, YESTERDAY), ...wordEntry(site, 4) };
  const player = { key: newKey(), sending: true, name: "Ana", renamed: true };
  const { context, visit, stored } = await openWith(t, server, { entries, player, expected: failed });
  await context.route(/\/(scores|name)$/, (route) =>
    route.request().postDataJSON().date === TODAY
      ? route.continue()
      : route.fulfill(refusal(503, "unavailable")),
  );
  assert.deepEqual(await table(await visit("word/"), "Everyone’s scores"), [["4", "1"]]);
  assert.deepEqual(Object.keys((await stored("receipts")).entries), [`word/${TODAY}`]);
  assert.equal((await stored("player")).renamed, true);
});

test("two tabs share one answer, one key and one result", async (t) => {
  const server = await startServe(t, site);
  const { page, context, visit } = await openWith(t, server, { entries: wordEntry(site, 2) });
  const other = await visit("word/", await context.newPage());
  await other.getByRole("button", { name: "Send my results" }).waitFor();
  await visit("word/");
  await page.getByLabel("Name (optional)").fill("Ana");
  await press(page, "Send my results");
  for (const tab of [page, other])
    assert.deepEqual(await table(tab, "Leaders"), [["1", "Ana You", "2 guesses"]]);
  assert.equal((await board(server)).players, 1);
});

test("a lock that a sleeping page keeps holds up a result only for a while", async (t) => {
  const server = await startServe(t, site);
  const { page, context, visit, requests } = await openWith(t, server, {
    entries: wordEntry(site, 2),
    player: { sending: true },
  });
  await context.addInitScript(() => {
    navigator.locks.request("almanac:/", () => new Promise(() => {}));
    // Requests have deadlines too, and only the lock's is to pass.
    const deadlines = [];
    AbortSignal.timeout = () => deadlines[deadlines.push(new AbortController()) - 1].signal;
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (name, options, task) => {
      globalThis.endWait = () => deadlines.find(({ signal }) => signal === options.signal).abort();
      return request(name, options, task);
    };
  });
  await visit("word/");
  await eventually(() => page.evaluate(async () => (await navigator.locks.query()).pending.length), 1);
  assert.equal(posts(requests), 0);
  await page.evaluate(() => globalThis.endWait());
  assert.deepEqual(await table(page, "Everyone’s scores"), [["2", "1"]]);
});

test("a refusal is final and explained, and archive play is never sent", async (t) => {
  const server = await startServe(t, site);
  const key = await send(server, { score: 6, date: YESTERDAY });
  await send(server, { score: 2 });
  const entries = {
    ...wordEntry(site, 3, TODAY, { id: "00000000" }),
    ...wordEntry(site, 2, YESTERDAY),
    ...wordEntry(site, 2, "2026-03-07"),
    ...wordEntry(site, 2, "2026-03-06", { onTime: false }),
  };
  const { page, visit, requests } = await openWith(t, server, {
    entries,
    player: { key, sending: true },
    expected: failed,
  });
  await visit("word/");
  await page.getByText("so your result isn’t on the board").waitFor();
  await page.getByText("Your result (3 guesses) would have rank 2 here.").waitFor();
  await visit(`word/${YESTERDAY}/`);
  await page.getByText("the first one stands").waitFor();
  assert.deepEqual(await table(page, "Leaders"), [["1", "Unnamed You", "6 guesses"]]);
  assert.equal(posts(requests), 2);
});

test("another device's key is merged before this one's results are sent", async (t) => {
  const server = await startServe(t, site);
  const [key, other] = [newKey(), await send(server, { score: 3, date: YESTERDAY, name: "Ana" })];
  const entries = { ...wordEntry(site, 3, YESTERDAY), ...wordEntry(site, 4) };
  const { visit, stored } = await openWith(t, server, {
    entries,
    player: { key, sending: true, merging: [other] },
  });
  const page = await visit("word/");
  await table(page, "Everyone’s scores");
  await openStreaks(page);
  await eventually(() => table(page, "Longest active streaks"), [["1", "Ana You", "2 days"]]);
  assert.equal((await board(server, "word", YESTERDAY)).players, 1);
  assert.equal((await call(server, "me", { key: other })).results.length, 2);
  assert.deepEqual((await stored("player")).merging, []);
});

test("with storage blocked, a result still reaches the board", async (t) => {
  const server = await startServe(t, site);
  const { page, context, visit } = await openWith(t, server);
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    // Plain HTTP has no locks either.
    delete Navigator.prototype.locks;
  });
  await visit("word/");
  await page.keyboard.press("Escape");
  await guess(page, "holly");
  await press(page, "Send my results");
  assert.deepEqual(await table(page, "Everyone’s scores"), [["1", "1"]]);
});
