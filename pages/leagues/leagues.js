// The leagues and the events, and starting one.

import { drawWhereItLives, isBookAtRisk, sampleButton } from "../device/keeping.js";
import { h } from "../kit/dom.js";
import { Form } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { ruleFields, settingsFrom } from "./rules.js";
import { ask } from "../kit/outbox.js";
import { openNewEvent } from "../events/format.js";
import { actions, button, linkButton, card, go, heading, hint, hrefOf } from "../kit/parts.js";
import { remembered } from "../kit/drafts.js";

/** @import { Field, Values } from "../kit/forms.js" */
/** @import { Loaded, Page, Visit } from "../kit/types.js" */

/** What each kind of league usually has. A club's are those of most Korean clubs. */
const PRESETS = {
  meets: {
    games: "3",
    handicap_percent: "0",
    handicap_base: "210",
    hold_average: "always",
    teams_by: "average",
  },
  teams: {
    games: "3",
    handicap_percent: "90",
    handicap_base: "210",
    lineup: "4",
    game_points: "1",
    series_points: "1",
  },
};

/** @param {Visit} visit */
function questions({ session, signal }) {
  /** @type {Field[]} */
  const fields = [
    { name: "league", label: say("web.league_name"), required: true },
    {
      name: "kind",
      label: say("web.league_kind"),
      options: [
        ["meets", say("web.kind_meets")],
        ["teams", say("web.kind_teams")],
      ],
    },
    ...Object.entries(PRESETS).flatMap(([kind, preset]) =>
      ruleFields(session, { rules: session.bowling[0], ...preset }).map((field) => ({
        ...field,
        name: `${kind}:${field.name}`,
        when: (/** @type {Values} */ values) =>
          values.kind === kind &&
          (field.name !== "handicap_base" || values[`${kind}:handicap_percent`] !== "0"),
      })),
    ),
  ];
  const form = new Form(
    fields,
    say("web.create"),
    async (values) => {
      const rules = Object.entries(values)
        .filter(([name]) => name.includes(":"))
        .map(([name, value]) => [name.split(":")[1], value]);
      const body = { league: values.league, ...settingsFrom(rules) };
      const { league } = await ask({ path: "league/create", body, label: say("web.new_league") });
      form.values.league = "";
      go("league", { league, tab: "roster" });
    },
    remembered("new league", {}, signal),
  );
  return form;
}

/** @type {Page} */
export function leaguesPage(visit) {
  /** @type {Loaded<{leagues: string[], events: string[]}>} */
  const all = visit.load("view/names");
  const form = questions(visit);
  const mayStart = visit.scores && !isBookAtRisk;
  const drawEvent = (/** @type {string} */ event) =>
    h("li", { key: event }, h("a", { href: hrefOf("event", { event }) }, event));
  const drawLeague = (/** @type {string} */ league) =>
    h("li", { key: league }, h("a", { href: hrefOf("league", { league }) }, league));
  return () => {
    const { leagues, events } = all.value;
    return h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        heading(say("web.leagues")),
        card(
          "",
          leagues.length > 0
            ? h("ul", { class: "list links" }, leagues.map(drawLeague))
            : hint(say("web.no_leagues")),
        ),
        (mayStart || events.length > 0) &&
          card(
            say("web.events"),
            h("ul", { class: "list links" }, events.map(drawEvent)),
            mayStart && button(say("web.event.new"), openNewEvent),
          ),
      ),
      mayStart && card(say("web.new_league"), form.draw(), hint(say("web.rules_later"))),
      isBookAtRisk && card(say("web.new_league"), drawWhereItLives()),
      leagues.length === 0 &&
        actions(linkButton(say("web.bring_a_sheet"), "#/book"), sampleButton()),
    );
  };
}
