// A streak through days, outages and new phones, on a site with its function.
import assert from "node:assert/strict";
import { test } from "node:test";
import { call, receipt } from "./boards/scene.js";
import { TODAY, assertAccessible, makeSite, openPlayer, startServe, until } from "./harness.js";
import { figures, guess, press, result } from "./harness/games.js";
import {
  agree,
  controlled,
  copyLink,
  exportFile,
  importFile,
  openWithWorker,
  paste,
} from "./harness/habit.js";

const [YESTERDAY, TOMORROW, THIRD_DAY] = ["2026-03-09", "2026-03-11", "2026-03-12"];
const site = await makeSite({ games: ["word", "reverse"] });

async function solve(player, date, path = "word/") {
  await guess(await player.visit(path), "crane", site.day("word", date).puzzle.answer);
  await result(player.page);
}

const leaders = async (server) =>
  (await call(server, "games/word/streaks")).leaders.map(({ name, streak }) => [name, streak]);

const sent = (player, date) => until(async () => (await receipt(player, date))?.score);

async function named(t, server, name, options) {
  const player = await openPlayer(t, server, options);
  await player.store("player", { version: 1, sending: true, name, renamed: true });
  return player;
}

test("three days in a row, the second offline, are a streak of 3 on a new phone and on the board", async (t) => {
  let server = await startServe(t, site);
  const old = await openWithWorker(t, server);
  const counted = [];
  old.context.on("response", (response) => {
    if (response.url().endsWith("/scores"))
      counted.push([response.request().postDataJSON().date, response.status()]);
  });
  await solve(old, TODAY);
  await old.page.getByRole("textbox", { name: /Name/ }).fill("Ana");
  await press(old.page, "Send my results");
  await sent(old, TODAY);
  await controlled(old.page);

  await server.stop();
  await old.context.setOffline(true);
  await old.setTime(`${TOMORROW}T08:00:00Z`);
  await solve(old, TOMORROW);
  assert.equal((await figures(old.page))[2], "2");
  await assertAccessible(old.page);

  await old.setTime(`${THIRD_DAY}T12:00:00Z`);
  server = await startServe(t, site, { today: THIRD_DAY, port: server.port, data: server.data });
  await old.context.setOffline(false);
  await sent(old, TOMORROW);
  await solve(old, THIRD_DAY);
  await sent(old, THIRD_DAY);
  const link = await copyLink(old);
  assert.deepEqual(
    counted,
    [TODAY, TOMORROW, THIRD_DAY].map((date) => [date, 201]),
  );

  const phone = await openWithWorker(t, server, { time: `${THIRD_DAY}T13:00:00Z` });
  await phone.page.goto(link);
  await phone.page.getByText("you and “Ana” will become one player").waitFor();
  await assertAccessible(phone.page);
  assert.deepEqual(await agree(phone.page), ["3 games were added.", "Word 3 3"]);
  await phone.visit("word/");
  assert.deepEqual((await figures(phone.page)).slice(2), ["3", "3"]);
  await sent(phone, THIRD_DAY);
  await phone.visit("word/leaderboard/");
  const row = phone.page
    .getByRole("table", { name: "Longest active streaks" })
    .getByRole("row", { name: /Ana/ });
  assert.match(await row.innerText(), /3 days/);
  await assertAccessible(phone.page);
  assert.deepEqual(await leaders(server), [["Ana", 3]]);
  assert.equal((await call(server, `games/word/days/${TOMORROW}`)).players, 1);
});

test("two devices that each have a key become one player, even if the function is away at the time", async (t) => {
  const server = await startServe(t, site);
  const tablet = await named(t, server, "Tablet");
  await solve(tablet, YESTERDAY, `word/${YESTERDAY}/`);
  await solve(tablet, TODAY);
  await sent(tablet, TODAY);
  const phone = await named(t, server, "Phone", { expected: [/net::ERR_/] });
  await solve(phone, TODAY);
  await sent(phone, TODAY);
  assert.deepEqual(await leaders(server), [
    ["Tablet", 2],
    ["Phone", 1],
  ]);

  await phone.context.route("**/api/v1/**", (route) => route.abort());
  assert.deepEqual(await importFile(phone, await exportFile(tablet)), ["1 game was added.", "Word 2 2"]);
  await phone.context.unrouteAll();
  await phone.visit("");
  await until(async () => !(await phone.stored("player")).merging.length);

  assert.deepEqual(await leaders(server), [["Phone", 2]]);
  assert.equal((await call(server, `games/word/days/${TODAY}`)).players, 1);
  const keys = await Promise.all([tablet, phone].map(async (device) => (await device.stored("player")).key));
  assert.notEqual(keys[0], keys[1]);
  assert.deepEqual(await call(server, "me", { key: keys[0] }), await call(server, "me", { key: keys[1] }));
});

test("a recovery code restores from the function, and a wrong one is not taken for a key", async (t) => {
  const server = await startServe(t, site);
  const safari = await named(t, server, "Ana");
  await solve(safari, YESTERDAY, `word/${YESTERDAY}/`);
  await solve(safari, TODAY);
  await sent(safari, TODAY);
  await press(await safari.visit("transfer/"), "Recovery code");
  const code = await safari.page.locator(".code").textContent();
  await assertAccessible(safari.page);

  const app = await openPlayer(t, server, { help: true, expected: [/net::ERR_/] });
  const page = await app.visit("");
  await page.getByRole("link", { name: "I already play" }).click();
  await page.getByLabel("Your link or recovery code").waitFor();
  await paste(page, (code[0] === "A" ? "B" : "A") + code.slice(1));
  await page.getByRole("alert").getByText("No results have been sent under that code").waitFor();
  await app.context.route("**/api/v1/**", (route) => route.abort());
  await paste(page, code);
  await page.getByRole("alert").getByText("can’t be reached").waitFor();
  assert.equal(await app.stored("player"), null);

  await app.context.unrouteAll();
  await paste(page, code);
  assert.deepEqual(await agree(page), ["2 games were added.", "Word 2 2"]);
  assert.deepEqual(await app.stored("player"), await safari.stored("player"));
  const moves = async (device) =>
    Object.values((await device.stored("log")).entries).map(({ id, moves }) => [id, moves]);
  assert.deepEqual(await moves(app), await moves(safari));
});
