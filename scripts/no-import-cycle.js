// An ESLint rule: no module may lead back to itself, whether by `import`, `export from` or `import()`.
import { readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { parse } from "acorn";

/** @typedef {{type?: string, source?: {value?: unknown}}} Syntax */

/** The relative paths that a syntax tree imports. A computed path can't be followed. @param {Syntax} node @returns {string[]} */
function sourcesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return isRelativeImport(node) ? [node.source.value] : Object.values(node).flatMap(sourcesIn);
}

/** @param {Syntax} node */
const isRelativeImport = ({ source }) => typeof source?.value === "string" && source.value.startsWith(".");

/** An editor lints for hours, so a file's imports are kept by its text. @type {Map<string, string[]>} */
const parsed = new Map();

/** A file that is missing or doesn't parse is another check's business. @param {string} file @returns {string[]} */
function pathsIn(file) {
  try {
    const text = readFileSync(file, "utf8");
    if (!parsed.has(text))
      parsed.set(text, sourcesIn(parse(text, { ecmaVersion: "latest", sourceType: "module" })));
    return parsed.get(text);
  } catch {
    return [];
  }
}

/** @type {import("eslint").Rule.RuleModule} */
export const noImportCycle = {
  meta: {
    type: "problem",
    // `except` gives, by a file's path, one import of its that doesn't count.
    schema: [{ type: "object", properties: { except: { type: "object" } }, additionalProperties: false }],
  },
  create({ cwd, filename, options: [{ except = {} } = {}], report }) {
    /** @param {string} file */
    const nameOf = (file) => relative(cwd, file).replaceAll(sep, "/");
    const seen = new Set();

    /** The files by which an import leads to this one, if it does. @param {string} from @param {string} path @returns {string[] | undefined} */
    function wayBack(from, path) {
      const file = resolve(dirname(from), path);
      if (except[nameOf(from)] === path) return undefined;
      if (file === filename) return [file];
      if (seen.has(file)) return undefined;
      seen.add(file);
      for (const next of pathsIn(file)) {
        const rest = wayBack(file, next);
        if (rest) return [file, ...rest];
      }
      return undefined;
    }

    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration"(node) {
        const way = isRelativeImport(node) && wayBack(filename, node.source.value);
        if (way) report({ node, message: `Import cycle: ${[filename, ...way].map(nameOf).join(" → ")}` });
      },
    };
  },
};
