import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "public/", "templates/"] },
  js.configs.recommended,
  {
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["web/**", "studio/**"],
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
    ignores: ["web/**", "studio/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
