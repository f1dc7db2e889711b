/** Takes a dropped file or pasted cells, and shows how they were read. */
/** @import { Control, Layout, Report, Source, Values } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { Refusal, isRefusal, post } from "../common/api.js";
import { textField } from "../common/fields.js";
import { dropZone, isMedia } from "../common/files.js";
import { findingList } from "../common/findings.js";
import { afterPause, button, fill, folded, muted, row, stack, userText } from "../common/parts.js";
import { refresher } from "../common/errors.js";
import { t } from "../common/words.js";
import { columnList } from "./columns.js";
import { readingFields } from "./reading.js";
import { describeReport } from "./report.js";

/**
 * @typedef {object} Purpose
 * @property {(source: Source) => Promise<{report: Report | null}>} tryOut does all but save
 * @property {string} [kind] the game's; without one, the user may choose
 * @property {string} [hint] which files will do
 * @property {boolean} [filesOnly] nothing can be pasted
 * @property {() => string} [name] for pasted cells
 */

/** @param {Purpose} purpose @returns {Control<Source>} */
export function importer({ tryOut, kind, hint = t("import.formats"), filesOnly, name = () => "pasted" }) {
  /** @type {File | undefined} */
  let file;
  /** Pictures and sounds, by name. @type {Map<string, File>} */
  const media = new Map();
  /** What the user has said about the file. @type {Values} */
  let overrides = {};

  /** @returns {Source} */
  function read() {
    if (!file) throw new Refusal({ code: "no_list" });
    const { kind: chosen, ...hints } = overrides;
    const named = file.name ? file : new File([file], `${name().replace(/[/\\]/g, " ")}.txt`);
    return {
      list: { file: { name: named.name, hints } },
      files: [named, ...media.values()],
      kind: kind ?? chosen,
    };
  }

  /** A file that is refused may still have columns to show, and one that has none, such as a crossword, may be fine. */
  async function ask() {
    const source = read();
    /** @param {unknown} error */
    const problemsOf = (error) =>
      isRefusal(error, "problems") ? /** @type {Refusal} */ (error).problems : Promise.reject(error);
    const { file } = source.list;
    /** @param {Values} hints @returns {Promise<Layout | null>} */
    const layoutWith = (hints) =>
      post("layout", { list: { file: { ...file, hints } }, kind: source.kind }, source.files).catch(
        () => null,
      );
    // While its first row is in doubt, a file's columns are shown with that row among the rest.
    const layout = (await layoutWith(file.hints)) ?? (await layoutWith({ ...file.hints, no_header: true }));
    const outcome = await tryOut(source).catch(problemsOf);
    return { layout, outcome };
  }

  /** @param {Awaited<ReturnType<typeof ask>>} answer */
  function draw({ layout, outcome }) {
    const problems = Array.isArray(outcome) ? outcome : [];
    const report = Array.isArray(outcome) ? null : outcome.report;
    const hasColumns = Boolean(layout?.columns.length);
    const { asked, plain, rare } = readingFields(
      { layout, problems, overrides, kindIsOpen: !kind },
      override,
    );
    const more = folded(t("import.reading_more"), h("div", { class: "columns" }, ...rare));
    more.open = wasOpen;
    more.addEventListener("toggle", () => (wasOpen = more.open));
    // The columns' menus stay where they are while what follows from them changes below.
    return stack(
      layout &&
        hasColumns &&
        stack(
          h("h2", {}, t("import.columns")),
          muted(t("import.columns_hint")),
          columnList(layout, overrides, override),
        ),
      plain.length > 0 && h("div", { class: "filters" }, ...plain),
      h("div", { role: "alert", class: "place" }, findingList(problems)),
      asked.length > 0 && h("div", { class: "filters" }, ...asked),
      report && describeReport(report, layout?.kind ?? kind ?? ""),
      (hasColumns || problems.length > 0) && more,
    );
  }

  let wasOpen = false;
  const reading = h("div", { class: "reading" });
  const refresh = refresher(reading, ask, draw);

  /** Reads the file again, and gives the focus back to the control that asked. @param {Values} hints */
  async function override(hints) {
    Object.assign(overrides, hints);
    const asking = reading.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    await refresh();
    if (asking) reading.querySelector(/** @type {"input"} */ (`[name="${asking}"]`))?.focus();
  }

  const chosen = h("div", { class: "chosen place" });
  function show() {
    const isFile = Boolean(file?.name);
    const names = [
      isFile && h("b", {}, userText(file?.name ?? "")),
      media.size > 0 && h("span", {}, t("import.media", { count: media.size })),
    ];
    fill(chosen, names.some(Boolean) && row(...names, button(t("import.clear"), clear, { look: "quiet" })));
    paste.element.hidden = isFile || Boolean(filesOnly);
    zone.classList.toggle("slim", Boolean(file));
    reading.hidden = !file;
    if (file) refresh();
  }

  function clear() {
    [file, overrides, paste.input.value] = [undefined, {}, ""];
    media.clear();
    show();
    zone.querySelector("input")?.focus();
  }

  const zone = dropZone(hint, { multiple: true }, (files) => {
    const list = files.find((one) => !isMedia(one));
    if (list) [file, overrides] = [list, {}];
    for (const one of files.filter(isMedia)) media.set(one.name, one);
    show();
  });
  const paste = textField(t("import.paste"), "", { rows: 3, hint: t("import.paste_hint"), wrap: "off" });
  const showPasted = afterPause(show, 500);
  let firstLine = "";
  paste.input.addEventListener("input", () => {
    // What was said of one list's first row and columns doesn't hold for another's.
    const [line] = paste.input.value.split("\n", 1);
    if (line !== firstLine) [firstLine, overrides] = [line, { kind: overrides.kind }];
    // Untrimmed, since a first cell may be empty. Having no name tells it from a file.
    file = paste.read() ? new File([paste.input.value], "") : undefined;
    showPasted();
  });
  show();
  return { element: stack(zone, chosen, paste.element, reading), read };
}
