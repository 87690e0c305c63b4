// One night, in a league or in none: its results, its lanes and its grid of totals.

import { drawBackupOffer } from "../device/keeping.js";
import { get } from "../kit/api.js";
import { drawBoard, drawStatus, titleOf } from "../scoring/boards.js";
import { openDialog, openMenu } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { openForm } from "../kit/forms.js";
import { Grid } from "./grid.js";
import { say, sayDate } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import {
  actions,
  button,
  card,
  go,
  heading,
  hint,
  hrefOf,
  linkButton,
  tabs,
} from "../kit/parts.js";
import { drawHandouts, drawTables, linkingTo } from "../kit/reports.js";
import { drawScope } from "../kit/scope.js";
import { shareButton } from "../kit/share.js";

/** @import { Values } from "../kit/forms.js" */
/** @import { Loaded, Match, Night, Page, TeamMatch } from "../kit/types.js" */

/** @param {Night} night Gives the query that asks for it. */
function whichNight({ week, date }) {
  return week > 0 ? { week } : { date };
}

/** @param {Match} match */
function drawLane(match) {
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
 * @param {string} league
 * @param {{week?: number, team?: string[], bowler?: string[], guests?: object[]}} who
 */
export async function startLane(league, who) {
  const { id } = await ask({
    path: "league/lane",
    body: { league, ...who },
    label: say("web.start_lane"),
  });
  go(`match/${id}`);
}

/**
 * @param {Night} night
 * @param {TeamMatch} match
 * @param {boolean} scores
 */
function drawFixture({ league, week }, { lanes, teams }, scores) {
  const names = teams.map(({ name }) => name);
  const title = names.join(" – ");
  const showWorking = async () => {
    const working = await get("league/document", { league, week, kind: "match", team: names[0] });
    openDialog(title, () => drawTables(working));
  };
  /** @param {Values} values */
  const savePoints = ({ reason, confirm, ...points }) => {
    const rulings = names.map((team, side) => ({ team, points: points[`teams.${side}.points`] }));
    const body = { league, week, reason, confirm, teams: rulings };
    return ask({ path: "league/points", body, label: say("web.set_points") });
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
        { name: "confirm", label: say("web.points_meant"), type: "checkbox", isOnRequest: true },
      ],
      savePoints,
      { above: hint(say("web.points_hint")) },
    );
  return h(
    "li",
    { key: title },
    h("b", {}, title),
    hint(lanes),
    actions(
      button(say("web.working"), showWorking),
      scores && [
        button(say("web.start_lane"), () => openLaneMenu(league, week, names)),
        button(say("web.set_points"), setPoints),
      ],
    ),
  );
}

/**
 * @param {string} league
 * @param {number} week
 * @param {string[]} teams
 */
function openLaneMenu(league, week, teams) {
  const choices = [teams, ...(teams.length > 1 ? teams.map((team) => [team]) : [])];
  openMenu(
    say("web.start_lane"),
    choices.map((team) => [team.join(" – "), () => startLane(league, { week, team })]),
  );
}

/**
 * @param {Night} night
 * @param {Record<string, string>} scope
 */
function drawStepper(night, scope) {
  const step = (
    /** @type {Night["next"]} */ to,
    /** @type {string} */ sign,
    /** @type {string} */ label,
  ) =>
    button(sign, () => go("tonight", { ...scope, ...to }), { disabled: !to, "aria-label": label });
  const pick = () =>
    openForm(
      say("web.date"),
      [{ name: "date", label: say("web.date"), type: "date", value: night.date, required: true }],
      ({ date }) => go("tonight", { ...scope, date }),
      { action: say("web.open") },
    );
  return h(
    "div",
    { class: "stepper" },
    step(night.previous, "‹", say("web.previous")),
    night.week > 0
      ? h("b", {}, say("web.week_of", night.week, sayDate(night.date)))
      : button(sayDate(night.date), pick),
    step(night.next, "›", say("web.next")),
  );
}

/**
 * @param {Night} night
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
          drawTables(report, linkingTo(night.rows, scope)),
          drawHandouts(report, league ? { league, kind: "night", ...which } : undefined),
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

/** @type {Page} */
export function nightPage(visit) {
  const { load, scores, query } = visit;
  const { date, week, ...scope } = query;
  const types = scores && query.tab === "totals";
  /** @type {Loaded<Night>} */
  const night = load("night", { date, week, league: query.league, rules: query.rules }, true);
  const drawChoice = drawScope(visit, "tonight", { date, tab: query.tab });
  /** @type {Grid | undefined} */
  let grid;
  return () => {
    const { league } = night.value;
    const which = whichNight(night.value);
    const tab = (/** @type {string} */ name) =>
      hrefOf("tonight", { ...scope, ...which, tab: name });
    if (types) grid ??= new Grid(night, visit);
    return h(
      "div",
      { class: "stack narrow" },
      heading(league || say("web.tonight"), drawChoice()),
      drawStepper(night.value, scope),
      scores &&
        tabs(say("web.tonight"), [
          [say("web.results"), tab(""), !types],
          [say("web.type_totals"), tab("totals"), types],
        ]),
      grid ? grid.draw() : drawResults(night.value, scope, scores),
      !types &&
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
