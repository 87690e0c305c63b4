// One stage: its standings or its bracket, its grid of scores, and its lanes.
import { address } from "../kit/address.js";
import { openMenu } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { openChange } from "../kit/forms.js";
import { say, saySquad } from "../kit/language.js";
import { actions, button, card, go, hint, hrefOf, linkButton, select } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";
import { Grid } from "../nights/grid.js";
import { drawLane } from "../nights/night.js";
import { drawBracket } from "./bracket.js";
import { openMatch, openRollOff, startLane } from "./match.js";

/** @import { Loaded, Meeting, NightSheet, Report, Round, Tournament } from "../kit/types.js" */
/** @import { EventTab } from "./event.js" */
/** @import { Where } from "./match.js" */

/**
 * @typedef {{stage: number, division: string, report: Report, matches: Report, rounds: Round[],
 *   is_open: boolean, is_over: boolean, ties: {names: string[], is_settled: boolean}[], absent: string[],
 *   sheet: NightSheet}} StagePage
 */

/**
 * What the stage waits for, and the roll-offs that can be named anew.
 * @param {Where} where
 * @param {StagePage} page
 */
function drawDecisions(where, { ties, absent, division }) {
  const withdraw = () =>
    openChange(
      say("web.event.withdraw_absent", absent.length),
      "event/withdraw",
      { event: where.event, division, absent: true },
      [],
      {
        above: hint(absent.join(", ")),
        action: say("web.event.withdraw"),
      },
    );
  return [
    ties.map(({ names, is_settled }) =>
      button(
        `${say(is_settled ? "web.event.change_roll_off" : "web.event.roll_off")} ${names.join(", ")}`,
        () => openRollOff(where, names),
        { class: !is_settled && "primary" },
      ),
    ),
    absent.length > 0 && button(say("web.event.withdraw_absent", absent.length), withdraw),
  ];
}

/**
 * Stage 1 is bowled on the entries' lanes. Anyone else is chosen by name.
 * @param {Where} where
 * @param {Tournament} event
 * @param {NightSheet} sheet
 */
function openLanes(where, { entries, stages }, { rows }) {
  /** @type {Map<string, {names: Set<string>, squad: string | null}>} */
  const lanes = new Map();
  for (const { name, team, squad, lane, withdrawn } of where.stage === 1 ? entries : []) {
    if (!lane || withdrawn) continue;
    const label = [squad && saySquad(squad), say("web.lane", lane)].filter(Boolean).join(" · ");
    if (!lanes.has(label)) lanes.set(label, { names: new Set(), squad });
    lanes.get(label)?.names.add((stages[0].baker && team) || name);
  }
  const suggestions = rows.map(({ name }) => name);
  const byName = () =>
    openChange(
      say("web.start_lane"),
      "event/lane",
      where,
      [
        {
          name: "names",
          label: say("web.event.who_bowls"),
          type: "list",
          rows: 4,
          hint: suggestions.slice(0, 20).join(", "),
          required: true,
        },
      ],
      { action: say("web.start_lane"), then: ({ id }) => go(`match/${id}`) },
    );
  if (lanes.size === 0) return byName();
  openMenu(say("web.start_lane"), [
    ...[...lanes].map(
      ([label, { names, squad }]) =>
        /** @type {[string, () => unknown]} */ ([
          `${label}: ${[...names].join(", ")}`,
          () => startLane(where, [...names], squad),
        ]),
    ),
    [say("web.event.other_bowlers"), byName],
  ]);
}

/**
 * @param {Where} where
 * @param {StagePage} page
 * @param {(match: Meeting, round: number) => unknown} choose
 */
function drawRoundRobinActions(where, { rounds }, choose) {
  const isDue = (/** @type {Meeting} */ { winner, level, walkover }) =>
    !winner && !level && !walkover;
  const { round = 0, matches = [] } = rounds.find((each) => each.matches.some(isDue)) ?? {};
  const due = matches.filter(isDue);
  const paste = () =>
    openChange(say("web.event.pairs"), "event/matches", where, [
      {
        name: "text",
        label: say("web.event.pairs"),
        type: "lines",
        hint: say("web.event.pairs_hint"),
        required: true,
      },
    ]);
  return [
    due.length > 0 &&
      card(
        say("web.event.round", round),
        actions(
          due.map((match) =>
            button(match.entries.map(({ name }) => name).join(" – "), () => choose(match, round)),
          ),
        ),
      ),
    rounds[0]?.matches.every(({ entries }) => entries.every(({ total }) => total === null)) &&
      button(say("web.event.pairs"), paste),
  ];
}

/**
 * @param {Record<string, string>} query
 * @param {Tournament} event
 * @param {number} stage
 */
function drawStageChoice(query, { stages }, stage) {
  return (
    stages.length > 1 &&
    select(
      stages.map(({ label }, index) => [String(index + 1), label]),
      String(stage),
      (chosen) => go("event", { ...query, stage: chosen }),
      { "aria-label": say("web.event.stage") },
    )
  );
}

/** @param {Record<string, string>} query */
function drawNoStages({ event }) {
  return card(
    "",
    hint(say("web.event.no_stages")),
    linkButton(say("web.tab.format"), hrefOf("event", { event, tab: "format" })),
  );
}

/** @type {EventTab} */
export function stageTab({ query, load, scores }, loaded) {
  const { event, division } = query;
  /** @type {Loaded<StagePage>} */
  const page = load("view/stage", { event, division, stage: query.stage, sheet: scores }, true);
  return () => {
    const { stage, report, matches, rounds, is_open, sheet } = page.value;
    if (stage === 0) return drawNoStages(query);
    const where = { event, stage };
    const { kind } = loaded.value.stages[stage - 1];
    const mayScore = scores && is_open;
    const choose = (/** @type {Meeting} */ match, /** @type {number} */ round) =>
      openMatch(where, match, { round, event: loaded.value, sheet });
    const isTree = ["stepladder", "knockout"].includes(kind) && rounds.length > 0;
    const bracket = (/** @type {boolean} */ isLive) =>
      isTree && drawBracket(rounds, kind === "stepladder", isLive && choose);
    return [
      drawStageChoice(query, loaded.value, stage),
      mayScore && drawDecisions(where, page.value),
      isTree &&
        card(
          "",
          bracket(mayScore),
          mayScore && hint(say("web.event.tap_match")),
          matches.tables[0].notes.map(hint),
        ),
      mayScore && kind === "round-robin" && drawRoundRobinActions(where, page.value, choose),
      !isTree && drawTables(report),
      kind === "round-robin" && drawTables(matches),
      h("div", { class: "lanes" }, sheet.lanes.map(drawLane)),
      mayScore &&
        !isTree &&
        actions(
          linkButton(say("web.type_totals"), hrefOf("event", { ...query, stage, tab: "scores" })),
          button(say("web.start_lane"), () => openLanes(where, loaded.value, sheet)),
        ),
      drawHandouts(
        isTree ? matches : report,
        address(isTree ? "event/matches" : "event/standings", { ...where, division }),
        bracket(false),
      ),
      linkButton(say("web.watch"), hrefOf("event", { event, tab: "screen" })),
    ];
  };
}

/** @type {EventTab} */
export function scoresTab(visit, loaded) {
  const { query, load } = visit;
  /** @type {Loaded<StagePage>} */
  const page = load(
    "view/stage",
    { event: query.event, division: query.division, stage: query.stage, sheet: true },
    true,
  );
  /** @type {Grid | undefined} */
  let grid;
  return () => {
    const { stage, is_open, report } = page.value;
    if (stage === 0) return drawNoStages(query);
    // An entry's second game may be any round's, so these totals are typed on their matches.
    if (["stepladder", "knockout"].includes(loaded.value.stages[stage - 1].kind))
      return location.replace(hrefOf("event", { ...query, stage, tab: "stage" })) ?? null;
    // The grid stays on its stage, even once its last score opens the next.
    if (!query.stage) return location.replace(hrefOf("event", { ...query, stage })) ?? null;
    grid ??= new Grid(
      {
        path: page.path,
        get value() {
          return page.value.sheet;
        },
      },
      visit,
    );
    return [
      drawStageChoice(query, loaded.value, stage),
      !is_open && report.tables.at(-1)?.notes.map(hint),
      grid.draw(),
    ];
  };
}
