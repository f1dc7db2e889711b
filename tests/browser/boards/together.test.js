// Two people, from their first game to a group of their own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, eventually, startServe } from "../harness.js";
import { guess, press } from "../harness/games.js";
import {
  call,
  makeBoardsSite,
  members,
  newKey,
  openStreaks,
  openWith,
  send,
  table,
  wordEntry,
} from "./scene.js";

const site = await makeBoardsSite(["word"]);

test("two browsers finish a game and see each other on the board and in a group", async (t) => {
  const server = await startServe(t, site);
  const [ana, rui] = [await openWith(t, server), await openWith(t, server)];

  await guess(await ana.visit("word/"), "crane", "moist", "holly");
  await ana.page.getByLabel("Name (optional)").fill("  Ana ");
  assert.deepEqual([ana.requests, await ana.stored("player")], [[], null]);
  await assertAccessible(ana.page);
  await ana.page.keyboard.press("Enter");
  assert.deepEqual(await table(ana.page, "Leaders"), [["1", "Ana You", "3 guesses"]]);

  await guess(await rui.visit("word/"), "crane", "holly");
  await rui.page.getByLabel("Name (optional)").fill("<img src=x>{name}");
  await press(rui.page, "Send my results");
  assert.deepEqual(await table(rui.page, "Leaders"), [
    ["1", "<img src=x>{name} You", "2 guesses"],
    ["2", "Ana", "3 guesses"],
  ]);
  assert.deepEqual(await table(await openStreaks(rui.page), "Active streaks, by days in a row"), [
    ["1", "2"],
  ]);
  await assertAccessible(rui.page);

  await ana.page.getByRole("link", { name: "Full leaderboard" }).click();
  await ana.page.waitForURL(/leaderboard/);
  assert.deepEqual(await table(ana.page, "Leaders"), [
    ["1", "<img src=x>{name}", "2 guesses"],
    ["2", "Ana You", "3 guesses"],
  ]);

  await ana.page.getByRole("link", { name: "Groups" }).click();
  await ana.page.getByLabel("Group name").fill("<i>Family</i>");
  await assertAccessible(ana.page);
  await ana.page.keyboard.press("Enter");
  await press(ana.page, "Copy link");
  await ana.page.getByText("Copied").waitFor();

  await rui.visit(await ana.clipboard());
  await rui.page.getByRole("heading", { name: "<i>Family</i>" }).waitFor();
  await rui.page.getByLabel("Your name in the group").fill("Dad");
  await assertAccessible(rui.page);
  await press(rui.page, "Join the group");
  assert.deepEqual(await table(rui.page, "Played: 2 of 2"), [
    ["1", "Dad You", "2 guesses", "1"],
    ["2", "Ana", "3 guesses", "1"],
  ]);

  await press(ana.page, "Refresh");
  await eventually(
    () => table(ana.page, "March 2026"),
    [
      ["1", "Dad", "1", "2.0", "2"],
      ["2", "Ana You", "1", "3.0", "1"],
    ],
  );
  await assertAccessible(ana.page);

  await rui.visit("word/");
  await rui.page.getByRole("link", { name: /^<i>Family/ }).click();
  await table(rui.page, "Played: 2 of 2");
});

test("the organiser renames, removes and locks, and a member who leaves is gone", async (t) => {
  const server = await startServe(t, site);
  const [teacher, intruder] = [newKey(), await send(server, { score: 7 })];
  const { id } = await call(server, "groups", { key: teacher, body: { name: "7B", nickname: "Ms Reis" } });
  await call(server, `groups/${id}/members`, { key: intruder, body: { nickname: "Zed" } });

  // Joining is this pupil's consent, and sends the game that they had finished, with no public name.
  const pupil = await openWith(t, server, { entries: wordEntry(site, 4) });
  await pupil.visit(`groups/?group=${id}`);
  await pupil.page.getByText("This sends the moves of your finished daily games").waitFor();
  await pupil.page.getByLabel("Your name in the group").fill("Inês");
  await press(pupil.page, "Join the group");
  assert.deepEqual(await table(pupil.page, "Played: 2 of 3"), [
    ["1", "Inês You", "4 guesses", "1"],
    ["2", "Zed", "Not solved", "1"],
    ["–", "Ms Reis", "Not played", "0"],
  ]);
  assert.deepEqual((await call(server, "games/word/streaks")).leaders, []);
  assert.equal(await pupil.page.getByRole("button", { name: /Remove|Rename/ }).count(), 0);

  const { page, visit } = await openWith(t, server, { player: { key: teacher, sending: true } });
  await visit("groups/");
  await page.getByRole("link", { name: "7B" }).click();
  await page.getByRole("button", { name: /Remove .Zed/ }).click();
  await assertAccessible(page);
  await press(page.getByRole("dialog"), "Remove");
  await eventually(() => members(page), ["Ms Reis You", "Inês"]);

  await press(page, "Rename group");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("8B\n");
  await page.getByRole("heading", { name: "8B" }).waitFor();
  assert.equal(await page.locator(":focus").textContent(), "Rename group");
  await page.getByRole("switch", { name: "Close to new members" }).check();
  await eventually(async () => (await call(server, `groups/${id}`)).locked, true);

  await press(pupil.page, "Leave group");
  await press(pupil.page, "Leave");
  await pupil.page.getByRole("heading", { name: "Make a group" }).waitFor();
  assert.equal((await call(server, `groups/${id}`)).size, 1);
  await pupil.visit(`groups/?group=${id}`);
  await pupil.page.getByText("This group is closed to new members").waitFor();
});

test("a bad link, a blank name and a group that fills meanwhile are each explained", async (t) => {
  const server = await startServe(t, site);
  const { page, visit, stored, requests } = await openWith(t, server, {
    expected: [/status of 4(04|09|22)/],
  });
  await visit("groups/?group=../me");
  await page.getByText("There is no such group").waitFor();
  assert.deepEqual(requests, ["GET groups/___me"]);

  await page.getByRole("link", { name: "All your groups" }).click();
  await page.getByLabel("Group name").fill("\u200b");
  await press(page, "Make the group");
  await page.getByRole("alert").getByText("That name is empty or too long.").waitFor();

  const { id } = await call(server, "groups", { key: newKey(), body: { name: "Club" } });
  await visit(`groups/?group=${id}`);
  await page.getByLabel("Your name in the group").fill("Late");
  for (let size = 1; size < 50; size += 1)
    await call(server, `groups/${id}/members`, { key: newKey(), body: {} });
  await press(page, "Join the group");
  await page.getByRole("alert").getByText("This group is full.").waitFor();
  assert.equal(await page.getByLabel("Your name in the group").inputValue(), "Late");
  assert.equal((await stored("player")).sending, null);
});
