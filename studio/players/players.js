/** Who plays, whose names need a look, and the backup. */
import { review } from "../change/review.js";
import { get } from "../common/api.js";
import { button, card, chips, muted, row, screen } from "../common/parts.js";
import { link, redraw, site } from "../common/site.js";
import { t } from "../common/words.js";
import { backupButton } from "../look/share.js";
import { boardBrowser, hiddenList, reportList } from "./moderation.js";
import { usageCharts } from "./usage.js";

const SPANS = [14, 30, 90];

function counting() {
  const isOn = site.values.count_plays === true;
  const title = t(isOn ? "counting.stop" : "counting.start");
  const edit = { action: "set_site", values: { count_plays: !isOn } };
  return row(
    muted(t(isOn ? "counting.on" : "counting.off")),
    button(title, () => review({ title, about: t("counting.about") }, { edit }), { look: "quiet" }),
  );
}

/** @param {URLSearchParams} query */
export async function playersScreen(query) {
  const span = SPANS.find((days) => String(days) === query.get("days")) ?? SPANS[0];
  const [{ days }, { reports }, boards] = await Promise.all([
    get("usage", { days: span }),
    get("reports"),
    site.games.length > 0 && boardBrowser(redraw),
  ]);
  const spans = chips(
    t("usage.span"),
    SPANS.map((count) => [t("usage.days", { count }), link("players", { days: count }), count === span]),
  );
  const usage = card(
    { title: t("usage"), tools: [spans] },
    usageCharts(days),
    !site.problems.length && counting(),
  );
  const reported = card(
    { title: t("reports"), about: t("reports.about") },
    reportList(reports, redraw),
    hiddenList(redraw),
  );
  return screen(
    { title: t("section.players") },
    ...(reports.length ? [reported, usage] : [usage, reported]),
    boards && card({ title: t("boards"), about: t("boards.about") }, boards),
    card({ title: t("backup"), about: t("backup.about"), tools: [backupButton()] }),
  );
}
