/** A question's picture, in a frame whose size doesn't depend on it. */
/** @import { Question } from "./types.js" */
import { h, icon } from "../shell/dom.js";
import { mediaUrl } from "../shell/media.js";
import { onDemand } from "../shell/requests.js";
import { listing, site } from "../shell/site.js";
import { t } from "./answers.js";

const home = `${site.root}${listing().game}/`;

/** What stands for the picture in speech; empty if there is none. @param {Question} question */
export const pictureText = ({ picture, alt }) => (picture ? alt || t("picture") : "");

/** Starts to fetch a picture that is about to be shown. @param {Question} [question] */
export function fetchPicture(question) {
  const src = mediaUrl(home, question?.picture);
  if (src) h("img", { src });
}

/** @param {Question} question @param {"eager" | "lazy"} loading */
export function pictureFrame(question, loading = "eager") {
  const src = mediaUrl(home, question.picture);
  if (!src) return "";
  const alt = pictureText(question);
  const frame = h("div", { class: "picture", tabindex: -1 });
  const image = h("img", { alt, loading, onload, onerror });

  function load() {
    frame.dataset.state = "loading";
    frame.replaceChildren(image);
    image.src = src;
  }

  function onload() {
    // An SVG may have no size of its own.
    const ratio = image.naturalWidth / image.naturalHeight || 4 / 3;
    const enlarge = onDemand(
      () => import("../shell/dialog.js"),
      ({ openDialog }) =>
        openDialog(t("enlarged"), h("img", { class: "enlarged", src, alt, "--ratio": ratio })),
    );
    frame.style.setProperty("--ratio", String(ratio));
    frame.dataset.state = "shown";
    frame.replaceChildren(
      image,
      h(
        "button",
        { class: "enlarge", "aria-label": t("enlarge"), onclick: enlarge },
        icon("M14 5h5v5M10 19H5v-5"),
      ),
    );
  }

  function onerror() {
    function retry() {
      frame.focus();
      load();
    }
    frame.dataset.state = "failed";
    frame.replaceChildren(
      question.alt ? h("p", { dir: "auto" }, question.alt) : "",
      h("p", { class: "muted" }, t("no_picture")),
      h("button", { class: "button", onclick: retry }, t("retry")),
    );
  }

  load();
  return frame;
}
