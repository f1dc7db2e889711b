/** A class as a teacher sees it, kept up to date as pupils join and play. */
/** @import { Class } from "./types.js" */
import { h } from "../../shell/dom.js";
import { keepFresh } from "../../shell/fresh.js";
import { groupUrl } from "../addresses.js";
import { LONGEST_GROUP_NAME, actions, button, confirm, linkButton, nameField } from "../forms.js";
import { callGroup } from "../group-api.js";
import { card } from "../group-parts.js";
import { replace } from "../live.js";
import { aside, t as boards, isolated } from "../text.js";
import { forget } from "./enrolment.js";
import { gradebook } from "./gradebook.js";
import { inviteCard } from "./invite.js";
import { pupilsCard, teachersCard } from "./people.js";
import { leaveButton } from "./pupil.js";
import { signOutButton } from "./sign-out.js";
import { gameField, t } from "./text.js";

/** Milliseconds between looks at the class. */
const POLL = 20000;

/** @param {Class} group @param {() => Promise<void>} then */
function askToChange(group, then) {
  const name = nameField({
    label: t("name"),
    value: group.name,
    longest: LONGEST_GROUP_NAME,
    required: true,
  });
  const game = gameField(group.game);
  const act = () => callGroup(group, "", "PATCH", { name: name.text(), game: game.select.value });
  confirm(
    { title: t("change"), verb: boards("save"), act, then },
    name.element,
    game.element,
    aside(t("change_about")),
  );
}

/** @param {Class} group */
function askToEnd(group) {
  const act = () => callGroup(group, "", "DELETE");
  const then = () => {
    forget(group.id);
    location.replace(groupUrl());
  };
  const title = t("end_title", { name: isolated(group.name) });
  confirm({ title, verb: t("end_verb"), danger: true, act, then }, h("p", {}, t("end_about")));
}

/** @param {Class} group @param {() => Promise<void>} reload @param {(group: Class) => void} headWith */
export function teacherView(group, reload, headWith) {
  const book = gradebook(group);
  const people = h("div", { class: "columns" });

  function draw() {
    const buttons = actions(
      button(t("change"), () => askToChange(group, reload)),
      signOutButton(),
      group.teachers > 1 && leaveButton(group),
      button(t("end"), () => askToEnd(group)),
      linkButton(t("all"), groupUrl()),
    );
    book.element.hidden = !group.pupils;
    replace(people, [
      h("div", { class: "stack" }, inviteCard(group, show), pupilsCard(group, show)),
      h("div", { class: "stack" }, teachersCard(group, show), card(t("this_class"), buttons)),
    ]);
  }

  /** @param {Class} latest */
  function show(latest) {
    if (!latest.maker || latest.game !== group.game) return reload();
    if (JSON.stringify(latest) !== JSON.stringify(group)) {
      group = latest;
      headWith(group);
      draw();
    }
    return book.refresh();
  }

  draw();
  keepFresh(people, async () => show(await callGroup(group, "")), POLL);
  return [book.element, people];
}
