/** What came of reading a file: how many entries, and the first of them as players will meet them. */
/** @import { Cells, Report } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { findingList, withoutCommands } from "../common/findings.js";
import { namedIcon } from "../common/icons.js";
import { callout, folded, stack, userText } from "../common/parts.js";
import { t } from "../common/words.js";
import { entryCount, split } from "../lists/cells.js";

/** @param {Cells} cells */
function sample({ prompt, title, clue, picture, audio, answer, words, choices }) {
  const right = split(answer ?? words);
  const offered = split(choices).length ? split(choices) : right;
  /** @param {string} text */
  const option = (text) =>
    right.includes(text)
      ? h(
          "li",
          { class: "right" },
          namedIcon("done"),
          userText(text),
          h("span", { class: "unseen" }, ` (${t("import.right")})`),
        )
      : h("li", {}, userText(text));
  const asked = prompt || title || clue || picture || audio || "";
  return h(
    "li",
    {},
    h("b", {}, userText(asked)),
    offered.length > 0 && h("ul", { class: "dates" }, ...offered.map(option)),
  );
}

/** @param {Report} report @param {string} kind */
export function describeReport({ count, first, notes, skipped }, kind) {
  const remarks = notes.map(({ text }) => withoutCommands(text)).filter(Boolean);
  return stack(
    callout(
      "calm",
      "done",
      h(
        "p",
        { role: "status" },
        h("b", {}, t("import.read", { what: entryCount(kind, count) })),
        " ",
        t("import.begins"),
      ),
      h("ol", { class: "samples" }, ...first.map(sample)),
    ),
    skipped.length > 0 &&
      folded(
        t("import.skipped", { count: skipped.length }),
        findingList(skipped.map((one) => ({ ...one, severity: "warning" }))),
      ),
    remarks.length > 0 &&
      folded(
        t("import.notes", { count: remarks.length }),
        h("ul", { class: "findings", lang: "en" }, ...remarks.map((text) => h("li", {}, text))),
      ),
  );
}
