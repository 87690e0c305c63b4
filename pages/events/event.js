// One event: the way to its parts, and its results.
import { h } from "../kit/dom.js";
import { openChange } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { button, go, heading, hrefOf, select, tabs } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";
import { shareButton } from "../kit/share.js";
import { entriesTab } from "./entries.js";
import { formatTab } from "./format.js";
import { eventScreen } from "./screen.js";
import { scoresTab, stageTab } from "./stage.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Loaded, Page, Report, Tournament, Visit } from "../kit/types.js" */
/** @typedef {(visit: Visit, event: Loaded<Tournament>) => () => Child} EventTab */

/** @param {Tournament} event @param {string} division */
function openPrizes({ name: event, prizes }, division) {
  const { amounts = [], round = "" } = prizes[division] ?? prizes[""] ?? {};
  openChange(
    [say("web.event.prizes"), division].filter(Boolean).join(": "),
    "event/prizes",
    { event, division },
    [
      {
        name: "amount",
        label: say("web.event.prizes_label"),
        type: "list",
        value: amounts.join("\n"),
      },
      { name: "round", label: say("web.money.round"), type: "amount", value: round },
    ],
  );
}

/** @type {EventTab} */
function resultsTab({ query, load, scores }, loaded) {
  /** @type {Loaded<Report>} */
  const report = load("event/standings", { event: query.event, format: "report" }, true);
  return () => {
    const { divisions } = loaded.value;
    return [
      drawTables(report.value),
      drawHandouts(report.value, report.path),
      scores &&
        divisions.map((division) =>
          button([say("web.event.prizes"), division].filter(Boolean).join(": "), () =>
            openPrizes(loaded.value, division),
          ),
        ),
    ];
  };
}

/** @type {Record<string, EventTab>} */
const parts = {
  stage: stageTab,
  scores: scoresTab,
  entries: entriesTab,
  places: resultsTab,
  format: formatTab,
};

/** @type {Page} */
export function eventPage(visit) {
  const { query, load, scores } = visit;
  if (query.tab === "screen") return eventScreen(visit);
  /** @type {Loaded<Tournament>} */
  const event = load("view/event", { event: query.event }, true);
  const current =
    Object.hasOwn(parts, query.tab) && (scores || query.tab !== "scores") ? query.tab : "stage";
  const drawPart = parts[current](visit, event);
  return () => {
    const { name, divisions } = event.value;
    /** @type {(tab: string) => [string, string, boolean]} */
    const link = (tab) => [
      say(`web.tab.${tab}`),
      hrefOf("event", { ...query, tab, stage: ["stage", "scores"].includes(tab) && query.stage }),
      tab === current,
    ];
    return h(
      "div",
      { class: "stack narrow" },
      heading(
        name,
        divisions.length > 1 &&
          ["stage", "scores"].includes(current) &&
          select(
            divisions.map((division) => [division || " ", division || "-"]),
            query.division ?? (divisions[0] || " "),
            (division) => go("event", { ...query, division }),
            { "aria-label": say("web.event.division") },
          ),
        scores && shareButton(),
      ),
      tabs(name, ["entries", ...(scores ? ["scores"] : []), "stage", "places", "format"].map(link)),
      drawPart(),
    );
  };
}
