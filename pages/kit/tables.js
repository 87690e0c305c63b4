// The one table. A shared link's page draws with it too, so it needs no book and no storage.

import { classes, h } from "./dom.js";
import { say } from "./language.js";
import { hint, hrefOf, scroller } from "./parts.js";
import { drawTrend } from "./trend.js";

/** @import { Query } from "./address.js" */
/** @import { Child } from "./dom.js" */
/** @import { Report, Table } from "./types.js" */
/** @typedef {(name: Child, key: string) => Child} DrawName Draws the name in a row that has a key. */

/** @param {Child} gain */
function drawGain(gain) {
  const sign = Math.sign(Number(gain));
  return sign ? h("span", { class: sign > 0 ? "rise" : "fall" }, sign > 0 && "+", gain) : gain;
}

/** @param {Table} table */
function drawPodium({ rows, headline, gain }) {
  const figure = (/** @type {string[]} */ row) =>
    headline === gain ? drawGain(row[gain ?? 0]) : row[headline ?? 3];
  return h(
    "ol",
    { class: "podium", "aria-hidden": "true" },
    rows
      .filter((row) => Number(row[0]) > 0)
      .slice(0, 3)
      .map((row) =>
        h(
          "li",
          { class: `place-${row[0]}` },
          h("bdi", {}, row[1]),
          h("b", {}, figure(row)),
          h("span", {}, row[0]),
        ),
      ),
  );
}

/**
 * @param {{title: string, header: Child[], alignment: string, rows: Child[][],
 * keys?: (string | null)[], headline?: number | null, shape?: string, games?: number[], minor?: number[], gain?: number | null}} table
 * @param {DrawName} [drawName]
 */
export function drawTable(
  { title, header, alignment, rows, keys, headline, shape, games, minor, gain },
  drawName,
) {
  // A column with nothing in it is left out, unless it is there to be filled in.
  const columns = [...alignment]
    .map((_, index) => index)
    .filter((index) => shape === "form" || rows.some((row) => (row[index] ?? "") !== ""));
  const isText = (/** @type {number} */ index) => alignment[index] === "l";
  // It stays in view, with the headline, while the rest scrolls.
  const naming = columns.find((index) => isText(index) && rows.every((row) => row[index]));
  const look = (/** @type {number} */ index) => ({
    class: classes(
      isText(index) && "text",
      /^\d{4}-\d\d-\d\d$/.test(String(rows[0]?.[index])) && "day",
      index === naming && "naming",
      index === headline && "headline",
      games?.includes(index) && "game",
      index === gain && "gain",
      minor?.includes(index) && "minor",
    ),
    "data-label": String(header[index] ?? ""),
  });
  // On a phone, each row of a ranking takes two lines, so that nothing is out of sight.
  const isRanking = alignment.startsWith("rl") && Boolean(headline) && columns.length > 5;
  const drawCell = (
    /** @type {Child[]} */ row,
    /** @type {number} */ index,
    /** @type {number} */ place,
  ) => {
    if (index === gain) return drawGain(row[index]);
    // A guest has a word for a rank.
    if (index === 0 && isRanking && Number.isNaN(Number(row[0]))) return h("small", {}, row[0]);
    return index === naming && drawName && keys?.[place]
      ? drawName(row[index], keys[place])
      : row[index];
  };
  return scroller(
    title || say("web.table"),
    h(
      "table",
      { class: classes("figures", shape, isRanking && "ranking") },
      header.length > 0 &&
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            columns.map((index) => h(header[index] ? "th" : "td", look(index), header[index])),
          ),
        ),
      h(
        "tbody",
        {},
        rows.map((row, place) =>
          h(
            "tr",
            {},
            columns.map((index) => h("td", look(index), drawCell(row, index, place))),
          ),
        ),
      ),
    ),
  );
}

/**
 * Makes each bowler's name a link to their page.
 * @param {Query} scope
 * @returns {DrawName}
 */
export function linkingToBowlers({ league, rules, from, to }) {
  return (text, name) =>
    h("a", { href: hrefOf("bowler", { league, rules, from, to, name }) }, text);
}

/**
 * @param {Report} report
 * @param {DrawName} [drawName]
 */
export function drawTables(report, drawName) {
  const draw = (/** @type {Table} */ table) => {
    const isBare = table.rows.length + table.notes.length === 0;
    if (isBare) return table.shape === "wide" && h("h2", {}, table.title);
    return h(
      "section",
      { class: classes("card", table.shape, table.keeps_with_next && "with-next") },
      table.title &&
        h(
          "h2",
          {
            class:
              table.has_podium &&
              report.tables.filter((each) => each.has_podium).length === 1 &&
              "unseen",
          },
          table.title,
        ),
      table.has_podium && table.rows.length > 2 && drawPodium(table),
      table.trend.length > 0 && drawTrend(table.trend, Math.min(innerWidth, 900) - 56),
      table.rows.length > 0 && drawTable(table, drawName),
      table.notes.map(hint),
    );
  };
  return h("div", { class: "report" }, report.tables.map(draw));
}
