import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "tests/e2e/test-results", "tests/javascript/programs", "tests/grade/solutions"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and hand functions to the page.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // A starter's methods are still to be written.
  { files: ["exercises/*/starter/*.js"], rules: { "no-unused-vars": ["error", { args: "none" }] } },
  { files: ["src/web/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["src/web/javascript/*.js"], languageOptions: { globals: { GUEST: "readonly", SUBJECT: "readonly" } } },
];
