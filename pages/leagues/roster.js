// A league's roster.

import { address } from "../kit/api.js";
import { filePicker, SHEETS, Upload } from "../kit/files.js";
import { changesIn, Form, openChange, openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { sinceField } from "./rules.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, hint, hrefOf, linkButton, remembered } from "../kit/parts.js";
import { drawHandouts, drawTables, linkingTo } from "../kit/reports.js";

/** @import { Field } from "../kit/forms.js" */
/** @import { Tab } from "./league.js" */
/** @import { League, Loaded, Member, Report } from "../kit/types.js" */

/**
 * @param {string[]} teams
 * @returns {Field[]}
 */
function memberFields(teams) {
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
  ];
}

/**
 * @param {League} league
 * @param {Member} member
 */
function openMember(league, member) {
  /** @type {Field[]} */
  const carried = [
    { name: "pins", label: say("web.carried_pins"), type: "number" },
    { name: "games", label: say("web.carried_games"), type: "number" },
  ];
  const fields = [...memberFields(league.teams), ...carried].map((field) => ({
    ...field,
    value: String(member[/** @type {keyof Member} */ (field.name)] || ""),
  }));
  openForm(
    member.name,
    [
      ...fields,
      sinceField(league),
      { name: "remove", label: say("web.take_off"), type: "checkbox" },
    ],
    ({ from, remove, ...values }) => {
      const sent = changesIn(fields, values).map(([name, value]) => [name, value || "none"]);
      return ask({
        path: "league/member",
        body: { league: league.name, name: member.name, from, remove, ...Object.fromEntries(sent) },
        label: member.name,
      });
    },
  );
}

/** @type {Tab} */
export function rosterTab({ query, load, scores, signal }, league) {
  const source = { league: query.league, kind: "roster" };
  /** @type {Loaded<Report>} */
  const report = load("league/document", source);
  const upload = new Upload();
  /** @type {Form} */
  const adding = new Form(
    [{ name: "name", label: say("web.name"), required: true }, ...memberFields([])],
    say("web.add"),
    async (values) => {
      await ask({
        path: "league/member",
        body: { ...values, league: query.league, new: true },
        label: values.name,
      });
      Object.assign(adding.values, { name: "", average: "", bonus: "" });
      document.getElementById(`${adding.id}-name`)?.focus();
    },
    remembered(`new member ${query.league}`, {}, signal),
  );
  const paste = () =>
    openChange(say("web.paste"), "league/roster", { league: query.league }, [
      {
        name: "text",
        label: say("web.tab.roster"),
        type: "lines",
        hint: say("web.roster_columns"),
        required: true,
      },
      sinceField(league.value),
    ]);

  return () => {
    const { name, bowlers, teams, weeks, has_scores } = league.value;
    const editing = (/** @type {string} */ text, /** @type {number} */ row) =>
      text === bowlers[row]?.name
        ? button(text, () => openMember(league.value, bowlers[row]), { class: "link" })
        : text;
    adding.fields[1].suggestions = teams;
    return [
      bowlers.length > 0
        ? drawTables(report.value, scores ? editing : linkingTo(bowlers, { league: name }))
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
            linkButton(say("web.type_totals"), hrefOf("tonight", { league: name, tab: "totals" })),
          ),
        card(
          say("web.add_bowlers"),
          hint(say("web.roster_columns")),
          actions(
            filePicker(say("web.choose_file"), SHEETS, (file) =>
              upload.save(address("league/roster-file", { league: name, file: file.name }), file),
            ),
            button(say("web.paste"), paste),
          ),
          upload.draw(),
          adding.draw(),
        ),
      ],
      bowlers.length > 0 && drawHandouts(report.value, source),
    ];
  };
}
