// Pictures, in play, in the review and in practice.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits, openPlayer, serveFolder, until } from "../harness.js";
import { answer, press, result } from "../harness/games.js";
import { NO_NETWORK, exportFile, importFile } from "../harness/habit.js";
import { layoutShifts } from "../harness/inside.js";
import { pictureSize, png } from "../harness/media.js";
import { makeQuizSite, missAll, questionsOf, quiz } from "./scene.js";

const ALT = 'A <b>"grey"</b> band';
const SIZES = { wide: "1200x100", tall: "60x900", square: "30x30" };
const media = {
  "wide.png": png(1200, 100),
  "tall.png": png(60, 900),
  "square.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"><path d="M0 0h30v30z"/></svg>',
};
const choices = "wide|tall|square";
const site = await makeQuizSite([
  quiz(
    "shapes",
    [
      { answer: "wide", choices, picture: "wide.png", alt: ALT },
      { answer: "tall", choices, picture: "tall.png" },
      { answer: "square", picture: "square.svg", alt: "A black triangle in a box" },
    ],
    { typed: true, media },
  ),
  quiz("band", [{ prompt: "Which shape?", answer: "wide", choices, picture: "wide.png", alt: ALT }], {
    media,
  }),
]);
const questions = questionsOf(site, "shapes");

/** Answers each question rightly, once its own picture is on show. */
async function lookAndAnswer(page) {
  for (const { answers, alt } of questions) {
    assert.equal(await pictureSize(page.locator("#question")), SIZES[answers[0]]);
    await page.getByRole("img", { name: alt ?? "The question’s picture", exact: true }).waitFor();
    await answer(page, answers[0]);
  }
  assert.equal((await result(page))[1], "3 of 3 right.");
}

test("a picture of any shape is whole, undistorted and described, with no prompt beside it", async (t) => {
  const page = await (await openPlayer(t, site)).visit("shapes/");
  const frames = new Set();
  for (const { answers } of questions) {
    const [width, height] = (await pictureSize(page)).split("x");
    const [frame, image] = await Promise.all(
      [".picture", ".picture img"].map((part) => page.locator(part).boundingBox()),
    );
    frames.add(`${frame.width}x${frame.height}`);
    const scale = Math.min(frame.width / width, frame.height / height);
    assert.ok(
      Math.abs(image.width - width * scale) < 1 && Math.abs(image.height - height * scale) < 1,
      answers[0],
    );
    await assertAccessible(page);
    await assertFits(page);
    await answer(page, answers[0]);
  }
  assert.equal(frames.size, 1);
});

test("nothing moves when a picture fails, or when it comes at the second try", async (t) => {
  const { page, visit } = await openPlayer(t, site, { expected: [NO_NETWORK] });
  const held = [];
  await page.route("**/media/*", (route) => held.push(route));
  const places = () =>
    page
      .locator("#question, .picture, .choice")
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  // The page's load event may wait for the picture.
  const visiting = visit("band/");
  await page.locator(".choice").first().waitFor();
  await until(() => held.length);
  const waiting = await places();

  await held.pop().abort();
  await visiting;
  await page.getByText("The picture didn’t load.").waitFor();
  await page.getByText(ALT).waitFor();
  assert.deepEqual(await places(), waiting);
  await assertAccessible(page);

  await page.unroute("**/media/*");
  await press(page, "Try again");
  assert.equal(await pictureSize(page), SIZES.wide);
  assert.deepEqual(await places(), waiting);
});

test("a picture's arrival is no layout shift, and only the next one is fetched ahead", async (t) => {
  const { page, visit } = await openPlayer(t, site, { isMobile: true, hasTouch: true });
  const fetched = () =>
    site.server.log.filter(({ path }) => path.includes("/media/")).map(({ path }) => path);
  const paths = questions.map(({ picture }) => picture.replace("..", "/puzzles/shapes"));
  site.server.log.length = 0;
  await visit("shapes/");
  await pictureSize(page);
  await page.waitForLoadState("networkidle");
  assert.deepEqual(await layoutShifts(page), []);
  assert.deepEqual(fetched(), paths.slice(0, 1));
  await (questions[0].choices ? press(page, "wide") : press(page, "I don’t know"));
  await until(() => fetched().length > 1);
  assert.deepEqual(fetched(), paths.slice(0, 2));
});

test("a day whose code for pictures doesn't arrive is not asked without them", async (t) => {
  const { page, visit } = await openPlayer(t, site, { expected: [NO_NETWORK] });
  await page.route("**/quiz/media-views.js", (route) => route.abort());
  await visit("band/");
  assert.equal(await page.locator(".choice").count(), 0);
  await page.unroute("**/quiz/media-views.js");
  await page.locator("#stage .button").first().click();
  assert.equal(await pictureSize(page), SIZES.wide);
});

test("a picture opens larger, and no key answers meanwhile", async (t) => {
  const { page, visit, stored } = await openPlayer(t, site);
  await visit("band/");
  await press(page, "Enlarge the picture");
  const large = page.getByRole("dialog", { name: "Picture" }).getByRole("img", { name: ALT });
  assert.ok((await large.boundingBox()).width > (await page.locator(".picture img").boundingBox()).width);
  await assertAccessible(page);
  await page.keyboard.press("2");
  await page.keyboard.press("Escape");
  await page.keyboard.press("1");
  assert.deepEqual(Object.values((await stored("log")).entries)[0].moves, ["wide"]);
});

test("missed pictures are reviewed, and each is a card of its own that moves to another site", async (t) => {
  const player = await openPlayer(t, site);
  const page = await player.visit("shapes/");
  await missAll(page, questions);
  await result(page);
  for (const [index, { answers }] of questions.entries()) {
    const item = page.locator(".answers li").nth(index);
    await item.scrollIntoViewIfNeeded();
    assert.equal(await pictureSize(item), SIZES[answers[0]]);
  }
  await assertAccessible(page);
  await assertFits(page);
  await page.getByRole("link", { name: "Practise your mistakes" }).click();
  await page.getByText("1 of 3").waitFor();
  // Without its games, the other browser can't make the cards again.
  const file = { ...JSON.parse(await exportFile(player)), entries: {} };
  await lookAndAnswer(await player.visit("shapes/practice/"));

  const moved = await openPlayer(t, await serveFolder(site.out, "/elsewhere/games/"));
  await importFile(moved, JSON.stringify(file));
  await lookAndAnswer(await moved.visit("shapes/practice/"));
});

test("a card's picture or sound is only ever fetched from its game's media", async (t) => {
  const card = (picture, audio) => ({
    question: { prompt: String(picture), answers: ["a"], choices: ["a", "b"], picture, audio },
    step: 0,
    due: "2026-03-01",
  });
  const paths = [
    "../../credits/",
    "../media/../../credits/",
    "/puzzles/icon.svg",
    ["../media/0123456789abcdef0123456789abcdef.png"],
  ];
  const cards = Object.fromEntries(paths.map((path, index) => [index, card(path, path)]));
  const player = await openPlayer(t, site);
  await player.store("practice:shapes", { version: 1, dates: [], cards, look: {} });
  const page = await player.visit("shapes/practice/");
  for (const path of paths) {
    await page.getByRole("heading", { name: String(path), exact: true }).waitFor();
    assert.equal(await page.locator("#stage :is(img, audio)").count(), 0);
    await answer(page, "a");
  }
  await result(page);
  assert.equal(await page.locator("#after :is(img, audio)").count(), 0);
});
