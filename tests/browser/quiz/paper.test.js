import assert from "node:assert/strict";
import { test } from "node:test";
import { openPlayer } from "../harness.js";
import { png, wav } from "../harness/media.js";
import { printed } from "../harness/paper.js";
import { makeQuizSite, missAll, questionsOf, quiz } from "./scene.js";

const rows = [
  { prompt: "Largest <b>planet</b>?", answer: "Jupiter", choices: "Mars|Jupiter|Venus" },
  { prompt: "to be", cue: "third person", answer: "is", choices: "am|is" },
  { prompt: "Whose flag?", answer: "Peru", choices: "Peru|Chad", picture: "a.png", alt: "A flag" },
  { prompt: "And this?", answer: "Mali", choices: "Mali|Cuba", picture: "b.png", alt: "Another" },
  { prompt: "Which bird?", answer: "owl", choices: "owl|hen", audio: "a.wav", alt: "A hoot" },
];
const media = { "a.png": png(40, 30), "b.png": png(30, 40), "a.wav": wav(1) };
const site = await makeQuizSite([
  quiz("mixed", rows, { media }),
  quiz("typed", [{ prompt: "dog", answer: "Hund" }], { typed: true, ask: "In German" }),
]);
const squeezed = (text) => text.replace(/\s/g, "");

test("a quiz prints as a worksheet of all its questions, before it is played and after", async (t) => {
  const { page, visit } = await openPlayer(t, site, { colorScheme: "dark" });
  await visit("mixed/");
  const questions = questionsOf(site, "mixed");
  const items = questions.map(({ prompt, cue = "", choices, audio, alt }, at) =>
    [`${at + 1}.`, prompt, cue, audio ? "♪" + alt : "", ...choices.map((choice) => "○" + choice)].join(""),
  );
  const expected = {
    pages: 1,
    pictures: 2,
    text: squeezed("mixed No. 10 · Tuesday 10 March 2026" + items.join("")),
  };
  const sheet = (name) => printed(page, name).then((paper) => ({ ...paper, text: squeezed(paper.text) }));
  assert.deepEqual(await sheet("quiz"), expected);
  assert.equal(await page.locator(".worksheet").count(), 0);
  await missAll(page, questions);
  await page.locator("#after h2").waitFor();
  assert.deepEqual(await sheet(), expected);
});

test("a typed question prints without its answer", async (t) => {
  const { page, visit } = await openPlayer(t, site);
  await visit("typed/");
  assert.match(squeezed((await printed(page, "typed")).text), /2026InGerman1\.dog$/);
});
