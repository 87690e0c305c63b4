import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    files: ["pages/**", "tests/**", "app/{door,offline}.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["tests/**", "bench/**", "docs/**", "app/**"],
    languageOptions: { globals: globals.node },
  },
  { files: ["app/door.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    // Users' text stays text.
    files: ["pages/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
