// A group over time: its names, its game, keeping up to date, and its organiser's going.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, eventually, startServe, until } from "../harness.js";
import { press } from "../harness/games.js";
import { holdLongTimers } from "../harness/inside.js";
import { almanac } from "../harness/site.js";
import { call, makeBoardsSite, makeGroup, members, newKey, openWith, send, table } from "./scene.js";

const site = await makeBoardsSite(["word", "reverse"]);

const chosenGame = (page) => page.getByRole("button", { pressed: true }).textContent();
const openAs = (t, server, key, options) =>
  openWith(t, server, { player: { key, sending: true }, ...options });

test("Holly keeps her name in a group on the day of HOLLY, and changing it starts from what it is", async (t) => {
  const server = await startServe(t, site);
  const key = newKey();
  const { id } = await call(server, "groups", { key, body: { name: "Holly Road", nickname: "Holly" } });
  const { page, visit } = await openAs(t, server, key);
  async function assertKept(listed) {
    await visit(`groups/?group=${id}`);
    await page.getByRole("heading", { name: "Holly Road" }).waitFor();
    await eventually(() => members(page), [listed]);
    await press(page, "Change my name");
    assert.equal(await page.getByLabel("Your name in the group").inputValue(), "Holly");
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.equal((await call(server, "groups", { key })).groups[0].nickname, "Holly");
  }
  await assertKept("Holly You");

  const moderate = (...args) => almanac("moderate", "--site", site.dir, "--data", server.data, ...args);
  await moderate("hide-name", /[0-9a-f]{32}/.exec(await moderate("group", id))[0]);
  await assertKept("Unnamed You");
});

test("a group opens on the organiser's game, which its invitation names, or on a member's own choice", async (t) => {
  const server = await startServe(t, site);
  const key = newKey();
  const id = await makeGroup(server, "Club", [key]);
  const [organiser, guest] = [await openAs(t, server, key), await openWith(t, server)];
  async function reopen({ visit, page }) {
    await (await visit("groups/")).getByRole("link", { name: "Club" }).click();
    return chosenGame(page);
  }
  await press(await organiser.visit(`groups/?group=${id}`), "Word");
  await press(organiser.page, "Reverse");
  await eventually(async () => (await call(server, `groups/${id}`, { key })).game, "reverse");
  assert.equal(await reopen(organiser), "Reverse");

  await (await guest.visit(`groups/?group=${id}`)).getByText("This group plays Reverse.").waitFor();
  await press(guest.page, "Join the group");
  assert.equal(await chosenGame(guest.page), "Reverse");
  await press(guest.page, "Word");
  assert.deepEqual([await reopen(guest), await reopen(organiser)], ["Word", "Reverse"]);
});

test("an open group follows joining, playing and removal, by itself and at Refresh", async (t) => {
  const server = await startServe(t, site);
  const [maker, key] = [newKey(), newKey()];
  const id = await makeGroup(server, "Club", [maker, key], { game: "word" });
  const { page, context, visit } = await openAs(t, server, key, { expected: [/net::ERR_/] });
  await holdLongTimers(context, 20000);
  async function poll() {
    await page.evaluate(() => [globalThis.heldTimer, (globalThis.heldTimer = null)][0]());
    await until(() => page.evaluate(() => Boolean(globalThis.heldTimer)));
  }
  const join = async (nickname) =>
    call(server, `groups/${id}/members`, { key: await send(server, { score: 3 }), body: { nickname } });
  await table(await visit(`groups/?group=${id}`), "Played: 0 of 2");

  await join("Rui");
  await press(page, "Refresh");
  await table(page, "Played: 1 of 3");
  assert.deepEqual(
    [await page.locator("#about").textContent(), (await members(page)).at(-1)],
    ["3 members", "Rui"],
  );

  await join("Bea");
  await poll();
  await table(page, "Played: 2 of 4");
  assert.deepEqual(
    [await page.locator("#about").textContent(), (await members(page)).at(-1)],
    ["4 members", "Bea"],
  );

  // Neither a poll with no news nor one that fails disturbs the page.
  const field = await page.getByLabel("The group’s link").elementHandle();
  const day = await page.getByRole("table", { name: "Played: 2 of 4" }).elementHandle();
  await poll();
  await context.route("**/days/*", (route) => route.abort(), { times: 1 });
  await poll();
  assert.deepEqual([await field.isVisible(), await day.isVisible()], [true, true]);

  const own = (await call(server, `groups/${id}`, { key })).members.find(({ you }) => you);
  await call(server, `groups/${id}/members/${own.id}`, { key: maker, method: "DELETE" });
  await poll();
  await page.getByRole("heading", { name: "You’re invited" }).waitFor();
});

test("an organiser who erases is told of each group and class, and hands over or ends them", async (t) => {
  const server = await startServe(t, site);
  const [key, rui, bea] = [
    newKey(),
    await send(server, { score: 2, name: "Rui" }),
    await send(server, { score: 3, name: "Bea" }),
  ];
  const [family, club] = [
    await makeGroup(server, "Family", [key, rui, bea]),
    await makeGroup(server, "Club", [key, rui]),
  ];
  const lesson = await call(server, "groups", {
    key,
    body: { name: "7B", nickname: "Ms Reis", class: true, game: "word" },
  });
  const { page, context, visit } = await openAs(t, server, key, { expected: [/net::ERR_/] });

  // The network is away as the dialog opens, so the first Erase only shows what is at stake.
  await press(await visit(""), "Settings");
  await context.route("**/v1/groups", (route) => route.abort(), { times: 1 });
  await press(page, "Erase my data");
  await press(page, "Erase");
  await page.getByText("Erasing ends that class and deletes its gradebook").waitFor();
  assert.equal((await call(server, "groups", { key })).groups.length, 3);
  assert.ok(
    (await page.getByRole("link", { name: /add a second teacher/ }).getAttribute("href")).endsWith(lesson.id),
  );
  await page.getByLabel(/You organise .Family/).selectOption({ label: "Hand it over to \u2068Bea\u2069" });
  await page.getByLabel(/You organise .Club/).selectOption({ label: "End it for everyone" });
  await assertAccessible(page);
  await press(page, "Erase");
  await page.getByText("Your data has been erased").waitFor();

  const { maker, size } = await call(server, `groups/${family}`, { key: bea });
  assert.deepEqual([maker, size], [true, 2]);
  for (const id of [club, lesson.id]) await assert.rejects(call(server, `groups/${id}`), /unknown_group/);
});

test("an organiser who leaves has the same choice", async (t) => {
  const server = await startServe(t, site);
  const [key, rui, bea] = [newKey(), newKey(), await send(server, { score: 3, name: "Bea" })];
  const { page, visit } = await openAs(t, server, key);
  for (const [name, label] of [
    ["Family", "Hand it over to \u2068Bea\u2069"],
    ["Club", "End it for everyone"],
  ]) {
    await press(
      await visit(`groups/?group=${await makeGroup(server, name, [key, rui, bea])}`),
      "Leave group",
    );
    await page.getByLabel(/You organise/).selectOption({ label });
    await press(page, "Leave");
    await page.getByRole("heading", { name: "Make a group" }).waitFor();
  }
  const { groups } = await call(server, "groups", { key: bea });
  assert.deepEqual(
    groups.map(({ name, maker, size }) => [name, maker, size]),
    [["Family", true, 2]],
  );
});
