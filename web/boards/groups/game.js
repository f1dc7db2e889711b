/** Which game a group opens on. The organiser chooses for everyone, and a member's own choice stands on their device. */
/** @import { Group } from "./text.js" */
import { today } from "../../shell/days.js";
import { toast } from "../../shell/dom.js";
import { runsOn } from "../../shell/scores.js";
import { prefer, preference } from "../../shell/storage.js";
import { parameter } from "../addresses.js";
import { callGroup } from "../group-api.js";
import { pageGames } from "../group-parts.js";
import { explain } from "../text.js";

export const games = pageGames();

/** @param {string | null | undefined} slug */
export const gameCalled = (slug) => games.find(({ game }) => game === slug);

/** @param {Group} [group] none for one that is about to be made */
export const firstGame = (group) =>
  gameCalled(parameter("game")) ??
  gameCalled(group && !group.maker ? preference("groupGames")?.[group.id] : null) ??
  gameCalled(group?.game) ??
  games.find((each) => runsOn(each, today())) ??
  games[0];

/** Quick choices are sent in turn, so that the last one stands. @type {Promise<unknown>} */
let saving = Promise.resolve();

/** @param {Group} group @param {string} game */
export function rememberGame({ id, maker }, game) {
  if (!maker) return prefer("groupGames", { ...preference("groupGames"), [id]: game });
  saving = saving
    .then(() => callGroup({ id }, "", "PATCH", { game }))
    .catch((error) => toast(explain(error)));
}
