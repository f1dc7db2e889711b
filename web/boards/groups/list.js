/** The player's groups, and making another. */
import { h } from "../../shell/dom.js";
import { groupUrl, parameter } from "../addresses.js";
import { api } from "../api.js";
import { makeClassCard } from "../classes/make.js";
import { LONGEST_GROUP_NAME, form, nameField, submitButton } from "../forms.js";
import { ownGroups } from "../group-api.js";
import { slimCard } from "../group-parts.js";
import { ensureKey, updatePlayer } from "../player.js";
import { aside } from "../text.js";
import { firstGame, gameCalled } from "./game.js";
import { consentNote, groupName, nicknameField, t } from "./text.js";

/** The game and the date that the player came from stay chosen. @param {string} id */
const open = (id) => groupUrl(id, parameter("game") ?? undefined, parameter("date") ?? undefined);

function makeCard() {
  const name = nameField({ label: t("name"), longest: LONGEST_GROUP_NAME, required: true });
  const nickname = nicknameField();
  const make = async () => {
    const group = await api("groups", {
      key: ensureKey(),
      body: { name: name.text(), nickname: nickname.text(), game: firstGame().game },
    });
    updatePlayer({ sending: true });
    location.assign(open(group.id));
  };
  return slimCard(
    t("make_title"),
    form(make, name.element, nickname.element, consentNote(), submitButton(t("make"))),
    aside(t("how_to_join")),
  );
}

export async function groupList() {
  /** @type {{id: string, name: string | null, size: number, game?: string | null}[]} */
  const groups = await ownGroups();
  const items = groups.map((group) =>
    h(
      "li",
      {},
      h("a", { href: open(group.id) }, h("bdi", {}, groupName(group))),
      h(
        "small",
        {},
        [gameCalled(group.game)?.title, t("size", { count: group.size })].filter(Boolean).join(" · "),
      ),
    ),
  );
  const list = slimCard(t("yours"), h("ul", { class: "roll" }, ...items));
  return [groups.length > 0 && list, makeCard(), makeClassCard()];
}
