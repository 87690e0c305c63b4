import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { files: ["pages/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "bench/**", "docs/**"], languageOptions: { globals: globals.node } },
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
