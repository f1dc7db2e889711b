// Going offline, and moving between browsers, as a player does.
import { readFileSync } from "node:fs";
import { press } from "./games.js";
import { openPlayer } from "./player.js";
import { untilInPage } from "./waiting.js";

/** What Chromium logs when a request meets a dead network. */
export const NO_NETWORK = /net::ERR_/;

/** A profile in which service workers run. */
export const openWithWorker = (t, site, { expected = [], ...options } = {}) =>
  openPlayer(t, site, { serviceWorkers: "allow", expected: [NO_NETWORK, ...expected], ...options });

/** Waits until a worker controls the page, and so has saved what the visit called for. */
export const controlled = (page) => untilInPage(page, () => Boolean(navigator.serviceWorker.controller));

/** The text of a file's saved copy, or undefined. */
export const savedText = (page, url) => page.evaluate(async (url) => (await caches.match(url))?.text(), url);

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** The `assets/HASH/` that a page runs on. */
export const buildOf = (page) =>
  page.evaluate(() => /assets\/\w+\//.exec(document.querySelector("script").src)[0]);

/** Saves the file from the transfer page, and gives its text. */
export async function exportFile(player) {
  const page = await player.visit("transfer/");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save a file")]);
  return readFileSync(await download.path(), "utf8");
}

export async function copyLink(player) {
  const page = await player.visit("transfer/");
  await press(page, "Link and QR code");
  await press(page, "Copy link");
  await page.locator(".toast").waitFor();
  return player.clipboard();
}

export async function chooseFile(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a file")]);
  await chooser.setFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

export async function paste(page, text) {
  await page.getByRole("textbox").fill(text);
  await press(page, "Restore");
}

/** Agrees to add what has arrived, and gives the page's answer and then its rows: "Word 3 3". */
export async function agree(page) {
  await press(page.getByRole("dialog", { name: "Add these games?" }), "Add");
  const done = page.getByRole("dialog", { name: "Welcome back" });
  await done.waitFor();
  const lines = await done.locator("p, tbody tr").allInnerTexts();
  return lines.map((line) => line.replace(/\s+/g, " "));
}

export async function importFile(player, text) {
  await chooseFile(await player.visit("transfer/"), text);
  return agree(player.page);
}

/** All of a site's local storage, by name. */
export const storage = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage).map(([key, text]) => [key.replace(/^almanac:[^:]*:/, ""), text]),
    ),
  );
