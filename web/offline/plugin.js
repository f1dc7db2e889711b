/** Starts the service worker, and tells it of each visit so that it can save the days around it. */
/** @import { Result } from "../shell/types.js" */
/** @import { InstallPrompt, Visit } from "./types.js" */
import { listing, site } from "../shell/site.js";
import { readText } from "../shell/storage.js";
import { storedNames } from "../shell/stored.js";

/** @type {InstallPrompt | undefined} */
let prompt;
addEventListener("beforeinstallprompt", (event) => (prompt = /** @type {InstallPrompt} */ (event)));

/** The worker can't read storage, and must keep the pictures and sounds that a game names in a value NAME:GAME. */
const decks = () =>
  storedNames()
    .filter((name) => /^\w+:/.test(name))
    .map((name) => ({ game: name.split(":")[1], text: readText(name) ?? "" }));

async function report() {
  if (document.hidden) return;
  try {
    const workers = navigator.serviceWorker;
    const { installing, active } = await workers.register(site.root + "sw.js", { type: "module" });
    const worker = installing ?? active;
    workers.oncontrollerchange = () => workers.controller === worker || report();
    /** @type {Visit} */
    const visit = {
      now: Date.now(),
      game: listing().game,
      date: document.documentElement.dataset.date,
      decks: decks(),
      script: import.meta.url,
      loaded: performance.getEntriesByType("resource").map(({ name }) => name),
      first: !workers.controller,
      installed: matchMedia("(display-mode:standalone)").matches,
    };
    worker?.postMessage(visit);
  } catch {
    // Plain HTTP, some frames and some private windows have no workers. The site then needs the network.
  }
}

export function start() {
  addEventListener("online", report);
  addEventListener("visibilitychange", report);
  report();
}

/** A module that the network doesn't bring is an extra, and the game goes on without it. */
const skip = () => {};

export const finished = () => import("./persist.js").then((module) => module.persistSometimes(), skip);

/** @param {HTMLElement} element @param {Result} result */
export const after = (element, result) =>
  navigator.serviceWorker?.controller &&
  import("./withheld.js").then((module) => module.warnIfWithheld(element, result)).catch(skip);

/** @param {HTMLElement} element */
export const settings = (element) =>
  import("./install.js").then((module) => module.offerInstall(element, prompt), skip);
