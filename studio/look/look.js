/** The site's name, logo and colours, beside a preview that follows them. */
/** @import { Control } from "../types.js" */
/** @import { Choices } from "../common/fields.js" */
/** @import { Key } from "../common/words.js" */
import { h } from "../../web/shell/dom.js";
import { changeForm } from "../change/review.js";
import { formOf, group, menuField, textField } from "../common/fields.js";
import { PICTURES, mediaField } from "../common/files.js";
import { adviceOn } from "../common/findings.js";
import { afterPause, button, chips, folded, muted, row, screen } from "../common/parts.js";
import { preview } from "../common/play.js";
import { link, site } from "../common/site.js";
import { LANGUAGES, t } from "../common/words.js";

/** What base.css has when a site names no colour. */
const DEFAULT_COLOURS = {
  "look.accent": "#24508f",
  "look.background": "#faf7f0",
  "look.text": "#23211d",
  "look.dark.accent": "#9dbdf2",
  "look.dark.background": "#17191e",
  "look.dark.text": "#ece8df",
};

/** Each is readable on the usual background. */
const ACCENTS = /** @type {const} */ ([
  ["blue", "#24508f"],
  ["green", "#1d6b4f"],
  ["red", "#a3261f"],
  ["purple", "#63389b"],
  ["brown", "#8a4a12"],
]);

/** @param {"look" | "pages"} current */
export const lookTabs = (current) =>
  chips(t("section.look"), [
    [t("look.tab"), link("look"), current === "look"],
    [t("pages"), link("pages"), current === "pages"],
  ]);

/** It reads as null until a colour is chosen. @param {keyof typeof DEFAULT_COLOURS} key */
function colourField(key) {
  /** @type {string | null} */
  let chosen = site.values[key] ?? null;
  const label = t(/** @type {Key} */ (`colour.${key.split(".").at(-1)}`));
  const { element, input } = textField(label, chosen ?? DEFAULT_COLOURS[key], {
    type: "color",
    oninput: () => (chosen = input.value),
  });
  /** @param {string | null} colour */
  const set = (colour) => {
    [chosen, input.value] = [colour, colour ?? DEFAULT_COLOURS[key]];
    element.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return { element, read: () => chosen, set };
}

/** A menu that keeps a value which it wouldn't offer. @param {Key} label @param {Choices} choices @param {string} value @param {Key} hint */
const keepingMenu = (label, choices, value, hint) =>
  menuField(
    t(label),
    choices.some(([key]) => key === value) ? choices : [[value, value || t("unset")], ...choices],
    value,
    { hint: t(hint) },
  );

export function lookScreen() {
  const { values } = site;
  const logo = mediaField(t("look.logo"), {
    accept: PICTURES,
    name: values["look.logo"] ?? "",

    hint: t("look.logo_hint"),
  });
  const keys = /** @type {(keyof typeof DEFAULT_COLOURS)[]} */ (Object.keys(DEFAULT_COLOURS));
  const colours = keys.map(colourField);
  /** @type {Choices} */
  const zones = Intl.supportedValuesOf("timeZone").map((zone) => [zone, zone.replaceAll("_", " ")]);
  /** @type {Record<string, Control<any>>} */
  const fields = {
    title: textField(t("site.title"), values.title, { required: true }),
    description: textField(t("game.description"), values.description, { hint: t("site.description_hint") }),
    language: keepingMenu("site.language", LANGUAGES, values.language ?? "en", "site.language_hint"),
    timezone: keepingMenu("site.timezone", zones, values.timezone ?? "", "site.timezone_hint"),
    "look.logo": { element: logo.element, read: () => logo.read() || null },
    ...Object.fromEntries(keys.map((key, place) => [key, colours[place]])),
  };
  const form = formOf(fields);
  const propose = () => ({ edit: { action: "set_site", values: form.changed() }, files: logo.files() });
  const shown = preview(() => (Object.keys(propose().edit.values).length ? propose() : {}));

  const swatches = ACCENTS.map(([name, colour]) =>
    h("button", {
      class: "swatch",
      type: "button",
      "--colour": colour,
      "aria-label": t(`colour.${name}`),
      title: t(`colour.${name}`),
      onclick: () => colours[0].set(colour),
    }),
  );
  /** @param {typeof colours} some */
  const palette = (some) => h("div", { class: "palette" }, ...some.map(({ element }) => element));
  const editor = changeForm(
    { title: t("look.save") },
    propose,
    fields.title.element,
    fields.description.element,
    logo.element,
    group(
      t("look.colours"),
      undefined,
      row(...swatches),
      palette(colours.slice(0, 3)),
      row(button(t("look.reset"), () => colours.forEach(({ set }) => set(null)), { look: "quiet" })),
    ),
    adviceOn(({ file }) => file === "content/site.toml"),
    folded(t("look.dark"), muted(t("look.dark_hint")), palette(colours.slice(3))),

    folded(t("look.place"), fields.language.element, fields.timezone.element),
  );
  editor.classList.add("card");
  editor.addEventListener(
    "input",
    afterPause(() => editor.isConnected && shown.refresh(), 500),
  );
  return screen(
    { title: t("section.look"), about: t("look.about") },
    lookTabs("look"),
    h(
      "div",
      { class: "beside" },
      editor,
      h("figure", {}, shown.element, h("figcaption", { class: "muted" }, t("look.preview"))),
    ),
  );
}
