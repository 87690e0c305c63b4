// What has been typed and not yet sent. It is stored as it changes, since a phone gives no warning
// before it closes a page.

import { otherBook } from "../device/book.js";
import { drawings } from "./dom.js";

const PREFIX = `${otherBook} draft `.trimStart();
const LIFE_MS = 24 * 60 * 60 * 1000;

/** @param {number} before Those from before this moment go. */
export function forgetDrafts(before = Infinity) {
  for (const [name, text] of Object.entries(localStorage)) {
    if (name.startsWith(PREFIX) && JSON.parse(text).at < before) localStorage.removeItem(name);
  }
}

/**
 * @template {object} T
 * @param {string} name
 * @param {T} initial
 * @param {AbortSignal} left
 * @returns {T}
 */
export function remembered(name, initial, left) {
  forgetDrafts(Date.now() - LIFE_MS);
  const value = { ...initial, ...JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}").value };
  let kept = JSON.stringify(value);
  const keep = () => {
    if (kept === (kept = JSON.stringify(value))) return;
    localStorage.setItem(PREFIX + name, JSON.stringify({ at: Date.now(), value }));
  };
  drawings.addEventListener("drawn", keep, { signal: left });
  left.addEventListener("abort", keep);
  return value;
}
