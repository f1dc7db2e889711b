/** How the worker answers a request. */
/** @import { Build, FetchEvent } from "./types.js" */
import { distrust, trustedPage } from "./at-once.js";
import { ROOT, isImmutable, keyOf, save, saved } from "./caches.js";

/** How long the network has before a saved copy is used. */
const NETWORK_WAIT = 2500;
/** After one such wait the rest of the page waits less, for a while, or the waits would add up. */
const SHORT_WAIT = 300;
const SHORT_WAITS_FOR = 10000;

let lastTimeOut = -Infinity;

/** The pages at the top of every site. */
export const SITE_PAGES = ["", "stats/", "credits/", "transfer/", "offline/"];

/**
 * Whether an address is one of the site's own. The API and whatever else shares its address are left alone.
 * @param {string} url @param {Build} build
 */
export function isOurs(url, { games, pages }) {
  if (!url.startsWith(ROOT) || url.includes("/api/v1/")) return false;
  const top = keyOf(url).slice(ROOT.length).split("/")[0];
  const names = [...SITE_PAGES, "groups", "assets", "games.json", ...games.map(({ slug }) => slug), ...pages];
  return names.some((name) => encodeURI(name.replace("/", "")) === top);
}

/** A publisher's style sheet, logo or font may be anywhere in the site. @param {string} url */
export const isDecoration = (url) =>
  url.startsWith(ROOT) &&
  !url.includes("?") &&
  /\.(css|js|svg|png|jpe?g|gif|webp|avif|woff2?|[ot]tf)$/i.test(url);

/**
 * The network's answer, once all of it has come: a connection may also stall halfway.
 * @param {FetchEvent} event @param {string} key @param {RequestInit} [options]
 */
async function download(event, key, options) {
  const response = await fetch(event.request, options);
  const body = response.ok && (await response.clone().blob());
  // With no room for a copy, the answer is still good.
  const isSaved = body && (await save(key, response, body).catch(() => false));
  if (!isSaved && !isOutage(response) && event.request.mode === "navigate")
    await distrust(key).catch(() => {});
  return response;
}

/** `almanac serve` shows a failed build as a 500 that is not to be stored, which the publisher must see. @param {Response} response */
const isOutage = ({ status, headers }) =>
  status === 429 || status > 500 || (status === 500 && headers.get("cache-control") !== "no-store");

/** @param {Promise<Response>} network @param {Response} copy @returns {Promise<Response>} */
function race(network, copy) {
  return new Promise((settle) => {
    const isShort = performance.now() - lastTimeOut < SHORT_WAITS_FOR;
    const timer = setTimeout(
      () => {
        if (!isShort) lastTimeOut = performance.now();
        settle(copy);
      },
      isShort ? SHORT_WAIT : NETWORK_WAIT,
    );
    network
      .then((response) => settle(isOutage(response) ? copy : response))
      .catch(() => settle(copy))
      .finally(() => clearTimeout(timer));
  });
}

/** What stands in for a page that is not saved. @param {string} key */
async function offlinePage(key) {
  if (await saved(key + "/")) return Response.redirect(key + "/");
  const page = await saved(ROOT + "offline/");
  if (!page) return Response.error();
  // It is shown at the address that was asked for, where its relative links would miss.
  const text = (await page.text()).replaceAll('="../', () => `="${ROOT}`);
  return new Response(text, { headers: page.headers });
}

/** @param {FetchEvent} event */
export async function answer(event) {
  const key = keyOf(event.request.url);
  const copy = await saved(key).catch(() => undefined);
  if (isImmutable(key)) return copy ?? download(event, key);

  // Pages and puzzles pass the browser's own cache, so that an amendment doesn't wait for it to expire.
  const network = download(event, key, isDecoration(key) ? undefined : { cache: "no-cache" });
  // A late answer is still saved, for next time.
  event.waitUntil(network.catch(() => {}));
  if (copy) return (await trustedPage(event.request, key).catch(() => {})) ?? race(network, copy);
  return event.request.mode === "navigate" ? network.catch(() => offlinePage(key)) : network;
}
