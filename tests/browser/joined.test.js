// Joined modules behave as their sources do, and a site's own files join them.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { parse } from "acorn";
import { makeSite, openPlayer, startServe, takeDown } from "./harness.js";
import { guess, press, result } from "./harness/games.js";
import { NO_NETWORK, controlled, openWithWorker } from "./harness/habit.js";

const web = new URL("../../web/", import.meta.url);
const source = (path) => readFileSync(new URL(path, web), "utf8");
const own = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => ["static/assets/" + path, text]));
const assetsOf = (site) => join(site.out, "assets", readdirSync(join(site.out, "assets"))[0]);

/** Every form of import and export, each of which gives `found` an item. */
const FORMS = {
  "forms/main.js": `
    import "./first.js"
    import count, { add, total as sum, Box } from "./counter.js"
    import * as all from "./again.js"
    import { even } from "./even.js"
    import { late } from "./late.js"
    import { star } from "./star.js"
    import anonymous from "./anonymous.js"
    const hide = (sum) => ({ sum })
    add(2)
    export const found = [globalThis.order.join(), count(), { sum }, hide(7), new Box().size, Object.keys(all).sort(),
      all.plus === add, even(10), late, star, anonymous.size, import.meta.url.split("/").slice(-2).join("/"),
      (await import(\`./\${"counter"}.js\`)).total]`,
  "forms/first.js": `import "./zeroth.js"; order.push("first")`,
  "forms/zeroth.js": `globalThis.order = ["zeroth"]`,
  "forms/counter.js": `order.push("counter"); export let total = 1; export default function count() { return total }
    export const add = (n) => (total += n), { length } = "abc"; export class Box { size = length }`,
  "forms/again.js": `import { total } from "./counter.js"; export { total }; export { add as plus } from "./counter.js"`,
  "forms/even.js": `import { odd } from "./odd.js"; export const even = (n) => !n || odd(n - 1)`,
  "forms/odd.js": `import { even } from "./even.js"; export const odd = (n) => !!n && even(n - 1)`,
  "forms/late.js": `export let late; for await (late of [Promise.resolve("late")]);`,
  "forms/star.js": `export * from "./starred.js"`,
  "forms/starred.js": `export const star = "*"`,
  "forms/anonymous.js": `export default class { static size = 9 }\n[0].map(String)`,
};

const UNREADABLE = "export const half = (;\n";
const OWN_PAGE = `import { pageSettings } from "./shell/page.js";
import { h } from "./shell/dom.js";
pageSettings.push((element) => element.append(h("p", {}, "From our own script")));\n`;

const site = await makeSite({
  games: ["word", "reverse"],
  files: {
    "templates/slots/head.html": '<script type="module" src="{{ root }}{{ assets }}ours.js"></script>',
    ...own({
      ...FORMS,
      "unreadable.js": UNREADABLE,
      "ours.js": OWN_PAGE,
      // One that all pages share, one that a page's module carries, and one that is loaded on demand.
      "shell/dom.js": source("shell/dom.js") + 'document.documentElement.dataset.runs += "+";',
      "word/board.js": source("word/board.js") + 'import "../marker.js";',
      "marker.js": 'document.documentElement.dataset.marked = "yes"; export {};',
      "shell/headline.js": 'export { found } from "../forms/main.js";',
      "word/ending.js":
        'export const summary = () => ({ headline: "Ours!", detail: "", score: "", picture: "" });',
      "reverse/play.css": source("reverse/play.css") + ".hint { word-spacing: 7px; }",
    }),
  },
});

test("each form of import and export gives what it gives unjoined", async () => {
  writeFileSync(join(site.dir, "package.json"), '{"type": "module"}');
  const { found } = await import(pathToFileURL(join(site.dir, "static/assets/forms/main.js")));
  assert.equal(found.length, 13);
  const joined = join(assetsOf(site), "shell/headline.js");
  assert.match(readFileSync(joined, "utf8"), /forms\/counter\.js/);
  assert.deepEqual((await import(pathToFileURL(joined))).found, found);
});

test("a site's own files replace ours, once each and offline too, and its scripts share our modules", async (t) => {
  const player = await openWithWorker(t, site);
  await controlled(await player.visit("word/"));
  takeDown(t, site.server);
  const page = await player.visit("word/");
  const { runs, marked } = await page.evaluate(() => ({ ...document.documentElement.dataset }));
  assert.deepEqual([runs, marked], ["undefined+", "yes"]);
  await guess(page, site.day("word").puzzle.answer);
  assert.equal((await result(page))[0], "Ours!");
  await press(page, "Settings");
  await page.getByText("From our own script").waitFor();

  site.server.down = false;
  await player.visit("reverse/");
  assert.equal(await page.locator(".hint").evaluate((hint) => getComputedStyle(hint).wordSpacing), "7px");
  const hasBlank = (game) => readFileSync(join(site.out, game, "index.html"), "utf8").includes('id="blank"');
  assert.deepEqual(["word", "reverse"].map(hasBlank), [true, false]);
});

test("a site's own sw.js may import the worker's parts, and one of those needn't be joinable", async (t) => {
  const sw = readFileSync(new URL("../templates/site/sw.js", web), "utf8");
  const imports = ["offline/caches.js", "offline/answer.js", "shell/days.js"];
  for (const replaced of ["shell/days.js", "offline/worker.js"]) {
    const files = {
      "templates/site/sw.js": sw + imports.map((path) => `import "./{{ assets }}${path}";`).join(""),
      ...own({ [replaced]: source(replaced) + 'export * from "../more.js";', "more.js": "export {};" }),
    };
    const site = await makeSite({ games: ["word"], files });
    const player = await openWithWorker(t, site);
    await controlled(await player.visit("word/"));
    site.server.down = true;
    await guess(await player.visit("word/"), site.day("word").puzzle.answer);
    assert.equal((await result(player.page))[0], "Splendid!");
  }
});

test("a site's script that ours don't import, or that can't be read, is published as it is", () => {
  const published = (path) => readFileSync(join(assetsOf(site), path), "utf8");
  assert.deepEqual(["ours.js", "unreadable.js"].map(published), [OWN_PAGE, UNREADABLE]);
});

test("a site's own play.html needs no block that the first release's lacked", async () => {
  const blocks = ["dateline", "below", "help"].map((name) => `{% block ${name} %}{% endblock ${name} %}`);
  const play = `{% extends "base.html" %}{% block main %}<p>Our own</p>${blocks.join("")}{% endblock main %}`;
  const { out } = await makeSite({ games: ["reverse"], files: { "templates/play.html": play } });
  assert.match(readFileSync(join(out, "reverse/index.html"), "utf8"), /Our own/);
});

const plain = await makeSite({ games: ["word"] });
const statements = (text) => parse(text, { ecmaVersion: "latest", sourceType: "module" }).body;

function exportsOf(text) {
  const names = (node) =>
    node.name ?? (node.elements ?? node.properties.map(({ value }) => value)).flatMap(names);
  return statements(text)
    .filter(({ type }) => type === "ExportNamedDeclaration")
    .flatMap(({ specifiers, declaration }) =>
      declaration
        ? (declaration.declarations ?? [declaration]).map(({ id }) => id)
        : specifiers.map(({ exported }) => exported),
    )
    .flatMap(names)
    .sort();
}

test("every module keeps its address and its exports, and imports only the loader, which never waits", () => {
  const scripts = readdirSync(web, { recursive: true }).filter((name) => name.endsWith(".js"));
  assert.ok(scripts.length > 30);
  for (const name of scripts) {
    const text = readFileSync(join(assetsOf(plain), name), "utf8");
    assert.deepEqual(exportsOf(text), exportsOf(source(name)), name);
    // So WebKit has no module to run early: it does that only to the importer of one that awaits at its top level.
    for (const { source } of statements(text))
      if (source) assert.match(source.value, /\/joined\/loader\.js$/, name);
  }
  const loader = readFileSync(join(assetsOf(plain), "joined/loader.js"), "utf8");
  parse(loader, { ecmaVersion: "latest", sourceType: "module", allowAwaitOutsideFunction: false });
});

test("the settings and a result's board both come, though they wait for the same style sheet", async (t) => {
  const { page, visit } = await openPlayer(t, await startServe(t, plain));
  const held = [];
  await page.route("**/shell/forms.css", (route) => held.push(route));
  await visit("word/");
  await Promise.all([
    page.waitForRequest("**/shell/forms.css"),
    guess(page, plain.day("word").puzzle.answer),
  ]);
  await result(page);
  await Promise.all([page.waitForResponse("**/shell/settings.js"), press(page, "Settings")]);
  await page.unroute("**/shell/forms.css");
  await Promise.allSettled(held.map((route) => route.continue()));
  await page.getByRole("switch", { name: /High contrast/ }).waitFor();
  await page.locator("#after").getByText("See how you compare?").waitFor();
});

test("a module that fails to arrive is fetched again at once, and again when it is next wanted", async (t) => {
  const { page, visit } = await openPlayer(t, plain, { expected: [NO_NETWORK, /Failed to fetch/] });
  await visit("word/");
  await page.route("**/word/ending.js", (route) => route.abort(), { times: 1 });
  await guess(page, plain.day("word").puzzle.answer);
  assert.equal((await result(page))[0], "Splendid!");

  await page.route("**/shell/settings.js", (route) => route.abort());
  const loader = new URL(`assets/${readdirSync(join(plain.out, "assets"))[0]}/joined/loader.js`, plain.url)
    .href;
  const load = () =>
    page.evaluate(async (url) => void (await (await import(url)).$load("shell/settings.js")), loader);
  await assert.rejects(load(), /Failed to fetch/);
  await page.unroute("**/shell/settings.js");
  await press(page, "Settings");
  await page.getByRole("switch", { name: /High contrast/ }).waitFor();
});
