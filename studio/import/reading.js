/** What a user can say about a file, apart from its columns' uses. Each field is one of the import's flags. */
/** @import { Child, Finding, Layout, Values } from "../types.js" */
/** @import { Choices } from "../common/fields.js" */
/** @import { Key } from "../common/words.js" */
import { menuField, textField, tickField } from "../common/fields.js";
import { labelledUnder, lookUp, t } from "../common/words.js";
import { NO_USES, areCards, usesOf } from "./columns.js";

const ENCODINGS = [
  "utf-8",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "macintosh",
];
/** The formats whose first row may or may not be headings. The others, such as Anki's, settle that themselves. */
const OF_ROWS = /^(cards|a table|a line|a workbook)/;
const SEPARATORS = ["tab", ",", ";", "|", " - ", ": ", " = "];

/**
 * Whether the first row holds headings. The importer is told that it does by being given their names.
 * @param {Layout} layout @param {Values} overrides @param {boolean} isAsked @param {(hints: Values) => void} override
 */
function firstRowField(layout, overrides, isAsked, override) {
  const { kind, columns } = layout;
  const isHeaded = layout.has_header && !areCards(layout);
  // A title above the list fills only one column.
  const row = Math.max(0, columns[columns.length - 1].cells.findIndex(Boolean));
  const texts = columns.map(({ heading, cells }) => (isHeaded ? heading : cells[row]));

  function asHeadings() {
    // A wider table's headings may explain themselves, and if they don't, its columns are asked about next.
    if (columns.length > 2) return {};
    const asked = Math.max(
      0,
      columns.findIndex(({ used_as }) => used_as === "prompt"),
    );
    return { kind, prompt: texts[asked], answers: texts.filter((_, place) => place !== asked) };
  }

  /** @type {Choices} */
  const choices = [
    ["headings", t("first_row.headings")],
    ["entry", t("first_row.entry")],
  ];
  const found = isHeaded ? "headings" : "entry";
  // Beside other columns, the first row is shown as their headings, so only "entry" is left to say.
  const isOpen = isAsked && !overrides.no_header && (columns.length === 1 || !isHeaded);
  if (isOpen) choices.unshift(["", t("import.choose")]);
  const field = menuField(t("import.first_row"), choices, isOpen ? "" : found, {
    name: "first_row",
    onchange() {
      if (field.read() === "headings") override({ ...NO_USES, ...asHeadings(), no_header: false });
      // Columns that were named by their headings have lost those names.
      if (field.read() === "entry") override({ ...(layout.has_header && NO_USES), no_header: true });
    },
  });
  return field.element;
}

/**
 * The fields, by where they belong: those that answer one of `problems`, those that many files need, and the rest.
 * @param {{layout: Layout | null, problems: Finding[], overrides: Values, kindIsOpen: boolean}} reading
 * @param {(hints: Values) => void} override
 * @returns {{asked: Child[], plain: Child[], rare: Child[]}}
 */
export function readingFields({ layout, problems, overrides, kindIsOpen }, override) {
  /** Whether the command would advise a flag. @param {string} name */
  const isAdvised = (name) => problems.some(({ fix }) => fix.includes(`--${name.replace("_", "-")}`));
  const isSplit = (layout?.columns.length ?? 0) > 1;
  /** @param {string} name */
  const isAsked = (name) => isAdvised(name) && !(name === "separator" && isSplit);

  /** @param {string} name @param {Key} label @param {string[]} values @param {string | null} [guess] @param {Values} [outdated] */
  const choice = (name, label, values, guess, outdated) => {
    /** @type {Choices} */
    const choices = values.map((value) => [value, (name !== "sheet" && lookUp(`${name}.${value}`)) || value]);
    // A menu that showed a guess in doubt would give no way to agree with it.
    const found = isAsked(name) ? null : guess;
    if (!found) choices.unshift(["", t(isAsked(name) ? "import.choose" : "import.automatic")]);
    const field = menuField(t(label), choices, overrides[name] ?? found ?? "", {
      name,
      onchange: () => override({ ...outdated, [name]: field.read() || undefined }),
    });
    return field.element;
  };
  /** @param {string} name @param {Key} label */
  const tick = (name, label) => {
    const field = tickField(t(label), overrides[name], {
      name,
      onchange: () => override({ [name]: field.read() }),
    });
    return field.element;
  };
  const length = textField(t("import.length"), String(overrides.length ?? ""), {
    ...{ name: "length", type: "number", min: 2, max: 12 },
    onchange: () => override({ length: Number(length.read()) || undefined }),
  });

  const hasFirstRow =
    Boolean(layout?.columns.length) &&
    (OF_ROWS.test(layout?.format ?? "") || isAsked("no_header") || overrides.no_header);
  const mayHaveChoices = !layout || usesOf(layout.kind).includes("choice");
  const isBareWords = layout && !usesOf(layout.kind).includes("answer");
  // Every kind has something that is asked, and the name of that column may be all that marks the headings.
  const ofAnotherKind = {
    ...NO_USES,
    prompt: overrides.prompt,
    answers: overrides.answers,
    key: undefined,
    length: undefined,
  };
  const plain = {
    kind: kindIsOpen && choice("kind", "import.kind", labelledUnder("kind."), layout?.kind, ofAnotherKind),
    sheet:
      layout &&
      layout.sheets.length > 1 &&
      choice("sheet", "import.sheet", layout.sheets, layout.sheet, NO_USES),
    no_header: layout && hasFirstRow && firstRowField(layout, overrides, isAsked("no_header"), override),
    skip_bad: (overrides.skip_bad || isAsked("skip_bad")) && tick("skip_bad", "import.skip_bad"),
  };
  const rare = {
    key:
      (mayHaveChoices || overrides.key || isAsked("key")) &&
      choice("key", "import.key", ["text", "letter", "number", "index"]),
    separator: choice("separator", "import.separator", SEPARATORS, null, NO_USES),
    encoding: choice("encoding", "import.encoding", ENCODINGS),
    length: (isBareWords || overrides.length) && length.element,
    shuffle: mayHaveChoices && tick("shuffle", "import.shuffle"),
    html: tick("html", "import.html"),
    keep_entities: tick("keep_entities", "import.keep_entities"),
  };
  /** @param {Record<string, Child>} fields @param {(name: string) => boolean} wanted */
  const those = (fields, wanted) =>
    Object.entries(fields).flatMap(([name, field]) => (field && wanted(name) ? [field] : []));
  // A field that has been answered stays in sight, and can keep the focus.
  const isRare = (/** @type {string} */ name) => name in rare && !overrides[name];
  const all = { ...plain, ...rare };
  return {
    asked: those(all, isAsked),
    plain: those(all, (name) => !isAsked(name) && !isRare(name)),
    rare: those(all, (name) => !isAsked(name) && isRare(name)),
  };
}
