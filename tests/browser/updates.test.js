// New builds, amendments and bad networks, as a browser with the service worker meets them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { TODAY, listen, makeSite, until } from "./harness.js";
import { guess, press, result, rows } from "./harness/games.js";
import { buildOf, cacheNames, controlled, openWithWorker, savedText } from "./harness/habit.js";

const pins = (word) => ["content/word/pins.toml", `${TODAY} = "${word}"`];
const newSite = () => makeSite({ games: ["word", "reverse"], files: Object.fromEntries([pins("holly")]) });
const unchanging = await newSite();

/** Changes a string that pages load on demand, and with it the assets' hash. */
async function rebuild(site, edition) {
  site.write("templates/strings/en.toml", `[settings]\ntitle = "Settings ${edition}"`);
  await site.build();
}

async function settingsTitle(page) {
  await press(page, "Settings");
  const title = await page.getByRole("dialog").getByRole("heading").first().textContent();
  await page.keyboard.press("Escape");
  return title;
}

/** Visits until the network's page is the one shown: on a busy machine the saved copy may win a race. */
const visitEdition = (player, path, edition, tab = player.page) =>
  until(async () => (await settingsTitle(await player.visit(path, tab))) === `Settings ${edition}`);

/** Has the browser look for a new worker, as it does by itself soon after a visit, and waits for it to take over. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (registration.installing || registration.waiting) await new Promise((go) => setTimeout(go, 50));
  });

/** A host in front of the site. `fault(request, response)` returns true for the requests that it answers itself. */
async function unreliable(t, site) {
  const host = { fault: () => false };
  const server = createServer((request, response) => {
    if (host.fault(request, response)) return;
    get(new URL(request.url, site.url), (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
  });

  t.after(() => server.close().closeAllConnections());
  return Object.assign(host, { url: (await listen(server)) + "/puzzles/" });
}

test("an open game outlives new builds, which a reload brings and which replace the old ones", async (t) => {
  const site = await newSite();
  const player = await openWithWorker(t, site, { expected: [/404/] });
  const page = await player.visit("word/");
  await controlled(page);
  await guess(page, "crane");
  const first = await buildOf(page);

  const other = await player.context.newPage();
  const builds = [];
  for (const edition of [2, 3, 4]) {
    await rebuild(site, edition);
    await visitEdition(player, "reverse/", edition, other);
    await update(other);
    builds.push(await buildOf(other));
  }
  const kept = async (...names) =>
    String(await cacheNames(other).then((all) => all.sort())) ===
    String([...names, "data"].map((name) => "almanac:/puzzles/:" + name).sort());
  await until(() => kept(first, builds[1], builds[2]));

  site.server.down = true;
  assert.equal(await settingsTitle(page), "Settings");
  await guess(page, "holly");
  assert.match((await result(page))[1], /2 guesses/);

  site.server.down = false;
  await player.visit("word/");
  await until(() => kept(builds[1], builds[2]));
  site.server.down = true;
  await player.visit("word/");
  assert.equal(await settingsTitle(page), "Settings 4");
});

test("a build that only half arrives leaves the last one playing offline", async (t) => {
  const site = await newSite();
  const host = await unreliable(t, site);
  const player = await openWithWorker(t, host);
  const page = await player.visit("word/");
  await controlled(page);
  await rebuild(site, 2);
  // As a host answers that has one page for all that it lacks.
  host.fault = (request, response) =>
    request.url.endsWith("kinds/word.json") &&
    response.setHeader("content-type", "text/html").end("<p>Hello");
  await visitEdition(player, "word/", 2);
  await update(page);

  host.fault = (request) => request.socket.destroy();
  await player.visit("word/");
  assert.equal(await settingsTitle(page), "Settings");
  await guess(page, "holly");
  await result(page);
});

test("an amendment waits for the next load, and is then the saved puzzle too", async (t) => {
  const site = await newSite();
  const player = await openWithWorker(t, site);
  const page = await player.visit("word/");
  await controlled(page);
  const worker = readFileSync(join(site.out, "sw.js"), "utf8");
  site.write(...pins("crane"));
  await site.build("2026-03-11");
  assert.equal(readFileSync(join(site.out, "sw.js"), "utf8"), worker, "a day's build makes no new worker");

  await page.evaluate(() => dispatchEvent(new Event("online")));
  await until(async () => (await savedText(page, `${site.url}word/${TODAY}/puzzle.json`)).includes("crane"));
  await guess(page, "crane");
  assert.deepEqual(await rows(page), ["CRANE -----"]);

  site.write(...pins("slate"));
  await site.build();
  await until(async () => (await player.visit("word/")).getByText("This puzzle was corrected").isVisible());
  site.server.down = true;
  await player.visit("word/");
  await guess(page, "slate");
  assert.deepEqual(await rows(page), ["SLATE GGGGG"]);
});

test("a host that stalls or fails is passed over for the saved copy", async (t) => {
  const host = await unreliable(t, unchanging);
  const player = await openWithWorker(t, host, { expected: [/status of (404|500)/] });
  const page = await player.visit("word/");
  await guess(page, "crane");
  await controlled(page);

  const faults = {
    unavailable: (_, response) => response.writeHead(503).end("Busy"),
    halfway: (_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).write("<!doctype html>") || true,
    silent: () => true,
  };
  for (const [name, fault] of Object.entries(faults)) {
    host.fault = fault;
    await player.visit("word/");
    assert.deepEqual(await rows(page), ["CRANE -----"], name);
  }
});

test("a page that is gone, and the error page of a failed preview, come through", async (t) => {
  const host = await unreliable(t, unchanging);
  const player = await openWithWorker(t, host, { expected: [/status of (404|500)/] });
  await controlled(await player.visit("word/"));
  for (const status of [404, 500]) {
    host.fault = (_, response) =>
      response.writeHead(status, { "cache-control": "no-store" }).end("Mend this");
    // On a busy machine the saved copy may win a race.
    await until(async () => (await player.page.goto(host.url + "word/")).status() === status);
  }
});

test("a regular's game opens from its saved page, with the network's puzzle, until the page changes", async (t) => {
  const site = await newSite();
  site.server.cacheControl = "public, max-age=300";
  const player = await openWithWorker(t, site);
  await controlled(await player.visit("word/"));
  const inNewTab = async () => player.visit("word/", await player.context.newPage());

  site.write(...pins("slate"));
  await rebuild(site, 2);
  const page = await inNewTab();
  assert.equal(await settingsTitle(page), "Settings");
  await guess(page, "slate");
  assert.deepEqual(await rows(page), ["SLATE GGGGG"]);
  await until(async () => (await settingsTitle(await inNewTab())) === "Settings 2");

  site.write("templates/slots/footer.html", "<p>Edited</p>");
  await site.build();
  const reloaded = await inNewTab();
  await until(() => reloaded.reload().then(() => reloaded.getByText("Edited").isVisible()));
});
