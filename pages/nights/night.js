// One night, in a league or in none: its teams, its grid of totals, its results and its lanes.

import { drawBackupOffer } from "../device/keeping.js";
import { address } from "../kit/address.js";
import { get } from "../kit/api.js";
import { drawBoard, drawStatus, titleOf } from "../scoring/boards.js";
import { openDialog, openMenu } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { askWithConsent, openChange, openForm } from "../kit/forms.js";
import { lineupTab, showHelpersCode, startLane, whichNight } from "./lineup.js";
import { settlementTab } from "../money/settlement.js";
import { Grid } from "./grid.js";
import { say, sayDate, sayDay } from "../kit/language.js";
import { sidesTab } from "./sides.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, go, hint, hrefOf, linkButton, select, tabs } from "../kit/parts.js";
import { drawTables, linkingToBowlers } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";
import { drawScope } from "../kit/scope.js";
import { appAddress, shareButton } from "../kit/share.js";

/** @import { Values } from "../kit/forms.js" */
/** @import { Loaded, Match, NightSheet, Page, TeamMatch } from "../kit/types.js" */

/** @param {Match} match */
export function drawLane(match) {
  return h(
    "div",
    { key: match.id, class: "lane" },
    drawBoard(match),
    h(
      "div",
      { class: "lane-foot" },
      drawStatus(match),
      linkButton(say("web.open"), `#/match/${match.id}`, {
        "aria-label": `${say("web.open")}: ${titleOf(match)}`,
      }),
    ),
  );
}

/**
 * @param {NightSheet} night
 * @param {TeamMatch} match
 * @param {boolean} scores
 */
function drawFixture(night, { lanes, date, teams }, scores) {
  const { league, week } = night;
  const names = teams.map(({ name }) => name);
  const title = names.join(" – ");
  const showWorking = async () => {
    const working = await get("league/match", { league, week, team: names[0], format: "report" });
    openDialog(title, () => drawTables(working));
  };
  /** @param {Values} values */
  const savePoints = ({ reason, ...points }) => {
    const rulings = names.map((team, side) => ({ team, points: points[`teams.${side}.points`] }));
    const body = { league, week, reason, teams: rulings };
    return askWithConsent({ path: "league/rulings", body, label: say("web.set_points") });
  };
  const setPoints = () =>
    openForm(
      say("web.set_points"),
      [
        ...teams.map(({ name, points }, side) => ({
          name: `teams.${side}.points`,
          label: say("web.points_of", name),
          value: points,
        })),
        {
          name: "reason",
          label: say("web.reason"),
          required: true,
          when: (values) => values["teams.0.points"] || values["teams.1.points"],
        },
      ],
      savePoints,
      { above: hint(say("web.points_hint")) },
    );
  const postpone = () =>
    openChange(say("web.postpone"), "league/postpone", { league, week, team: names[0] }, [
      { name: "to", label: say("web.match_date"), type: "date", value: date, required: true },
    ]);
  return h(
    "li",
    { key: title },
    h("b", {}, title),
    hint(
      [lanes, date !== night.date && say("web.postponed_to", sayDate(date))]
        .filter(Boolean)
        .join(" · "),
    ),
    actions(
      button(say("web.working"), showWorking),
      scores && [
        button(say("web.start_lane"), () =>
          openLaneMenu(night, names, say("web.start_lane"), startLane),
        ),
        appAddress.known &&
          button(say("web.helper.code"), () =>
            openLaneMenu(night, names, say("web.helper.code"), showHelpersCode),
          ),
        button(say("web.postpone"), postpone),
        button(say("web.set_points"), setPoints),
      ],
    ),
  );
}

/**
 * @param {NightSheet} night
 * @param {string[]} teams
 * @param {string} title
 * @param {typeof startLane} choose
 */
function openLaneMenu(night, teams, title, choose) {
  const choices = [teams, ...(teams.length > 1 ? teams.map((team) => [team]) : [])];
  openMenu(
    title,
    choices.map((team) => [team.join(" – "), () => choose(night, team)]),
  );
}

/**
 * @param {NightSheet} night
 * @param {Record<string, string>} scope
 */
function drawStepper(night, scope) {
  const step = (
    /** @type {NightSheet["next"]} */ to,
    /** @type {string} */ sign,
    /** @type {string} */ label,
  ) =>
    button(sign, () => go("tonight", { ...scope, ...to }), {
      class: "quiet",
      disabled: !to,
      "aria-label": label,
    });
  const pick = () =>
    openForm(
      say("web.date"),
      [{ name: "date", label: say("web.date"), type: "date", value: night.date, required: true }],
      async ({ date }) => {
        await get("view/night", { league: night.league, date });
        go("tonight", { ...scope, date });
      },
      { action: say("web.open") },
    );
  return h(
    "div",
    { class: "stepper" },
    step(night.previous, "‹", say("web.previous")),
    night.week > 0
      ? h("b", {}, say("web.week_of", night.week, sayDay(night.date).replaceAll(" ", "\u00a0")))
      : button(sayDay(night.date), pick, { class: "quiet", title: sayDate(night.date) }),
    step(night.next, "›", say("web.next")),
  );
}

/**
 * @param {NightSheet} night
 * @param {Record<string, string>} scope
 * @param {boolean} scores
 */
function drawResults(night, scope, scores) {
  const { league, date, week, document: report, matches = [], also = [] } = night;
  const which = whichNight(night);
  const hasScores = night.rows.some((row) => Object.values(row.cells).some((cell) => cell.text));
  return h(
    "div",
    { class: "stack" },
    also.length > 0 &&
      card(
        say("web.also_bowled"),
        actions(also.map((name) => linkButton(name, hrefOf("tonight", { league: name, date })))),
      ),
    hasScores
      ? [
          h("h2", { class: "on-paper" }, report.title),
          drawTables(report, linkingToBowlers(scope)),
          night.by_game && drawTables(night.by_game),
          drawHandouts(report, league ? address("league/night", { league, ...which }) : undefined),
          drawBackupOffer(),
        ]
      : card(
          "",
          hint(say(also.length > 0 ? "web.no_other_scores" : "web.no_ranking")),
          actions(
            scores &&
              linkButton(
                say("web.type_totals"),
                hrefOf("tonight", { ...scope, ...which, tab: "totals" }),
                { class: "button primary" },
              ),
            scores &&
              league &&
              !week &&
              night.teams?.length === 0 &&
              linkButton(say("web.draw"), hrefOf("tonight", { ...scope, ...which, tab: "teams" })),
            night.previous &&
              !week &&
              linkButton(say("web.previous"), hrefOf("tonight", { ...scope, ...night.previous })),
          ),
        ),
    matches.length > 0 &&
      card(
        say("web.each_match"),
        h(
          "ul",
          { class: "list" },
          matches.map((match) => drawFixture(night, match, scores)),
        ),
      ),
    h("div", { class: "lanes" }, night.lanes.map(drawLane)),
  );
}

/** @param {NightSheet} night */
function drawKind({ league, date, kind = "", kinds = [] }) {
  /** @type {[string, string][]} */
  const options = [
    ["", say("web.ways.ordinary")],
    ...kinds.map((name) => /** @type {[string, string]} */ ([name, name])),
  ];
  const choose = (/** @type {string} */ chosen) =>
    ask({
      path: "league/kind",
      body: { league, date, kind: chosen || "none" },
      label: say("web.ways.kind"),
    });
  return kinds.length > 0 && select(options, kind, choose, { "aria-label": say("web.ways.kind") });
}

/** @type {Record<string, typeof lineupTab | typeof settlementTab | typeof sidesTab>} */
const PARTS = { teams: lineupTab, money: settlementTab, sides: sidesTab };

/** @type {Page} */
export function nightPage(visit) {
  const { load, scores, query } = visit;
  const { date, week, ...scope } = query;
  const types = scores && query.tab === "totals";
  /** @type {Loaded<NightSheet>} */
  const night = load("view/night", { date, week, league: query.league, rules: query.rules }, true);
  // The tab stays while its first side game is being thought about.
  if (query.tab === "sides") sessionStorage.setItem("sides", query.league);
  const drawChoice = drawScope(visit, "tonight", { date, tab: query.tab });
  /** @type {Grid | undefined} */
  let grid;
  const drawPart =
    query.league && Object.hasOwn(PARTS, query.tab) ? PARTS[query.tab](visit, night) : null;
  return () => {
    const { league } = night.value;
    const which = whichNight(night.value);
    const tab = (/** @type {string} */ name) =>
      hrefOf("tonight", { ...scope, ...which, tab: name });
    if (types) grid ??= new Grid(night, visit);
    return h(
      "div",
      { class: "stack narrow" },
      h(
        "div",
        { class: "heading night" },
        h("h1", { class: "unseen" }, league || say("web.tonight")),
        drawChoice() || h("b", {}, league || say("web.tonight")),
        drawStepper(night.value, scope),
      ),
      (scores || league) &&
        tabs(
          say("web.tonight"),
          /** @type {[string, string, boolean][]} */ (
            [
              league && [say("web.teams"), tab("teams"), query.tab === "teams"],
              scores && [say("web.type_totals"), tab("totals"), types],
              [say("web.results"), tab(""), !types && !drawPart],
              night.value.has_money && [
                say("web.money.tonight"),
                tab("money"),
                query.tab === "money",
              ],
              (night.value.has_sides || sessionStorage.getItem("sides") === league) && [
                say("web.side.short"),
                tab("sides"),
                query.tab === "sides",
              ],
            ].filter(Boolean)
          ),
        ),
      scores && (types || query.tab === "teams") && drawKind(night.value),
      grid?.draw() ?? drawPart?.() ?? drawResults(night.value, scope, scores),
      !types &&
        !drawPart &&
        actions(
          league && [
            linkButton(say("web.standings"), hrefOf("league", { league })),
            linkButton(say("web.watch"), hrefOf("screen", { league, date, week })),
          ],
          scores && shareButton(),
        ),
    );
  };
}
