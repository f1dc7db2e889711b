/** `check`'s problems, and a refused change's, for someone who has no terminal. */
/** @import { Child, Finding } from "../types.js" */
import { h } from "../../web/shell/dom.js";
import { callout, folded, later } from "./parts.js";
import { findingsThat } from "./site.js";
import { capitalised, lookUp, plainDate, t } from "./words.js";

const SHOWN = 5;

/** The commonest causes, which have the studio's own words and remedy. The groups fill the string's blanks. */
const KNOWN = Object.entries({
  duplicate: /^"(?<entry>.*)" is a duplicate of/s,
  two_answers: /^"(?<entry>.*)" has two different answers: "(?<one>.*)" here, and "(?<other>.*)" at /s,
  contrast: /^`\w+` on `\w+` has a contrast of/,
  running_out: /has less than a week of puzzles left/,
  none_written: /runs only on days that have a written puzzle, and has none/,
  moves_days: /^from (?<date>\S+), this retirement changes/,
  too_soon: /^(?<date>\S+) is released or locked$/,
});

/** Advice that names a command, a flag or a settings file is no use here. */
const FOR_A_TERMINAL = /(^|[\s(])--[a-z]|almanac |\.toml|\[from\.|run the command/;

/** @param {string} text */
const withDates = (text) => text.replace(/(?<![\w/.])\d{4}-\d\d-\d\d(?![\w/]|\.\w)/g, plainDate);

/** @param {string} text */
const sentence = (text) =>
  capitalised(withDates(text).replace(/`([^`]*)`/g, "“$1”")).replace(/[^.?!]$/, "$&.");

/** The server's English, less the clauses that are for a terminal. @param {string} text */
export function plainly(text) {
  const clauses = text.split(/(?=; |, or )/).filter((clause) => !FOR_A_TERMINAL.test(clause));
  return clauses.length ? sentence(clauses.join("").replace(/^[;,] (or )?/, "")) : "";
}

/** @param {Finding} finding */
function wording({ cause, fix }) {
  for (const [name, pattern] of KNOWN) {
    const found = pattern.exec(cause);
    if (found) return h("span", {}, withDates(lookUp(`finding.${name}`, found.groups) ?? cause));
  }
  return h("span", { lang: "en" }, sentence(cause), " ", plainly(fix));
}

/**
 * A row of an upload is found by its number. One of the site's own files is named only if it stops the site.
 * @param {Finding} finding
 */
function place({ file, line, severity }, withFiles = false) {
  if (file?.startsWith("content/"))
    return withFiles && severity === "error" && `${file}${line ? `:${line}` : ""} `;
  return line ? `${t("row", { number: String(line) })}: ` : false;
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
export const adviceOn = (concerns) => later(findingsThat(concerns).then((findings) => findingList(findings)));
