// What an import would save, and then each fault and doubt with the taps that settle it.

import { h } from "../kit/dom.js";
import { openForm } from "../kit/forms.js";
import { say, sayDate, sentence } from "../kit/language.js";
import { actions, button, hint, problem } from "../kit/parts.js";
import { drawTable } from "../kit/tables.js";
import { chooseRoles, leaveOut, openSheet, retype } from "./sheet.js";

/** @import { Importer } from "./importer.js" */
/** @import { Row, Sheet } from "./sheet.js" */

/**
 * @typedef {{sheet: string | null, line: number, column: string | null, about: string, values: string[],
 *   lines: number[], message: string}} Doubt
 * @typedef {{date: string, name: string, is_new: boolean, scores: string[]}} Series
 * @typedef {{added: number, replaced: number, already_there: number, notes?: string, sure: boolean,
 *   questions: string[], sheets?: Sheet[], findings: {code: string}[], doubts: Doubt[], games: Series[],
 *   left_out: {message: string}[], blocks: {sheet: string | null}[], likely_league?: string | null,
 *   new_bowlers: {name: string, near: string | null}[], nights: {date: string, added: number}[],
 *   error?: {needs?: string, sheet?: string, candidates?: {column: string[], rows: string[][]}[]}}} Trial
 */

/** More would only be scrolled past. The rest show as these are settled. */
const MOST_SHOWN = 12;

/** @type {WeakMap<Trial, Set<string>>} */
const openNights = new WeakMap();

/** @param {Trial} trial The latest night is open, and the others open with a tap. */
function drawNights(trial) {
  const nights = trial.nights.filter(({ date }) => trial.games.some((each) => each.date === date));
  const open = openNights.get(trial) ?? new Set(nights.slice(-1).map(({ date }) => date));
  openNights.set(trial, open);
  const drawSeries = (/** @type {Series} */ { name, is_new, scores }) =>
    h(
      "li",
      {},
      h("bdi", {}, name, is_new && h("span", { class: "badge" }, say("web.new_mark"))),
      h("b", {}, scores.join(" ")),
    );
  const drawNight = (/** @type {{date: string}} */ { date }) => {
    const series = trial.games.filter((each) => each.date === date);
    const games = series.reduce((sum, { scores }) => sum + scores.length, 0);
    return [
      button(
        [sayDate(date), h("span", { class: "hint" }, say("web.night_size", series.length, games))],
        () => open.delete(date) || open.add(date),
        { class: "night", "aria-expanded": String(open.has(date)) },
      ),
      open.has(date) && h("ul", { class: "list series" }, series.map(drawSeries)),
    ];
  };
  const shown = open.has("all") ? nights : nights.slice(-5);
  return [
    shown.reverse().map(drawNight),
    shown.length < nights.length &&
      button(say("web.more_notes", nights.length - shown.length), () => open.add("all"), {
        class: "quiet",
      }),
  ];
}

/**
 * @param {Importer} importer
 * @param {Sheet} sheet
 * @param {Row} row
 */
function drawFindings(importer, sheet, row) {
  return row.findings.map(({ message, column, fixes }) =>
    h(
      "li",
      { class: "doubt" },
      hint([sheet.name, say("web.line", row.line)].filter(Boolean).join(" · ")),
      h(
        "p",
        { class: "cells" },
        row.cells.map(
          (text, at) => text && h("span", { class: at === column && "at-fault" }, text),
        ),
      ),
      problem(sentence(message)),
      actions(
        fixes.map((fix) =>
          button(fix.label, () =>
            importer.add("edit", [row.line, fix.column, sheet.name, fix.text].join(":")),
          ),
        ),
        button(say("web.retype", row.cells[column ?? 0] ?? ""), () =>
          retype(importer, sheet, row, column ?? 0),
        ),
        button(say("web.leave_line_out"), () => leaveOut(importer, sheet.name, [row.line])),
      ),
    ),
  );
}

/**
 * @param {Importer} importer
 * @param {Trial} trial
 * @param {Doubt} doubt
 */
function drawDoubt(
  importer,
  { sheets = [] },
  { sheet, line, column, about, values, lines, message },
) {
  const own = sheets.find(({ name }) => name === (sheet ?? ""));
  const row = own?.rows.find((each) => each.line === line);
  const isOfALine = ["row", "cell", "name", "games", "exporter"].includes(about);
  const name = () =>
    openForm(
      say("web.who_is", values[0]),
      [{ name: "name", label: say("web.name"), value: values[1], required: true }],
      (typed) => importer.add("read_as", `${values[0]}=${typed.name}`),
    );
  const at = Math.max(0, row?.cells.findIndex((text) => text.includes(values[0])) ?? 0);
  return h(
    "li",
    { class: "doubt" },
    hint([sheet, say("web.line", line), column].filter(Boolean).join(" · ")),
    isOfALine && about !== "row" && h("p", { class: "cells" }, row?.cells.join(" ")),
    h("p", {}, message),
    actions(
      ["name", "exporter"].includes(about) && button(say("web.who_is", values[0]), name),
      isOfALine && own && row && button(say("web.retype_it"), () => retype(importer, own, row, at)),
      isOfALine && button(say("web.leave_line_out"), () => leaveOut(importer, sheet ?? "", [line])),
      lines.length > 0 &&
        button(say("web.leave_lines_out", lines.length), () =>
          leaveOut(importer, sheet ?? "", lines),
        ),
      !isOfALine && button(say("web.see_sheet"), () => openSheet(importer, sheet ?? "")),
    ),
  );
}

/**
 * @param {Importer} importer
 * @param {Trial} trial
 */
function drawCandidates(importer, { error }) {
  return error?.candidates?.map(({ column, rows }) => [
    rows.length > 0 &&
      drawTable({
        title: "",
        header: rows[0],
        alignment: "l".repeat(rows[0].length),
        rows: rows.slice(1),
      }),
    button(say(rows.length > 0 ? "web.read_so" : "web.leave_out"), () =>
      chooseRoles(importer, column),
    ),
  ]);
}

/**
 * @param {Importer} importer
 * @param {Trial} trial
 */
function drawOffers(importer, { new_bowlers, likely_league: league }) {
  return actions(
    league &&
      button(say("web.import_to", league), () => importer.choose({ league }), { class: "primary" }),
    new_bowlers
      .filter(({ near }) => near)
      .slice(0, MOST_SHOWN)
      .map(({ name, near }) =>
        button(say("web.meant", name, near ?? ""), () =>
          importer.add("read_as", `${name}=${near}`),
        ),
      ),
  );
}

/**
 * @param {Importer} importer
 * @param {Trial} trial
 */
export function drawPreview(importer, trial) {
  const { added, replaced, already_there, findings, doubts, sheets = [], sure, error } = trial;
  const { choices } = importer;
  const isHeld = findings.length > 0 && !choices.skip_bad;
  const isPlain = trial.questions.length === 0 && !trial.likely_league;
  const faults = sheets.flatMap((sheet) =>
    sheet.rows.filter((row) => row.findings.length > 0).map((row) => ({ sheet, row })),
  );
  const counts = say(sure ? "web.clean" : "web.guessed", added, replaced, already_there);
  return [
    drawCandidates(importer, trial),
    !error && [
      isHeld
        ? problem(say("web.findings", findings.length))
        : h("p", { class: sure && isPlain && "success" }, counts),
      trial.questions.map(problem),
      drawNights(trial),
      trial.notes?.split("\n").map(hint),
      drawOffers(importer, trial),
      isHeld &&
        h(
          "ul",
          { class: "stack" },
          faults.slice(0, MOST_SHOWN).map(({ sheet, row }) => drawFindings(importer, sheet, row)),
        ),
      doubts.length > 0 && [
        h("h3", {}, say("web.doubts", doubts.length)),
        h(
          "ul",
          { class: "stack" },
          doubts.slice(0, MOST_SHOWN).map((doubt) => drawDoubt(importer, trial, doubt)),
        ),
      ],
      h(
        "div",
        { class: sure && isPlain && !isHeld ? "actions at-hand" : "actions" },
        !isHeld &&
          added + replaced > 0 &&
          button(say(sure ? "web.import" : "web.import_as_shown"), () => importer.save(), {
            class: isPlain && "primary",
          }),
        !choices.replace &&
          findings.some(({ code }) => code === "conflict") &&
          button(say("web.replace"), () => importer.choose({ replace: "1" }), {
            class: findings.every(({ code }) => code === "conflict") && "primary",
          }),
        isHeld && button(say("web.skip_bad"), () => importer.choose({ skip_bad: "1" })),
      ),
    ],
    sheets.length > 0 && button(say("web.see_sheet"), () => openSheet(importer)),
  ];
}
