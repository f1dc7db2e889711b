/** The site as the screen was drawn from it, and the way to other screens. */
/** @import { Checkup, Finding, Game, Site, Values } from "../types.js" */
import { get, queryOf } from "./api.js";

/** Its `revision` goes with every change, by which the server knows a stale page. @type {Site} */
export let site;

export async function loadSite() {
  site = await get("site");
}

/** @param {string | null | undefined} slug */
export const gameOf = (slug) => site.games.find(({ game }) => game === slug);

/** A game that has been removed is known only by its address. @param {string} slug */
export const titleOf = (slug) => gameOf(slug)?.title ?? slug;

/** @param {Game} game @param {string} key */
const hasOption = ({ options }, key) => options.some((option) => option.key === key);

/** Whether a day is some of the list's entries, and not a puzzle that is generated or composed. @param {Game} game */
export const dealsEntries = (game) => hasOption(game, "deal");

/** Such a game has several entries a day. @param {Game} game */
export const hasUnits = (game) => hasOption(game, "focus");

/** The options in force on a date. @param {Game} game @param {string} date */
export const valuesOn = ({ periods }, date) =>
  (periods.findLast(({ from }) => from <= date) ?? periods[0]).values;

/** @type {{of: string, result: Promise<Checkup>} | undefined} */
let checked;

/** Slow on a long list, so no screen waits for it, and all share one request. A failure only leaves them without advice. */
export function checkup() {
  const of = `${site.revision} ${site.today}`;
  const forget = () => ((checked = undefined), { findings: [], lists: {} });
  if (checked?.of !== of) checked = { of, result: get("check").catch(forget) };
  return checked.result;
}

/** @param {(finding: Finding) => unknown} concerns */
export const findingsThat = async (concerns) => (await checkup()).findings.filter(concerns);

/** @param {string} screen @param {Values} [query] */
export const link = (screen, query = {}) => `#/${screen}${queryOf(query)}`;

/** Draws the screen again from the files as they now are. */
export const redraw = () => void dispatchEvent(new Event("redraw"));

/** A name as part of an address. @param {string} title */
export const slugOf = (title) =>
  (
    title
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  )
    .join("-")
    .slice(0, 40);
