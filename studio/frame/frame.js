/** What surrounds every screen: the masthead, the sections and the user's own settings. */
/** @import { Site } from "../types.js" */
import { byId, h } from "../../web/shell/dom.js";
import { prefer, preference } from "../../web/shell/storage.js";
import { request } from "../common/api.js";
import { mayLeave, openDialog } from "../common/dialog.js";
import { menuField, tickField } from "../common/fields.js";
import { namedIcon } from "../common/icons.js";
import { button, fill, row, userText, tool } from "../common/parts.js";
import { link, redraw } from "../common/site.js";
import { attempt, errorBox } from "../common/errors.js";
import { LANGUAGES, language, t } from "../common/words.js";

const SECTIONS = /** @type {const} */ ([
  "home",
  "calendar",
  "lists",
  "games",
  "look",
  "share",
  "players",
  "changes",
]);

function openSettings() {
  const themes = /** @type {const} */ (["", "light", "dark"]);
  const theme = menuField(
    t("settings.theme"),
    themes.map((name) => [name, t(`theme.${name || "device"}`)]),
    preference("theme") ?? "",
    { onchange: () => prefer("theme", theme.read()) },
  );
  const contrast = tickField(t("settings.contrast"), document.documentElement.dataset.contrast === "high", {
    onchange: () => prefer("contrast", contrast.read()),
  });
  const languageMenu = menuField(t("settings.language"), LANGUAGES, language, {
    hint: t("settings.language_hint"),
  });
  const errors = errorBox();
  const signOut = async () => {
    if (!mayLeave(document)) return;
    await request("session", { method: "DELETE" });
    location.replace("sign-in");
  };
  const dialog = openDialog(
    { title: t("settings") },
    theme.element,
    contrast.element,
    languageMenu.element,
    errors,
    row(button(t("sign_out"), (pressed) => attempt(pressed, errors, signOut))),
  );
  languageMenu.input.addEventListener("change", () => {
    prefer("language", languageMenu.read());
    dialog.close();
    if (mayLeave(document)) redraw();
  });
}

/** @param {Site} [site] none before signing in */
export function drawMasthead(site) {
  /** The hash names the screen, so this can't be a plain link. @param {Event} event */
  const skip = (event) => {
    event.preventDefault();
    byId("main").focus();
  };
  const name = site?.values.title ?? "Almanac";
  fill(
    byId("masthead"),
    site?.begun && h("a", { class: "skip", href: "#main", onclick: skip }, t("skip")),
    h(
      "div",
      { class: "masthead" },
      h(
        "p",
        { class: "brand" },
        h("img", { src: "studio/icon.svg", alt: "", width: 28, height: 28 }),
        userText(name),
        h("small", {}, t("studio")),
      ),
      site?.begun &&
        h("a", { class: "button quiet", href: "../", target: "_blank" }, t("view_site"), namedIcon("away")),
      site && tool(t("settings"), "settings", openSettings),
    ),
  );
}

/** @param {string | null} current none while there is no site */
export function drawSections(current) {
  const nav = byId("sections");
  nav.hidden = !current;
  nav.setAttribute("aria-label", t("sections"));
  fill(
    nav,
    ...SECTIONS.map((name) =>
      h(
        "a",
        { href: link(name), "aria-current": name === current && "page" },
        namedIcon(name),
        t(`section.${name}`),
      ),
    ),
  );
}
