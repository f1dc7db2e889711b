// What a newspaper gets: events, a frame that fits, and play counts; and what players are told of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, assertAccessible, eventually, makeSite, openPlayer, startServe, until } from "../harness.js";
import { solve } from "../crossword/scene.js";
import { answer, copyResult, guess, press, result } from "../harness/games.js";
import { article, iframe, startNewspaper } from "../harness/newspaper.js";
import { ONE_OF_EACH_KIND } from "../kinds.js";
import { rushIn } from "../sudoku/scene.js";

const [friend, stranger] = [await startNewspaper(), await startNewspaper()];

const pins = { "content/word/pins.toml": `${TODAY} = "holly"` };
const site = await makeSite({
  games: ONE_OF_EACH_KIND,
  start: "2026-03-09",
  settings: { embed: [friend], count_plays: true },
  files: {
    ...pins,
    "static/analytics.js": "",
    "templates/slots/head.html": '<script src="{{ root }}analytics.js"></script>',
    "templates/slots/header.html": "<p>Since 1887</p>",
  },
});
const plain = await makeSite({ games: ["word", "reverse"], start: "2026-03-09", files: pins });

const WORD = { game: "word", kind: "word", date: TODAY, number: 2 };

async function openListening(t, from, options) {
  const player = await openPlayer(t, from, options);
  await player.context.addInitScript(() => {
    globalThis.heard = [];
    for (const name of ["start", "finish", "share"])
      document.addEventListener("almanac:" + name, ({ detail }) => globalThis.heard.push([name, detail]));
  });
  return { ...player, heard: () => player.page.evaluate(() => globalThis.heard) };
}

const script = (game) => `<script src="${site.url}embed.js" data-game="${game}" async></script>`;

async function openArticle(t, html, { origin = friend, ...options } = {}) {
  const player = await openListening(t, site, { origins: [origin], ...options });
  const { page } = player;
  const show = async (html) => {
    await page.goto(article(origin, html));
    const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
    await frame.locator("#stage > *").first().waitFor({ state: "attached" });
    return frame;
  };
  return { ...player, show, frame: await show(html) };
}

/** The frame's height, once it has been that of its page for several frames. */
async function fitted(frame) {
  const steady = async () => {
    const heights = new Set();
    for (let count = 0; count < 6; count += 1) {
      await new Promise(requestAnimationFrame);
      heights.add(innerHeight).add(Math.ceil(document.documentElement.getBoundingClientRect().height));
    }
    return heights.size === 1 && document.documentElement.style.getPropertyValue("--above") && innerHeight;
  };
  let height;
  await until(async () => (height = await frame.evaluate(steady)), "the frame to fit");
  return height;
}

async function privacy(page) {
  await press(page, "Settings");
  await page.getByRole("dialog").waitFor();
  return page.locator("dialog details", { hasText: "Privacy" }).locator("p").allTextContents();
}

test("a game's events come once, with nothing sent or said on a site that asks for nothing", async (t) => {
  const player = await openListening(t, await startServe(t, plain));
  const requests = [];
  player.context.on("request", (request) => requests.push(request.url()));
  const page = await player.visit("word/");
  await guess(page, "crane", "music");
  assert.deepEqual(await player.heard(), [["start", WORD]]);
  await player.visit("word/");
  await guess(page, "holly");
  await copyResult(player);
  await eventually(player.heard, [
    ["finish", { ...WORD, score: 3, won: true }],
    ["share", { ...WORD, method: "copy" }],
  ]);
  await result(await player.visit("word/"));
  assert.deepEqual(await player.heard(), []);
  assert.deepEqual(await privacy(page), []);
  assert.deepEqual(
    requests.filter((url) => /\/plays|\/(embed|frame)\./.test(url)),
    [],
  );
});

test("every other kind fires them too", async (t) => {
  const player = await openListening(t, site);
  const { page } = player;
  const plays = {
    gender: async () => answer(page, ...(await site.solution("gender"))),
    reverse: async () => page.keyboard.type((await site.solution("reverse")).join("")),
    rummy: () => press(page, "End turn").then(() => press(page, "End anyway")),
    blocks: () => press(page, "Start").then(() => page.keyboard.type(" ".repeat(30))),
    mini: () => solve(page, site.day("mini").puzzle, (letter) => page.keyboard.press(letter.toLowerCase())),
    sudoku: async () => rushIn(page, await site.solution("sudoku")),
    async fours() {
      for (const [index, { words }] of site.day("fours").puzzle.groups.entries()) {
        for (const word of words) await press(page, word);
        await page.locator(".controls .primary").click();
        await page.locator(".bands .band").nth(index).waitFor();
      }
    },
  };
  for (const game of ONE_OF_EACH_KIND.filter((game) => game !== WORD.game)) {
    assert.ok(plays[game], `${game} needs a way to finish it in \`plays\``);
    await player.visit(game + "/");
    await plays[game]();
    await result(page);
    const heard = (await player.heard()).map(([name, { game, score }]) => [name, game, typeof score]);
    assert.deepEqual(heard, [
      ["start", game, "undefined"],
      ["finish", game, "number"],
    ]);
  }
});

test("plays are counted once, with no key, cookie or referrer, and players are told", async (t) => {
  const server = await startServe(t, site);
  const player = await openPlayer(t, server);
  await player.context.addCookies([{ name: "reader", value: "1", url: server.url }]);
  const sent = [];
  player.context.on("response", (response) => response.url().includes("/api/") && sent.push(response));
  await guess(await player.visit("word/"), "crane");
  await until(() => sent.length);
  await guess(await player.visit("word/"), "music", "holly");
  await until(() => sent.length > 1);
  const page = await player.visit("word/");
  await result(page);

  assert.deepEqual(
    sent.map((response) => [response.url(), response.status(), response.request().postDataJSON()]),
    ["start", "finish"].map((event) => [
      server.url + "api/v1/plays",
      204,
      { game: "word", date: TODAY, event },
    ]),
  );
  for (const response of sent) {
    const headers = await response.request().allHeaders();
    assert.deepEqual(
      ["cookie", "x-player-key", "referer"].filter((name) => headers[name]),
      [],
    );
  }
  assert.equal(await player.stored("player"), null);
  const texts = await privacy(page);
  assert.deepEqual(
    texts.map((text) => text.slice(0, 21)),
    ["This site counts play", "This site’s own scrip", "When you play inside "],
  );
  await page.getByText("Privacy").click();
  await assertAccessible(page);
});

test("embed.js makes a frame that grows and shrinks, and passes its events on", async (t) => {
  const { page, frame, heard } = await openArticle(t, script("word"));
  const first = await fitted(frame);
  assert.ok(first >= 720 && first < 800, `${first}`);
  await guess(frame, "holly");
  await result(frame);
  assert.ok((await fitted(frame)) > first + 100);
  await press(frame, "Copy result");
  await eventually(heard, [
    ["start", WORD],
    ["finish", { ...WORD, score: 1, won: true }],
    ["share", { ...WORD, method: "copy" }],
  ]);

  await frame.getByRole("link", { name: "Previous day" }).click();
  await frame.waitForURL(/2026-03-09/);
  await frame.locator("#stage .keyboard").waitFor();
  await eventually(() => fitted(frame), first);
  await page.setViewportSize({ width: 640, height: 360 });
  await until(async () => (await fitted(frame)) < 680);
});

test("every kind settles in its frame at about a screen", async (t) => {
  const { show } = await openArticle(t, script("word"), { viewport: { width: 1280, height: 900 } });
  for (const game of ONE_OF_EACH_KIND) {
    const height = await fitted(await show(script(game)));
    assert.ok(height >= 720 && height < 950, `${game}: ${height}`);
  }
});

test("a site's own styles can't make the frame grow for ever", async (t) => {
  const { page, frame } = await openArticle(t, script("reverse"));
  await fitted(frame);
  const heights = () => page.evaluate(() => globalThis.messages.length);
  const before = await heights();
  await frame.evaluate(async () => {
    document.querySelector("main").style.minHeight = "100vh";
    for (let count = 0; count < 90; count += 1) await new Promise(requestAnimationFrame);
  });
  const posted = (await heights()) - before;
  assert.ok(posted > 1 && posted < 12, `${posted}`);
});

test("in a tall frame, a dialog opens where the reader is looking", async (t) => {
  const { page, frame } = await openArticle(t, script("word"), { viewport: { width: 360, height: 560 } });
  await guess(frame, "holly");
  await result(frame);
  assert.ok((await fitted(frame)) > 900);
  for (const name of ["Daily reminder", "Settings"]) {
    await press(frame, name);
    const scrolled = await page.evaluate(() => scrollY);
    await until(async () => {
      const { y, height } = await frame.getByRole("dialog").boundingBox();
      return y >= 0 && y + height <= 561 && height > 200;
    }, `"${name}" to be on screen`);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
    await press(frame, "Close");
  }
});

test("a board follows a frame that its holder resizes, but not one that is following the page", async (t) => {
  const { page, frame } = await openArticle(t, iframe(site.url + "word/", 150));
  const screen = () => frame.evaluate(() => document.documentElement.style.getPropertyValue("--screen"));
  await eventually(screen, "150px");
  await page.locator("iframe").evaluate((element) => (element.height = 777));
  await eventually(screen, "777px");
  // The header's slot makes the page a line taller than its screen.
  await page.waitForFunction(() => globalThis.messages.at(-1).detail.height > 777);
  const height = await page
    .locator("iframe")
    .evaluate((element) => (element.height = globalThis.messages.at(-1).detail.height));
  await frame.waitForFunction((height) => innerHeight === height, height);
  await frame.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await screen(), "777px");
});

test("a listed origin's own frame hears the events and the height, and any other hears nothing", async (t) => {
  const types = (page) => page.evaluate(() => [...new Set(globalThis.messages.map(({ type }) => type))]);
  const html = iframe(site.url + "word/");
  const listed = await openArticle(t, html);
  await guess(listed.frame, "holly");
  await eventually(
    async () => (await types(listed.page)).sort(),
    ["almanac:finish", "almanac:height", "almanac:start"],
  );

  const { page, frame } = await openArticle(t, html, { origin: stranger });
  await frame.getByRole("link", { name: "Play on Almanac" }).waitFor();
  // Its keys still reach the hidden game.
  await frame.evaluate(() =>
    [..."holly", "Enter"].forEach((key) =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })),
    ),
  );
  await frame.locator("#after h2").waitFor({ state: "attached" });
  await frame.evaluate(() => parent.postMessage({ type: "last" }, "*"));
  await eventually(() => types(page), ["last"]);
});
