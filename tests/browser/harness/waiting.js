// Waiting for what a page or a server does in its own time.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

/** The milliseconds for which a step may wait. */
export const PATIENCE = Number(process.env.ALMANAC_TEST_TIMEOUT ?? 90000);

/** Waits for `read` to give `expected`. */
export async function eventually(read, expected, message) {
  const end = Date.now() + PATIENCE;
  for (let wait = 10; ; wait = Math.min(2 * wait, 100)) {
    const found = await read();
    if (isDeepStrictEqual(found, expected) || Date.now() > end)
      return assert.deepEqual(found, expected, message);
    await pause(wait);
  }
}

/** Polls, since Playwright's waitForFunction takes any promise for true. */
export const until = (condition, what = String(condition)) =>
  eventually(async () => Boolean(await condition()), true, `timed out waiting for ${what}`);

/** As `page.waitForFunction`, which would first send 340 KB of Playwright's own code to each new document. */
export function untilInPage(page, condition) {
  const unlessLeft = (error) => {
    if (!/context was destroyed/.test(error.message)) throw error;
  };
  return until(() => page.evaluate(condition).catch(unlessLeft), String(condition));
}
