// One bowler: their figures, trend, leagues and games.

import { address } from "../kit/address.js";
import { get } from "../kit/api.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { openChange, openForm, withConsent } from "../kit/forms.js";
import { ask } from "../kit/outbox.js";
import { say, sayDate } from "../kit/language.js";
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
import { practiceOf } from "./practice.js";
import { drawScope, gamesAsked, periodButton } from "../kit/scope.js";
import { shareButton } from "../kit/share.js";
import { drawHandouts } from "../kit/reports.js";
import { drawTables } from "../kit/tables.js";
import { drawTrend } from "../kit/trend.js";

/** @import { Field } from "../kit/forms.js" */
/** @import { Bowler, Loaded, Page, Visit } from "../kit/types.js" */
/**
 * @typedef {{date: string, total: number, match: string, league: string, event: string, number: number,
 *   week: number | null, team: string, rules: string, is_typed: boolean}} Game
 * @typedef {{name: string, fixed_handicap: number | null, stats: Bowler | null, leagues: string[], games: Game[]}} Profile
 */

/** @param {Bowler} bowler */
function drawFigures({ average, handicap, games, high_game, high_series }) {
  const labels = say("web.club_columns").split(",").slice(2);
  return h(
    "dl",
    { class: "tiles" },
    [average, handicap, games, high_game, high_series ?? "–"].map((value, index) =>
      h("div", { class: "card" }, h("dt", {}, labels[index]), h("dd", {}, value)),
    ),
  );
}

/**
 * @param {string} name
 * @param {Game} game
 */
function openTotal(name, { date, league, week, team, rules, number, total }) {
  const where = { league, week, rules, date: week ? null : date };
  const label = `${sayDate(date)}, ${say("web.game_number", number)}`;
  /** @type {Field} */
  const field = {
    name: "cells.0.score",
    label: say("web.score"),
    type: "number",
    value: total,
    hint: say("web.empty_to_remove"),
  };
  openForm(label, [field], (values) =>
    withConsent((consent) => {
      const cell = { name, team: week ? team : "", number, seen: total, score: values[field.name] };
      const cells = [{ ...cell, question: "question" in consent }];
      return ask({ path: "night/cells", body: { ...where, cells }, label });
    }),
  );
}

/**
 * @param {Game[]} games One night's.
 * @param {string | false} name The bowler's, for one who may correct them.
 */
function drawNight(games, name) {
  const { date, league, event } = games[0];
  return h(
    "li",
    { class: "games" },
    h(
      "a",
      { href: event ? hrefOf("event", { event }) : hrefOf("tonight", { date, league }) },
      [sayDate(date), league, event].filter(Boolean).join(" · "),
    ),
    h(
      "div",
      { class: "chips" },
      games.map((game) =>
        name && game.is_typed && !event
          ? button(game.total, () => openTotal(name, game))
          : linkButton(game.total, `#/match/${game.match}`),
      ),
    ),
  );
}

/**
 * @param {Profile} profile
 * @param {Record<string, string>} query
 */
function drawChanges({ name, fixed_handicap }, query) {
  const fixed = { player: name };
  const then = (/** @type {{name: string}} */ answer) =>
    go("bowler", { ...query, name: answer.name });
  const rename = () =>
    openChange(
      say("web.rename"),
      "player/rename",
      fixed,
      [{ name: "new_name", label: say("web.name"), value: name, required: true }],
      { then },
    );
  const merge = async () => {
    /** @type {{players: {name: string}[]}} */
    const { players } = await get("players", { kind: "bowling" });
    const suggestions = players.map((player) => player.name).filter((other) => other !== name);
    openChange(
      say("web.merge"),
      "player/merge",
      fixed,
      [
        {
          name: "into",
          label: say("web.merge_into", name),
          suggestions,
          required: true,
          hint: say("web.merge_hint"),
        },
      ],
      { then },
    );
  };
  const setHandicap = () =>
    openForm(
      say("web.handicap_of", name),
      [
        {
          name: "handicap",
          label: say("web.handicap"),
          value: fixed_handicap,
          hint: say("web.fixed_handicap_hint"),
        },
      ],
      ({ handicap }) =>
        ask({
          path: "player/handicap",
          body: { ...fixed, handicap: handicap || "auto" },
          label: name,
        }),
    );
  return actions(
    button(say("web.rename"), rename),
    button(say("web.merge"), merge),
    button(say("web.set_handicap"), setHandicap),
    shareButton(),
  );
}

/**
 * @param {string} league
 * @param {string} bowler
 */
async function openCard(league, bowler) {
  const report = await get("league/card", { league, bowler });
  openDialog(report.title, () => [
    hint(say("web.share.card_hint", bowler)),
    drawHandouts(report, address("league/card", { league, bowler })),
    drawTables(report),
  ]);
}

/** @param {Visit} visit */
function gamesOf({ query, load, scores }) {
  /** @type {Loaded<Profile>} */
  const profile = load("view/bowler", gamesAsked(query));
  /** @type {Loaded<import("../kit/types.js").League> | null} */
  const league = query.league ? load("view/league", { league: query.league }) : null;
  let nightsShown = 30;
  return () => {
    const { name, stats, leagues, games } = profile.value;
    // In a league, these are the figures that the next night's handicap and fine will go by.
    const member =
      query.from || query.to ? null : league?.value.bowlers.find((each) => each.name === name);
    const own = member?.next_average
      ? { average: member.next_average, handicap: member.next_handicap ?? 0 }
      : {};
    /** @type {Map<string, Game[]>} */
    const nights = new Map();
    for (const game of games) {
      const key = [game.date, game.league, game.event].join();
      nights.set(key, [...(nights.get(key) ?? []), game]);
    }
    return [
      stats ? drawFigures({ ...stats, ...own }) : card("", hint(say("web.no_bowlers"))),
      query.league && button(say("web.share.card"), () => openCard(query.league, name)),
      stats && leagues.length > 0 && !query.league && hint(say("web.club_handicap_hint")),
      stats &&
        card(say("web.trend"), drawTrend(stats.nights.slice(-60), Math.min(innerWidth, 900) - 56)),
      leagues.length > 0 &&
        card(
          say("web.leagues"),
          actions(leagues.map((league) => linkButton(league, hrefOf("league", { league })))),
        ),
      stats &&
        card(
          say("web.games"),
          h(
            "ul",
            { class: "list" },
            [...nights.values()]
              .reverse()
              .slice(0, nightsShown)
              .map((night) => drawNight(night, scores && profile.value.name)),
          ),
          nights.size > nightsShown && button(say("web.more"), () => (nightsShown *= 4)),
        ),
      scores && drawChanges(profile.value, query),
    ];
  };
}

/** @type {Page} */
export function bowlerPage(visit) {
  const { query } = visit;
  const isPractice = query.tab === "practice";
  const drawTab = isPractice ? practiceOf(visit) : gamesOf(visit);
  const drawChoice = drawScope(visit, "bowler", { ...query, league: null, rules: null });
  return () =>
    h(
      "div",
      { class: "stack narrow" },
      heading(
        query.name,
        drawChoice(),
        periodButton(
          query,
          "bowler",
          { path: address(isPractice ? "bowling/practice" : "view/bowler", gamesAsked(query)) },
          isPractice ? [{ name: "last", label: say("web.last_games"), type: "number" }] : [],
        ),
      ),
      tabs(query.name, [
        [say("web.games"), hrefOf("bowler", { ...query, tab: null }), !isPractice],
        [say("web.practice"), hrefOf("bowler", { ...query, tab: "practice" }), isPractice],
      ]),
      drawTab(),
    );
}
