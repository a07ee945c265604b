import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/node_modules/", "**/test-results/"] },
  js.configs.recommended,
  { files: ["www/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["www/language.js", "www/loading.js"], languageOptions: { sourceType: "script" } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  // Parts of a browser test run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
