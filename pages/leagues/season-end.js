// A season's end: the final sheet with its awards and prizes, and the way to the next season.
import { address } from "../kit/address.js";
import { get } from "../kit/api.js";
import { closeDialog, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { Form, openChange, openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, go, hint } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";
import { periodAsked, periodButton, periodFields } from "../kit/scope.js";
import { openRules } from "./rules.js";

/** @import { Field, Values } from "../kit/forms.js" */
/** @import { Tab } from "./league.js" */
/** @import { League, Loaded, Report } from "../kit/types.js" */

/**
 * The list is shown before anything is paid.
 * @param {League} league
 * @param {Record<string, string>} period
 * @param {Values} plan
 */
function openPrizes(league, period, plan = { places: "50, 30, 20" }) {
  /** @type {Field[]} */
  const fields = [
    {
      name: "places",
      label: say("web.money.places"),
      hint: say("web.money.places_hint"),
      required: true,
    },
    {
      name: "fund",
      label: say("web.money.fund"),
      type: "amount",
      hint: say("web.money.fund_hint"),
    },
    {
      name: "per_point",
      label: say("web.money.per_point"),
      type: "amount",
      when: () => league.weeks.length > 0,
    },
    { name: "round", label: say("web.money.round"), type: "amount" },
  ];
  const show = async (/** @type {Values} */ values) => {
    const asked = { ...period, ...values, format: "report" };
    /** @type {Report} */
    const list = await get("league/prizes", asked);
    const paying = new Form([], say("web.money.pay_out"), async () => {
      await ask({
        path: "league/prizes",
        body: { ...period, ...values, pay: true },
        label: say("web.money.pay_out"),
      });
      closeDialog();
    });
    openDialog(list.title, () => [
      drawTables(list),
      paying.draw(),
      button(say("web.change"), () => openPrizes(league, period, values)),
      drawHandouts(list, address("league/prizes", asked)),
    ]);
  };
  openForm(
    say("web.money.prizes"),
    fields.map((field) => ({ ...field, value: plan[field.name] })),
    show,
    { action: say("web.show") },
  );
}

/** @param {League} league */
function openNextSeason({ name, has_money }) {
  openChange(
    say("web.next_season"),
    "league/next",
    { league: name },
    [
      { name: "new_name", label: say("web.new_name"), required: true },
      ...periodFields,
      {
        name: "without_money",
        label: say("web.money.leave_behind"),
        type: "checkbox",
        when: () => has_money,
      },
    ],
    {
      then: ({ league }) => go("league", { league, tab: "rules" }),
      above: hint(say("web.next_season_hint")),
    },
  );
}

/** @type {Tab} */
export function seasonEndTab({ query, load, scores, session }, loaded) {
  const period = periodAsked(query);
  /** @type {Loaded<Report>} */
  const report = load("league/final", period, true);
  return () => {
    const league = loaded.value;
    const { name, teams, weeks, parts, champion, has_scores } = league;
    const crown = () =>
      openChange(say("web.roll_off"), "league/champion", { league: name }, [
        {
          name: "team",
          label: say("web.roll_off_winner"),
          value: champion,
          options: [
            ["auto", say("web.value.none")],
            ...teams.map((team) => /** @type {[string, string]} */ ([team, team])),
          ],
        },
      ]);
    return [
      h(
        "div",
        { class: "heading" },
        h("h2", {}, report.value.title),
        periodButton(query, "league", report, [
          { name: "part", label: say("web.part"), type: "number", when: () => parts > 1 },
        ]),
      ),
      scores &&
        has_scores &&
        actions(
          button(say("web.money.prizes"), () => openPrizes(league, period)),
          button(say("web.award_rules"), () =>
            openRules(
              say("web.award_rules"),
              { ...league, has_scores: false },
              session,
              league.award_rules,
            ),
          ),
          weeks.length > 0 && button(say("web.roll_off"), crown),
          button(say("web.next_season"), () => openNextSeason(league)),
        ),
      drawTables(report.value),
      has_scores && drawHandouts(report.value, report.path),
    ];
  };
}
