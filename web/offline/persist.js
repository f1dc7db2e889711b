/** Asking the browser not to clear the site's storage when it runs short of room. */
import { DAY } from "../shell/days.js";
import { read, write } from "../shell/storage.js";

/** Firefox puts the question to the player, while Chrome and Safari may change their answer as a habit forms. */
const ASK_EVERY = 7 * DAY;

export const isPersistent = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

/** Asks now, and tells whether the browser agreed. */
export async function persist() {
  write("persistence", { version: 1, asked: Date.now() });
  return Boolean(await navigator.storage?.persist?.().catch(() => false));
}

export async function persistSometimes() {
  const askedLately = Math.abs(Date.now() - read("persistence")?.asked) < ASK_EVERY;
  if (!askedLately && !(await isPersistent())) await persist();
}
