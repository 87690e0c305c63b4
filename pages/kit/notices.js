// What the app has to say beside the page: what was just changed, and what is not yet saved.

import { openDialog } from "./dialog.js";
import { h, redraw } from "./dom.js";
import { say } from "./language.js";
import { discard, isLate, post, sendAgain, unsaved, whenSaved } from "./outbox.js";
import { actions, button, hint, linkButton, problem } from "./parts.js";
import { isCutOff } from "./resources.js";

/** @import { Letter } from "./outbox.js" */

/**
 * `page` is the address at which the change was made, where its undo leads back to.
 * @typedef {{summary: string, notes?: string, change?: string | null, isProblem?: boolean, page?: string}} News
 */

/** @type {News & {at: number} | null} */
let notice = null;

/** @param {News} news */
export function notify({ summary, notes, change, isProblem, page }) {
  const own = (notice = { summary, notes, change, isProblem, page, at: performance.now() });
  // What needs no reading goes by itself. Its undo is still in the history.
  const fade = () => notice === own && [(notice = null), redraw()];
  if (!notes && !isProblem) setTimeout(fade, 20_000);
  redraw();
}

/** A notice goes when its page is left, unless leaving was part of the change. */
export function forgetOldNotice() {
  if (notice && performance.now() - notice.at > 200) notice = null;
}

/**
 * @param {string} change
 * @returns {import("./outbox.js").Draft}
 */
export function undoLetter(change) {
  return { path: "undo", body: { change }, label: say("web.undo") };
}

export function drawNotice() {
  const { summary, notes, change, isProblem, page } = notice ?? {};
  const lines = notes?.split("\n") ?? [];
  const readAll = () => openDialog(summary ?? "", () => lines.map((line) => h("p", {}, line)));
  const undo = () => {
    notice = null;
    if (change) post({ ...undoLetter(change), returnsTo: page });
  };
  return h(
    "aside",
    { id: "notice", role: "status" },
    notice && [
      h(
        "div",
        { tabindex: notes && 0 },
        isProblem ? problem(summary) : h("p", {}, summary),
        hint(lines[0]),
        lines.length > 1 &&
          button(say("web.more_notes", lines.length - 1), readAll, { class: "link" }),
      ),
      change && button(say("web.undo"), undo),
      button("✕", () => (notice = null), { class: "quiet", "aria-label": say("web.dismiss") }),
    ],
  );
}

/** @param {Letter} letter */
function drawLetter(letter) {
  // A match or a grid knows best how to put its own letters right.
  const hasOwnPage = letter.queue !== letter.id;
  const giveUp = () => discard(...unsaved().filter(({ queue }) => queue === letter.queue));
  return h(
    "li",
    { key: letter.id },
    h("b", {}, [letter.about, letter.label].filter(Boolean).join(": ")),
    letter.refusal ? problem(letter.refusal.message) : hint(say("web.waiting")),
    letter.refusal &&
      actions(
        hasOwnPage
          ? linkButton(say("web.open"), letter.page)
          : button(say("web.send_again"), () => sendAgain([letter])),
        button(say("web.discard"), giveUp),
      ),
  );
}

function openOutbox() {
  openDialog(say("web.outbox"), () =>
    unsaved().length > 0
      ? h("ul", { class: "list" }, unsaved().map(drawLetter))
      : hint(say("web.all_saved")),
  );
}

export function drawLink() {
  const letters = unsaved();
  const refused = letters.filter((letter) => letter.refusal);
  const elsewhere = refused.find(({ page }) => page !== location.hash)?.about;
  const words = [
    isCutOff() && say("web.offline"),
    refused.length > 0
      ? say("web.refused_count", refused.length)
      : isLate(letters[0]) && say("web.waiting_count", letters.length),
    elsewhere && `(${elsewhere})`,
  ].filter(Boolean);
  return h(
    "aside",
    { id: "link", role: "status" },
    words.length > 0 &&
      button(words.join(" "), openOutbox, {
        class: refused.length > 0 || isCutOff() ? "bad" : "waits",
      }),
  );
}

// An undo is itself taken back only from the history, where that is plain to see.
whenSaved(({ path, page, returnsTo }, answer) => {
  const isOfALeftGrid = path === "night/cells" && page !== location.hash && !answer.notes;
  if (answer.summary && !isOfALeftGrid)
    notify({ ...answer, page, change: path === "undo" ? null : answer.change });
  if (returnsTo && returnsTo !== page && page === location.hash) location.replace(returnsTo);
});
