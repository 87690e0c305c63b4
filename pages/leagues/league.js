// One league: its standings and its weekly sheet, and the way to its other parts.

import { address } from "../kit/address.js";
import { download } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { openMenu } from "../kit/dialog.js";
import { duesTab, moneyTab } from "../money/money.js";
import { seasonEndTab } from "./season-end.js";
import { rosterTab } from "./roster.js";
import { rulesTab } from "./rules.js";
import { drawRenewalOffer } from "./ways.js";
import { scheduleTab } from "./schedule.js";
import {
  actions,
  button,
  card,
  go,
  heading,
  hint,
  hrefOf,
  linkButton,
  select,
  tabs,
} from "../kit/parts.js";
import { drawTables, linkingToBowlers } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";
import { periodAsked, periodButton } from "../kit/scope.js";
import { shareButton } from "../kit/share.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Field } from "../kit/forms.js" */
/** @import { League, Loaded, Page, Report, Visit } from "../kit/types.js" */
/** @typedef {(visit: Visit, league: Loaded<League>) => () => Child} Tab */

/** @param {League} league */
function drawNextSteps({ name, bowlers, weeks, teams }) {
  const to = (/** @type {string} */ tab) => hrefOf("league", { league: name, tab });
  return actions(
    bowlers.length === 0 && linkButton(say("web.add_bowlers"), to("roster")),
    teams.length > 1 && weeks.length === 0 && linkButton(say("web.make_schedule"), to("schedule")),
    weeks.length === 0 &&
      bowlers.length > 1 &&
      linkButton(say("web.draw"), hrefOf("tonight", { league: name, tab: "teams" })),
    linkButton(say("web.type_totals"), hrefOf("tonight", { league: name, tab: "totals" })),
  );
}

/** @type {Tab} */
function standingsTab({ query, load, scores }, league) {
  /** @type {Loaded<Report>} */
  const report = load("league/standings", { ...periodAsked(query), format: "report" }, true);
  return () => {
    const { has_scores, weeks, parts, name, kinds, divisions } = league.value;
    if (!has_scores)
      return card("", hint(say("web.no_standings")), scores && drawNextSteps(league.value));
    /** @type {(names: string[]) => [string, string][]} */
    const named = (names) => names.map((each) => [each, each]);
    /** @type {Field[]} */
    const bounds = [
      { name: "week", label: say("web.up_to_week"), type: "number", when: () => weeks.length > 0 },
      { name: "part", label: say("web.part"), type: "number", when: () => parts > 1 },
      {
        name: "kind",
        label: say("web.ways.kind"),
        options: [
          ["", say("web.ways.every_kind")],
          ["none", say("web.ways.ordinary")],
          ...named(kinds.map((kind) => kind.name)),
        ],
        when: () => kinds.length > 0,
      },
      {
        name: "division",
        label: say("web.ways.division"),
        options: [["", say("web.ways.every_division")], ...named(divisions)],
        when: () => divisions.length > 0,
      },
    ];
    return [
      h(
        "div",
        { class: "heading" },
        hint(report.value.title),
        periodButton(query, "league", report, bounds),
      ),
      drawTables(report.value, linkingToBowlers({ league: name })),
      drawHandouts(report.value, report.path),
      button(say("web.share.club_page"), () =>
        download(address("league/page", { league: name }), `${name}.html`),
      ),
    ];
  };
}

/**
 * @param {"sheet" | "recap"} kind
 * @returns {Tab}
 */
function weekTab(kind) {
  return ({ query, load }, league) => {
    /** @type {Loaded<Report>} */
    const report = load(`league/${kind}`, { league: query.league, week: query.week }, true);
    return () => {
      /** @type {[string, string][]} */
      const weeks = league.value.weeks.map(({ week }) => [String(week), say("web.week", week)]);
      const other = kind === "sheet" ? "recap" : "sheet";
      return [
        h(
          "div",
          { class: "heading" },
          h("h2", {}, report.value.title),
          select(
            [["", say("web.current_week")], ...weeks],
            query.week ?? "",
            (week) => go("league", { ...query, week }),
            { "aria-label": say("web.which_week") },
          ),
          linkButton(
            say(`web.tab.${other}`),
            hrefOf("league", { league: query.league, tab: other }),
          ),
        ),
        drawHandouts(report.value, report.path),
        drawTables(report.value),
      ];
    };
  };
}

/** @type {Record<string, Tab>} */
const parts = {
  standings: standingsTab,
  sheet: weekTab("sheet"),
  recap: weekTab("recap"),
  roster: rosterTab,
  schedule: scheduleTab,

  rules: rulesTab,
  money: moneyTab,
  dues: duesTab,
  end: seasonEndTab,
};

/** @type {Page} */
export function leaguePage(visit) {
  const { query, load, scores } = visit;
  /** @type {Loaded<League>} */
  const league = load("view/league", { league: query.league }, true);
  const current = Object.hasOwn(parts, query.tab) ? query.tab : "standings";
  const drawPart = parts[current](visit, league);
  return () => {
    const { name, weeks, has_money } = league.value;
    const names = weeks.length > 0 ? ["standings", "sheet"] : ["standings", "nights"];
    const others = weeks.length > 0 ? ["nights", "schedule", "recap"] : ["schedule"];
    names.push(has_money ? "money" : "roster");
    others.push(...(has_money ? ["roster", "dues"] : scores ? ["money"] : []), "end", "rules");
    const hrefFor = (/** @type {string} */ tab) =>
      tab === "nights"
        ? hrefOf("tonight", { league: name })
        : hrefOf("league", { league: name, tab });
    const more = () =>
      openMenu(
        name,
        others.map((tab) => [say(`web.tab.${tab}`), () => (location.hash = hrefFor(tab))]),
      );
    /** @type {(tab: string) => [string, string, boolean]} */
    const link = (tab) => [say(`web.tab.${tab}`), hrefFor(tab), tab === current];
    return h(
      "div",
      { class: "stack narrow" },
      heading(name, scores && shareButton()),
      tabs(name, [...names.map(link), [say("web.more_of_league"), more, others.includes(current)]]),
      scores && drawRenewalOffer(league.value),
      ["schedule", "rules"].includes(current) && h("h2", {}, say(`web.tab.${current}`)),
      drawPart(),
    );
  };
}
