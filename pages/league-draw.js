// Drawing even teams for one night.

import { get } from "./api.js";
import { h } from "./dom.js";
import { Form } from "./forms.js";
import { draftName } from "./totals.js";
import { say } from "./language.js";
import { startLane } from "./night.js";
import { ask } from "./outbox.js";
import { actions, button, card, go, hint, remembered } from "./parts.js";
import { drawHandouts, drawTables } from "./reports.js";

/** @import { Query } from "./api.js" */
/** @import { Tab } from "./league.js" */
/** @import { League, Report } from "./types.js" */
/** @typedef {{name: string, bowlers: {name: string, average: number | null}[]}} Team */

/**
 * Visitors join the roster as guests, with the averages that they were drawn by.
 * @param {League} league
 * @param {Team[]} teams
 */
async function admitVisitors(league, teams) {
  for (const { name, average } of teams.flatMap((team) => team.bowlers)) {
    if (league.bowlers.some((member) => member.name === name)) continue;
    await ask({
      path: "league/member",
      body: { league: league.name, name, average, role: "guest", new: true },
      label: name,
    });
  }
}

/**
 * Opens the night's grid with the bowlers in these teams.
 * @param {string} league
 * @param {Query[string]} asked The draw's date, or none for tonight.
 * @param {Team[]} teams
 */
async function typeTotalsFor(league, asked, teams) {
  const { date } = await get("night", { league, date: asked });
  const added = teams.flatMap((team) =>
    team.bowlers.map(({ name }) => ({ name, team: team.name, position: 0 })),
  );
  const name = draftName({ league, date });
  sessionStorage.setItem(
    name,
    JSON.stringify({ ...JSON.parse(sessionStorage.getItem(name) ?? "{}"), added }),
  );
  go("tonight", { league, date, tab: "totals" });
}

/** @type {Tab} */
export function drawTab({ query, scores, signal }, league) {
  const kept = remembered(
    `draw ${query.league}`,
    {
      /** Those who are not as their role would have it: a member away, or anyone else here. */
      switched: /** @type {string[]} */ ([]),
      values: {},
      drawn: /** @type {{source: Query, report: Report, teams: Team[]} | null} */ (null),
    },
    signal,
  );
  const isHere = (/** @type {{name: string, role: string}} */ { name, role }) =>
    (role === "member") !== kept.switched.includes(name);
  const form = new Form(
    [
      { name: "size", label: say("web.team_size"), type: "number", value: 4, required: true },
      { name: "date", label: say("web.date"), type: "date", hint: say("web.draw_date_hint") },
      { name: "first_lane", label: say("web.first_lane"), type: "number", value: 1 },
      { name: "visitors", label: say("web.visitors"), hint: say("web.visitors_hint") },
    ],
    say("web.tab.draw"),
    async ({ visitors, ...values }) => {
      const bowler = [
        ...league.value.bowlers.filter(isHere).map(({ name }) => name),
        ...visitors.split(",").map((each) => each.trim()),
      ];
      const source = {
        ...values,
        league: query.league,
        bowler,
        draw: Number(kept.drawn?.source.draw ?? 0) + 1,
      };
      kept.drawn = { source: { ...source, kind: "draw" }, ...(await get("league/draw", source)) };
    },
    kept.values,
  );
  const toggle = (/** @type {string} */ name) =>
    (kept.switched = kept.switched.includes(name)
      ? kept.switched.filter((other) => other !== name)
      : [...kept.switched, name]);

  return () => {
    const { drawn } = kept;
    const withVisitors = (/** @type {() => unknown} */ work) => () =>
      admitVisitors(league.value, drawn?.teams ?? []).then(work);
    return [
      card(
        say("web.who_is_here"),
        league.value.bowlers.length === 0 && hint(say("web.empty_roster")),
        h(
          "div",
          { class: "chips" },
          league.value.bowlers.map((member) =>
            button(member.name, () => toggle(member.name), {
              "aria-pressed": String(isHere(member)),
            }),
          ),
        ),
        form.draw(),
      ),
      drawn && [
        drawTables(drawn.report),
        drawHandouts(drawn.report, drawn.source),
        scores &&
          actions(
            button(
              say("web.type_totals"),
              withVisitors(() => typeTotalsFor(query.league, drawn.source.date, drawn.teams)),
              {
                class: "primary",
              },
            ),
            drawn.teams.map((team) =>
              button(
                say("web.start_for", team.name),
                withVisitors(() =>
                  startLane(query.league, {
                    team: [team.name],
                    bowler: team.bowlers.map(({ name }) => name),
                  }),
                ),
              ),
            ),
          ),
      ],
    ];
  };
}
