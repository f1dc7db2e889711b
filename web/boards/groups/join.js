/** What someone who has a group's link sees before they are in it. */
/** @import { Group } from "./text.js" */
import { h, toast } from "../../shell/dom.js";
import { groupRoute } from "../addresses.js";
import { api } from "../api.js";
import { form, submitButton } from "../forms.js";
import { slimCard } from "../group-parts.js";
import { ensureKey, updatePlayer } from "../player.js";
import { t as boards } from "../text.js";
import { gameCalled, games } from "./game.js";
import { MOST_MEMBERS, consentNote, nicknameField, t } from "./text.js";

/** @param {Group} group @param {() => Promise<void>} refresh */
export function invitation(group, refresh) {
  const closed = group.locked ? "group_locked" : group.size >= MOST_MEMBERS && "group_full";
  if (closed) return h("p", { class: "notice slim" }, boards("error_" + closed));
  const nickname = nicknameField();
  const game = games.length > 1 ? gameCalled(group.game) : games[0];
  const about = h("p", {}, game && t("join_game", { game: game.title }) + " ", t("join_about"));
  const join = async () => {
    await api(groupRoute(group.id) + "/members", { key: ensureKey(), body: { nickname: nickname.text() } });
    updatePlayer({ sending: true });
    await refresh();
    toast(t("joined"));
  };
  return slimCard(
    t("join_title"),
    form(join, about, nickname.element, consentNote(), submitButton(t("join"))),
  );
}
