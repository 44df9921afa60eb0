import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "node_modules", "build", "dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
];
