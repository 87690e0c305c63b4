// A file that is being imported, with the choices made about it, kept across a reload of its tab.

import { otherBook } from "../device/book.js";

/** @import { Choices } from "./importer.js" */

/** A tab's storage holds about five million characters. */
const MOST_BYTES = 2 << 20;
const nameOf = (/** @type {string} */ part) => `${otherBook} import ${part} ${location.hash}`;

/**
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
export function keepFile(name, bytes) {
  forgetFiles();
  if (bytes.byteLength > MOST_BYTES) return;
  const text = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  sessionStorage.setItem(nameOf("file"), JSON.stringify([name, btoa(text)]));
}

/** @param {{choices: Choices, earlier: Choices[]}} choices */
export function keepChoices(choices) {
  sessionStorage.setItem(nameOf("choices"), JSON.stringify(choices));
}

export function forgetFiles() {
  for (const name of Object.keys(sessionStorage)) {
    if (name.startsWith(`${otherBook} import `)) sessionStorage.removeItem(name);
  }
}

/** @returns {{file?: File, choices?: Choices, earlier?: Choices[]}} This page's. */
export function keptImport() {
  const [name, text] = JSON.parse(sessionStorage.getItem(nameOf("file")) ?? "[]");
  if (name === undefined) return {};
  const file = new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], name);
  return { file, ...JSON.parse(sessionStorage.getItem(nameOf("choices")) ?? "{}") };
}
