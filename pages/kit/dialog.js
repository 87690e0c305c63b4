// The one dialog. Back closes it, because opening it adds a step to the browser's history.

import { h, redraw } from "./dom.js";
import { say, sentence } from "./language.js";
import { stopAwaiting } from "./outbox.js";
import { actions, button } from "./parts.js";

/** @import { Child } from "./dom.js" */

/** @type {{title: string, draw: () => Child, key: number, closed?: () => void} | null} */
let current = null;
/** @type {{lines: string[], answer: (isMeant: boolean) => void} | null} It stands over the dialog. */
let question = null;
let opened = 0;
/** The address, while the history stands on a step that a dialog added. */
let stepAt = history.state?.dialog ? location.href : "";
let isPressedOutside = false;

window.addEventListener("popstate", ({ state }) => {
  const hasLeftStep = stepAt === location.href && !state?.dialog;
  stepAt = state?.dialog ? location.href : "";
  // A dialog that was closed by hand leaves its step behind, and Back goes on past it.
  if (hasLeftStep) (current ? closeDialog : () => history.back())();
});

/** @param {MouseEvent} event */
function isOutside({ target, clientX, clientY }) {
  if (!(target instanceof HTMLDialogElement)) return false;

  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

// A selection that is dragged out of the dialog is no tap outside it.
document.addEventListener("pointerdown", (event) => (isPressedOutside = isOutside(event)));
document.addEventListener(
  "click",
  (event) => isPressedOutside && isOutside(event) && closeDialog(),
);

/**
 * @param {string} title
 * @param {() => Child} draw
 * @param {() => void} [closed]
 */
export function openDialog(title, draw, closed) {
  closeDialog();
  current = { title, draw, key: ++opened, closed };
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  stepAt = location.href;
}

/** Gives a function that closes the dialog which is open now, and no later one. */
export function closer() {
  const own = current;
  return () => current === own && closeDialog();
}

/**
 * Asks whether an act is meant, in spite of what the lines say.
 * @param {string[]} lines
 * @returns {Promise<boolean>}
 */
export function isMeant(lines) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ yes) => {
      question = null;
      redraw();
      resolve(yes);
    };
    question = { lines, answer };
    redraw();
  });
}

export function closeDialog() {
  question?.answer(false);
  if (current) stopAwaiting();
  current?.closed?.();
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

function drawQuestion() {
  if (!question) return null;
  const { lines, answer } = question;
  return h(
    "dialog",
    {
      key: "question",
      role: "alertdialog",
      "aria-label": say("web.is_it_meant"),
      cancel: () => answer(false),
      after: (box) => box.open || box.showModal(),
    },
    h("div", { class: "dialog-top" }, h("h2", {}, say("web.is_it_meant"))),
    lines.map((line) => h("p", {}, sentence(line))),
    actions(
      button(say("web.go_back"), () => answer(false)),
      button(say("web.it_is_meant"), () => answer(true), { class: "primary" }),
    ),
  );
}

export function drawDialog() {
  return [drawOwnDialog(), drawQuestion()];
}

function drawOwnDialog() {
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
    draw(),
    // It is shown first, and comes last so that the dialog's own controls get the focus.
    h(
      "div",
      { class: "dialog-top" },
      h("h2", {}, title),
      button(say("web.close"), closeDialog, { class: "quiet" }),
    ),
  );
}
