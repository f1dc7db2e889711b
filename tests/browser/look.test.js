// What a publisher can change without copying a template, and a game inside a newspaper's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, makeSite, openPlayer } from "./harness.js";
import { guess, result } from "./harness/games.js";
import { article, iframe, startNewspaper } from "./harness/newspaper.js";

const [friend, stranger] = [await startNewspaper(), await startNewspaper()];

const site = await makeSite({
  games: ["word", "reverse"],
  settings: { title: "The Courier", embed: [friend] },
  tables: `[look]\nlogo = "logo.svg"\npreview = "logo.svg"\nfont = "Liberation Mono, monospace"\naccent = "#7a1030"\nbackground = "#ffffff"\n`,
  files: {
    "content/word/pins.toml": `${TODAY} = "holly"`,
    "static/logo.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 30"><rect width="60" height="30"/></svg>',
    "templates/slots/head.html": '<meta name="edition" content="{{ site.title }}">',
    "templates/slots/header.html": "<p>Since 1887</p>",
    "templates/slots/footer.html": '<a href="{{ root }}about/">Letters</a>',
  },
});

test("name, logo, colours, font, preview and slots come from the site's own files", async (t) => {
  const page = await (await openPlayer(t, site)).visit("reverse/");
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], name);
  assert.equal(await style(".tile", "backgroundColor"), "rgb(122, 16, 48)");
  assert.equal(await style("body", "backgroundColor"), "rgb(255, 255, 255)");
  assert.match(await style("h1", "fontFamily"), /^"Liberation Mono"/);
  assert.equal(
    (await page.getByRole("link", { name: "The Courier" }).locator("img").boundingBox()).width,
    56,
  );
  assert.equal(
    await page.locator('meta[property="og:image"]').getAttribute("content"),
    site.url + "logo.svg",
  );
  assert.equal(await page.locator('head meta[name="edition"]').getAttribute("content"), "The Courier");
  await page.getByRole("banner").getByText("Since 1887").waitFor();
  await page.getByRole("contentinfo").getByRole("link", { name: "Letters" }).waitFor();

  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator('[data-theme="dark"]').waitFor();
  assert.equal(await style("body", "backgroundColor"), "rgb(23, 25, 30)");
});

test("a game plays in a frame on an allowed origin, without taking the reader's focus", async (t) => {
  const { page } = await openPlayer(t, site, { help: true, origins: [friend] });
  await page.goto(article(friend, iframe(site.url + "word/")));
  const frame = page.frames()[1];
  await frame.locator(".keyboard").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await guess(frame, "holly");
  assert.equal((await result(frame))[0], "Splendid!");
});

test("on any other origin the frame holds only a link to the site", async (t) => {
  const { page } = await openPlayer(t, site, { origins: [stranger] });
  await page.goto(article(stranger, iframe(site.url + "word/")));
  await page.frames()[1].getByRole("link", { name: "Play on The Courier" }).waitFor();
  assert.equal(await page.frames()[1].locator(".keyboard").isVisible(), false);
});
