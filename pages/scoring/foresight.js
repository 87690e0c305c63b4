// While entries wait for a server, the module works out the board that they will make.

import { isOnDevice } from "../device/book.js";
import { loadModule } from "../device/module.js";
import { redraw } from "../kit/dom.js";
import { language } from "../kit/language.js";

/** @import { Module } from "../device/module.js" */
/** @import { Entry, Match } from "../kit/types.js" */

/** @type {Module | null} */
let module = null;
let isAsked = false;
let last = { question: "", answer: null };

/** A server that was built without the module has none to give. */
export function loadForesight() {
  if (isOnDevice || isAsked) return;
  isAsked = true;
  loadModule()
    .then(
      (loaded) => (module = loaded),
      () => (isAsked = false),
    )
    .then(redraw);
}

/**
 * @param {Match} state
 * @param {(Entry | null)[]} entries A null is an undo.
 * @returns {Match | {error: {code: string, message: string}} | null} Null if it cannot be told.
 */
export function foresee(state, entries) {
  if (!module) return null;
  const question = JSON.stringify({ state, entries });
  if (question !== last.question) {
    const { status, body } = module.answer(
      { path: "/foresee", language },
      new TextEncoder().encode(question),
    );
    last = {
      question,
      answer: [200, 422].includes(status) ? JSON.parse(new TextDecoder().decode(body)) : null,
    };
  }
  return last.answer;
}
