// Forms. An error stands beside the field that it names, until something is changed.

import { ApiError, Declined } from "./api.js";
import { closer, isMeant, openDialog } from "./dialog.js";
import { classes, h } from "./dom.js";
import { say, sentence } from "./language.js";
import { ask } from "./outbox.js";
import { hint, isComposing, problem, select } from "./parts.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {Record<string, string>} Values A ticked box is "true", and an unticked one empty.
 * @typedef {{name: string, label: string, type?: "number" | "amount" | "date" | "checkbox" | "lines" | "list",
 *   value?: string | number | null, options?: [string, string][], suggestions?: string[],
 *   hint?: string, required?: boolean, when?: (values: Values) => unknown,
 *   rows?: number, parts?: Parts}} Field
 * @typedef {{labels: string[], modes: string[], within: string, between: string}} Parts The value is a
 *   list, typed as rows of fields. It has `within` between a row's fields, and `between` between rows.
 */

let forms = 0;

/**
 * There is always an empty row at the end, for one more.
 * @param {Parts} parts
 * @param {string} value
 * @param {(value: string) => void} set
 */
function drawParts({ labels, modes, within, between }, value, set) {
  const rows = [...value.split(between).filter(Boolean), ""].map((row) => row.split(within));
  const type = (
    /** @type {string[]} */ row,
    /** @type {number} */ at,
    /** @type {string} */ text,
  ) => {
    row[at] = text.replaceAll(within, "").replaceAll(between, "");
    set(
      rows
        .filter((each) => each.some(Boolean))
        .map((each) => labels.map((_, index) => each[index] ?? "").join(within))
        .join(between),
    );
  };
  return rows.map((row, index) =>
    h(
      "div",
      { class: "pair" },
      labels.map((label, at) =>
        h("input", {
          value: row[at] ?? "",
          placeholder: label,
          "aria-label": `${label} ${index + 1}`,
          inputmode: modes[at],
          autocomplete: "off",
          input: (event) => type(row, at, event.target.value),
        }),
      ),
    ),
  );
}

export class Form {
  /** @type {ApiError | null} */
  error = null;
  isBusy = false;
  id = `form-${++forms}`;

  /**
   * @param {Field[]} fields
   * @param {string} action The button's label.
   * @param {(values: Values) => unknown} submit Is given the fields that are on show.
   * @param {Values} values
   */
  constructor(fields, action, submit, values = {}) {
    this.fields = fields;
    this.action = action;
    this.submit = submit;
    this.values = values;
    for (const { name, value, options } of fields)
      values[name] ??= String(value ?? options?.[0]?.[0] ?? "");
  }

  get shown() {
    return this.fields.filter(({ when }) => !when || when(this.values));
  }

  /** @param {Event} event */
  async send(event) {
    event.preventDefault();
    if (this.isBusy) return;
    this.isBusy = true;
    this.error = null;
    try {
      await this.submit(
        Object.fromEntries(this.shown.map(({ name }) => [name, this.values[name].trim()])),
      );
    } catch (error) {
      if (error instanceof ApiError) this.error = error;
      else if (!(error instanceof Declined)) throw error;
    } finally {
      this.isBusy = false;
    }
  }

  /**
   * @param {Field} field
   * @param {boolean} isAtFault
   */
  drawControl({ name, type, options, suggestions, required, rows = 6, parts }, isAtFault) {
    const id = `${this.id}-${name}`;
    const value = this.values[name];
    const set = (/** @type {string} */ text) => {
      this.values[name] = text;
      this.error = null;
    };
    const common = {
      id,
      required,
      "aria-invalid": isAtFault && "true",
      "aria-describedby": `${id}-note`,
    };
    const input = (/** @type {any} */ event) => set(event.target.value);
    if (parts) return drawParts(parts, value, set);
    if (options) return select(options, value, set, common);
    if (type === "lines" || type === "list")
      return h("textarea", { ...common, rows, value, input });
    if (type === "checkbox")
      return h("input", {
        ...common,
        type,
        checked: value,
        change: (event) => set(event.target.checked ? "true" : ""),
      });
    return [
      h("input", {
        ...common,
        value,
        input,
        type: type === "date" && type,
        inputmode: (type === "number" && "numeric") || (type === "amount" && "decimal"),
        autocomplete: "off",
        list: suggestions && `${id}-list`,
      }),
      suggestions &&
        h(
          "datalist",
          { id: `${id}-list` },
          suggestions.map((each) => h("option", { value: each })),
        ),
    ];
  }

  draw() {
    // Fields for one parameter, of which one is shown at a time, are told apart as in `kind:name`.
    const named = this.shown.find(({ name }) => name.split(":").at(-1) === this.error?.field);
    const drawField = (/** @type {Field} */ field) =>
      h(
        "div",
        {
          key: field.name,
          class: classes(
            "field",
            field.type === "checkbox" && "check",
            field.type === "number" && "count",
          ),
        },
        field.parts
          ? h("span", {}, field.label)
          : h("label", { for: `${this.id}-${field.name}` }, field.label),
        this.drawControl(field, field === named),
        h(
          "div",
          { id: `${this.id}-${field.name}-note` },
          field === named
            ? problem(sentence(this.error?.body.error.field_message))
            : hint(field.hint),
        ),
      );
    return h(
      "form",
      {
        submit: (event) => this.send(event),
        keydown: (event) =>
          event.key === "Enter" &&
          isComposing(event) &&
          event.target.matches("input") &&
          event.preventDefault(),
      },
      this.shown.map(drawField),
      !named && problem(this.error?.message),
      h("button", { class: "primary", "aria-busy": String(this.isBusy) }, this.action),
      this.isBusy && h("p", { class: "hint late", role: "status" }, say("web.sending")),
    );
  }
}

/**
 * Sends an act so that it may be questioned, and again if the person says that it is meant.
 * @template Answer
 * @param {(consent: {question: true} | {yes: true}) => Promise<Answer>} send
 */
export async function withConsent(send) {
  try {
    return await send({ question: true });
  } catch (error) {
    if (!(error instanceof ApiError) || error.questions.length === 0) throw error;
    if (!(await isMeant(error.questions))) throw new Declined();
    return send({ yes: true });
  }
}

/**
 * The same, for a letter.
 * @param {import("./outbox.js").Draft} draft
 */
export function askWithConsent(draft) {
  return withConsent((consent) =>
    ask(/** @type {any} */ ({ ...draft, body: { ...draft.body, ...consent } })),
  );
}

/**
 * The values that differ from those that their fields began with.
 * @param {Field[]} fields
 * @param {Values} values
 */
export function changesIn(fields, values) {
  return fields
    .filter(({ name, value }) => name in values && values[name] !== String(value ?? ""))
    .map(({ name }) => [name, values[name]]);
}

/**
 * A form in the dialog, which closes once `submit` has succeeded.
 * @param {string} title
 * @param {Field[]} fields
 * @param {(values: Values) => unknown} submit
 * @param {{action?: string, above?: Child}} options
 */
export function openForm(title, fields, submit, { action = say("web.save"), above } = {}) {
  const form = new Form(fields, action, async (values) => {
    const close = closer();
    await submit(values);
    close();
  });
  openDialog(title, () => [above, form.draw()]);
}

/**
 * The same, for a form whose values are one change to the book.
 * @template {import("./routes.js").Writing} Path
 * @param {string} title
 * @param {Path} path
 * @param {import("./routes.js").Sent<Path>} fixed What the request has beside the form's values.
 * @param {Field[]} fields
 * @param {{action?: string, above?: Child, then?: (answer: any) => unknown}} options
 */
export function openChange(title, path, fixed, fields, { then, ...options } = {}) {
  const submit = async (/** @type {Values} */ values) => {
    // A list has an item on each line.
    const lists = fields
      .filter(({ type }) => type === "list")
      .map(({ name }) => [name, values[name].split("\n").map((line) => line.trim())]);
    const body = { ...fixed, ...values, ...Object.fromEntries(lists) };
    const answer = await askWithConsent(/** @type {any} */ ({ path, body, label: title }));
    then?.(answer);
  };
  openForm(title, fields, submit, options);
}
