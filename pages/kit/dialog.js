// The one dialog.

import { h, redraw } from "./dom.js";
import { say } from "./language.js";
import { stopAwaiting } from "./outbox.js";
import { button } from "./parts.js";

/** @import { Child } from "./dom.js" */

/** @type {{title: string, draw: () => Child, key: number} | null} */
let current = null;
let opened = 0;

/**
 * @param {string} title
 * @param {() => Child} draw
 */
export function openDialog(title, draw) {
  closeDialog();
  current = { title, draw, key: ++opened };
}

export function closeDialog() {
  if (current) stopAwaiting();
  current = null;
  // Closing it, rather than only removing it, gives the focus back.
  document.querySelector("dialog")?.close();
  redraw();
}

/**
 * @param {string} title
 * @param {([label: string, choose: () => unknown] | false | null | undefined)[]} choices
 */
export function openMenu(title, choices) {
  const choose = (/** @type {() => unknown} */ work) => {
    closeDialog();
    return work();
  };
  openDialog(title, () =>
    choices.map((choice) => choice && button(choice[0], () => choose(choice[1]))),
  );
}

export function drawDialog() {
  if (!current) return null;
  const { title, draw, key } = current;
  return h(
    "dialog",
    {
      key: `dialog ${key}`,
      "aria-label": title,
      cancel: closeDialog,
      after: (box) => box.open || box.showModal(),
    },
    h("h2", {}, title),
    draw(),
    button(say("web.close"), closeDialog, { class: "quiet" }),
  );
}
