// Absent, vacant and injured, for a number pad that has no letters.

import { h } from "../kit/dom.js";
import { openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { actions, button } from "../kit/parts.js";

/** @import { Totals } from "./totals.js" */
/** @import { GridRow } from "../kit/types.js" */

/** @param {string} score With any mark in the reader's language, in which it may be typed too. */
export function sayScore(score) {
  return score.replace(
    /^[avi](?=\d*$)/,
    (mark) => say("web.marks").split("|")["avi".indexOf(mark)],
  );
}

/**
 * @param {Totals} totals
 * @param {GridRow} row
 * @returns {([string, () => unknown] | false)[]}
 */
export function markChoices(totals, row) {
  const blanks = totals.numbers.filter((number) => !totals.cellOf(row, number).sent);
  const markBlanks = (/** @type {string} */ score) => () =>
    totals.send(...blanks.map((number) => ({ row, number, score })));
  const markOne = () =>
    openForm(
      row.name,
      [
        {
          name: "number",
          label: say("web.game"),
          options: totals.numbers.map((number) => [String(number), say("web.game_number", number)]),
          value: blanks[0],
        },
        {
          name: "mark",
          label: say("web.mark"),
          options: [
            ["a", say("web.absent")],
            ["v", say("web.vacant")],
            ["i", say("web.injured")],
          ],
        },
        {
          name: "score",
          label: say("web.injured_score"),
          type: "number",
          required: true,
          when: ({ mark }) => mark === "i",
        },
      ],
      ({ number, mark, score = "" }) =>
        totals.send({ row, number: Number(number), score: mark + score }),
    );
  return [
    blanks.length > 0 && [say("web.absent"), markBlanks("a")],
    blanks.length > 0 && Boolean(totals.where.week) && [say("web.vacant"), markBlanks("v")],
    [say("web.mark_one"), markOne],
  ];
}

/**
 * @param {Totals} totals
 * @param {GridRow} row
 */
export function gapsOf(totals, row) {
  return (row.gaps ?? []).filter((number) => !totals.cellOf(row, number).sent);
}

/**
 * They stand below the grid, so that no cell moves while it is being filled.
 * @param {Totals} totals
 */
export function drawGaps(totals) {
  return totals.rows.map((row) => {
    const gaps = gapsOf(totals, row);
    const mark = (/** @type {string} */ label, /** @type {string} */ score) =>
      button(label, () => totals.send(...gaps.map((number) => ({ row, number, score }))), {
        "aria-label": `${row.name}: ${label}`,
      });
    return (
      gaps.length > 0 &&
      h(
        "div",
        { key: totals.rowKey(row), class: "offer gap" },
        h("p", {}, say("web.gap", row.name, gaps.join(", "))),
        actions(mark(say("web.absent"), "a"), mark(say("web.vacant"), "v")),
      )
    );
  });
}
