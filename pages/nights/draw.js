// Drawing even teams from those who came.

import { closeDialog, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { remembered } from "../kit/drafts.js";
import { Form } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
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
    const drawn = night.value.teams?.flatMap((team) => team.bowlers) ?? [];
    return drawn.length > 0 ? drawn.some((bowler) => bowler.name === name) : role === "member";
  };
  const form = new Form(
    [
      { name: "size", label: say("web.team_size"), type: "number", value: 4, required: true },
      { name: "first_lane", label: say("web.first_lane"), type: "number", value: 1 },
      { name: "visitors", label: say("web.visitors"), hint: say("web.visitors_hint") },
    ],
    say("web.draw"),
    async ({ visitors, ...values }) => {
      const typed = visitors
        .split(",")
        .map((each) => each.trim().replace(/\s*=?\s*(\d{2,3})$/, "=$1"));
      const members = league.value.bowlers.filter(isHere).map(({ name }) => name);
      const bowler = [
        ...members.filter((name) => !typed.some((each) => each.startsWith(`${name}=`))),
        ...typed,
      ];
      const { date } = night.value;
      const body = {
        ...values,
        league: query.league,
        date,
        bowler,
        draw: ++kept.draws,
        keep: true,
      };
      await ask({ path: "league/draw", body, label: say("web.draw") });

      closeDialog();
      scrollTo(0, 0);
    },
    kept.values,
  );
  const parts = () => [
    league.value.bowlers.length === 0 && hint(say("web.empty_roster")),
    h(
      "div",
      { class: "chips" },
      league.value.bowlers.map((member) =>
        button(member.name, () => (kept.here[member.name] = !isHere(member)), {
          "aria-pressed": String(isHere(member)),
        }),
      ),
    ),
    hint(say("web.here_count", league.value.bowlers.filter(isHere).length)),
    form.draw(),
  ];
  return {
    card: () => card(say("web.who_is_here"), parts()),
    open: () => openDialog(say("web.who_is_here"), parts),
  };
}
