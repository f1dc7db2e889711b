/**
 * The service worker, which sw.js starts. A new one takes over at once and reloads nothing: an open page goes on with
 * its own build's files, and meets the new build when it is next loaded.
 */
/** @import { Build, Visit, WorkerScope } from "./types.js" */
import { isMedia } from "../shell/media.js";
import { answer, isDecoration, isOurs } from "./answer.js";
import { ROOT, keyOf, markInUse, markOpened, tidy } from "./caches.js";
import { stockMedia } from "./media.js";
import { answerRange } from "./range.js";
import { stockAssets, stockPages } from "./stock.js";

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/** Rounds of saving take turns, so that none fetches what another is fetching. */
function turns() {
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  return (/** @type {() => Promise<void>} */ round) => (queue = queue.catch(() => {}).then(round));
}

/** @param {Build} build */
export function start(build) {
  // Pictures and sounds may take minutes, which neither a new build nor an amendment should wait for.
  const [inTurn, inMediaTurn] = [turns(), turns()];
  let visited = false;

  /** @param {Visit} visit */
  async function stock(visit) {
    await stockAssets(build, visit);
    const { wanted, complete } = await stockPages(build, visit);
    // While a worker installs, the cache that looks unused may be the one that it is filling.
    if (!complete || worker.registration.installing || worker.registration.waiting) return;
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    await tidy(
      wanted,
      tabs.map(({ id }) => id),
    );
  }

  async function install() {
    await inTurn(() => stockAssets(build));
    // A page that has just registered the worker has reported by now, so that "ready" means ready to play offline.
    await inTurn(() => (visited ? Promise.resolve() : stock({ now: Date.now() })));
    await worker.skipWaiting();
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

  worker.addEventListener("message", (event) => {
    const visit = event.data;
    visited = true;
    const noted = Promise.all([
      markInUse(event.source.id, visit.script ?? ""),
      visit.game && markOpened(visit.game),
    ]);
    const stocked = inTurn(() => noted.then(() => stock(visit)));
    // Without a network or room, the next visit tries again.
    const skip = () => {};
    event.waitUntil(stocked.catch(skip).then(() => inMediaTurn(() => stockMedia(build, visit)).catch(skip)));
  });

  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    // What a server has under a name that begins with a dot is no part of the site, and may be private.
    if (request.method !== "GET" || request.url.startsWith(ROOT + ".")) return;
    const ours = isOurs(request.url, build);
    if (request.headers.has("range")) {
      if (ours && isMedia(keyOf(request.url))) event.respondWith(answerRange(request));
    } else if (ours || isDecoration(request.url)) {
      event.respondWith(answer(event));
    }
  });
}
