// An event's entries, with their squads and lanes.
import { address } from "../kit/address.js";
import { get } from "../kit/api.js";
import { openDialog, openMenu } from "../kit/dialog.js";
import { askWithConsent, changesIn, openChange, openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { actions, button, card } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";
import { ListLoader } from "../leagues/lists.js";

/** @import { Field } from "../kit/forms.js" */
/** @import { Entrant, Loaded, Report, Tournament } from "../kit/types.js" */
/** @import { EventTab } from "./event.js" */

/**
 * @param {Tournament} event
 * @param {string} squadField
 * @returns {Field[]}
 */
function entrantFields({ entries }, squadField) {
  const used = (/** @type {"squad" | "team" | "division"} */ field) => [
    ...new Set(entries.flatMap((entry) => entry[field] ?? [])),
  ];
  return [
    { name: "average", label: say("web.entering_average"), type: "number" },
    { name: squadField, label: say("web.event.squad"), suggestions: used("squad") },
    { name: "lane", label: say("web.event.lane"), type: "number" },
    { name: "division", label: say("web.event.division"), suggestions: used("division") },
    { name: "team", label: say("web.team"), suggestions: used("team") },
    { name: "bonus", label: say("web.bonus"), hint: say("web.bonus_hint") },
  ];
}

/**
 * @param {Tournament} event
 * @param {Entrant} entrant
 */
function openEntrant(event, entrant) {
  const { name, squad, team, withdrawn } = entrant;
  const edit = (/** @type {object} */ changes) =>
    askWithConsent({
      path: "event/entry",
      body: { event: event.name, bowler: name, squad, ...changes },
      label: name,
    });
  const withdraw = () =>
    askWithConsent({
      path: "event/withdraw",
      body: { event: event.name, entry: name, back: withdrawn },
      label: name,
    });
  const now = { ...entrant, new_squad: squad };
  const fields = entrantFields(event, "new_squad").map((field) => ({
    ...field,
    value: Reflect.get(now, field.name) || "",
  }));
  const change = () =>
    openForm(name, fields, (values) =>
      edit(
        Object.fromEntries(
          changesIn(fields, values).map(([field, value]) => [field, value || "none"]),
        ),
      ),
    );
  openMenu(name, [
    [say("web.change"), change],
    [
      [team, say(withdrawn ? "web.event.back" : "web.event.withdraw")].filter(Boolean).join(": "),
      withdraw,
    ],
    [say("web.remove"), () => edit({ remove: true })],
  ]);
}

/** @type {EventTab} */
export function entriesTab({ query, load, scores }, loaded) {
  const { event } = query;
  /** @type {Loaded<Report>} */
  const report = load("event/entries", { event, format: "report" });
  /** @type {Loaded<{leagues: string[]}>} */
  const all = load("view/names");
  const loader = new ListLoader("entries", event);
  const add = () =>
    openChange(
      say("web.add_someone"),
      "event/entry",
      { event, new: true },
      [
        { name: "bowler", label: say("web.name"), required: true },
        ...entrantFields(loaded.value, "squad"),
      ],
      { action: say("web.add") },
    );
  const fromLeague = () =>
    openChange(
      say("web.event.from_league"),
      "event/entries",
      { event },
      [
        {
          name: "league",
          label: say("web.leagues"),
          options: all.value.leagues.map((league) => [league, league]),
        },
        {
          name: "teams",
          label: say("web.event.with_teams"),
          type: "checkbox",
          value: loaded.value.stages.some(({ baker }) => baker) ? "true" : "",
        },
      ],
      { action: say("web.add") },
    );
  const lanes = () =>
    openChange(say("web.event.assign"), "event/lanes", { event }, [
      { name: "per_lane", label: say("web.event.per_lane"), type: "number", value: 4 },
      { name: "first_lane", label: say("web.event.first_lane"), type: "number", value: 1 },
      { name: "squads", label: say("web.event.squads"), hint: say("web.event.squads_hint") },
    ]);
  const sheets = async () => {
    /** @type {Report} */
    const forms = await get("event/sheets", { event });
    const source = address("event/sheets", { event });
    openDialog(say("web.event.sheets"), () => [drawHandouts(forms, source), drawTables(forms)]);
  };
  return () => {
    const { entries, stages } = loaded.value;
    /** @type {import("../kit/tables.js").DrawName} */
    const editing = (name, place) =>
      button(name, () => openEntrant(loaded.value, entries[Number(place)]), { class: "link" });
    return [
      scores &&
        entries.length > 0 &&
        actions(
          button(say("web.add_someone"), add),
          button(say("web.event.assign"), lanes),
          stages.length > 0 && button(say("web.event.sheets"), sheets),
        ),
      entries.length > 0 && drawTables(report.value, scores ? editing : undefined),
      scores &&
        card(
          say("web.event.add_entries"),
          loader.draw(),
          actions(
            all.value.leagues.length > 0 && button(say("web.event.from_league"), fromLeague),
            entries.length === 0 && button(say("web.add_someone"), add),
          ),
        ),
      entries.length > 0 && drawHandouts(report.value, report.path),
    ];
  };
}
