/** The page of groups, for a class: the way in, a pupil's own marks, or the teacher's gradebook. */
/** @import { Class } from "./types.js" */
import { codeInTime } from "../code.js";
import { headPage } from "../group-parts.js";
import { forget, remember } from "./enrolment.js";
import { invitation } from "./join.js";
import { pupilView } from "./pupil.js";
import { gameOf, t } from "./text.js";

/** @param {Class} group */
function headWith(group) {
  const game = gameOf(group)?.title ?? group.game;
  headPage(t("class"), group.name, `${game} · ${t("pupils", { count: group.pupils })}`);
}

/** @param {Class} group @param {() => Promise<void>} reload draws the whole page again */
export async function classPage(group, reload) {
  headWith(group);
  if (!group.member) {
    forget(group.id);
    return [invitation(group, reload)];
  }
  remember(group);
  if (!group.maker) return pupilView(group, reload);
  return (await codeInTime(import("./teacher.js"))).teacherView(group, reload, headWith);
}
