/**
 * What the worker has saved. Each build has a cache of its assets and of the pages that name them, so a saved page
 * always has its code. Puzzles and other files outlast builds, and share one more cache.
 */
import { DAY } from "../shell/days.js";
import { isMedia } from "../shell/media.js";
import { DATA, PREFIX } from "./cache-names.js";

/** The site's address. */
export const ROOT = new URL("./", location.href).href;
/** The address of this build's assets. */
export const ASSETS = new URL("../", import.meta.url).href;

const BUILD = PREFIX + ASSETS.slice(ROOT.length);
const ASSET_FOLDER = /assets\/[0-9a-f]{8,}\//;
const SAVED_AT = "almanac-saved";
const KEPT_FOR = 30 * DAY;

/** A host answers the same for any query, and for a folder and its index. @param {string} url */
export const keyOf = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @param {string} key */
const isPage = (key) => /(\/|\.html)$/.test(key);

/** Whether a file is named by its hash, and so never changes. @param {string} key */
export const isImmutable = (key) =>
  isMedia(key) || /^assets\/[0-9a-f]{8,}\/|^[^/]+\/[^/.]+\.[0-9a-f]{8,}\.[^/]+$/.test(key.slice(ROOT.length));

/** @param {string} key */
const cacheOf = (key) => (isPage(key) || key.startsWith(ASSETS) ? BUILD : DATA);

/** The other builds' caches, latest first. */
const otherBuilds = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX + "assets/") && name !== BUILD).reverse();

/** This build's copy of a file. @param {string} key */
export const own = (key) => caches.match(key, { cacheName: cacheOf(key) });

/** The best copy of a file, if need be from another build. @param {string} key */
export async function saved(key) {
  const found = await own(key);
  if (found) return found;
  for (const cacheName of await otherBuilds()) {
    const older = await caches.match(key, { cacheName });
    if (older) return older;
  }
  return undefined;
}

/** Milliseconds since a copy was saved. @param {Response} copy */
export const age = (copy) => Math.abs(Date.now() - Number(copy.headers.get(SAVED_AT)));

/**
 * Some hosts answer with a page for a file that they lack, and a CDN may still hold the last build's pages.
 * @param {string} key @param {Response} response @param {Blob} body
 */
async function belongs(key, response, body) {
  if (response.status !== 200 || response.redirected) return false;
  const isHtml = Boolean(response.headers.get("content-type")?.startsWith("text/html"));
  if (!isPage(key)) return !isHtml;
  const text = await body.text();
  return text.includes(ASSETS.slice(ROOT.length)) || !ASSET_FOLDER.test(text);
}

/**
 * Saves a response if it belongs to this build, and tells whether it did.
 * @param {string} key @param {Response} response @param {Blob} body all of it
 */
export async function save(key, response, body) {
  if (!(await belongs(key, response, body))) return false;
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  headers.set(SAVED_AT, String(Date.now()));
  await (await caches.open(cacheOf(key))).put(key, new Response(body, { headers }));
  return true;
}

/** The addresses in this build's cache. */
export const buildKeys = async () =>
  new Set((await (await caches.open(BUILD)).keys()).map((request) => request.url));

/** A worker forgets everything when it stops, so its notes are empty entries in a cache. @param {string} note */
const noteKey = (note) => `${ROOT}?${note}`;

/** @param {string} game */
export const markOpened = async (game) =>
  (await caches.open(DATA)).put(noteKey("game=" + game), new Response());

/** @param {string} game */
export const wasOpened = async (game) =>
  Boolean(await caches.match(noteKey("game=" + game), { cacheName: DATA }));

/** Notes that a tab runs the build that `script` is from. @param {string} tab @param {string} script */
export async function markInUse(tab, script) {
  const name = PREFIX + ASSET_FOLDER.exec(script.slice(ROOT.length))?.[0];
  if (name !== BUILD && !(await caches.has(name))) return;
  await (await caches.open(name)).put(noteKey("tab=" + tab), new Response());
}

/**
 * Drops what is neither wanted nor recent, and the builds that no open tab runs. The build before this one stays, for
 * a tab that has yet to report or that the Back button revives. Pictures and sounds don't go by age.
 * @param {Set<string>} wanted @param {string[]} tabs
 */
export async function tidy(wanted, tabs) {
  const open = tabs.map((tab) => noteKey("tab=" + tab));
  for (const cacheName of (await otherBuilds()).slice(1)) {
    const notes = await Promise.all(open.map((key) => caches.match(key, { cacheName })));
    if (!notes.some(Boolean)) await caches.delete(cacheName);
  }
  for (const name of [BUILD, DATA]) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      if (wanted.has(url) || open.includes(url) || url.startsWith(ASSETS)) continue;
      if (url.startsWith(noteKey("game=")) || isMedia(url)) continue;
      const copy = await cache.match(url);
      if (copy && age(copy) > KEPT_FOR) await cache.delete(url);
    }
  }
}
