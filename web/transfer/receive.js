/** The way in. Anyone can make a link, so nothing is stored until the player has seen what it holds, and agreed. */
/** @import { Entries, Entry, Listing } from "../shell/types.js" */
/** @import { Arrival } from "./types.js" */
import { ApiError, fetchAccount } from "../boards/api.js";
import { player } from "../boards/player.js";
import { persist } from "../offline/persist.js";
import { loadCalendars } from "../shell/calendars.js";
import { CARRIED, gamesIn, longerCarried } from "../shell/carried.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { merge } from "../shell/entries.js";
import { allOutcomes } from "../shell/outcomes.js";
import { carriedBy, ownStatistics } from "../shell/own.js";
import { whileLoading } from "../shell/requests.js";
import { site } from "../shell/site.js";
import { strings } from "../shell/strings.js";
import { headAndBody } from "../shell/table.js";
import { absorb, news } from "./belongings.js";
import { Unusable } from "./check.js";
import { fromAccount, readCode } from "./code.js";
import { isLink, readLink } from "./link.js";
import { packAhead, unpackAhead } from "./months.js";

const t = await strings("transfer");

/** What a pasted link or recovery code stands for. @param {string} text @throws {Unusable} */
export async function readPasted(text) {
  if (isLink(text)) return readLink(text, Date.now());
  if (site.api === null) throw new Unusable("bad_link");
  if (text.includes("://")) throw new Unusable("damaged_link");
  const key = readCode(text);
  try {
    return fromAccount(key, await fetchAccount(key), Date.now());
  } catch (error) {
    throw error instanceof ApiError ? new Unusable("unreachable") : error;
  }
}

/** The totals that a game has carried over, once these have arrived. @param {string} game @param {Arrival} arrival */
const carriedWith = (game, { saved }) => longerCarried(carriedBy(game), saved[CARRIED + game]);

/** How many more games the arrival's carried totals hold than this browser's. @param {Listing[]} games @param {Arrival} arrival */
function carriedNews(games, arrival) {
  const size = (/** @type {ReturnType<typeof carriedBy>} */ carried) => (carried ? gamesIn(carried) : 0);
  return games.reduce((sum, { game }) => sum + size(carriedWith(game, arrival)) - size(carriedBy(game)), 0);
}

/** Each game's count and streak in a log. @param {Entries} entries @param {Listing[]} games @param {Arrival} arrival */
function standings(entries, games, arrival) {
  const finished = Object.entries(entries).filter(([, entry]) => entry.outcome);
  finished.sort(([a], [b]) => (a < b ? -1 : 1));
  const rows = games.flatMap((listing) => {
    const { game, title } = listing;
    /** @type {[string, Entry][]} */
    const history = finished.flatMap(([key, entry]) =>
      key.startsWith(game + "/") ? [[key.slice(-10), entry]] : [],
    );
    const { played, current } = ownStatistics(listing, history, carriedWith(game, arrival));
    const cells = [played, current].map((n) => h("td", {}, n.toLocaleString(site.language)));
    return played ? h("tr", {}, h("th", { scope: "row" }, title), ...cells) : [];
  });
  const heads = ["game", "played", "streak"].map((key) => t(key));
  return rows.length > 0 && h("table", { class: "arrivals" }, ...headAndBody(heads, rows));
}

/** @param {Arrival} arrival */
function cautions({ site: from, skipped, player: theirs }) {
  const joins =
    site.api !== null && theirs && [theirs.key, ...theirs.merging].some((key) => key && key !== player().key);
  const texts = [
    from && from !== site.root && t("other_site", { site: from }),
    skipped && t("skipped", { count: skipped }),
    joins && (theirs.name ? t("joins_named", { name: theirs.name }) : t("joins")),
  ];
  return texts.map((text) => Boolean(text) && h("p", { class: "notice" }, text));
}

/**
 * Shows what would be added, and adds it if the player agrees.
 * @param {Arrival} arrival @param {Listing[]} games @returns {Promise<void>} @throws {Unusable}
 */
export async function receive(arrival, games) {
  await whileLoading(Promise.all([loadCalendars(), unpackAhead()]));
  const ours = allOutcomes();
  const fresh = news(arrival.entries);
  const count =
    Object.keys(fresh).filter((key) => fresh[key].outcome && !ours[key]?.outcome).length +
    carriedNews(games, arrival);
  const dialog = openDialog(
    t("confirm"),
    h("p", {}, count ? t("will_add", { count }) : t("nothing_new")),
    standings(merge(ours, fresh), games, arrival),
    ...cautions(arrival),
    h(
      "form",
      { class: "actions", method: "dialog" },
      h("button", { class: "button primary", value: "add" }, t("add")),
      h("button", { class: "button" }, t("cancel")),
    ),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  if (dialog.returnValue !== "add") return;

  await whileLoading(packAhead(fresh));
  absorb(
    arrival,
    games.map(({ kind }) => kind),
  );
  persist();
  openDialog(
    t("done"),
    h("p", {}, count ? t("added", { count }) : t("up_to_date")),
    standings(allOutcomes(), games, arrival),
    h("a", { class: "button primary", href: site.root }, t("play")),
  );
}
