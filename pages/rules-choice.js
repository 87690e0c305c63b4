import { h } from "./dom.js";
import { say, sayRules } from "./language.js";

/** @import { Visit } from "./types.js" */

/**
 * The bowling rule set that the address asks for, and a control that asks for another.
 * @param {Visit} visit
 * @param {string} page
 */
export function rulesChoice({ query, session }, page) {
  const rules = session.bowling.find((name) => name === query.get("rules")) ?? session.bowling[0];
  /** @type {HTMLSelectElement} */
  const control = h(
    "select",
    {
      "aria-label": say("web.rules"),
      change: () => (location.hash = `#/${page}?rules=${control.value}`),
    },
    session.bowling.map((value) =>
      h("option", { value, selected: value === rules }, sayRules(value)),
    ),
  );
  return { rules, control };
}
