/** A first site, in an empty folder. */
/** @import { GameSummary, Source } from "../types.js" */
import { byId, h } from "../../web/shell/dom.js";
import { Refusal, get, post } from "../common/api.js";
import { foot } from "../common/dialog.js";
import { menuField, textField, waysField } from "../common/fields.js";
import { button, card, fill, linkButton, muted, screen, stack } from "../common/parts.js";
import { preview } from "../common/play.js";
import { link, redraw, site } from "../common/site.js";
import { attempt, errorBox } from "../common/errors.js";
import { LANGUAGES, chooseLanguage, language, t } from "../common/words.js";
import { drawMasthead } from "../frame/frame.js";
import { gamePicker } from "../games/games.js";
import { importer } from "../import/importer.js";
import { goLiveSteps } from "../look/share.js";

/** @typedef {{title: string, language: string}} Naming */

/** @param {number} step @param {string} title @param {string} about @param {HTMLElement} form */
const stepScreen = (step, title, about, form) =>
  h("div", { class: "begin" }, muted(t("begin.step", { step })), screen({ title, about }, form));

/** @param {HTMLElement} step */
function turnTo(step) {
  fill(byId("screen"), step);
  (step.querySelector(/** @type {"input"} */ ("[autofocus]")) ?? step.querySelector("h1"))?.focus();
}

/** @param {GameSummary[]} shipped @param {Naming} naming @param {HTMLElement} before */
function contentStep(shipped, naming, before) {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  /** @param {Source} source */
  const from = ({ list, kind, files }, dry_run = false) =>
    post("begin", { ...naming, timezone, list, kind, dry_run }, files);
  const imported = importer({ name: () => naming.title, tryOut: (source) => from(source, true) });
  const picked = gamePicker(t("begin.pick"), shipped, "checkbox");
  const way = waysField(t("begin.way"), [
    [t("begin.own"), imported.element],
    [t("begin.shipped"), picked.element],
  ]);
  const [submitButton, errors] = [h("button", { class: "button primary" }, t("begin.make")), errorBox()];

  async function make() {
    if (way.read() === 0) await from(imported.read());
    else if (picked.read().length) await post("begin", { ...naming, timezone, games: picked.read() });
    else throw new Refusal({ code: "no_game" });
    history.replaceState(null, "", link("welcome"));
    redraw();
  }
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(submitButton, errors, make);
  };
  const back = button(t("back"), () => turnTo(before));
  const form = h(
    "form",
    { class: "card stack", "data-guarded": true, onsubmit },
    way.element,
    errors,
    foot(back, submitButton),
  );
  return stepScreen(2, t("begin.content"), t("begin.content_about"), form);
}

/** @param {Naming} naming @returns {HTMLElement} */
function namingStep(naming) {
  const title = textField(t("site.title"), naming.title, {
    hint: t("begin.title_hint"),
    required: true,
    pattern: ".*\\S.*",
    autofocus: true,
  });
  const languageMenu = menuField(t("site.language"), LANGUAGES, naming.language, {
    hint: t("site.language_hint"),
  });
  languageMenu.input.addEventListener("change", () => {
    chooseLanguage(languageMenu.read());
    drawMasthead(site);
    const again = namingStep({ title: title.read(), language: languageMenu.read() });
    turnTo(again);
    again.querySelector("select")?.focus();
  });
  /** Kept, so that going back to mend the title loses no file. @type {HTMLElement | undefined} */
  let next;
  async function goOn() {
    next ??= contentStep((await get("shipped", { language: naming.language })).games, naming, step);
    // Another language may have been chosen meanwhile.
    if (step.isConnected) turnTo(next);
  }
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    naming.title = title.read();
    attempt(submitButton, errors, goOn);
  };
  const [submitButton, errors] = [h("button", { class: "button primary" }, t("continue")), errorBox()];
  const step = stepScreen(
    1,
    t("begin.title"),
    t("begin.about"),
    h(
      "form",
      { class: "card stack", onsubmit },
      title.element,
      languageMenu.element,
      errors,
      foot(submitButton),
    ),
  );
  return step;
}

export const beginScreen = () => namingStep({ title: "", language });

export function welcomeScreen() {
  const game = site.games.length === 1 ? site.games[0].game : undefined;
  const next = [linkButton(t("welcome.calendar"), link("calendar"), { look: "primary" })];
  return screen(
    { title: t("welcome.title"), about: t("welcome.about"), tools: next },
    h(
      "div",
      { class: "beside" },
      preview(() => ({ game })).element,
      stack(card({ title: t("live.title") }, goLiveSteps())),
    ),
  );
}
