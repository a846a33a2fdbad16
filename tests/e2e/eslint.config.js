import js from "@eslint/js";
import globals from "globals";

const fromGlJs = { canvas: "readonly", importObject: "readonly", wasm_exports: "writable", wasm_memory: "writable" };

export default [
  js.configs.recommended,
  { files: ["assets/web/*.js"], languageOptions: { globals: { ...globals.browser, ...fromGlJs } } },
  // Parts of these run in the page.
  { files: ["tests/e2e/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...fromGlJs } } },
];
