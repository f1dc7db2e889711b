/** `check`'s problems, and a refused change's, for someone who has no terminal. */
/** @import { Child, Finding } from "../types.js" */
import { isDate } from "../../web/shell/days.js";
import { h } from "../../web/shell/dom.js";
import { callout, folded, whenReady } from "./parts.js";
import { findingsThat, gameOf } from "./site.js";
import { capitalised, lookUp, ofKind, plainDate, t } from "./words.js";

const SHOWN = 5;
/** The file that the server makes of rows from a form. */
const TYPED_FILE = "typed.csv";

/** The commonest causes, which have the studio's own words and remedy. The groups fill the string's blanks. */
const KNOWN_CAUSES = Object.entries({
  no_header: /^no header says which column/,
  headings_or_entry: /^"(?<one>.*)" and "(?<other>.*)" could be headings or an entry$/s,
  heading_or_word: /^only this row has a capital/,
  late_header: /^this row could be the header/,
  which_separator: /^(a colon could split|(with no header, )?it is unclear whether .* split this file's)/,
  which_sheet: /^several sheets or arrays could be/,
  which_kind: /^each entry is a word and a number/,
  which_key: /^the answer "(?<answer>.*?)" could be a choice's/s,
  which_answer:
    /(^no column says what is right|could hold the right answers$|could all be right, or some could be wrong$|seems to say which of several choices is right$)/,
  which_choices: /^the answers, such as "(?<answer>.*)", seem to point to choices/s,
  missing_choice: /^a choice seems to be missing among/,
  same_heading: /^two columns are headed "(?<name>.*)"$/s,
  no_such_length: /^no word here has (?<wanted>\d+) letters$/,
  lost_letters: /^letters were lost from "(?<entry>.*)" when/s,
  not_text: /^this is not a text file/,
  bad_rows: /^(?<count>\d+) rows? can't be used/,
  no_prompt: /^this row has no prompt$/,
  no_answer: /^"(?<entry>.*)" has no answer$/s,
  not_a_choice: /^the answer "(?<answer>.*)" to "(?<entry>.*)" is not one of its choices$/s,
  wrong_length: /^"(?<entry>.*)" has (?<has>\d+) letters, and this game's words have (?<wanted>\d+)$/s,
  wrong_letter: /^"(?<entry>.*)" has a letter that is not on this game's keyboard$/s,
  no_media: /^the (picture|sound) (?<name>.*) is not beside the list$/s,
  no_description: /^the picture (?<name>.*) has no description/s,
  duplicate: /^"(?<entry>.*)" is a duplicate of/s,
  two_answers: /^"(?<entry>.*)" has two different answers: "(?<one>.*)" here, and "(?<other>.*)" at /s,
  nothing_to_deal: /has nothing to deal on (?<date>\S+)$/,
  out_of_range: /^`(?<option>\w+)` can't be (?<value>\d+)$/,
  contrast: /^`\w+` on `\w+` has a contrast of/,
  running_out: /has less than a week of puzzles left/,
  none_written: /runs only on days that have a written puzzle, and has none/,
  moves_days: /^from (?<date>\S+), this retirement changes/,
  too_soon: /^(\S+ on )?(?<date>\S+) is released or locked/,
});

/** Advice that names a command, a flag or a settings file is no use here. */
const FOR_A_TERMINAL = /(^|[\s(])--[a-z]|almanac |\.toml|content\/|\[from\.|run the command/;

/** What stands in double quotation marks is the publisher's, and stays as it is. @param {string} text */
const sentence = (text) =>
  capitalised(
    text.replace(/"[^"]*"|`([^`]*)`|(?<![\w/.])(\d{4}-\d\d-\d\d)(?![\w/]|\.\w)/g, (whole, key, date) =>
      key ? `“${key}”` : date && isDate(date) ? plainDate(date) : whole,
    ),
  ).replace(/[^.?!]$/, "$&.");

/** The server's English, less the clauses that are for a terminal. @param {string} text */
export function withoutCommands(text) {
  const clauses = text.split(/(?=; |, or )/).filter((clause) => !FOR_A_TERMINAL.test(clause));
  return clauses.length ? sentence(clauses.join("").replace(/^[;,] (or )?/, "")) : "";
}

/** @param {Finding} finding */
function wording({ cause, fix, game }) {
  const known = KNOWN_CAUSES.find(([, pattern]) => pattern.test(cause));
  if (!known) return h("span", { lang: "en" }, sentence(cause), " ", withoutCommands(fix));
  const { date, count, option, ...texts } = known[1].exec(cause)?.groups ?? {};
  const label = ofKind(gameOf(game)?.kind ?? "", `option.${option}`) ?? option;
  return lookUp(`finding.${known[0]}`, {
    ...texts,
    option: label,
    count: Number(count),
    date: date && plainDate(date),
  });
}

/**
 * A row of an upload is found by its number. One of the site's own files is named only if it stops the site.
 * @param {Finding} finding
 */
function place({ file, line, severity }, withFiles = false) {
  if (file?.startsWith("content/"))
    return withFiles && severity === "error" && `${file}${line ? `:${line}` : ""} `;
  return line && file !== TYPED_FILE ? `${t("row", { number: String(line) })}: ` : false;
}

/**
 * @param {Finding[]} findings
 * @param {{beside?: (finding: Finding) => Child, withFiles?: boolean}} [options] `beside` follows each, as a link may
 */
export function findingList(findings, { beside, withFiles } = {}) {
  if (!findings.length) return null;
  /** @param {Finding[]} some */
  const list = (some) =>
    h(
      "ul",
      { class: "findings" },
      ...some.map((finding) =>
        h("li", {}, h("b", {}, place(finding, withFiles)), wording(finding), " ", beside?.(finding)),
      ),
    );
  const rest = findings.slice(SHOWN);
  return callout(
    findings.some(({ severity }) => severity === "error") ? "error" : "warning",
    "warning",
    list(findings.slice(0, SHOWN)),
    rest.length > 0 && folded(t("more", { count: rest.length }), list(rest.slice(0, 200))),
  );
}

/** What `check` says of one thing, shown beside it when it arrives. @param {(finding: Finding) => unknown} concerns */
export const adviceOn = (concerns) =>
  whenReady(findingsThat(concerns).then((findings) => findingList(findings)));
