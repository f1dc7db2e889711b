/** What every page does: the masthead's buttons, dialogs and plugins. */
/** @import { Place, Plugin, Result } from "./types.js" */
import { byId, closeOnBackdrop, h } from "./dom.js";
import { onDemand } from "./requests.js";
import { prefer, preference } from "./storage.js";
// Nearly every module needs it, so it goes in the file that all pages share.
import "./strings.js";
import "./taps.js";

const page = document.documentElement.dataset;

/** Parts of the settings dialog that this page adds. @type {((element: HTMLElement) => unknown)[]} */
export const pageSettings = [];

/** Plugins are extras: one that can't be loaded leaves the game as it is. @type {Promise<Plugin>[]} */
const plugins = (page.plugins?.match(/\S+/g) ?? []).map((name) =>
  import(`../${name}/plugin.js`).catch(() => ({})),
);

/** @param {(plugin: Plugin) => unknown} action */
export const eachPlugin = (action) => plugins.forEach((plugin) => plugin.then(action));

/**
 * Gives each plugin that wants this place an element of its own, in a fixed order. Settles when all have filled theirs.
 * @param {Place} place @param {HTMLElement} parent @param {Result} [result]
 */
export function offer(place, parent, result) {
  const filled = plugins.map(async (plugin) => {
    const element = parent.appendChild(h("div", { class: "place" }));
    await (await plugin)[place]?.(element, result);
  });
  return Promise.all(filled);
}

function openHelp() {
  /** @type {HTMLDialogElement} */ (byId("help")).showModal();
  byId("help-title").focus();
}

/** Opens the help the first time that a player meets the page's game. */
export function greet() {
  const seen = "seen:" + page.game;
  if (preference(seen)) return;
  prefer(seen, true);
  // A dialog takes the focus, which would drag a reader down the page that holds the frame.
  if (!("embedded" in page)) openHelp();
}

byId("open-settings").addEventListener(
  "click",
  onDemand(
    () => import("./settings.js"),
    (module) => module.openSettings({ offer, pageSettings }),
  ),
);
document.getElementById("open-help")?.addEventListener("click", openHelp);
if (document.getElementById("help")) {
  byId("help").addEventListener("click", closeOnBackdrop);
  offer("help", byId("help-places"));
}

const blank = document.getElementById("blank");
if (blank) new MutationObserver(() => blank.remove()).observe(byId("stage"), { childList: true });

if ("embedded" in page) import("./embed.js");
eachPlugin((plugin) => plugin.start?.());
