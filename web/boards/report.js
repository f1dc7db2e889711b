/** Telling the publisher about a name on a public board. */
/** @import { PublicRow } from "./tables.js" */
import { h, toast } from "../shell/dom.js";
import { api } from "./api.js";
import { confirm } from "./forms.js";
import { ensureKey } from "./player.js";
import { isolated, t } from "./text.js";

/** @param {PublicRow[]} rows @param {string} game @param {string} [date] */
function askWhich(rows, game, date) {
  const options = rows.map(({ name }, index) => h("option", { value: index }, isolated(name ?? "")));
  const select = h("select", { required: true }, h("option", { value: "" }, t("report_choose")), ...options);
  const act = () => {
    const { name, id } = rows[Number(select.value)];
    return api("reports", { key: ensureKey(), body: { game, date, name, row: id } });
  };
  confirm(
    { title: t("report"), verb: t("report_verb"), act, then: () => toast(t("reported")) },
    h("p", {}, t("report_about")),
    h("label", { class: "choice-field" }, t("report_name"), select),
  );
}

/**
 * One button for a whole list, so that no name has one beside it.
 * @param {PublicRow[]} rows @param {string} game @param {string} [date] none for the streaks
 */
export function reportButton(rows, game, date) {
  const others = rows.filter((row) => !row.you);
  const onclick = () => askWhich(others, game, date);
  return others.length > 0 && h("button", { class: "quiet report", onclick }, t("report"));
}
