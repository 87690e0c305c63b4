// A backup that a person brings. One of this same book is merged, and any other replaces it.

import { noteRestore } from "../device/keeping.js";
import { address } from "../kit/address.js";
import { closeDialog, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { forgetDrafts } from "../kit/drafts.js";
import { Upload } from "../kit/files.js";
import { say } from "../kit/language.js";
import { button, hint, problem } from "../kit/parts.js";

/** @typedef {{id: string, about: string, mine: string, theirs: string, may_keep_both: boolean}} Conflict */
/** @typedef {"mine" | "theirs" | "both"} Keep */

/** @param {string[]} lines */
const drawLines = (lines) =>
  h(
    "ul",
    { class: "list" },
    lines.map((line) => h("li", {}, line)),
  );

/**
 * @param {File} file
 * @param {Upload} upload
 */
async function restore(file, upload, replace = false) {
  if (!(await upload.save(address("restore", { file: file.name, replace }), file))) return;
  forgetDrafts();
  noteRestore(file);
}

/**
 * @param {File} file
 * @param {Upload} upload
 * @param {import("../kit/dom.js").Child} loss
 */
function askToReplace(file, upload, loss) {
  const replace = () => {
    closeDialog();
    return restore(file, upload, true);
  };
  openDialog(say("web.restore"), () => [
    h("p", {}, say("web.replace_book_ask", file.name)),
    loss,
    button(say("web.replace_book"), replace, { class: "primary" }),
  ]);
}

class Merging {
  upload = new Upload();
  /** @type {Map<string, Conflict & {keep?: Keep}>} An answer may raise another. */
  conflicts = new Map();
  /** @type {{brought: string[], summary: string} | undefined} */
  trial;

  /** @param {File} file */
  constructor(file) {
    this.file = file;
  }

  /** @param {import("../kit/address.js").Query} more */
  path(more) {
    const answered = (/** @type {Keep} */ keep) => [
      keep,
      [...this.conflicts.values()].filter((each) => each.keep === keep).map(({ id }) => id),
    ];
    const answers = Object.fromEntries(
      /** @type {Keep[]} */ (["mine", "theirs", "both"]).map(answered),
    );
    return address("merge", { file: this.file.name, ...answers, ...more });
  }

  /** Only an error that is no conflict is left in `upload`. */
  noteConflicts() {
    /** @type {Conflict[]} */
    const open = this.upload.error?.body?.error?.conflicts ?? [];
    for (const conflict of open) this.conflicts.set(conflict.id, conflict);
    if (open.length > 0) this.upload.error = null;
  }

  async tryOut() {
    this.trial = undefined;
    if ([...this.conflicts.values()].some(({ keep }) => !keep)) return;
    this.trial = await this.upload.send(this.path({ dry_run: 1 }), this.file);
    this.noteConflicts();
  }

  async save() {
    this.trial = undefined;
    if (await this.upload.save(this.path({}), this.file)) closeDialog();
    this.noteConflicts();
  }

  /** @param {Conflict & {keep?: Keep}} conflict */
  drawConflict(conflict) {
    const choose = (/** @type {Keep} */ keep) => {
      conflict.keep = keep;
      return this.tryOut();
    };
    const choice = (/** @type {Keep} */ keep, value = "") =>
      button(say(`web.merging.${keep}`, value), () => choose(keep), {
        "aria-pressed": String(conflict.keep === keep),
      });
    return h(
      "fieldset",
      {
        key: conflict.id,
        class: "doubt conflict",
        "aria-label": conflict.about,
        disabled: this.upload.share !== null,
      },
      h("b", {}, conflict.about),
      choice("mine", conflict.mine),
      choice("theirs", conflict.theirs),
      conflict.may_keep_both && choice("both"),
    );
  }

  /** @param {Upload} restoring */
  async replace(restoring) {
    const loss = await this.upload.send(this.path({ lacks: 1, dry_run: 1 }), this.file);
    askToReplace(this.file, restoring, loss && [h("b", {}, loss.summary), drawLines(loss.lacks)]);
  }

  /** @param {Upload} restoring */
  draw(restoring) {
    const { trial, conflicts, upload } = this;
    const isNeeded = trial && (trial.brought.length > 0 || conflicts.size > 0);
    return [
      conflicts.size > 0 && h("p", {}, say("web.merging.conflicts")),
      [...conflicts.values()].map((conflict) => this.drawConflict(conflict)),
      upload.drawProgress(),
      problem(upload.error?.message),
      trial?.brought.length === 0 && h("p", {}, say("web.merging.nothing_new")),
      Boolean(trial?.brought.length) && [
        h("b", {}, say("web.merging.brings")),
        drawLines(trial?.brought ?? []),
      ],
      button(say("web.merging.merge"), () => this.save(), {
        class: isNeeded && "primary",
        disabled: !trial,
      }),
      button(say("web.merging.replace"), () => this.replace(restoring), {
        class: "link",
        disabled: upload.share !== null,
      }),
    ];
  }
}

/**
 * @param {File} file
 * @param {Upload} upload It shows the progress, and any error.
 */
export async function openBackup(file, upload) {
  await restore(file, upload);
  if (upload.error?.field !== "replace") return;
  [upload.error, upload.share] = [null, 1];
  const merging = new Merging(file);
  await merging.tryOut().finally(() => (upload.share = null));
  if (merging.upload.error?.field === "stranger")
    askToReplace(file, upload, hint(say("web.merging.loses_all")));
  else openDialog(say("web.merging.title", file.name), () => merging.draw(upload));
}
