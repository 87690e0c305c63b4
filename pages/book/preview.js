// A sheet as the file has it, with each column's role and each finding's cell.

import { openMenu } from "../kit/dialog.js";
import { classes, h } from "../kit/dom.js";
import { openForm } from "../kit/forms.js";
import { say, sentence } from "../kit/language.js";
import { actions, button, hint, problem, scroller } from "../kit/parts.js";

/**
 * `roles` is on the first row of each block. It is empty for lines of plain text.
 * @typedef {{message: string, column: number | null, fixes: {label: string, column: number, text: string}[]}} Finding
 * @typedef {{line: number, cells: string[], roles?: string[], left_out: boolean, findings: Finding[]}} Row
 * @typedef {{name: string, is_cut: boolean, rows: Row[]}} PreviewSheet
 */

/** Those that can be chosen. */
const ROLES = [
  "name",
  "date",
  "total",
  "series",
  "handicap",
  "team",
  "week",
  "position",
  "number",
  "game",
  "frame",
  "ball",
  "running",
  "ignore",
];

/**
 * @param {Row} header
 * @param {string[]} roles
 * @param {number} chosen
 * @param {(roles: string[]) => unknown} choose Is given every column's, so that the others stay.
 */
function openRoles({ cells }, roles, chosen, choose) {
  const nameOf = (/** @type {number} */ column) => {
    const text = cells[column];
    const tellsItApart =
      text && !/^#?\d+$/.test(text) && cells.filter((cell) => cell === text).length === 1;
    return tellsItApart && roles.some((role) => role !== "unknown") ? text : `#${column + 1}`;
  };
  const chooseAs = (/** @type {string} */ role) =>
    choose(
      roles
        .map((each, column) => (column === chosen ? role : each))
        .flatMap((each, column) => (ROLES.includes(each) ? [`${each}=${nameOf(column)}`] : [])),
    );
  openMenu(
    say("web.column_is", nameOf(chosen)),
    ROLES.map((role) => [say(`web.role.${role}`), () => chooseAs(role)]),
  );
}

/**
 * @param {PreviewSheet} sheet
 * @param {(edit: string) => unknown} edit
 * @param {(roles: string[]) => unknown} chooseRoles
 */
export function drawSheet({ name, is_cut, rows }, edit, chooseRoles) {
  const columns = Array.from(
    { length: Math.max(0, ...rows.map((row) => row.cells.length)) },
    (_, index) => index,
  );
  const put = (/** @type {Row} */ row, /** @type {number} */ column, /** @type {string} */ text) =>
    edit([row.line, column, name, text].join(":"));
  const retype = (/** @type {Row} */ row, /** @type {number} */ column) =>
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
      ({ text }) => put(row, column, text),
    );

  const drawRoles = (/** @type {Row} */ row, /** @type {string[]} */ roles) =>
    h(
      "tr",
      { class: "roles" },
      h("td"),
      roles.map((role, column) =>
        h(
          "td",
          {},
          button(say(`web.role.${role}`), () => openRoles(row, roles, column, chooseRoles), {
            class: !ROLES.slice(0, -1).includes(role) && "quiet",
          }),
        ),
      ),
    );
  const drawFinding = (/** @type {Row} */ row, /** @type {Finding} */ { message, fixes }) =>
    h(
      "tr",
      {},
      h(
        "td",
        { colspan: columns.length + 1 },
        h(
          "div",
          { class: "finding" },
          problem(sentence(message)),
          actions(
            fixes.map(({ label, column, text }) => button(label, () => put(row, column, text))),
          ),
        ),
      ),
    );
  const isTitle = (/** @type {Row} */ row) => row.cells.length === 1;
  const drawCell = (/** @type {Row} */ row, /** @type {number} */ column) =>
    h(
      "td",
      {
        class: row.findings.some((finding) => finding.column === column) && "at-fault",
        colspan: isTitle(row) && columns.length,
      },
      button(row.cells[column], () => retype(row, column), {
        "aria-label": say("web.retype", row.cells[column] ?? ""),
      }),
    );
  const drawRow = (/** @type {Row} */ row) =>
    h(
      "tbody",
      { key: row.line },
      Boolean(row.roles?.length) && drawRoles(row, row.roles ?? []),
      h(
        "tr",
        { class: classes(row.left_out && "left-out") },
        h("th", { scope: "row" }, row.line),
        (isTitle(row) ? [0] : columns).map((column) => drawCell(row, column)),
      ),
      row.findings.map((finding) => drawFinding(row, finding)),
    );

  const isRead = rows.some((row) => row.roles);
  return (
    rows.length > 0 && [
      name && h("h3", {}, name),
      scroller(
        name || say("web.sheet"),
        h(
          "table",
          { class: "preview" },
          !isRead &&
            h(
              "tbody",
              {},
              drawRoles(
                rows[0],
                columns.map(() => "unknown"),
              ),
            ),
          rows.map(drawRow),
        ),
      ),
      is_cut && hint(say("web.more_rows")),
    ]
  );
}
