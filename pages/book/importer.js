// Importing scores. The file is read as a trial, as often as it takes, before anything is saved.

import { address } from "../kit/address.js";
import { h, redraw } from "../kit/dom.js";
import { filePicker, Upload } from "../kit/files.js";
import { Form, openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { actions, button, card, hint, problem } from "../kit/parts.js";
import { openBackup } from "./backups.js";
import { forgetFiles, keepChoices, keepFile, keptImport } from "./pending.js";
import { drawPreview } from "./preview.js";

/** @import { Query } from "../kit/address.js" */
/** @import { Trial } from "./preview.js" */

/** @typedef {Record<"column" | "edit" | "read_as" | "leave_out", string[]> & Record<string, string | string[]>} Choices */

/** @returns {Choices} */
const noChoices = () => ({ column: [], edit: [], read_as: [], leave_out: [] });

/** @type {Map<string, Importer>} Each page's file outlasts a visit to another page. */
const byPage = new Map();

/**
 * The page's importer, with any work that was left in it.
 * @param {() => Query} destination
 * @param {AbortSignal} left
 */
export function importerFor(destination, left) {
  const importer = byPage.get(location.hash) ?? Object.assign(new Importer(), keptImport());
  byPage.set(location.hash, importer);
  importer.destination = destination;
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    if (event.type === "drop" && event.dataTransfer?.files.length)
      importer.open(event.dataTransfer.files[0]);
  };
  window.addEventListener("dragover", drop, { signal: left });
  window.addEventListener("drop", drop, { signal: left });
  importer.tryOut();
  return importer;
}

export class Importer {
  /** @type {File | null} */
  file = null;
  /** @type {Trial | null} */
  trial = null;
  choices = noChoices();
  /** @type {Choices[]} */
  earlier = [];
  /** @type {Form | null} */
  question = null;
  upload = new Upload();
  isSaving = false;
  /** @type {() => Query} */
  destination = () => ({});

  /** @param {File} file It is copied, since one that is saved again could no longer be read. */
  async open(file) {
    const bytes = await file.arrayBuffer();
    this.file = new File([bytes], file.name, { lastModified: file.lastModified });
    keepFile(file.name, bytes);
    [this.trial, this.choices, this.earlier] = [null, noChoices(), []];
    await this.tryOut();
  }

  close() {
    this.file = null;
    forgetFiles();
  }

  /** @param {string} text */
  paste(text) {
    return this.open(new File([text], say("web.pasted")));
  }

  /** @param {Query} more */
  path(more) {
    const where = this.choices.league ? {} : this.destination();
    return address("imports", { ...where, ...this.choices, file: this.file?.name, ...more });
  }

  async tryOut() {
    if (!this.file) return;
    keepChoices({ choices: this.choices, earlier: this.earlier });
    const sending = this.upload.send(this.path({ dry_run: 1, preview: 1 }), this.file);
    redraw();
    const answer = (await sending) ?? this.upload.error?.body;
    if (this.upload.error?.field === "backup") {
      const { file } = this;
      this.close();
      return openBackup(file, this.upload);
    }
    this.trial = answer?.findings ? answer : null;
    const needs = this.trial?.error?.needs;
    if (needs !== this.question?.fields[0].name) this.question = needs ? this.askFor(needs) : null;
    redraw();
  }

  /** @param {Record<string, string | string[]>} changes */
  choose(changes) {
    this.earlier.push(this.choices);
    this.choices = { ...this.choices, ...changes };
    return this.tryOut();
  }

  /**
   * @param {"column" | "edit" | "read_as" | "leave_out"} list
   * @param {...string} more
   */
  add(list, ...more) {
    return this.choose({ [list]: [...this.choices[list], ...more] });
  }

  takeBackChoice() {
    this.choices = this.earlier.pop() ?? this.choices;
    return this.tryOut();
  }

  /** @param {string} name The parameter that the file leaves open. */
  askFor(name) {
    /** @type {[string, string][]} */
    const orders = ["dmy", "mdy", "ymd"].map((order) => [order, say(`web.${order}`)]);
    return new Form(
      [
        {
          name,
          label: say(`web.needs_${name}`),
          required: true,
          type: name === "date" ? "date" : undefined,
          options: name === "date_order" ? orders : undefined,
        },
      ],
      say("web.continue"),
      (values) => this.choose(values),
    );
  }

  async save() {
    this.isSaving = true;
    const answer = this.file && (await this.upload.save(this.path({ as_shown: 1 }), this.file));
    this.isSaving = false;
    // Someone else may have changed the book since the trial.
    if (answer?.findings?.length > 0 && !this.choices.skip_bad) await this.tryOut();
    else if (answer) this.close();
    scrollTo(0, 0);
  }

  drawEncodings() {
    /** @type {{encoding: string, lines: string[]}[] | undefined} */
    const encodings = this.upload.error?.body?.error?.encodings;
    return (
      encodings && [
        h("p", {}, say("web.which_encoding")),
        encodings.map(({ encoding, lines }) =>
          button(
            lines.map((line) => h("span", {}, line)),
            () => this.choose({ encoding }),
            { class: "sample" },
          ),
        ),
      ]
    );
  }

  /** @param {import("../kit/dom.js").Child} [above] */
  draw(above) {
    const { file, trial, upload } = this;
    const pick = filePicker(say(file ? "web.other_file" : "web.choose_file"), (chosen) =>
      this.open(chosen),
    );
    const paste = () =>
      openForm(
        say("web.paste"),
        [{ name: "text", label: say("web.paste_scores"), type: "lines", required: true }],
        ({ text }) => this.paste(text),
        { action: say("web.continue") },
      );
    if (!file)
      return card(
        say("web.upload"),
        above,
        hint(say("web.drop")),
        actions(pick, button(say("web.paste"), paste)),
        upload.draw(),
      );
    if (this.isSaving) return card(file.name, upload.drawProgress());
    const isExplained = this.question && this.earlier.length === 0;
    return card(
      file.name,
      this.choices.league ? hint(`${say("web.import_into")} ${this.choices.league}`) : above,
      upload.drawProgress(),
      h(
        "fieldset",
        { class: "stack", disabled: upload.share !== null },
        this.drawEncodings() || (!isExplained && problem(upload.error?.message)),
        this.question?.draw(),
        trial && drawPreview(this, trial),
        actions(
          upload.error &&
            !upload.error.isRefusal &&
            button(say("web.send_again"), () => this.tryOut()),
          this.earlier.length > 0 && button(say("web.undo_choice"), () => this.takeBackChoice()),
          pick,
          button(say("web.cancel"), () => [this.close(), (upload.error = null)]),
        ),
      ),
    );
  }
}
