// What follows a finished game on a phone: its order, how far down it reaches, and that it keeps still.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, assertAccessible, assertFits, makeSite, startServe } from "../harness.js";
import { guess, press } from "../harness/games.js";
import { importModule } from "../harness/inside.js";
import { stall } from "../harness/stalls.js";
import { call, makeBoardsSite, makeGroup, newKey, openWith, send, table, wordEntry } from "./scene.js";

const SCREEN_AND_A_HALF = 1080;
const site = await makeBoardsSite(["word"]);

/** The top and the bottom of the first element that each selector finds, from the top of the screen. */
const edges = (page, selectors) =>
  page.evaluate(
    (selectors) =>
      selectors.map((selector) => {
        const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
        return [Math.round(top), Math.round(bottom)];
      }),
    selectors,
  );

/** Scrolls as the end of a game does. */
const reveal = async (page) =>
  (await importModule(page, "shell/after.js")).evaluate(({ reveal }) =>
    reveal(document.getElementById("after")),
  );

test("in every kind, the result, the question or the boards are in order within a screen and a half", async (t) => {
  const shipped = await makeSite({ start: TODAY, settings: { ahead: 2 } });
  const server = await startServe(t, shipped);
  const { games } = await (await fetch(server.url + "games.json")).json();
  const kinds = [...new Map(games.map(({ kind, game }) => [kind, game])).values()];
  const [key, friends] = [newKey(), Array.from({ length: 6 }, newKey)];
  const entries = {};
  for (const game of kinds) {
    const moves = await shipped.solution(game);
    for (const friend of friends) await send(server, { key: friend, game, moves, name: "Maria Francisca" });
    const { score, won } = await call(server, "scores", { key, body: { game, date: TODAY, moves } });
    entries[`${game}/${TODAY}`] = { id: shipped.day(game).id, moves, outcome: { score, won }, onTime: true };
  }
  for (const name of ["Family", "Office", "Choir"]) await makeGroup(server, name, [key, ...friends]);

  for (const [player, parts] of [
    [undefined, [".question-card"]],
    [{ sending: false }, [".comparison .actions", ".comparison .muted"]],
    [{ key, sending: true }, [".everyone .bars", "a.group-card", ".names [aria-current]"]],
  ]) {
    const { page, visit } = await openWith(t, server, { entries, player });
    for (const game of kinds) {
      await visit(game + "/");
      await page.locator(parts.at(-1)).waitFor();
      await reveal(page);
      const near = await edges(page, [".verdict h2", ".verdict .share", ...parts]);
      const all = [...near, ...(await edges(page, [".what-next", "#after .figures"]))].flat();
      const label = `${game}, ${JSON.stringify(player)}: ${all}`;
      assert.deepEqual(
        all,
        all.toSorted((a, b) => a - b),
        label,
      );
      assert.ok(near[0][0] >= 0 && near[2][0] <= 640 && near.at(-1)[1] <= SCREEN_AND_A_HALF, label);
    }
  }
});

test("nothing moves when the boards arrive, whoever is on them", async (t) => {
  const server = await startServe(t, site);
  const key = await send(server, { score: 4, name: "Ana" });
  const player = await openWith(t, server, {
    entries: wordEntry(site, 4),
    player: { key, sending: true, name: "Ana" },
  });
  const { page, visit } = player;
  const parts = [".everyone", ".strip", ".names", ".streaks", ".what-next", ".review"];

  async function assertStill() {
    const stalled = await stall(player, "**/api/**");
    await visit("word/");
    await page.locator(".everyone").getByText("Loading…").waitFor();
    const before = await edges(page, parts);
    await stalled.release();
    await page.locator(".names table").waitFor();
    assert.deepEqual(await edges(page, parts), before);
  }
  await assertStill();
  await page.getByText("Yours is the only result").waitFor();
  await page.getByRole("link", { name: /Play against friends/ }).waitFor();

  const others = [];
  for (const score of [1, 2, 2, 3, 3, 3, 5, 6, 7])
    others.push(await send(server, { score, name: "W".repeat(32) }));
  for (const name of ["W".repeat(48), "Office"]) await makeGroup(server, name, [key, ...others]);
  await assertStill();
  await assertAccessible(page);
  await assertFits(page);
});

test("a result shows the player's place among everyone, and in each group", async (t) => {
  const server = await startServe(t, site);
  const key = newKey();
  const [bea, rui, zoe] = await Promise.all(
    Object.entries({ Bea: 1, Rui: 2, Zoe: 3, Ivo: 6 }).map(([name, score]) => send(server, { name, score })),
  );
  await makeGroup(server, "Office", [key, newKey(), bea]);
  const family = await makeGroup(server, "Family", [key, bea, rui, zoe], { game: "word" });
  const { page, context, visit } = await openWith(t, server, {
    player: { key, sending: true },
    expected: [/net::ERR_/],
  });
  await guess(await visit("word/"), "crane", "moist", "plumb", "holly");
  await page.getByText("Rank 4 of 5 ahead of 25%").waitFor();
  const cards = await page.locator(".group-card").allTextContents();
  assert.deepEqual(
    cards.map((text) => text.replace(/\s+/g, " ").trim()),
    [
      "Family 4 of 4 played 1 Bea 1 guess 2 Rui 2 guesses 4 You 4 guesses",
      "Office 2 of 3 played 1 Bea 1 guess 2 You 4 guesses Unnamed Not played",
    ],
  );
  await page.getByRole("link", { name: /^Family/ }).click();
  await table(page, "Played: 4 of 4");
  assert.ok(page.url().includes(family));

  await context.route("**/v1/groups", (route) => route.abort());
  await visit("word/");
  await page.getByRole("link", { name: /Their scores didn’t load/ }).waitFor();
  await page.getByText("Rank 4 of 5").waitFor();
});

test("the question is accessible, and an answer keeps the focus with the result", async (t) => {
  const server = await startServe(t, site);
  const { page, visit } = await openWith(t, server, { entries: wordEntry(site, 3) });
  await visit("word/");
  await page.getByRole("heading", { name: "See how you compare?" }).waitFor();
  await assertAccessible(page);
  await press(page, "No, thanks");
  await page.locator(".comparison:focus").getByRole("link", { name: "Leaderboard" }).waitFor();
  await assertAccessible(page);
});
