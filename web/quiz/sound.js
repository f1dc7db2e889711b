/** A question's sound: a button that plays it from the start, and its description for whoever can't listen. */
/** @import { Question } from "./types.js" */
import { h, icon, toast } from "../shell/dom.js";
import { mediaUrl } from "../shell/media.js";
import { listing, site } from "../shell/site.js";
import { t } from "./answers.js";

const ICONS = { listen: "M9 6v12l10-6z", stop: "M7 7h10v10H7z" };

/** Only one sound plays at a time. @type {HTMLAudioElement | undefined} */
let latest;

export const stopSound = () => latest?.pause();

/** @param {Question} question */
export function soundPlayer({ audio: path, alt }) {
  const src = mediaUrl(`${site.root}${listing().game}/`, path);
  if (!src) return "";
  const audio = h("audio", { preload: "none", src, onplay: draw, onpause: draw, ontimeupdate, onerror });
  const button = h("button", { class: "listen", onmousedown, onclick });
  const description = h("details", {}, h("summary", {}, t("description")), h("p", { dir: "auto" }, alt));

  function draw() {
    const action = audio.paused ? "listen" : "stop";
    button.replaceChildren(icon(ICONS[action]), t(action));
    ontimeupdate();
  }

  function ontimeupdate() {
    button.style.setProperty("--played", String((!audio.paused && audio.currentTime / audio.duration) || 0));
  }

  /** A phone's keyboard stays open for a dictation. @param {Event} event */
  function onmousedown(event) {
    event.preventDefault();
  }

  function onclick() {
    if (!audio.paused) return audio.pause();
    stopSound();
    latest = audio;
    // Seeking would need a host that answers for ranges, and wouldn't clear a failure.
    if (audio.currentTime || audio.error) audio.load();
    // It rejects when it is stopped early, and on a failure, which `onerror` tells of.
    audio.play().catch(() => {});
  }

  function onerror() {
    audio.pause();
    draw();
    description.open = true;
    toast(t("no_sound"));
  }

  draw();
  return h("div", { class: "sound" }, audio, button, alt ? description : "");
}
