import js from "@eslint/js";
import globals from "globals";
import { noImportCycle } from "./scripts/no-import-cycle.js";

const FOR_BROWSERS = ["web/**", "studio/**", "templates/**"];

export default [
  // The two workers are Tera templates, and no JavaScript until they are rendered.
  { ignores: ["target/", "public/", "templates/site/sw.js", "templates/site/service-worker.js"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    plugins: { almanac: { rules: { "no-import-cycle": noImportCycle } } },
    // This import runs only under a site's own copy of an older page.js, and never under ours.
    rules: { "almanac/no-import-cycle": ["error", { except: { "web/shell/settings.js": "./page.js" } }] },
  },
  { files: ["templates/site/embed.js"], languageOptions: { sourceType: "script" } },
  {
    files: FOR_BROWSERS,
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
          message: "Build elements with h(), so that text stays text.",
        },
      ],
    },
  },
  ...Object.entries({ "web/shell/*": "../*", "web/shell/*/*": "../../*" }).map(([files, outside]) => ({
    files: [files + ".js"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: [outside], message: "Kinds and plugins use the shell, never the reverse." }] },
      ],
    },
  })),
  {
    // CloudFront runs this as a script and calls `handler` by name.
    files: ["infra/edge.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-control-regex": "off",
      "no-unused-vars": ["error", { varsIgnorePattern: "^handler$", caughtErrors: "none" }],
    },
  },
  {
    // Tests run in Node and also hand functions to the page.
    ignores: FOR_BROWSERS,
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
