// A player: a fresh browser profile on a phone, with a clock that the test controls.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { newContext } from "./chromium.js";
import { TODAY } from "./dates.js";
import { unhurried } from "./haste.js";
import { getLogItems, logItems, readLog, setLogItems } from "./log.js";
import { addProfile, closeProfiles } from "./profiles.js";
import { PATIENCE, untilInPage } from "./waiting.js";

export { closeBrowser, launch } from "./chromium.js";

/** Runs in a page. Its load event doesn't wait for a module's top-level await, and so for its buttons to work. */
function isReady() {
  const script = document.querySelector("script[type=module]");
  const done = () => (globalThis.moduleHasRun = true);
  globalThis.moduleRunning ??= script ? import(script.src).then(done, done) : done();
  return globalThis.moduleHasRun && document.getElementById("stage")?.childElementCount !== 0;
}

/** Runs in each page. Only Date is replaced, so timers and animations keep their real pace. */
function installClock(start) {
  const RealDate = Date;
  const now = () => globalThis.testTime ?? start;
  globalThis.testTime = start;
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args) => new target(...(args.length ? args : [now()])),
    get: (target, name) => (name === "now" ? now : target[name]),
  });
}

/**
 * Opens a profile for `site` (anything with a `url`) until the test `t` ends, which then fails if a page logged an
 * error or asked anything of an origin other than the site's and `origins`.
 *
 * `time` stands still until `setTime`. `help: true` leaves the first-visit help to open. `log` has entries to
 * begin with. `expected` lists patterns of console errors that the test provokes. Other options go to Playwright's
 * newContext; service workers are blocked and motion is reduced unless they say otherwise.
 */
export async function openPlayer(
  t,
  site,
  { time = `${TODAY}T12:00:00Z`, help = false, log, expected = [], origins = [], ...options } = {},
) {
  const context = await newContext({
    viewport: { width: 360, height: 720 },
    timezoneId: "UTC",
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);

  const problems = [];
  const allowed = [site.url, ...origins].map((url) => new URL(url).origin);
  context.on("weberror", (error) => problems.push(error.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.text()} ${message.location().url}`);
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith("http") && !allowed.includes(url.origin))
      problems.push(`third party: ${url}`);
  });
  addProfile(t, context);
  t.after(async () => {
    await closeProfiles(t);
    const unexpected = problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)));
    // A test that has failed already would not report this assertion.
    for (const problem of unexpected) t.diagnostic(problem);
    assert.deepEqual(unexpected, []);
  });

  await context.addInitScript(installClock, Date.parse(time));
  await context.addInitScript(unhurried);
  const prefix = `almanac:${new URL(site.url).pathname}:`;
  if (!help) await context.addInitScript(skipHelp, prefix + "preferences");
  const page = await context.newPage();

  /** Any document of the site will do, and this one loads nothing and runs nothing. */
  const reachStorage = () => page.url().startsWith(site.url) || page.goto(site.url + "icon.svg");

  const player = {
    context,
    page,
    /** Opens a path of the site, and waits for its module and for any game, or what stands in the game's place. */
    async visit(path = "", tab = page) {
      await tab.goto(new URL(path, site.url).href);
      await untilInPage(tab, isReady);
      return tab;
    },
    async setTime(moment) {
      const set = (now) => (globalThis.testTime = now);
      await context.addInitScript(set, Date.parse(moment));
      for (const tab of context.pages()) await tab.evaluate(set, Date.parse(moment));
    },
    /** A value in the site's storage, such as "player". "log" gives the whole log, in the shape of its first format. */
    stored: (name) =>
      name === "log"
        ? page.evaluate(getLogItems, prefix).then(readLog)
        : page.evaluate((key) => JSON.parse(localStorage.getItem(key)), prefix + name),
    /** Replaces the log with these entries, in today's format. */
    async storeLog(entries) {
      await reachStorage();
      await page.evaluate(setLogItems, [prefix, logItems(entries, time.slice(0, 10))]);
    },
    /** Stores a value, or a raw string, for the next page that is visited. "log" replaces the log, in its first format. */
    async store(name, value) {
      await reachStorage();
      const text = typeof value === "string" ? value : JSON.stringify(value);
      if (name === "log") return page.evaluate(setLogItems, [prefix, { log: text }]);
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), [prefix + name, text]);
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
  if (log) await player.storeLog(log);
  return player;
}

/** Runs in each page: marks its game's help as seen, as soon as the html element says which game that is. */
function skipHelp(key) {
  new MutationObserver((_, observer) => {
    observer.disconnect();
    const { game } = document.documentElement.dataset;
    try {
      if (game)
        localStorage.setItem(
          key,
          JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), [`seen:${game}`]: true }),
        );
    } catch {
      // Some tests block storage.
    }
  }).observe(document, { childList: true });
}

/**
 * Runs axe on the page as it stands, for WCAG 2.2 AA and axe's best practices. A theme changes only colours, so the
 * dark one gets the rules that look at them. `options` are axe's.
 */
export async function assertAccessible(page, label = page.url(), options = {}) {
  if (await page.evaluate(() => !window.axe))
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const violations = await page.evaluate(async (options) => {
    const rules = {
      light: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
      dark: ["color-contrast", "link-in-text-block"],
    };
    const { dataset } = document.documentElement;
    const [chosen, found] = [dataset.theme, []];
    for (const [theme, runOnly] of Object.entries(rules)) {
      dataset.theme = theme;
      const { violations } = await window.axe.run({
        runOnly,
        resultTypes: ["violations"],
        preload: false,
        ...options,
      });
      found.push(
        ...violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${theme}: ${id}: ${node.target}: ${node.failureSummary}`),
        ),
      );
    }
    dataset.theme = chosen;
    return found;
  }, options);
  assert.ok(!violations.length, `${label}\n${violations.join("\n")}`);
}
