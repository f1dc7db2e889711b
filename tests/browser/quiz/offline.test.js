// Pictures and sounds with no network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../../../web/shell/days.js";
import { TODAY, eventually, takeDown, until } from "../harness.js";
import { answer, result } from "../harness/games.js";
import { controlled, openWithWorker, savedText } from "../harness/habit.js";
import { listen, pictureSize, png, wav } from "../harness/media.js";
import { makeQuizSite, missAll, questionsOf, quiz } from "./scene.js";

const [YESTERDAY, TOMORROW, LATER] = [-1, 1, 40].map((days) => addDays(TODAY, days));

// Enough rows for none to be asked twice. Each is known by its picture's width and its sound's pitch.
const numbers = Array.from({ length: 120 }, (_, index) => String(index + 10));
const rows = numbers.map((name) => ({
  answer: name,
  choices: `${name}|other`,
  picture: `${name}.png`,
  audio: `${name}.wav`,
}));
const soundOf = (name) => wav(1, 200 + Number(name));
const media = Object.fromEntries(
  numbers.flatMap((name) => [
    [`${name}.png`, png(Number(name), 10)],
    [`${name}.wav`, soundOf(name)],
  ]),
);
const site = await makeQuizSite([quiz("both", rows, { questions: 2, media })], { today: LATER });

const addressOf = (path) => path.replace("../", site.url + "both/");
const mediaOf = (...dates) =>
  dates
    .flatMap((date) => questionsOf(site, "both", date))
    .flatMap(({ picture, audio }) => [picture, audio].map(addressOf))
    .sort();

const savedMedia = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open("almanac:/puzzles/:data")).keys();
    return requests
      .map(({ url }) => url)
      .filter((url) => url.includes("/media/"))
      .sort();
  });

async function playWithMedia(page, date) {
  for (const { answers } of questionsOf(site, "both", date)) {
    assert.equal(await pictureSize(page), `${answers[0]}x10`);
    await listen(page);
    await answer(page, answers[0]);
  }
  assert.equal((await result(page))[1], "2 of 2 right.");
}

test("the days around a visit, and an older one that was opened, play with their pictures and sounds", async (t) => {
  const player = await openWithWorker(t, site);
  const page = await player.visit("both/2026-03-02/");
  await controlled(page);
  await eventually(() => savedMedia(page), mediaOf("2026-03-02", YESTERDAY, TODAY, TOMORROW));
  takeDown(t, site.server);
  await player.setTime(`${TOMORROW}T08:00:00Z`);
  await playWithMedia(await player.visit("both/"), TOMORROW);
  await playWithMedia(await player.visit("both/2026-03-02/"), "2026-03-02");
});

test("a saved sound is answered in ranges, and one that isn't saved comes from the network", async (t) => {
  const page = await (await openWithWorker(t, site, { expected: [/416/] })).visit("both/");
  await controlled(page);
  await eventually(() => savedMedia(page), mediaOf(YESTERDAY, TODAY, TOMORROW));
  const ask = ({ audio }, range) =>
    page.evaluate(
      async ([url, range]) => {
        const response = await fetch(url, { headers: { range } });
        const bytes = [...new Uint8Array(await response.arrayBuffer())];
        return [response.status, response.headers.get("content-range"), bytes];
      },
      [addressOf(audio), range],
    );
  const [unsaved] = questionsOf(site, "both", "2026-03-01");
  assert.deepEqual(await ask(unsaved, "bytes=0-"), [200, null, [...soundOf(unsaved.answers[0])]]);

  takeDown(t, site.server);
  const [question] = questionsOf(site, "both");
  const whole = [...soundOf(question.answers[0])];
  for (const [range, expected] of Object.entries({
    "bytes=0-1": [206, "bytes 0-1/8044", whole.slice(0, 2)],
    "bytes=0-": [206, "bytes 0-8043/8044", whole],
    "bytes=8000-9999": [206, "bytes 8000-8043/8044", whole.slice(8000)],
    "bytes=-10": [206, "bytes 8034-8043/8044", whole.slice(-10)],
    "bytes=-9999": [206, "bytes 0-8043/8044", whole],
    "bytes=8044-": [416, "bytes */8044", []],
    "bytes=0-1,4-5": [200, null, whole],
  }))
    assert.deepEqual(await ask(question, range), expected, range);
});

test("what a card names outlasts its day, until the card is learnt", async (t) => {
  const player = await openWithWorker(t, site);
  const page = await player.visit("both/");
  await controlled(page);
  await missAll(page, questionsOf(site, "both"));
  await player.visit("both/practice/");
  await eventually(() => savedMedia(page), mediaOf(YESTERDAY, TODAY, TOMORROW));

  // A copy's age is by the worker's own clock, which the test doesn't set.
  await page.evaluate(async () => {
    const cache = await caches.open("almanac:/puzzles/:data");
    for (const key of await cache.keys()) {
      const copy = await cache.match(key);
      const headers = new Headers(copy.headers);
      headers.set("almanac-saved", "0");
      await cache.put(key, new Response(await copy.blob(), { headers }));
    }
  });
  await player.setTime(`${LATER}T12:00:00Z`);
  await player.visit("stats/");
  const around = [-1, 0, 1].map((days) => addDays(LATER, days));
  await eventually(() => savedMedia(page), mediaOf(TODAY, ...around));
  assert.equal(await savedText(page, `${site.url}both/${TODAY}/puzzle.json`), undefined);

  const deck = await player.stored("practice:both");
  for (const card of Object.values(deck.cards)) card.step = 5;
  await player.store("practice:both", deck);
  takeDown(t, site.server);
  await playWithMedia(await player.visit("both/practice/"), TODAY);
  await player.visit("stats/");
  await eventually(() => savedMedia(page), mediaOf(...around));
});

test("cards from another browser are stocked before they are asked", async (t) => {
  const player = await openWithWorker(t, site);
  const cards = questionsOf(site, "both", "2026-03-01").map((question) => ({
    question,
    step: 0,
    due: TODAY,
  }));
  await player.store("practice:both", { version: 1, dates: [], cards: { ...cards }, look: {} });
  const page = await player.visit("both/");
  await controlled(page);
  await until(async () => (await savedMedia(page)).length === 16);
  takeDown(t, site.server);
  await playWithMedia(await player.visit("both/practice/"), "2026-03-01");
});
