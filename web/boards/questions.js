/** The page /GAME/questions/: how often each question of a quiz day was missed, by everyone or by a group. */
import { calendarOf, loadCalendars } from "../shell/calendars.js";
import { byId, h } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { keepFresh } from "../shell/fresh.js";
import { entryOf } from "../shell/log.js";
import "../shell/page.js";
import { dayUrl, listing } from "../shell/site.js";
import { groupRoute, groupUrl, leaderboardUrl, parameter, setParameter } from "./addresses.js";
import { api, apiFile } from "./api.js";
import { actions, button, form, linkButton, submitButton } from "./forms.js";
import { ownGroups } from "./group-api.js";
import { live } from "./live.js";
import { missesRanking } from "./misses.js";
import { datePager } from "./pager.js";
import { ensureKey } from "./player.js";
import { flush } from "./queue.js";
import { aside, t } from "./text.js";

/** @typedef {{players: number, withheld?: boolean, questions: {number: number, question: string, missed: number}[]}} Report */

const POLL = 60000;

await loadCalendars();
const here = listing();
const pager = datePager(
  () => here,
  () => refresh(),
);
let group = parameter("group") ?? "";
let revealed = false;

/** Most missed first, which is what a teacher looks for. @param {Report} report */
function table({ players, questions }) {
  const misses = questions
    .toSorted((a, b) => b.missed - a.missed)
    .map(({ number, question, missed }) => ({ place: number, question, missed, asked: players }));
  return missesRanking(
    { first: t("question_number"), caption: t("questions_caption", { count: players }) },
    misses,
  );
}

/** @param {string} date */
function spoilerWarning(date) {
  const reveal = () => {
    revealed = true;
    refresh();
  };
  return [
    h("p", {}, t("questions_spoil")),
    actions(linkButton(t("play"), dayUrl(here.game, date)), button(t("questions_reveal"), reveal)),
  ];
}

async function report() {
  const date = pager.date();
  const isOpen = calendarOf(here.game).isOpen(date);
  if (!revealed && isOpen && !entryOf(here.game, date)?.outcome) return spoilerWarning(date);
  await flush();
  const route = `${group ? groupRoute(group) + "/" : ""}games/${here.game}/days/${date}/questions`;
  const key = group ? ensureKey() : null;
  /** @type {Report} */
  const found = await api(route, { key });
  const back = group
    ? linkButton(t("open_group"), groupUrl(group, here.game, date))
    : linkButton(t("open_leaderboard"), leaderboardUrl(here.game, date));
  if (found.withheld) return [aside(t("withheld")), actions(back)];
  if (!found.players) return [aside(t(isOpen ? "nobody_yet" : "nobody")), actions(back)];
  const name = [here.game, date, group && "group"].filter(Boolean).join("-") + ".csv";
  const save = async () => download(await apiFile(route + ".csv", { key }), name);
  return [table(found), form(save, actions(submitButton(t("download_csv")), back))];
}

/** Offered to anyone who is in a group, or who came by a group's link. */
async function offerGroups() {
  /** @type {{id: string, name: string | null}[]} */
  const groups = await ownGroups().catch(() => []);
  if (group && !groups.some(({ id }) => id === group)) groups.push({ id: group, name: null });
  if (!groups.length) return;
  const options = [{ id: "", name: t("everyone") }, ...groups].map(({ id, name }) =>
    h("option", { value: id, selected: id === group }, name ?? t("unnamed_group")),
  );
  const onchange = () => {
    group = select.value;
    setParameter("group", group);
    refresh();
  };
  const select = h("select", { id: "among", onchange }, ...options);
  byId("whose").append(h("label", { for: "among" }, t("among")), select);
}

byId("pager").append(pager.element);
const refresh = live(byId("report"), report);
keepFresh(byId("report"), () => refresh({ quietly: true }), POLL);
offerGroups();
