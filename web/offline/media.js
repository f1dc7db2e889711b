/** Pictures and sounds are large, so each is kept just as long as a saved puzzle or a stored value names it. */
/** @import { Build, Visit } from "./types.js" */
import { DAY, utcDate } from "../shell/days.js";
import { isMedia, isMediaPath, mediaUrl } from "../shell/media.js";
import { DATA } from "./cache-names.js";
import { ROOT, own, saved } from "./caches.js";
import { fetchAndSave, inTurns } from "./fetching.js";

/** A large sound on a slow connection, within the five minutes that a browser gives a worker. */
const TIME_LIMIT = 240000;
const AT_ONCE = 2;
/** Imported cards may name any number of files that don't exist. The next visit goes on from here. */
const MOST_A_VISIT = 200;

/** The files that some JSON names, at any depth. @param {string} json @param {string} home its game's address */
const namedIn = (json, home) =>
  json
    .split('"')
    .filter(isMediaPath)
    .map((path) => mediaUrl(home, path));

/** @param {string} puzzle its address */
const namedByPuzzle = async (puzzle) =>
  namedIn((await (await own(puzzle))?.text()) ?? "", new URL("../", puzzle).href);

/** @param {Build} build @param {Visit} visit */
export async function stockMedia({ games }, { decks, now }) {
  const cache = await caches.open(DATA);
  const have = new Set((await cache.keys()).map((request) => request.url));
  const dateOf = (/** @type {string} */ puzzle) => puzzle.split("/").at(-2) ?? "";
  const latestFirst = [...have]
    .filter((url) => url.endsWith("/puzzle.json"))
    .sort((a, b) => dateOf(b).localeCompare(dateOf(a)));
  /** A day with no saved page was only saved ahead, and its files would cost too much. @param {string} puzzle */
  const isNear = async (puzzle) => dateOf(puzzle) === utcDate(now + DAY) || saved(new URL("./", puzzle).href);
  const ofPuzzles = await Promise.all(
    latestFirst.map(async (puzzle) => ((await isNear(puzzle)) ? namedByPuzzle(puzzle) : [])),
  );
  const ofCards = (decks ?? [])
    .filter(({ game }) => games.some(({ slug }) => slug === game))
    .map(({ game, text }) => namedIn(text, new URL(game + "/", ROOT).href));
  const wanted = new Set([...ofPuzzles, ...ofCards].flat());

  // Without word of the cards, there is no telling what they need.
  const unwanted = decks ? [...have].filter((url) => isMedia(url) && !wanted.has(url)) : [];
  await Promise.all(unwanted.map((url) => cache.delete(url)));

  /** The page may have loaded it by its turn. @param {string} url */
  const keep = async (url) => (await own(url)) ?? fetchAndSave(url, "default", TIME_LIMIT).catch(() => {});
  await inTurns([...wanted].filter((url) => !have.has(url)).slice(0, MOST_A_VISIT), keep, AT_ONCE);
}
