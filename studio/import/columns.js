/** The corrections that a user can make to how a file is read. Each is one of the import's flags. */
/** @import { Child, Layout, Values } from "../types.js" */
/** @import { Choices } from "../common/fields.js" */
/** @import { Key } from "../common/words.js" */
import { h } from "../../web/shell/dom.js";
import { menu, menuField, textField, tickField } from "../common/fields.js";
import { ruled, theirs } from "../common/parts.js";
import { lookUp, ofKind, t } from "../common/words.js";
import { columnLabel } from "../lists/cells.js";

/** What a column of each kind can be told to be. @type {Record<string, string[]>} */
const USES = {
  quiz: ["prompt", "answer", "wrong", "choice"],
  word: ["prompt"],
  crossword: ["prompt", "answer"],
  fours: ["prompt", "answer"],
};

const ENCODINGS = [
  "utf-8",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "macintosh",
];

/** Gives a column that was left out back to its heading. */
const BY_HEADING = "automatic";

/**
 * A line for each of the file's columns: its heading, its first cells, and a menu of what it can be.
 * @param {Layout} layout @param {Values} said @param {(hints: Values) => void} say
 */
export function columnList({ kind, columns }, said, say) {
  const uses = USES[kind] ?? ["prompt"];
  /** @type {string[]} */
  const ignored = said.ignore ?? [];
  // Numbers alone wouldn't tell the importer which row is the header.
  const names = columns.map(({ heading, number }) =>
    heading && columns.filter((other) => other.heading === heading).length === 1 ? heading : String(number),
  );
  // Until enough has been said for the file to be read, the server gives no column a use.
  const told = { prompt: [said.prompt], answer: said.answers, wrong: said.wrong, choice: said.choices };
  const present = columns.map(
    ({ used_as }, place) =>
      Object.entries(told).find(([, some]) => some?.includes(names[place]))?.[0] ?? used_as,
  );
  const menus = columns.map(({ number, heading }, place) => {
    const used = present[place];
    /** @type {Choices} */
    const choices = uses.map((use) => [use, ofKind(kind, `use.${use}`) ?? use]);
    // Any other use follows from the column's heading.
    if (used && !uses.includes(used)) choices.push([used, columnLabel(kind, used)]);
    if (ignored.includes(names[place])) choices.push([BY_HEADING, t("import.automatic")]);
    choices.push(["", t("use.ignore")]);
    const label = t("import.use_of", { column: heading || String(number) });
    return menu(choices, used ?? "", { "aria-label": label, name: `column-${number}`, onchange });
  });

  /** @param {Event} event */
  function onchange({ target }) {
    const changed = /** @type {HTMLSelectElement} */ (target);
    const former = present[menus.indexOf(changed)];
    // Only one column is asked, so the one that was takes the other's former use.
    for (const other of menus)
      if (other !== changed && changed.value === "prompt" && other.value === "prompt")
        other.value = former && uses.includes(former) ? former : "";
    /** @param {string} use */
    const having = (use) => names.filter((_, place) => menus[place].value === use);
    // A column that has no use yet may gain one from its heading, once the headings are known to be such.
    const unwanted = [...ignored, ...names.filter((_, place) => present[place])];
    say({
      // With half of its columns named, the file might be taken for another kind's.
      kind,
      prompt: having("prompt")[0],
      answers: having("answer"),
      wrong: having("wrong"),
      choices: having("choice"),
      ignore: having("").filter((column) => unwanted.includes(column)),
    });
  }

  const list = ruled(
    columns.map(({ number, heading, cells }, place) => [
      h(
        "div",
        {},
        h("b", {}, theirs(heading || t("import.column", { number }))),
        h("p", { class: "muted gist" }, theirs(cells.filter(Boolean).join(" · "))),
      ),
      menus[place],
    ]),
  );
  list.classList.add("sheet-columns");
  return list;
}

/**
 * The other corrections: those that many files need, and the rare ones.
 * @param {Layout | null} layout @param {Values} said @param {boolean} kindIsOpen @param {(hints: Values) => void} say
 * @returns {{plain: Child[], rare: Child[]}}
 */
export function readingFields(layout, said, kindIsOpen, say) {
  /** @param {string} name @param {Key} label @param {string[]} values @param {string | null} [found] */
  const choice = (name, label, values, found) => {
    /** @type {Choices} */
    const choices = values.map((value) => [value, (name !== "sheet" && lookUp(`${name}.${value}`)) || value]);
    if (!found) choices.unshift(["", t("import.automatic")]);
    // Another sheet or kind has other columns.
    const fresh = ["sheet", "kind"].includes(name) && {
      prompt: undefined,
      answers: [],
      wrong: [],
      choices: [],
      ignore: [],
    };
    const field = menuField(t(label), choices, said[name] ?? found ?? "", {
      name,
      onchange: () => say({ ...fresh, [name]: field.read() || undefined }),
    });
    return field.element;
  };
  /** @param {string} name @param {Key} label @param {boolean} [found] */
  const tick = (name, label, found) => {
    const field = tickField(t(label), said[name] ?? found, {
      name,
      onchange: () => say({ [name]: field.read() }),
    });
    return field.element;
  };
  const length = textField(t("import.length"), String(said.length ?? ""), {
    ...{ name: "length", type: "number", min: 2, max: 12 },
    onchange: () => say({ length: Number(length.read()) || undefined }),
  });
  const isQuiz = (layout?.kind ?? "quiz") === "quiz";
  return {
    plain: [
      kindIsOpen && choice("kind", "import.kind", Object.keys(USES), layout?.kind),
      layout && layout.sheets.length > 1 && choice("sheet", "import.sheet", layout.sheets, layout.sheet),
      Boolean(layout?.columns.length) && tick("no_header", "import.no_header", !layout?.has_header),
    ],
    rare: [
      isQuiz && choice("key", "import.key", ["text", "letter", "number", "index"]),
      choice("separator", "import.separator", ["tab", ",", ";", "|", " - ", ": "]),
      choice("encoding", "import.encoding", ENCODINGS),
      layout?.kind === "word" && length.element,
      isQuiz && tick("shuffle", "import.shuffle"),
      tick("html", "import.html"),
    ],
  };
}
