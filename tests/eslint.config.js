// Run from the repository's root, so that it covers web/ too.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "tests/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/boot.js", "web/early-*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["web/worker-start.js"], languageOptions: { globals: globals.worker } },
  // Tests run in Node and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
