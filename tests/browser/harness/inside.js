// Reaching into a page, for what no player's action could show or cause.

/** A handle on one of the page's own modules, such as "shell/log.js". */
export const importModule = (page, path) =>
  page.evaluateHandle(
    (path) => import(/.*assets\/\w+\//.exec(document.querySelector("script[src*='assets/']").src)[0] + path),
    path,
  );

/** Each layout shift since the page began, as the start of every element that moved. `within` is a selector. */
export const layoutShifts = (page, within) =>
  page.evaluate((within) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer
      .takeRecords()
      .flatMap(({ sources }) => (sources.length ? sources : [{}]))
      .filter(({ node }) => !within || node?.parentElement.closest(within))
      .map(({ node }) => node?.outerHTML?.slice(0, 60));
  }, within);

/** Leaves no room in storage. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22; size; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {
        // On to a smaller piece.
      }
    }
  });

/** From the next visit on, a timer of `millis` or more never fires. Its task is left as `heldTimer`. */
export const holdLongTimers = (context, millis) =>
  context.addInitScript((millis) => {
    const real = setTimeout;
    globalThis.setTimeout = (task, delay) =>
      delay >= millis ? (globalThis.heldTimer = task) && 0 : real(task, delay);
  }, millis);
