/** The settings dialog. */
/** @import { SettingsParts } from "./types.js" */
import { calendarOf } from "./calendars.js";
import { openDialog, preferenceSwitch, setting } from "./dialog.js";
import { h } from "./dom.js";
import { privacyNote } from "./privacy.js";
import { reminderButton } from "./reminder-button.js";
import { inTime } from "./requests.js";
import { listing } from "./site.js";
import { prefer, preference } from "./storage.js";
import { strings } from "./strings.js";

const t = await strings("settings");

function themeChoice() {
  const options = ["", "light", "dark"].map((value) =>
    h(
      "option",
      { value, selected: value === (preference("theme") ?? "") },
      t("theme_" + (value || "device")),
    ),
  );
  const select = h("select", { onchange: () => prefer("theme", select.value) }, ...options);
  return setting(t("theme"), "", select);
}

/**
 * @param {SettingsParts} [parts] A site's own copy of an older page.js passes none. It keeps the page's settings in its
 *   own array, so they can only be imported from it.
 */
export async function openSettings(parts) {
  const { offer, pageSettings } = parts ?? (await import("./page.js"));
  const own = h("div");
  for (const add of pageSettings) await inTime(Promise.resolve(add(own)));
  if (document.querySelector("dialog[open]")) return;
  const places = h("div", { class: "places" });
  const contrast = document.documentElement.dataset.contrast === "high";
  openDialog(
    t("title"),
    h(
      "div",
      {},
      own,
      themeChoice(),
      preferenceSwitch("contrast", t("contrast"), t("contrast_hint"), contrast),
      preferenceSwitch("words", t("words"), t("words_hint")),
      preferenceSwitch("keys", t("keys"), t("keys_hint"), true),
    ),
    reminderButton(t(calendarOf(listing().game).daily ? "reminder" : "reminder_days")),
    places,
    privacyNote(),
  );
  offer("settings", places);
}
