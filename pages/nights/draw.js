// Drawing even teams from those who came.

import { closeDialog, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { remembered } from "../kit/drafts.js";
import { askWithConsent, Form } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { button, card, hint } from "../kit/parts.js";

/** @import { League, Loaded, Member, NightSheet, Visit } from "../kit/types.js" */

/**
 * @param {Visit} visit
 * @param {Loaded<League>} league
 * @param {Loaded<NightSheet>} night
 */
export function drawing({ query, signal }, league, night) {
  const kept = remembered(
    `draw ${query.league} ${query.date ?? ""}`,
    {
      /** Those who were tapped, and whether they are here. */
      here: /** @type {Record<string, boolean>} */ ({}),
      values: /** @type {Record<string, string>} */ ({}),
      draws: 0,
    },
    signal,
  );
  const isHere = (/** @type {Member} */ { name, role }) => {
    if (Object.hasOwn(kept.here, name)) return kept.here[name];
    const { teams = [], last_time } = night.value;
    if (teams.length > 0)
      return teams.some(({ bowlers }) => bowlers.some((each) => each.name === name));
    return role === "member" && (last_time.length === 0 || last_time.includes(name));
  };
  const everyoneHere = () => {
    const typed = (kept.values.visitors ?? "")
      .split("\n")
      .map((each) => each.trim())
      .filter(Boolean);
    const members = league.value.bowlers.filter(isHere).map(({ name }) => name);
    return [
      ...members.filter((name) => !typed.some((each) => each.startsWith(`${name}=`))),
      ...typed,
    ];
  };
  const markAll = (/** @type {boolean} */ areHere) => {
    for (const { name, role } of league.value.bowlers)
      kept.here[name] = areHere && role === "member";
  };
  const guests = {
    labels: [say("web.visitor"), say("web.their_average")],
    modes: ["text", "numeric"],
    within: "=",
    between: "\n",
  };
  const form = new Form(
    [
      { name: "size", label: say("web.team_size"), type: "number", value: 4, required: true },
      { name: "first_lane", label: say("web.first_lane"), type: "number", value: 1 },
      { name: "visitors", label: say("web.visitors"), parts: guests },
    ],
    say("web.draw"),
    async (values) => {
      const { date } = night.value;
      const body = {
        size: values.size,
        first_lane: values.first_lane,
        league: query.league,
        date,
        bowler: everyoneHere(),
        draw: ++kept.draws,
        keep: true,
      };
      await askWithConsent({ path: "league/draw", body, label: say("web.draw") });
      // The visitors are on the roster now, and the teams say who is here.
      kept.values.visitors = "";
      kept.here = {};
      closeDialog();
      scrollTo(0, 0);
    },
    kept.values,
  );
  const parts = () => [
    league.value.bowlers.length === 0 && hint(say("web.empty_roster")),
    h(
      "div",
      { class: "heading" },
      h("b", {}, say("web.here_count", everyoneHere().length)),
      button(say("web.nobody"), () => markAll(false), { class: "quiet" }),
      button(say("web.everyone"), () => markAll(true), { class: "quiet" }),
    ),
    h(
      "div",
      { class: "chips present" },
      league.value.bowlers.map((member) =>
        button(member.name, () => (kept.here[member.name] = !isHere(member)), {
          "aria-pressed": String(isHere(member)),
        }),
      ),
    ),
    h("div", { class: "two-up" }, form.draw()),
  ];
  return {
    card: () => card("", parts()),
    open: () => openDialog(say("web.who_is_here"), parts),
  };
}
