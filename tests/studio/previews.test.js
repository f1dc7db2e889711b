// Playing a day to come, in a real browser, beside the editor's own games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TODAY, openPlayer, until } from "../browser/harness.js";
import { button, guess, press } from "../browser/harness/games.js";
import { FUTURE, filesOf, signIn, smallSite, startStudio } from "./harness.js";

const REPLACED = "/* The site's own. */\n";

test("previews", async (t) => {
  const site = smallSite({ "static/assets/shell/forms.css": REPLACED });
  site.write("content/site.toml", site.read("content/site.toml") + 'count_plays = true\napi_url = ""\n');
  const server = await startStudio(t, site);
  const editor = await signIn(server);
  const { context, page, visit } = await openPlayer(t, server, { serviceWorkers: "allow" });
  const [name, value] = editor.cookie.split("=");
  await context.addCookies([{ name, value, url: server.url + ".studio/" }]);

  await t.test("a day to come is played to its end, and leaves no trace", async () => {
    await visit("credits/");
    await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
    const own = () =>
      page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.endsWith(":preferences")));
    const before = await own();

    const answers = [];
    page.on("response", (response) => answers.push(response));
    const { url } = await editor.post("api/previews", { game: "word", date: FUTURE.date });
    await visit(".studio/" + url);
    await press(page, "Play");
    await guess(page, FUTURE.word);
    await button(page, "Copy result").waitFor();
    assert.ok(answers.length > 3);
    for (const answer of answers) {
      assert.ok(answer.url().startsWith(server.url + ".studio/"), answer.url());
      assert.equal(answer.fromServiceWorker(), false, answer.url());
    }
    page.removeAllListeners("response");

    await visit("credits/");
    assert.deepEqual(await own(), before);
    const kept = await page.evaluate(async () => {
      const saved = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      const workers = await navigator.serviceWorker.getRegistrations();
      return [...saved.flat().map(({ url }) => url), ...workers.map(({ scope }) => scope)];
    });
    assert.ok(kept.length > 3);
    assert.deepEqual(
      kept.filter((url) => url.includes("studio")),
      [],
    );
    const { days } = await editor.get("api/usage?days=1");
    assert.deepEqual(days, [{ date: TODAY, players: 0, returning: 0, games: {} }]);
  });

  await t.test("an unsaved look is shown, and not saved", async () => {
    const before = filesOf(site);
    const edit = { action: "set_site", values: { title: "Trial", "look.background": "#fff0f0" } };
    await visit(".studio/" + (await editor.post("api/previews", { edit })).url);
    assert.equal(await page.title(), "Trial");
    const background = () => getComputedStyle(document.documentElement).getPropertyValue("--background");
    assert.equal(await page.evaluate(background), "#fff0f0");
    assert.deepEqual(filesOf(site), before);
  });

  await t.test("what is not there is 404", async () => {
    assert.equal(
      (await editor.send("POST", "api/previews", { game: "word", date: "2026-02-01" })).status,
      404,
    );
    const { url } = await editor.post("api/previews", { game: "word" });
    assert.ok(url.endsWith(`/word/${TODAY}/`));
    const top = url.slice(0, url.indexOf("word/"));
    for (const path of [`${top}word/${FUTURE.date}/puzzle.json`, `${top}sw.js`, "preview/gone/"])
      assert.equal((await editor.send("GET", path)).status, 404, path);
  });

  await t.test("the studio's own pages get the built-in files, and not the site's", async () => {
    assert.match((await editor.send("GET", "web/shell/forms.css")).text, /input/);
  });
});
