// The club's table.

import { h } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { actions, card, heading, hint, linkButton } from "../kit/parts.js";
import { drawTable, linkingToBowlers } from "../kit/reports.js";
import { drawScope, gamesAsked, periodButton } from "../kit/scope.js";

/** @import { Bowler, Loaded, Page } from "../kit/types.js" */

/** @type {Page} */
export function bowlersPage(visit) {
  const { query, load, scores } = visit;
  /** @type {Loaded<{bowlers: Bowler[]}>} */
  const table = load("stats", gamesAsked(query), true);
  const drawChoice = drawScope(visit, "club", { from: query.from, to: query.to });
  return () => {
    const { bowlers } = table.value;
    const rows = bowlers.map((each) => [
      each.rank,
      each.name,
      each.average,
      each.handicap,
      each.games,
      each.high_game,
      each.high_series ?? "–",
    ]);
    return h(
      "div",
      { class: "stack narrow" },
      heading(say("web.club"), drawChoice(), periodButton(query, "club", table)),
      card(
        "",
        rows.length > 0
          ? drawTable(
              {
                title: say("web.club"),
                header: say("web.club_columns").split(","),
                alignment: "rlrrrrr",
                rows,
                keys: bowlers.map(({ name }) => name),
              },
              linkingToBowlers(query),
            )
          : [
              hint(say("web.no_bowlers")),
              scores &&
                actions(
                  linkButton(say("web.type_totals"), "#/tonight?tab=totals"),
                  linkButton(say("web.upload"), "#/book"),
                ),
            ],
      ),
    );
  };
}
