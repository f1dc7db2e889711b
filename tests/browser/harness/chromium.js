// The one Chromium that a process's players share.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { temporaryFolder } from "./folders.js";

/** Chromium reads only its last list of features to disable, so this repeats those of Playwright's that matter here. */
const UNWANTED = [
  ...["AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
  ...[
    "AvoidCorsURLLoaderRestartOnRedirect",
    "HttpsFirstBalancedModeAutoEnable",
    "LensOverlay",
    "MediaRouter",
  ],
  ...["NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"],
  "ThirdPartyStoragePartitioning",
  // These start a process for each profile, or rebuild a frame for each page.
  ...["RenderDocument", "SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  "WebUIOmniboxPopup",
];

/**
 * For tests, and not for benchmarks. A test's page is gone before optimised code has paid for its compiling, and each
 * further process costs a start and a hop for every message.
 */
const FRUGAL = [
  "--js-flags=--no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=16",
  "--in-process-gpu",
  // The first two are Playwright's, whose list this replaces.
  "--enable-features=CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies,NetworkServiceInProcess2",
  "--disable-lcd-text",
];

/** The headless shell takes about half the processor time of the whole browser. */
export function launch(flags = []) {
  const find = "command -v chromium-headless-shell || command -v chromium";
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim();
  const args = ["--disable-gpu", "--disable-software-rasterizer", `--disable-features=${UNWANTED}`, ...flags];
  // Its caches, and its store of certificates, would otherwise go to the developer's home.
  const env = { PATH: process.env.PATH, HOME: temporaryFolder(), TMPDIR: tmpdir() };
  // `import` would first scan Playwright's megabytes for their exports.
  const { chromium } = createRequire(import.meta.url)("playwright-core");
  return chromium.launch({ executablePath, args, env, timeout: 180000 });
}

let launching;
let users = 0;
let idle;

export async function closeBrowser() {
  const closing = launching;
  launching = undefined;
  await (await closing)?.close();
}

/** A new profile. An open browser keeps the process alive, so one that nobody has closed goes after a while unused. */
export async function newContext(options) {
  clearTimeout(idle);
  users += 1;
  const browser = await (launching ??= launch(process.env.NODE_TEST_CONTEXT ? FRUGAL : []));
  const context = await browser.newContext(options);
  return context.on("close", () => {
    if (!--users) idle = setTimeout(closeBrowser, 10000).unref();
  });
}
