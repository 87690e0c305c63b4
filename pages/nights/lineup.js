// A night's teams: who bowls for which, and changing that.

import { address } from "../kit/address.js";
import { get } from "../kit/api.js";
import { openDialog, openMenu } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { askWithConsent, openChange } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, go, hint } from "../kit/parts.js";
import { drawHandouts } from "../kit/reports.js";
import { appAddress, drawCode, sendText } from "../kit/share.js";
import { drawRenewalOffer } from "../leagues/ways.js";
import { drawing } from "./draw.js";

/** @import { Field } from "../kit/forms.js" */
/** @import { League, Loaded, NightSheet, Team, Visit } from "../kit/types.js" */

/** @param {NightSheet} night Gives the query that asks for it. */
export function whichNight({ week, date }) {
  return week > 0 ? { week } : { date };
}

/** @param {NightSheet} night */
function about(night) {
  return { league: night.league, ...whichNight(night) };
}

/** @param {Team["bowlers"][number]} bowler */
function nameOf({ name }) {
  return name ?? say("web.vacant");
}

/**
 * @param {NightSheet} night
 * @param {string[]} team
 */
export async function startLane(night, team) {
  const body = { ...about(night), team };
  const { id } = await ask({ path: "league/lane", body, label: say("web.start_lane") });
  go(`match/${id}`);
}

/**
 * @param {NightSheet} night
 * @param {string[]} team
 */
export async function showHelpersCode(night, team) {
  const { link, qr } = await get("league/code", {
    ...about(night),
    team,
    app_url: appAddress.known,
  });
  const title = say("web.helper.code_for", team.join(" – "));
  openDialog(title, () => [
    drawCode(qr),
    hint(say("web.helper.code_hint")),
    button(say("web.share.send_link"), () => sendText(title, link)),
  ]);
}

/**
 * @param {NightSheet} night
 * @param {string[]} known
 * @returns {Field[]}
 */
function newcomerFields({ week }, known) {
  const isNew = (/** @type {Record<string, string>} */ { bowler }) =>
    bowler.trim() && !known.includes(bowler.trim());
  return [
    { name: "bowler", label: say("web.name"), suggestions: known, required: true },
    {
      name: "average",
      label: say("web.visitor_average"),
      type: "number",
      hint: say("web.visitor_average_hint"),
      when: isNew,
    },
    {
      name: "role",
      label: say("web.role"),
      options: (week ? ["substitute", "member"] : ["guest", "member"]).map((role) => [
        role,
        say(`web.member.${role}`),
      ]),
      when: isNew,
    },
  ];
}

/**
 * @param {NightSheet} night
 * @param {string[]} known The roster's names.
 */
export function openAdding(night, known) {
  const teams = [...(night.teams ?? [])];
  const smallest = teams.reduce((best, team) =>
    team.bowlers.length < best.bowlers.length ? team : best,
  );
  openChange(
    say("web.add_someone"),
    "league/place",
    about(night),
    [
      ...newcomerFields(night, known),
      {
        name: "team",
        label: say("web.team"),
        options: teams.map(({ name }) => [name, name]),
        value: smallest.name,
      },
    ],
    { action: say("web.add") },
  );
}

/**
 * What can be done with one bowler's place, for a menu.
 * @param {NightSheet} night
 * @param {{name: string, team: string}} who
 * @param {string[]} known
 * @param {boolean} keep One who is replaced stays, for games that are still to be typed.
 * @returns {Parameters<typeof openMenu>[1]}
 */
export function placeChoices(night, { name, team }, known, keep = false) {
  const teams = night.teams ?? [];
  const place = (/** @type {Record<string, unknown>} */ move) =>
    askWithConsent({
      path: "league/place",
      body: { ...about(night), bowler: name, ...move },
      label: name,
    });
  const others = teams
    .filter((each) => (each.name === team) === night.week > 0)
    .flatMap((each) => each.bowlers.map((bowler) => ({ other: nameOf(bowler), theirs: each.name })))
    .filter(({ other }) => other !== name);
  const swap = () =>
    openMenu(
      say("web.swap_with", name),
      others.map(({ other, theirs }) => [
        night.week ? other : `${other} · ${theirs}`,
        () => place({ for: other, team: theirs }),
      ]),
    );
  const substitute = () =>
    openChange(
      say("web.substitute_for", name),
      "league/place",
      { ...about(night), team, for: name, keep },
      newcomerFields(night, known),
      { action: say("web.add") },
    );
  const move = () =>
    openMenu(
      name,
      teams.map((each) => each.name !== team && [each.name, () => place({ team: each.name })]),
    );
  return [
    Boolean(team) && [say("web.substitute"), substitute],
    Boolean(team) && others.length > 0 && [say("web.swap"), swap],
    !night.week && teams.some((each) => each.name !== team) && [say("web.move_to_team"), move],
    Boolean(team) && [say("web.take_out"), () => place({ team, drop: true })],
  ];
}

/**
 * @param {Visit} visit
 * @param {Loaded<NightSheet>} loaded
 */
export function lineupTab(visit, loaded) {
  const { load, query, scores } = visit;
  /** @type {Loaded<League>} */
  const league = load("view/league", { league: query.league });
  const draw = drawing(visit, league, loaded);
  return () => {
    const night = loaded.value;
    const { teams = [], lineup } = night;
    const known = league.value.bowlers.map(({ name }) => name);
    const paste = () =>
      openChange(say("web.paste_teams"), "league/lineup", about(night), [
        {
          name: "text",
          label: say("web.teams"),
          type: "lines",
          hint: say("web.lineup_columns"),
          required: true,
        },
      ]);
    const drawTeam = (/** @type {Team} */ { name: team, lane, bowlers }) =>
      h(
        "section",
        { key: team, class: "card team" },
        h("div", { class: "heading" }, h("h2", {}, team), hint(lane && say("web.lane", lane))),
        bowlers.map((bowler) => {
          const name = nameOf(bowler);
          const label = [
            h("bdi", {}, night.week ? `${bowler.position}. ${name}` : name),
            h("span", { class: "hint" }, bowler.average),
          ];
          return scores
            ? button(label, () => openMenu(name, placeChoices(night, { name, team }, known)), {
                "aria-label": name,
                "aria-haspopup": "dialog",
              })
            : h("p", {}, label);
        }),
        scores &&
          !night.week && [
            button(say("web.start_lane"), () => startLane(night, [team]), {
              class: "link",
              "aria-label": say("web.start_for", team),
            }),
            appAddress.known &&
              button(say("web.helper.code"), () => showHelpersCode(night, [team]), {
                class: "link",
                "aria-label": say("web.helper.code_for", team),
              }),
          ],
      );
    if (teams.length === 0)
      return scores
        ? [drawRenewalOffer(league.value), draw.card(), button(say("web.paste_teams"), paste)]
        : card("", hint(say("web.no_teams")));
    return [
      scores && hint(say("web.lineup_hint")),
      h("div", { class: "teams" }, teams.map(drawTeam)),
      scores &&
        actions(
          button(say("web.add_someone"), () => openAdding(night, known)),
          !night.week && button(say("web.draw_again"), draw.open),
          button(say("web.paste_teams"), paste),
        ),
      lineup && drawHandouts(lineup, address("league/lineup", about(night))),
    ];
  };
}
