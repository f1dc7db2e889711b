/** On paper, a quiz is all its questions, with no answers. */
/** @import { Puzzle, Question } from "./types.js" */
import { h } from "../shell/dom.js";
import { mediaUrl } from "../shell/media.js";
import { listing, site } from "../shell/site.js";

/**
 * It is there only while the page prints, so that nothing finds a question or fetches its picture before its turn.
 * @param {HTMLElement} stage @param {Puzzle} puzzle
 */
export function printAsWorksheet(stage, { questions, ask, prompt_language: lang }) {
  /** @param {Question} question */
  const item = ({ prompt, cue, choices = [""], alt, picture, audio }) =>
    h(
      "li",
      { lang, dir: "auto" },
      h("p", {}, h("b", {}, prompt), " ", cue, audio && ` ♪ ${alt ?? ""}`),
      picture && h("img", { src: mediaUrl(`${site.root}${listing().game}/`, picture), alt }),
      h("div", {}, ...choices.map((choice) => h("span", {}, choice))),
    );
  const sheet = h("div", { class: "worksheet for-print" });
  addEventListener("beforeprint", () => {
    sheet.replaceChildren(h("p", {}, ask), h("ol", {}, ...questions.map(item)));
    stage.after(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
}
