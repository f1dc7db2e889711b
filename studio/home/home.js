/** The first screen: today, what needs a look, and what was done last. */
/** @import { Day, Finding, Game } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { gist, plannedDays } from "../calendar/plan.js";
import { get } from "../common/api.js";
import { findingList } from "../common/findings.js";
import {
  button,
  callout,
  card,
  emblem,
  folded,
  whenReady,
  linkButton,
  muted,
  row,
  ruledList,
  screen,
  userText,
} from "../common/parts.js";
import { play } from "../common/play.js";
import { checkup, link, redraw, site, titleOf } from "../common/site.js";
import { capitalised, longDate, t } from "../common/words.js";
import { entryLink } from "../lists/list.js";
import { changeList } from "./changes.js";

/** The screen on which a problem can be mended. @param {Finding} finding */
function causeOf({ game, entry, date, file }) {
  if (game && entry) return entryLink(game, entry);
  if (game) return date ? link("day", { date, game }) : link("game", { game });
  return file === "content/site.toml" && link("look");
}

/** @param {Finding[]} findings */
function attention(findings) {
  if (!findings.length) return callout("calm", "done", h("p", {}, t("home.fine")));
  /** @param {Finding} finding */
  const beside = (finding) => {
    const href = causeOf(finding);
    return (
      href && h("a", { href }, finding.game ? t("show_in", { game: titleOf(finding.game) }) : t("show_me"))
    );
  };
  return card({ title: t("home.attention") }, findingList(findings, { beside, withFiles: true }));
}

/** @param {[Game, Day]} planned @returns {[HTMLElement, ...(HTMLElement | false)[]]} */
const todays = ([game, day]) => [
  h(
    "div",
    { class: "offer" },
    emblem(game),
    h(
      "div",
      {},
      h("b", {}, userText(game.title)),
      h("p", { class: "muted gist" }, userText(gist(game, day))),
    ),
  ),
  day.number !== null && button(t("play"), () => play(game, day.date), { icon: "play", about: game.title }),
];

export async function homeScreen() {
  const [days, { changes }] = await Promise.all([plannedDays(site.today, site.today), get("changes")]);
  const planned = days.get(site.today) ?? [];
  return screen(
    { title: capitalised(longDate(site.today)) },
    site.trouble &&
      callout(
        "error",
        "warning",
        h("p", {}, t("home.trouble")),
        folded(t("details"), h("pre", { class: "copyable", lang: "en" }, site.trouble)),
      ),
    !site.hosted &&
      callout(
        "calm",
        "share",
        h("p", {}, t("share.local"), " ", h("a", { href: link("share") }, t("home.go_live"))),
      ),
    card(
      {
        title: t("home.today"),
        tools: [linkButton(t("welcome.calendar"), link("calendar"), { look: "primary" })],
      },
      planned.length ? ruledList(planned.map(todays)) : muted(t("day.nothing")),
    ),
    whenReady(checkup().then(({ findings }) => attention(findings))),
    changes.length > 0 &&
      card(
        { title: t("changes"), tools: [linkButton(t("changes.all"), link("changes"), { look: "quiet" })] },
        changeList(changes.slice(0, 3)),
      ),
  );
}

/** Shown for every screen that needs the site's files, while those have an error. */
export const brokenScreen = () =>
  screen(
    { title: t("broken.title"), about: t("broken.about") },
    findingList(site.problems, { withFiles: true }),
    row(button(t("try_again"), redraw, { look: "primary" }), linkButton(t("changes"), link("changes"))),
  );
