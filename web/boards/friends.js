/** The player's groups below a result: a card for each, side by side, so that any number takes the same height. */
/** @import { Listing } from "../shell/types.js" */
import { h } from "../shell/dom.js";
import { scoreNamer } from "../shell/scores.js";
import { preference, read } from "../shell/storage.js";
import { groupUrl } from "./addresses.js";
import { codeInTime } from "./code.js";
import { callGroup, ownGroups } from "./group-api.js";
import { linkCard } from "./group-parts.js";
import { number, t } from "./text.js";

/** @typedef {{id: string, name: string | null, size: number, game?: string | null, class?: boolean}} Membership */
/** @typedef {{name: string | null, you: boolean, rank: number | null, score: number | null, won: boolean}} Member */

/** Each costs a request. The rest are a link away. */
const MOST_CARDS = 4;
const PLACES = 3;

/** The first few, with the player in the last place if they are further down. @param {Member[]} members */
function podium(members) {
  const you = members.slice(PLACES).find((member) => member.you);
  return you ? [...members.slice(0, PLACES - 1), you] : members.slice(0, PLACES);
}

/** @param {Membership} group @param {Listing} listing @param {string} date */
async function groupCard({ id, name: title, size }, listing, date) {
  const [board, name] = await Promise.all([
    callGroup({ id }, `/games/${listing.game}/days/${date}`),
    scoreNamer(listing),
  ]);
  const places = podium(board.members).map(({ name: who, you, rank, score, won }) =>
    h(
      "span",
      { class: you && "mine" },
      h(
        "span",
        {},
        rank && h("i", {}, number(rank)),
        " ",
        h("bdi", {}, you ? t("you") : (who ?? t("unnamed"))),
      ),
      " ",
      h("small", {}, score === null ? t("not_played") : name({ score, won })),
      " ",
    ),
  );
  return linkCard(
    groupUrl(id, listing.game, date),
    title ?? t("unnamed_group"),
    t("played_of", { played: board.players, count: size }),
    size > 1 ? h("span", { class: "podium" }, ...places) : h("small", {}, t("invite_friends")),
  );
}

/** Those that play this game come first, and among equals the one last opened. @param {Listing} listing @param {string} date */
async function cards(listing, date) {
  /** @type {Membership[]} */
  const groups = await ownGroups();
  if (read("classes")) (await codeInTime(import("./classes/enrolment.js"))).keepOnly(groups);
  /** @param {Membership} group */
  const weight = ({ id, game }) => 2 * Number(game === listing.game) + Number(id === preference("group"));
  const shown = groups
    .filter((group) => !group.class || group.game === listing.game)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_CARDS);
  /** @param {any} group */
  const classCard = async (group) => (await codeInTime(import("./classes/after.js"))).classCard(group, date);
  return Promise.all(
    shown.map((group) => (group.class ? classCard(group) : groupCard(group, listing, date))),
  );
}

/** The row of cards. It never fails, since the rest of the boards can do without it. @param {Listing} listing @param {string} date */
export async function friends(listing, date) {
  const found = await cards(listing, date).catch(() => null);
  /** @param {string} title @param {string} text */
  const toList = (title, text) => [
    linkCard(groupUrl(undefined, listing.game, date), t(title), "", h("small", {}, t(text))),
  ];
  const shown = !found
    ? toList("groups", "groups_missing")
    : found.length
      ? found
      : toList("friends", "friends_about");
  return h("div", { class: "strip" }, ...shown);
}
