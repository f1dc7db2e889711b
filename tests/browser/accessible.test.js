// Each state and dialog of a game under axe and with large text, and each game by its accessibility tree alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../web/reverse/solver.js";
import { TODAY, assertAccessible, assertFits, makeSite, openPlayer, until } from "./harness.js";
import { answer, finishedGames, guess, result } from "./harness/games.js";
import { layoutShifts } from "./harness/inside.js";

const site = await makeSite({
  games: ["word", "reverse", "gender", "verbs"],
  files: { "content/word/pins.toml": `${TODAY} = "mania"` },
});
const [best, articles, forms] = await Promise.all(
  ["reverse", "gender", "verbs"].map((game) => site.solution(game)),
);
const entries = finishedGames(
  "word",
  { "2026-03-07": 3, "2026-03-08": 7, "2026-03-09": 5 },
  (score) => score < 7,
);

/** Takes a player through each state and dialog of the games, calling `check` on each. */
async function tour(player, check) {
  const { page, visit } = player;
  const click = (name) => page.getByRole("button", { name, exact: true }).last().click();
  const dialog = async (name, ...buttons) => {
    for (const button of [...buttons, name]) await click(button);
    await page.getByRole("dialog", { name }).waitFor();
    await check(name);
    await page.keyboard.press("Escape");
  };
  await player.store("log", { version: 1, entries });

  await visit("word/");
  await guess(page, "train", "manor");
  await check("word");
  await dialog("How to play");
  await dialog("Settings");
  await guess(page, "mania");
  await result(page);
  await check("word's result");
  await dialog("Daily reminder");

  await visit("reverse/");
  await check("reverse");
  await dialog("How to play");
  await page.keyboard.type([2, 2, ...best].join(""));
  await result(page);
  await check("reverse's result");

  await visit("gender/");
  await check("gender");
  await dialog("How to play");
  await page.keyboard.type(articles[0] === "o" ? "a" : "o");
  await check("gender's feedback");
  await visit("verbs/");
  await check("verbs");
  await answer(page, "x", ...forms.slice(1));
  await result(page);
  await check("verbs' result");
}

test("every state and dialog passes axe in both themes, and fits 320 pixels with 200% text", async (t) => {
  const player = await openPlayer(t, site);
  await tour(player, async (label) => {
    await assertAccessible(player.page, label);
    await assertFits(player.page, label);
  });
});

test("the checks notice a missing name, a colour that fails only in the dark, a shift and a spill", async (t) => {
  const page = await (await openPlayer(t, site)).visit("credits/");
  await page.evaluate(async () => {
    // Only what has been drawn can shift.
    for (let frames = 2; frames; frames--) await new Promise(requestAnimationFrame);
    const button = document.createElement("button");
    button.style.cssText = "display: block; width: 200vw; height: 200px";
    document.querySelector("main").prepend(button);
    document.querySelector("h1").style.color = "#222";
  });
  await assert.rejects(assertAccessible(page), /light: button-name[^]*dark: color-contrast: h1/);
  await until(async () => (await layoutShifts(page)).length);
  await assert.rejects(assertFits(page), /<button/);
});

test("axe finds nothing in the high-contrast palette", async (t) => {
  const page = await (await openPlayer(t, site, { contrast: "more" })).visit("word/");
  assert.equal(await page.locator("html").getAttribute("data-contrast"), "high");
  await guess(page, "train", "manor");
  await assertAccessible(page);
});

test("each game is played to the end by roles, names and announcements, with the keyboard alone", async (t) => {
  const { page, visit } = await openPlayer(t, site);
  const focused = () => page.locator(":focus").ariaSnapshot();
  const heard = (text) => page.getByRole("status").getByText(text).waitFor();
  const activate = (name) => page.getByRole("button", { name }).press("Enter");
  const ended = async (name) => {
    await page.getByRole("heading", { name }).waitFor();
    assert.equal(await focused(), `- heading "${name}" [level=2]`);
  };

  await visit("word/");
  for (const key of [..."TRAIN", "Enter"]) await activate(new RegExp(`^${key}$`));
  await heard("Guess 1: T absent, R absent, A elsewhere, I right, N elsewhere");
  for (const key of ["M", "A elsewhere", "N elsewhere", "I right", "A elsewhere", "Enter"])
    await activate(new RegExp(`^${key}$`));
  await ended("Splendid!");

  await visit("reverse/");
  const row = (await page.getByRole("group", { name: "The row" }).ariaSnapshot())
    .split("\n")[0]
    .match(/\d/g)
    .map(Number);
  for (const [index, count] of solve(row).entries()) {
    await activate(`turn the first ${count}`);
    await heard(`Move ${index + 1}: `);
  }
  await ended("Right on par!");

  for (const game of ["gender", "verbs"]) {
    await visit(`${game}/`);
    for (const { prompt, answers } of site.day(game).puzzle.questions) {
      if (game === "gender") {
        await page
          .getByRole("group", { name: prompt })
          .getByRole("button", { name: answers[0] })
          .press("Enter");
      } else {
        await page.getByRole("textbox", { name: prompt }).fill(answers[0]);
        await page.keyboard.press("Enter");
      }
      await heard(`Right. ${answers[0]}`);
      await page.keyboard.press("Enter");
    }
    await ended("Full marks!");
  }
});
