// A league's rules, and what is done to the league as a whole.

import { address } from "../kit/address.js";
import { download } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { changesIn, openChange, openForm } from "../kit/forms.js";
import { has, say, sayRules } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, go, hint } from "../kit/parts.js";
import { periodFields } from "../kit/scope.js";
import { drawWays } from "./ways.js";

/** @import { Field } from "../kit/forms.js" */
/** @import { Tab } from "./league.js" */
/** @import { League, Session } from "../kit/types.js" */

const AMOUNTS = ["night_fee", "prize_share", "game_fee", "monthly_dues", "yearly_dues"];

/** The word that stands for a rule left empty. */
const EMPTY = new Map([
  ["handicap_max", "none"],
  ["hold_average", "always"],
  ["average_of", "all"],
  ["min_lineup", "half"],
  ["forfeit_within", "none"],
  ["split", "none"],
  ["game_cap", "none"],
  ["currency", "none"],
  ["fine_under", "none"],
  ...AMOUNTS.map((name) => /** @type {[string, string]} */ ([name, "0"])),
]);

/**
 * One tie-break, or one and then another. A longer list that is in use is offered too.
 * @param {string} inUse
 * @returns {[string, string][]}
 */
export function tieChoices(inUse = "none") {
  const ties = ["scratch", "last-game", "high-game", "gap"];
  const pairs = ties.flatMap((first) =>
    ties.filter((tie) => tie !== first).map((then) => `${first},${then}`),
  );
  const inWords = (/** @type {string} */ list) =>
    list
      .split(",")
      .map((tie) => say(`web.tie.${tie.replace("-", "_")}`))
      .join(" → ");
  return [...new Set(["none", ...ties, ...pairs, inUse])].map((list) => [list, inWords(list)]);
}

/**
 * @param {Session} session
 * @param {Record<string, string>} rules
 * @returns {Field[]}
 */
export function ruleFields(session, rules) {
  /** @type {(...values: string[]) => [string, string][]} */
  const worded = (...values) =>
    values.map((value) => [value, has(`web.value.${value}`) ? say(`web.value.${value}`) : value]);
  /** @type {Record<string, [string, string][]>} */
  const choices = {
    rules: session.bowling.map((name) => [name, sayRules(name)]),
    rank_by: worded("total", "gain"),
    teams_by: worded("average", "total", "gain", "same"),
    ties: tieChoices(rules.ties),
    awards_each: worded("any", "1"),
    sheet_arrears: worded("no", "yes"),
    public_money: worded("no", "yes"),
  };
  return Object.entries(rules).map(([name, value]) => ({
    name,
    type: AMOUNTS.includes(name) ? "amount" : undefined,
    label: say(`web.rule.${name}`),
    value: value === EMPTY.get(name) ? "" : value,
    options: choices[name],
    parts:
      name === "fine_under"
        ? {
            labels: [say("web.pins_under"), say("web.fine")],
            modes: ["numeric", "decimal"],
            within: ":",
            between: "/",
          }
        : undefined,
    hint: has(`web.rule_hint.${name}`) ? say(`web.rule_hint.${name}`) : undefined,
  }));
}

/** @param {string[][]} rules Each is a name and what its field holds. */
export function settingsFrom(rules) {
  return Object.fromEntries(rules.map(([name, value]) => [name, value || EMPTY.get(name) || " "]));
}

/**
 * @param {League} league
 * @returns {Field}
 */
export function sinceField({ has_scores }) {
  return {
    name: "from",
    label: say("web.since"),
    type: "date",
    hint: say("web.since_hint"),
    when: () => has_scores,
  };
}

/**
 * @param {string} title
 * @param {League} league
 * @param {Session} session
 * @param {Record<string, string>} rules Those to offer, as they now are.
 * @param {Record<string, string>} likely What the form begins with, where that is otherwise.
 */
export function openRules(title, league, session, rules, likely = {}) {
  const fields = ruleFields(session, rules);
  const shown = fields.map((field) => ({ ...field, value: likely[field.name] ?? field.value }));
  openForm(title, [sinceField(league), ...shown], ({ from, ...values }) => {
    // A date alone makes all that the form shows apply from then.
    const changes = changesIn(fields, values);
    const body = {
      league: league.name,
      from,
      ...settingsFrom(from && changes.length === 0 ? Object.entries(values) : changes),
    };
    return ask({ path: "league/set", body, label: title });
  });
}

/** @param {League} league */
function scoringRules({ rules, weeks, has_scores, bowlers }) {
  const offered = Object.entries(rules).filter(
    ([name]) => name !== "teams_by" || weeks.length === 0,
  );
  // The rules for teams come last, from this one on.
  if (weeks.length === 0 && (has_scores || bowlers.every(({ team }) => !team)))
    offered.splice(offered.findIndex(([name]) => name === "lineup"));
  return Object.fromEntries(offered);
}

/** @param {League} league */
function drawManaging({ name, teams }) {
  const fixed = { league: name };
  const then = (/** @type {{league: string}} */ { league }) =>
    go("league", { league, tab: "rules" });
  /** @type {Field} */
  const newName = { name: "new_name", label: say("web.new_name"), required: true };
  /** @type {(key: string, route: "move" | "rename" | "delete", fields: Field[], options?: Parameters<typeof openChange>[4]) => import("../kit/dom.js").Child} */
  const change = (key, route, fields, options) =>
    button(say(key), () => openChange(say(key), `league/${route}`, fixed, fields, options));
  return actions(
    change("web.move_games", "move", [
      {
        name: "out",
        label: say("web.which_way"),
        options: [
          ["false", say("web.move_in")],
          ["true", say("web.move_out")],
        ],
      },
      ...periodFields.map((field) => ({ ...field, required: true })),
      { name: "bowler", label: say("web.only_bowler") },
    ]),
    change("web.rename", "rename", [{ ...newName, value: name }], { then }),
    teams.length > 0 &&
      change("web.rename_team", "rename", [
        { name: "team", label: say("web.team"), options: teams.map((team) => [team, team]) },
        newName,
      ]),
    button(say("web.export_games"), () =>
      download(address("export", { league: name, format: "xlsx" }), `${name}.xlsx`),
    ),
    change("web.delete_league", "delete", [], {
      action: say("web.delete_league"),
      above: hint(say("web.delete_league_hint")),
      then: () => go("leagues"),
    }),
  );
}

/** @type {Tab} */
export function rulesTab({ session, scores }, league) {
  return () => [
    card(
      "",
      league.value.words.map((line) => h("p", {}, line)),
      scores &&
        button(
          say("web.change_rules"),
          () =>
            openRules(say("web.change_rules"), league.value, session, scoringRules(league.value)),
          {
            class: "primary",
          },
        ),
    ),
    scores && [drawWays(league.value, session), drawManaging(league.value)],
  ];
}
