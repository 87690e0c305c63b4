import { h } from "./dom.js";
/** @type {import("./types.js").Page} */
export function askPage() {
  return () => h("h1", {}, "ask");
}
