/** A class's card below a result. */
/** @import { Membership, OwnMarks } from "./types.js" */
import { today } from "../../shell/days.js";
import { h } from "../../shell/dom.js";
import { groupUrl } from "../addresses.js";
import { callGroup } from "../group-api.js";
import { linkCard } from "../group-parts.js";
import { remember } from "./enrolment.js";
import { handIn } from "./late.js";
import { t } from "./text.js";

/** @param {Membership} group @param {string} date @returns {Promise<[string, string]>} */
async function news(group, date) {
  const route = `/games/${group.game}`;
  if (group.maker) {
    const { players } = await callGroup(group, `${route}/days/${date}`);
    return [t("played_of", { played: players, count: group.pupils }), t("open_gradebook")];
  }
  await handIn();
  /** @type {OwnMarks} */
  const { marks, due } = await callGroup(group, route + "/marks");
  const mark = marks.find((each) => each.date === date);
  const count = due.filter((day) => day < today() && day !== date).length;
  return [
    t(mark ? (mark.late ? "handed_in_late" : "handed_in") : "not_handed_in"),
    count ? t("to_catch_up", { count }) : t("up_to_date"),
  ];
}

/** @param {Membership} group one for the game that was played @param {string} date */
export async function classCard(group, date) {
  remember(group);
  const [note, text] = await news(group, date);
  return linkCard(groupUrl(group.id), group.name, note, h("small", {}, text));
}
