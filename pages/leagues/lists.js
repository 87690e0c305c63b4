// A roster, a schedule or an event's entries from a file or a paste. It is tried out, and shown, before it is saved.

import { address } from "../kit/address.js";
import { closeDialog, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { filePicker, Upload } from "../kit/files.js";
import { Form, openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { actions, button, hint, problem } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";

/** @import { Field, Values } from "../kit/forms.js" */
/** @import { Report } from "../kit/types.js" */
/** @typedef {Report & {notes: string, slips?: {name: string, near: string}[]}} Trial */

export class ListLoader {
  upload = new Upload();

  /**
   * @param {"roster" | "schedule" | "entries"} kind
   * @param {string} name The league's or the event's.
   * @param {() => Field[]} fields What is asked before it is saved.
   */
  constructor(kind, name, fields = () => []) {
    this.kind = kind;
    this.name = name;
    this.subject = kind === "entries" ? "event" : "league";
    this.fields = fields;
  }

  /**
   * @param {File} file
   * @param {string[]} read_as
   * @returns {Promise<void>}
   */
  async tryOut(file, read_as = [], year = "") {
    const path = (/** @type {Values} */ more) =>
      address(`${this.subject}/${this.kind}`, {
        [this.subject]: this.name,
        file: file.name,
        read_as,
        year,
        ...more,
      });
    /** @type {Trial | undefined} */
    const trial = await this.upload.send(path({ dry_run: "1", format: "report" }), file);
    if (this.upload.error?.field === "year") {
      const above = hint(this.upload.error.message);
      const field = {
        name: "year",
        label: say("web.ways.year"),
        value: new Date().getFullYear(),
        required: true,
      };
      this.upload.error = null;
      openForm(file.name, [field], (values) => this.tryOut(file, read_as, values.year), {
        above,
        action: say("web.continue"),
      });
    }
    if (!trial) return;
    const { slips = [] } = trial;
    const saving = new Upload();
    const form = new Form(
      this.fields(),
      say(slips.length > 0 ? "web.save_as_it_is" : "web.save"),
      async (values) => {
        if (await saving.save(path(values), file)) closeDialog();
        else throw saving.error;
      },
    );
    const drawSlip = (/** @type {(typeof slips)[number]} */ { name, near }) => [
      problem(say("web.is_it_a_slip", name, near)),
      button(say("web.meant", name, near), () =>
        this.tryOut(file, [...read_as, `${name}=${near}`], year),
      ),
    ];
    openDialog(file.name, () => [
      slips.map(drawSlip),
      trial.notes.split("\n").map((note) => h("p", {}, note)),
      this.upload.draw(),
      form.draw(),
      drawTables(trial),
    ]);
  }

  draw() {
    const columns = say(`web.${this.kind}_columns`);
    const paste = () =>
      openForm(
        say("web.paste"),
        [
          {
            name: "text",
            label: say(`web.tab.${this.kind}`),
            type: "lines",
            hint: columns,
            required: true,
          },
        ],
        async ({ text }) => {
          await this.tryOut(new File([text], say("web.pasted")));
          const { error } = this.upload;
          this.upload.error = null;
          if (error) throw error;
        },
        { action: say("web.continue") },
      );
    return [
      hint(columns),
      actions(
        filePicker(say("web.choose_file"), async (file) =>
          this.tryOut(new File([await file.arrayBuffer()], file.name)),
        ),
        button(say("web.paste"), paste),
      ),
      this.upload.draw(),
    ];
  }
}
