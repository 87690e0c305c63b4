// Drawing even teams for one night.

import { get } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { Form } from "../kit/forms.js";
import { draftName } from "../nights/totals.js";
import { say } from "../kit/language.js";
import { startLane } from "../nights/night.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, go, hint, remembered } from "../kit/parts.js";
import { drawHandouts, drawTables } from "../kit/reports.js";

/** @import { Query } from "../kit/api.js" */
/** @import { Tab } from "./league.js" */
/** @import { League, Report } from "../kit/types.js" */
/** @typedef {{name: string, bowlers: {name: string, average: number | null}[]}} Team */

/**
 * Those who are to join the roster as guests, with the averages that they were drawn by.
 * @param {League} league
 * @param {Team[]} teams
 */
function visitorsIn(league, teams) {
  return teams
    .flatMap((team) => team.bowlers)
    .filter(({ name }) => !league.bowlers.some((member) => member.name === name))
    .map(({ name, average }) => ({ name, average }));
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
    const guests = visitorsIn(league.value, drawn?.teams ?? []);
    const admitGuests = () =>
      ask({
        path: "league/guests",
        body: { league: query.league, guests },
        label: say("web.visitors"),
      });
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
              async () => {
                if (guests.length > 0) await admitGuests();
                await typeTotalsFor(query.league, drawn.source.date, drawn.teams);
              },
              {
                class: "primary",
              },
            ),
            drawn.teams.map((team) =>
              button(say("web.start_for", team.name), () =>
                startLane(query.league, {
                  team: [team.name],
                  bowler: team.bowlers.map(({ name }) => name),
                  guests,
                }),
              ),
            ),
          ),
      ],
    ];
  };
}
