/** The latest changes, whether made here or by a command, and undoing them. */
/** @import { ChangeRecord } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { review } from "../change/review.js";
import { get } from "../common/api.js";
import { button, empty, muted, ruledList, screen, userText } from "../common/parts.js";
import { titleOf } from "../common/site.js";
import { dayAndMonth, lookUp, moment, t } from "../common/words.js";
import { readable } from "../lists/cells.js";

/** These have an entry, a file or a page as their subject. The others have keys, or nothing. */
const WITH_SUBJECT = ["add", "correct", "retire", "unit", "veto", "page"];

/** @param {ChangeRecord} change */
function describe({ action, game, date, subject }) {
  const what =
    lookUp(`did.${action}`, { game: titleOf(game ?? ""), date: date ? dayAndMonth(date) : "" }) ??
    t("did.other");
  return subject && WITH_SUBJECT.includes(action) ? `${what}: ${readable(subject)}` : what;
}

/** @param {ChangeRecord[]} changes */
export const changeList = (changes) =>
  ruledList(
    changes.map((change) => {
      const about = describe(change);
      const undo = () =>
        review({ title: t("undo.title"), about }, { edit: { action: "undo", change: change.number } });
      return [
        h("div", {}, userText(about), muted(moment(change.when))),
        change.can_undo && button(t("undo"), undo, { about }),
      ];
    }),
  );

export async function changesScreen() {
  const { changes } = await get("changes");
  return screen(
    { title: t("changes"), about: t("changes.about") },
    changes.length ? h("div", { class: "card" }, changeList(changes)) : empty("changes", t("changes.none")),
  );
}
