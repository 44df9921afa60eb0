import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "node_modules", "build", "dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^(aria[A-Z]|role$)/]",
          message: "Firefox before 119 has only the attribute.",
        },
      ],
    },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
];
