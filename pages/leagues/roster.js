// A league's roster.

import { openMenu } from "../kit/dialog.js";
import { remembered } from "../kit/drafts.js";
import { ListLoader } from "./lists.js";
import { askWithConsent, changesIn, Form, openChange, openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { sinceField } from "./rules.js";
import { ask, post } from "../kit/outbox.js";
import { actions, button, card, go, hint, hrefOf, linkButton } from "../kit/parts.js";
import { drawTables, linkingToBowlers } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";

/** @import { Field } from "../kit/forms.js" */
/** @import { Tab } from "./league.js" */
/** @import { League, Loaded, Member, Report } from "../kit/types.js" */

/**
 * @param {string[]} teams
 * @param {() => League} league
 * @returns {Field[]}
 */
function memberFields(teams, league) {
  const hasDues = (/** @type {string} */ how) => league().money_rules?.[`${how}_dues`] !== "0";
  return [
    { name: "team", label: say("web.team"), suggestions: teams, hint: say("web.team_hint") },
    { name: "average", label: say("web.entering_average"), type: "number" },
    { name: "bonus", label: say("web.bonus"), hint: say("web.bonus_hint") },
    {
      name: "role",
      label: say("web.role"),
      options: ["member", "substitute", "guest", "inactive"].map((role) => [
        role,
        say(`web.member.${role}`),
      ]),
    },
    { name: "group", label: say("web.group"), hint: say("web.group_hint") },
    {
      name: "joined",
      label: say("web.joined"),
      type: "date",
      hint: say("web.joined_hint"),
      when: () => hasDues("monthly") || hasDues("yearly"),
    },
    {
      name: "dues",
      label: say("web.ways.dues"),
      options: ["monthly", "yearly", "none"].map((dues) => [dues, say(`web.value.${dues}`)]),
      when: () => hasDues("monthly") || hasDues("yearly"),
    },
  ];
}

/**
 * @param {League} league
 * @param {Member} member
 */
function openDetails(league, member) {
  /** @type {Field[]} */
  const carried = [
    { name: "pins", label: say("web.carried_pins"), type: "number" },
    { name: "games", label: say("web.carried_games"), type: "number" },
    { name: "id", label: say("web.ways.id") },
    {
      name: "team_division",
      label: say("web.ways.division"),
      suggestions: league.divisions,
      when: ({ team }) => team,
    },
  ];
  const fields = [...memberFields(league.teams, () => league), ...carried].map((field) => ({
    ...field,
    value: String(member[/** @type {keyof Member} */ (field.name)] || ""),
  }));
  openForm(member.name, [...fields, sinceField(league)], ({ from, ...values }) => {
    // A date alone makes all that the form shows apply from then.
    const changes = changesIn(fields, values);
    const sent = (from && changes.length === 0 ? Object.entries(values) : changes).map(
      ([name, value]) => [name, value || "none"],
    );
    return askWithConsent({
      path: "league/member",
      body: {
        league: league.name,
        bowler: member.name,
        from,
        ...Object.fromEntries(sent),
      },
      label: member.name,
    });
  });
}

/**
 * @param {League} league
 * @param {Member} member
 */
function openMember(league, member) {
  const { name, penalty, penalty_until } = member;
  const fixed = { league: league.name, bowler: name };
  const change = (/** @type {object} */ body) =>
    post({ path: "league/member", body: { ...fixed, ...body }, label: name });
  const setPenalty = () =>
    openChange(say("web.penalty_of", name), "league/member", fixed, [
      {
        name: "penalty",
        label: say("web.penalty"),
        type: "number",
        value: penalty || "",
        hint: say("web.penalty_hint"),
        required: true,
      },
      {
        name: "until",
        label: say("web.until"),
        type: "date",
        value: penalty_until,
        required: true,
      },
      sinceField(league),
    ]);
  openMenu(name, [
    [say("web.change"), () => openDetails(league, member)],
    [say("web.winners_penalty"), setPenalty],
    penalty > 0 && [say("web.end_penalty"), () => change({ penalty: "none" })],
    [say("web.their_games"), () => go("bowler", { league: league.name, name })],
    [
      say("web.take_off"),
      () => ask({ path: "league/member", body: { ...fixed, remove: true }, label: name }),
    ],
  ]);
}

/** @type {Tab} */
export function rosterTab({ query, load, scores, signal }, league) {
  /** @type {Loaded<Report>} */
  const report = load("league/roster", { league: query.league, format: "report" });
  const loader = new ListLoader("roster", query.league, () => [sinceField(league.value)]);
  /** @type {Form} */
  const adding = new Form(
    [
      { name: "bowler", label: say("web.name"), required: true },
      ...memberFields([], () => league.value),
    ],
    say("web.add"),
    async (values) => {
      await askWithConsent({
        path: "league/member",
        body: {
          ...values,
          league: query.league,
          new: true,
        },
        label: values.bowler,
      });
      Object.assign(adding.values, { bowler: "", average: "", bonus: "" });
      document.getElementById(`${adding.id}-bowler`)?.focus();
    },
    remembered(`new member ${query.league}`, {}, signal),
  );

  return () => {
    const { name, bowlers, teams, weeks, has_scores } = league.value;
    /** @type {import("../kit/tables.js").DrawName} */
    const editing = (text, key) => {
      const member = bowlers.find((each) => each.name === key);
      return member
        ? button(text, () => openMember(league.value, member), { class: "link" })
        : text;
    };
    adding.fields[1].suggestions = teams;
    return [
      bowlers.length > 0
        ? drawTables(report.value, scores ? editing : linkingToBowlers({ league: name }))
        : card("", hint(say("web.empty_roster"))),
      scores && [
        bowlers.length > 0 &&
          !has_scores &&
          actions(
            teams.length > 1 &&
              weeks.length === 0 &&
              linkButton(
                say("web.make_schedule"),
                hrefOf("league", { league: name, tab: "schedule" }),
                { class: "button primary" },
              ),
            teams.length === 0 &&
              linkButton(say("web.draw"), hrefOf("tonight", { league: name, tab: "teams" })),
            linkButton(say("web.type_totals"), hrefOf("tonight", { league: name, tab: "totals" })),
          ),
        card(say("web.add_bowlers"), loader.draw(), adding.draw()),
      ],
      bowlers.length > 0 && drawHandouts(report.value, report.path),
    ];
  };
}
