// A sheet as the file has it, where a person points at its columns, retypes a cell or leaves a row out.

import { openDialog, openMenu } from "../kit/dialog.js";
import { classes, h } from "../kit/dom.js";
import { openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { actions, button, hint, scroller, select } from "../kit/parts.js";

/** @import { Importer } from "./importer.js" */

/**
 * `roles` is on the first row of each block. It is empty for lines of plain text.
 * @typedef {{message: string, column: number | null, fixes: {label: string, column: number, text: string}[]}} Finding
 * @typedef {{line: number, cells: string[], roles?: string[], left_out: boolean, findings: Finding[]}} Row
 * @typedef {{name: string, is_cut: boolean, rows: Row[]}} Sheet
 */

/** Those that can be chosen. */
const ROLES =
  "name date total series handicap team week position number game frame ball running ignore".split(
    " ",
  );

/**
 * @param {Importer} importer
 * @param {string[]} roles Each as `ROLE=COLUMN`. They take the place of earlier ones for those columns.
 */
export function chooseRoles(importer, roles) {
  const columnOf = (/** @type {string} */ choice) => choice.slice(choice.indexOf("="));
  const others = importer.choices.column.filter(
    (choice) => !roles.map(columnOf).includes(columnOf(choice)),
  );
  return importer.choose({ column: [...others, ...roles] });
}

/**
 * @param {Importer} importer
 * @param {string} sheet
 * @param {number[]} lines
 */
export function leaveOut(importer, sheet, lines) {
  return importer.add("leave_out", `${sheet}:${lines.join(",")}`);
}

/**
 * @param {Importer} importer
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {number} column
 */
export function retype(importer, sheet, row, column) {
  openForm(
    say("web.line", row.line),
    [
      {
        name: "text",
        label: say("web.cell"),
        value: row.cells[column],
        hint: say("web.cell_hint"),
      },
    ],
    ({ text }) => importer.add("edit", [row.line, column, sheet.name, text].join(":")),
  );
}

/** @param {string[]} roles One for each column. A run of one role is a range, so the request stays short. */
function asChoices(roles) {
  return roles.flatMap((role, first) => {
    if (!ROLES.includes(role) || role === roles[first - 1]) return [];
    const end = roles.findIndex((other, column) => column > first && other !== role);
    return `${role}=#${first + 1}-#${end < 0 ? roles.length : end}`;
  });
}

/**
 * @param {Importer} importer
 * @param {Sheet} sheet
 */
function openPointing(importer, { rows }) {
  const top =
    rows.find((row) => row.roles?.length) ?? rows.find((row) => row.cells.length > 1) ?? rows[0];
  // The reader splits a line of plain text at its spaces, and keeps a name's words together.
  const cells = rows.some((row) => row.cells.length > 1)
    ? top.cells
    : (top.cells[0].match(/\S*\d\S*|[^\s\d]+(?: [^\s\d]+(?= |$))*/g) ?? []);
  /** @type {[string, string][]} */
  const columns = cells.map((text, at) => [`#${at + 1}`, `${at + 1}. ${text}`]);
  const now = (/** @type {number | undefined} */ at) =>
    at === undefined || at < 0 ? undefined : `#${at + 1}`;
  /** @type {[string, string][]} */
  const orNone = [["", say("web.no_column")], ...columns];
  openForm(
    say("web.point"),
    [
      {
        name: "name",
        label: say("web.role.name"),
        options: orNone,
        value: now(top.roles?.indexOf("name")),
      },
      {
        name: "date",
        label: say("web.role.date"),
        options: orNone,
        value: now(top.roles?.indexOf("date")),
      },
      {
        name: "first",
        label: say("web.first_game"),
        options: columns,
        value: now(top.roles?.indexOf("total")),
      },
      {
        name: "last",
        label: say("web.last_game"),
        options: columns,
        value: now(top.roles?.lastIndexOf("total")),
      },
    ],
    ({ name, date, first, last }) =>
      importer.choose({
        column: [`total=${first}-${last}`, name && `name=${name}`, date && `date=${date}`].filter(
          Boolean,
        ),
      }),
    { action: say("web.continue") },
  );
}

/**
 * @param {Importer} importer
 * @param {string[]} roles
 */
function drawRoles(importer, roles) {
  const choose = (/** @type {number} */ chosen, /** @type {string} */ role) =>
    importer.choose({
      column: asChoices(roles.map((each, column) => (column === chosen ? role : each))),
    });
  const open = (/** @type {number} */ column) =>
    openMenu(
      say("web.column_is", `#${column + 1}`),
      ROLES.map((role) => [say(`web.role.${role}`), () => choose(column, role)]),
    );
  return h(
    "tr",
    { class: "roles" },
    h("td"),
    roles.map((role, column) =>
      h(
        "td",
        {},
        button(say(`web.role.${role}`), () => open(column), {
          class: !ROLES.slice(0, -1).includes(role) && "quiet",
        }),
      ),
    ),
  );
}

/**
 * @param {Importer} importer
 * @param {Sheet} sheet
 * @param {Row} row
 */
function drawRow(importer, sheet, row) {
  const isAtFault = (/** @type {number} */ column) =>
    row.findings.some((finding) => finding.column === column);
  const leave = () => leaveOut(importer, sheet.name, [row.line]);
  // A wide sheet has too many cells for a button each.
  const click = (/** @type {any} */ { target }) =>
    target.cellIndex > 0 && retype(importer, sheet, row, target.cellIndex - 1);
  return h(
    "tbody",
    { key: row.line },
    Boolean(row.roles?.length) && drawRoles(importer, row.roles ?? []),
    h(
      "tr",
      { class: classes(row.left_out && "left-out"), click },
      h(
        "th",
        { scope: "row" },
        button(row.line, leave, { "aria-label": `${say("web.leave_line_out")}: ${row.line}` }),
      ),
      row.cells.map((text, column) =>
        h(
          "td",
          {
            class: classes(isAtFault(column) && "at-fault", row.cells.length === 1 && "line"),
            colspan: row.cells.length === 1 && 999,
          },
          text,
        ),
      ),
    ),
  );
}

/**
 * Shows one sheet at a time: the one named, or else the first that is read.
 * @param {Importer} importer
 * @param {string} [name]
 */
export function openSheet(
  importer,
  name = importer.trial?.error?.sheet ?? importer.trial?.blocks[0]?.sheet ?? "",
) {
  openDialog(importer.file?.name ?? "", () => {
    const { sheets = [], left_out = [] } = importer.trial ?? {};
    const sheet = sheets.find((each) => each.name === name) ?? sheets[0];
    if (!sheet) return null;
    const isAlone = importer.choices.sheet === sheet.name;
    return [
      sheets.length > 1 &&
        select(
          sheets.map((each) => [each.name, each.name]),
          sheet.name,
          (chosen) => (name = chosen),
          { "aria-label": say("web.sheet") },
        ),
      actions(
        sheet.rows.length > 0 && button(say("web.point"), () => openPointing(importer, sheet)),
        sheets.length > 1 &&
          button(say(isAlone ? "web.all_sheets" : "web.this_sheet"), () =>
            importer.choose({ sheet: isAlone ? "" : sheet.name }),
          ),
      ),
      hint(say("web.preview_hint")),
      scroller(
        sheet.name || say("web.sheet"),
        h(
          "table",
          { class: "preview" },
          sheet.rows.map((row) => drawRow(importer, sheet, row)),
        ),
      ),
      sheet.is_cut && hint(say("web.more_rows")),
      left_out.slice(0, 20).map(({ message }) => hint(message)),
    ];
  });
}
