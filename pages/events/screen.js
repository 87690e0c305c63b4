// An event on a big screen. What does not fit at a size that can be read takes turns, page by page.
import { address } from "../kit/address.js";
import { h, redraw } from "../kit/dom.js";
import { hrefOf } from "../kit/parts.js";
import { drawTable } from "../kit/tables.js";
import { Resource } from "../kit/resources.js";
import { drawLane } from "../nights/night.js";
import { fit } from "../scoring/watch.js";
import { drawBracket } from "./bracket.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Loaded, Page, Report, Tournament } from "../kit/types.js" */
/** @import { StagePage } from "./stage.js" */

const [ROWS, PAGE_MS] = [18, 12_000];

/**
 * Each page has up to two columns of rows.
 * @param {Report} report
 * @returns {{title: string, parts: Child[]}[]}
 */
function pagesOf({ title, tables }, columnsAPage = 2) {
  const columns = tables.flatMap((table) => {
    const count = Math.ceil(table.rows.length / ROWS);
    const size = Math.ceil(table.rows.length / count);
    return Array.from({ length: count }, (_, index) =>
      h(
        "section",
        { class: "card" },
        table.title && h("h2", {}, table.title),
        drawTable({ ...table, rows: table.rows.slice(index * size, (index + 1) * size) }),
      ),
    );
  });
  return Array.from(
    { length: Math.max(Math.ceil(columns.length / columnsAPage), 1) },
    (_, page) => ({
      title,
      parts: columns.slice(page * columnsAPage, (page + 1) * columnsAPage),
    }),
  );
}

/**
 * Live games stand beside every page of their stage.
 * @param {StagePage} page
 * @param {Tournament} event
 */
function stagePages({ stage, report, rounds, sheet }, { stages }) {
  const { kind } = stages[stage - 1];
  const lanes =
    sheet.lanes.length > 0 && h("div", { class: "stack" }, sheet.lanes.slice(0, 2).map(drawLane));
  const isTree = ["stepladder", "knockout"].includes(kind) && rounds.length > 0;
  const pages = isTree
    ? [{ title: report.title, parts: [drawBracket(rounds, kind === "stepladder", false)] }]
    : pagesOf(report, lanes ? 1 : 2);
  return pages.map(({ title, parts }) => ({ title, parts: [...parts, lanes] }));
}

/** @type {Page} */
export function eventScreen({ query, load, signal }) {
  const { event } = query;
  /** @type {Loaded<{events: string[]}>} */
  const names = load("view/names", {}, true);
  /** @type {Resource<Tournament>} */
  const setup = new Resource(address("view/event", { event }), "live");
  /** @type {Resource<Report>} */
  const places = new Resource(address("event/standings", { event, format: "report" }), "live");
  /** @type {Map<string, Resource<StagePage>>} */
  const divisions = new Map();
  /** @type {string[] | undefined} */
  let known;
  let turn = 0;
  const timer = setInterval(() => [turn++, redraw()], PAGE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  /** @param {string[]} events A new name in place of this event's is the same event. */
  const followRenaming = (events) => {
    const renamed =
      !events.includes(event) && events.find((name) => known && !known.includes(name));
    if (renamed) location.replace(hrefOf("event", { ...query, event: renamed }));
    known = events;
  };

  return () => {
    followRenaming(names.value.events);
    const tournament = setup.value;
    const stages = (tournament?.divisions ?? []).flatMap((division) => {
      const path = address("view/stage", { event, division: division || " ", stage: query.stage });
      if (!divisions.has(division)) divisions.set(division, new Resource(path, "live"));
      const page = divisions.get(division)?.value;
      return page?.stage ? page : [];
    });
    const pages = [
      ...(places.value && stages.some((page) => page.is_over) ? pagesOf(places.value) : []),
      ...stages.flatMap((page) => (tournament ? stagePages(page, tournament) : [])),
    ];
    const { title = setup.refusal?.message ?? event, parts = [] } =
      pages[turn % pages.length] ?? {};
    return h(
      "div",
      { class: "screen event-screen", after: fit },
      h(
        "h1",
        {},
        title,
        pages.length > 1 &&
          h("span", { class: "hint" }, ` ${(turn % pages.length) + 1}/${pages.length}`),
      ),
      h("div", { class: "side-by-side" }, parts),
    );
  };
}
