// The small parts that every page is made of.

import { address } from "./address.js";
import { h } from "./dom.js";

/** @import { Query } from "./address.js" */
/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {Child} label
 * @param {(event: Event) => unknown} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return h("button", { type: "button", click, ...attributes }, label);
}

/**
 * @param {string} page
 * @param {Query} query
 */
export function hrefOf(page, query = {}) {
  return address(`#/${page}`, query);
}

/**
 * @param {string} page
 * @param {Query} query
 */
export function go(page, query = {}) {
  if (location.hash !== hrefOf(page, query)) location.hash = hrefOf(page, query);
}

/**
 * @param {Child} label
 * @param {string} href
 * @param {Attributes} attributes
 */
export function linkButton(label, href, attributes = {}) {
  return h("a", { class: "button", href, ...attributes }, label);
}

/** @param {...Child} buttons */
export function actions(...buttons) {
  return h("div", { class: "actions" }, buttons);
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function card(title, ...children) {
  return h("section", { class: "card" }, title && h("h2", {}, title), children);
}

/**
 * @param {Child} title
 * @param {...Child} controls
 */
export function heading(title, ...controls) {
  return h("div", { class: "heading" }, h("h1", {}, title), controls);
}

/** @param {Child} text */
export function hint(text) {
  return text && h("p", { class: "hint" }, text);
}

/** @param {Child} text */
export function problem(text) {
  return text && h("p", { class: "problem", role: "alert" }, text);
}

/**
 * @param {string} label
 * @param {[label: Child, to: string | (() => unknown), isCurrent: boolean][]} links
 */
export function tabs(label, links) {
  return h(
    "nav",
    { class: "tabs", "aria-label": label },
    links.map(([text, to, isCurrent]) =>
      typeof to === "string"
        ? h("a", { href: to, "aria-current": isCurrent && "page" }, text)
        : button(text, to, { "aria-haspopup": "dialog", "aria-current": isCurrent && "page" }),
    ),
  );
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} choose
 * @param {Attributes} attributes
 */
export function select(options, value, choose, attributes) {
  return h(
    "select",
    { value, change: (event) => choose(event.target.value), ...attributes },
    options.map(([each, label]) => h("option", { key: each, value: each }, label)),
  );
}

/**
 * Lets wide content scroll sideways, by keyboard too.
 * @param {string} label
 * @param {Child} content
 */
export function scroller(label, content) {
  return h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, content);
}

/** @param {KeyboardEvent} event Safari says so only by the key's code. */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/** @param {KeyboardEvent} event The Enter that ends the composing of a Korean syllable does not count. */
export function isEnter(event) {
  return event.key === "Enter" && !isComposing(event);
}

/** The ten pins, from the back row. */
export const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];
