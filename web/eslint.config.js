import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/**"], languageOptions: { globals: { ...globals.browser, fanoronaBindings: "readonly" } } },
  { files: ["service-worker/**"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
  // Tests and tools also hold functions that run inside the page.
  { files: ["tests/**", "tools/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
