/** What a player sees of a request: nothing if it is quick, then "Loading…", and after a failure a way to try again. */
import { inTime } from "./deadline.js";
import { byId, h, toast } from "./dom.js";
import { t } from "./strings.js";

export { deadline, inTime, isLate } from "./deadline.js";

/** Milliseconds. A message that came sooner would only flicker. */
const LOADING_DELAY = 400;

/** @typedef {(error: unknown) => string} Explain */

/** @type {Explain} */
const notLoaded = () => t("not_loaded");

/**
 * Says "Loading…" for as long as a promise is slow: at the end of `place`, or else as a toast.
 * @template Value @param {Promise<Value>} promise @param {Element} [place]
 */
export function whileLoading(promise, place) {
  const message = h("p", { class: place ? "awaited" : "toast", role: place && "status" }, t("loading"));
  const show = () =>
    place
      ? place.append(message)
      : (document.querySelector("dialog[open] .status") ?? byId("status")).replaceChildren(message);
  const timer = setTimeout(show, LOADING_DELAY);
  return promise.finally(() => {
    clearTimeout(timer);
    message.remove();
  });
}

/** Settles when the player asks, or the network returns. @param {Element} place @param {string} reason */
async function offerRetry(place, reason) {
  const button = h("button", { class: "button primary", type: "button" }, t("try_again"));
  const offer = place.appendChild(h("div", { class: "awaited" }, h("p", { role: "alert" }, reason), button));
  await new Promise((retry) => {
    button.onclick = retry;
    addEventListener("online", retry, { once: true });
  });
  offer.remove();
}

/**
 * Fetches what `place` is to show, as often as the player cares to try.
 * @template Value @param {Element} place @param {() => Promise<Value>} task @returns {Promise<Value>}
 */
export async function load(place, task, explain = notLoaded) {
  for (;;) {
    try {
      return await whileLoading(task(), place);
    } catch (error) {
      await offerRetry(place, explain(error));
    }
  }
}

/**
 * Does a button's work, unless it is already under way. After a failure, the button itself is the way to try again.
 * @template Value @param {Element} button @param {() => Promise<Value>} task
 */
export async function busy(button, task, explain = notLoaded) {
  if (button.hasAttribute("aria-busy")) return undefined;
  button.setAttribute("aria-busy", "true");
  try {
    return await whileLoading(task());
  } catch (error) {
    return void toast(explain(error));
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/**
 * A listener for a button whose work begins by fetching its code.
 * @template Module @param {() => Promise<Module>} fetchCode @param {(module: Module) => unknown} use
 */
export const onDemand = (fetchCode, use) => (/** @type {Event} */ event) =>
  busy(/** @type {Element} */ (event.currentTarget), async () => use(await inTime(fetchCode())));
