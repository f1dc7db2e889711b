/** Keeps a view from going stale on a page that stays open. */
import { onNewDay } from "./days.js";

/** Milliseconds without a touch or a key, after which a page has probably been left on a desk. */
const IDLE = 10 * 60 * 1000;
/** How many times longer than asked the wait between two polls may grow. */
const SLOWEST = 16;

let lastActive = performance.now();
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (lastActive = performance.now()));

/**
 * Calls `refresh` when the player, the network or a new day comes, and `every` so many milliseconds while the page
 * shows. Calls never overlap, and end once `element` has left the page. One that fails leaves the old view.
 * @param {Element} element @param {() => unknown} refresh
 * @returns {() => Promise<unknown>} refreshes now, and rejects if that fails
 */
export function keepFresh(element, refresh, every = 0) {
  let timer = 0;
  let failures = 0;
  /** @type {Promise<unknown> | undefined} */
  let running;

  function wait() {
    const slowing = performance.now() - lastActive > IDLE ? SLOWEST : Math.min(2 ** failures, SLOWEST);
    clearTimeout(timer);
    if (every) timer = setTimeout(quietly, every * slowing);
  }

  async function run() {
    failures += 1;
    await refresh();
    failures = 0;
  }

  const now = () =>
    (running ??= run().finally(() => {
      running = undefined;
      wait();
    }));

  function quietly() {
    if (element.isConnected && !document.hidden) now().catch(() => {});
  }

  // A page that comes back from the history is made visible too.
  document.addEventListener("visibilitychange", () => {
    lastActive = performance.now();
    quietly();
  });
  addEventListener("online", quietly);
  onNewDay(quietly);
  wait();
  return now;
}
