// One player on several devices, or away from the network: receipts, the recovery code and erasing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, assertAccessible, eventually, startServe, until } from "../harness.js";
import { guess, press } from "../harness/games.js";
import { agree, paste } from "../harness/habit.js";
import {
  YESTERDAY,
  board,
  call,
  makeBoardsSite,
  newKey,
  openWith,
  receipt,
  send,
  table,
  wordEntry,
} from "./scene.js";

const site = await makeBoardsSite(["word"]);
const failed = [/Failed to load resource/];
const LATER = "2026-03-12";

async function restore({ visit, page }, key) {
  await paste(await visit("transfer/"), key);
  await agree(page);
}

/** The same server and scores, two days on, when today's puzzle has closed. */
async function later(t, server) {
  await server.stop();
  return startServe(t, site, { today: LATER, port: server.port, data: server.data });
}

test("after a merge, both phones show the result that stands", async (t) => {
  const server = await startServe(t, site);
  const first = await send(server, { score: 2, name: "Ana" });
  for (const name of ["Rui", "Bea"]) await send(server, { score: 3, name });
  const player = { key: newKey(), sending: true, name: "Ana", renamed: true };
  const [second, third] = [
    await openWith(t, server, { entries: wordEntry(site, 4, TODAY, { time: Date.parse(LATER) }), player }),
    await openWith(t, server, { entries: wordEntry(site, 4), player }),
  ];
  for (const { visit } of [second, third]) await (await visit("word/")).getByText("Rank 4 of 4").waitFor();

  await restore(second, first);
  await eventually(async () => (await receipt(second)).score, 2);
  // The third only shares the second's key, and has heard nothing of the merge.
  for (const { page, visit } of [second, third]) {
    await (await visit("word/")).getByText("Rank 1 of 3").waitFor();
    assert.deepEqual((await table(page, "Leaders"))[0], ["1", "Ana You", "2 guesses"]);
  }
  await third.page.getByText("the first one stands").waitFor();
});

test("a restore brings receipts, so a closed day shows the player's own place", async (t) => {
  const before = await startServe(t, site);
  const key = await send(before, { score: 2, name: "Ana" });
  await send(before, { score: 3, name: "Rui" });
  const phone = await openWith(t, await later(t, before), { time: `${LATER}T12:00:00Z` });
  await restore(phone, key);
  await eventually(async () => (await receipt(phone))?.score, 2);
  const page = await phone.visit(`word/${TODAY}/`);
  await page.getByText("Rank 1 of 2").waitFor();
  assert.deepEqual((await table(page, "Leaders"))[0], ["1", "Ana You", "2 guesses"]);
  assert.ok(!phone.requests.includes("POST scores"));
});

test("a result whose date closes while it waits is explained, unless it had got through", async (t) => {
  const server = await startServe(t, site);
  const entries = { ...wordEntry(site, 2, "2026-03-07"), ...wordEntry(site, 3, YESTERDAY) };
  const phone = await openWith(t, server, { entries, player: { sending: true }, expected: failed });
  const { page, context, visit, stored } = phone;
  await context.route("**/scores", async (route) => {
    if (route.request().postDataJSON().date === YESTERDAY) await route.fetch();
    await route.abort();
  });
  await guess(await visit("word/"), "crane", "holly");
  await page.getByText("Your result is saved here, and will be sent").waitFor();
  assert.deepEqual((await stored("outbox")).due, [`word/${YESTERDAY}`, `word/${TODAY}`]);

  await page.goto("about:blank");
  await context.unrouteAll();
  const next = await later(t, server);
  await phone.setTime(`${LATER}T12:00:00Z`);
  await visit("");
  await page
    .getByText("Your result of Tuesday 10 March 2026 couldn’t be sent before that day closed")
    .waitFor();
  await (await visit(`word/${TODAY}/`)).getByText("This day had closed before your result arrived").waitFor();
  // The game of the 7th was over before the player agreed, so it never left the browser.
  assert.deepEqual(
    [(await receipt(phone, YESTERDAY)).score, await receipt(phone, "2026-03-07")],
    [3, undefined],
  );
  await page.goto("about:blank");
  await next.stop();
});

test("a stored outbox of version 1 opens, and a damaged part of it is passed over", async (t) => {
  const server = await startServe(t, site);
  const key = await send(server, { score: 3, date: YESTERDAY });
  const phone = await openWith(t, server, {
    entries: wordEntry(site, 2, "2026-03-07"),
    player: { key, sending: true },
    outbox: { version: 1, due: ["word/2026-03-07", 7, "word"], renew: true, counted: key, erased: false },
    expected: failed,
  });
  await phone.visit("");
  await eventually(() => receipt(phone, "2026-03-07"), { refused: "closed" });
  assert.equal((await receipt(phone, YESTERDAY)).score, 3);
});

test("erasing offline changes nothing, and sending stays on", async (t) => {
  const server = await startServe(t, site);
  const player = { key: newKey(), sending: true, name: "Ana", renamed: true };
  const { page, context, visit, stored } = await openWith(t, server, {
    entries: wordEntry(site, 2),
    player,
    expected: failed,
  });
  await table(await visit("word/"), "Leaders");
  const before = await stored("player");
  await press(page, "Settings");
  await context.route("**/api/**", (route) => route.abort());
  await press(page, "Erase my data");
  await press(page, "Erase");
  await page.getByRole("alert").getByText("can’t be reached").waitFor();
  await press(page, "Cancel");
  assert.equal(await page.getByRole("switch", { name: "Send my results" }).isChecked(), true);
  assert.deepEqual([await stored("player"), (await board(server)).players], [before, 1]);
});

test("a phone whose player was erased on another stops sending and asks again, at a result or at a board", async (t) => {
  const server = await startServe(t, site);
  const player = { key: newKey(), sending: true, name: "Ana", renamed: true };
  const open = async () => {
    const phone = await openWith(t, server, {
      entries: wordEntry(site, 3, YESTERDAY),
      player,
      expected: failed,
    });
    await phone.visit("word/");
    await until(() => receipt(phone, YESTERDAY));
    return phone;
  };
  const [eraser, playing, looking] = [await open(), await open(), await open()];
  await press(eraser.page, "Settings");
  await press(eraser.page, "Erase my data");
  await press(eraser.page, "Erase");
  await eraser.page.getByText("Your data has been erased").waitFor();

  await guess(playing.page, "crane", "holly");
  await looking.visit(`word/${YESTERDAY}/`);
  for (const { page, stored } of [playing, looking]) {
    await page.getByText("This site no longer has your results").waitFor();
    const { key, name, sending } = await stored("player");
    assert.deepEqual([key, name, sending, await stored("receipts")], [player.key, "", null, null]);
  }
  const { key, name, sending } = await eraser.stored("player");
  assert.deepEqual([key, name, sending, await eraser.stored("receipts")], [null, "", false, null]);
  assert.deepEqual([(await board(server)).players, (await call(server, "me", player)).results], [0, []]);

  await press(looking.page, "No, thanks");
  await looking.page.getByText("so this browser has stopped sending results").waitFor();
  await eventually(async () => (await looking.stored("outbox")).name, "");
  await press(playing.page, "Send my results");
  assert.deepEqual(await table(playing.page, "Leaders"), [["1", "Ana You", "2 guesses"]]);
});

test("a store that goes missing and comes back costs a teacher neither key, class nor streak", async (t) => {
  const server = await startServe(t, site);
  const key = await send(server, { score: 3, date: YESTERDAY, name: "Ms Lee" });
  const { id } = await call(server, "groups", { key, body: { name: "7B", class: true, game: "word" } });
  const { page, visit, stored } = await openWith(t, server, {
    player: { key, sending: true, name: "Ms Lee" },
    outbox: { counted: key },
    expected: failed,
  });
  await server.stop();
  const empty = await startServe(t, site, { port: server.port });
  await guess(await visit("word/"), "crane", "holly");
  await page.getByText("This site no longer has your results").waitFor();
  await assertAccessible(page);

  await page.goto("about:blank");
  await empty.stop();
  const back = await startServe(t, site, { port: server.port, data: server.data });
  await (await visit(`groups/?group=${id}`)).getByText("Invite your pupils").waitFor();
  await eventually(async () => (await call(back, "me", { key })).streaks.word.current, 2);
  const { name, sending } = await stored("player");
  assert.deepEqual([name, sending], ["Ms Lee", true]);
  await page.goto("about:blank");
  await back.stop();
});

test("a result that an older backup lacks is sent again, at its board or with the next result", async (t) => {
  const server = await startServe(t, site);
  const lost = { score: 3, players: 1, time: 0 };
  for (const [streak, notice] of [
    [1, (phone) => phone.visit(`word/${YESTERDAY}/`)],
    [2, async (phone) => guess(await phone.visit("word/"), "crane", "holly")],
  ]) {
    const key = newKey();
    await call(server, "me/name", { method: "PUT", key, body: { name: "Ana" } });
    const phone = await openWith(t, server);
    await phone.storeLog(wordEntry(site, 3, YESTERDAY));
    await phone.store("receipts", { version: 1, entries: { [`word/${YESTERDAY}`]: lost } });
    await phone.store("player", { version: 1, key, sending: true, name: "Ana" });
    await phone.store("outbox", { version: 1, due: [], counted: key });
    await notice(phone);
    await eventually(async () => (await call(server, "me", { key })).streaks.word?.current, streak);
  }
});

test("the recovery code says what it would bring back, and what it would not", async (t) => {
  const server = await startServe(t, site);
  const key = newKey();
  const entries = { ...wordEntry(site, 2), ...wordEntry(site, 3, "2026-03-06", { onTime: false }) };
  const { page, context, visit } = await openWith(t, server, {
    entries,
    player: { key, sending: false },
    expected: failed,
  });
  await visit("transfer/");
  async function assertSays(...patterns) {
    await press(page, "Recovery code");
    const text = await page.getByRole("dialog").textContent();
    for (const pattern of [...patterns, /archive games, practice cards or high scores/])
      assert.match(text, pattern);
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  await assertSays(/brings back nothing yet/, /leave out 2 games finished here/);
  await call(server, "groups", { key, body: { name: "Club" } });
  await assertSays(/brings back only your name and groups/);
  await send(server, { key, score: 2 });
  await assertSays(/brings back the 1 result that you have sent/, /leave out 1 game finished here/);
  await context.route("**/api/**", (route) => route.abort());
  await assertSays(/can’t be counted just now, and there may be none/);
});
