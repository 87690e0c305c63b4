// The club's table.

import { h } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { actions, card, heading, hint, linkButton } from "../kit/parts.js";
import { drawTable, drawTables, linkingToBowlers } from "../kit/tables.js";
import { drawScope, gamesAsked, periodAsked, periodButton } from "../kit/scope.js";

/** @import { Bowler, Loaded, Page } from "../kit/types.js" */

/** @type {Page} */
export function bowlersPage(visit) {
  const { query, load, scores } = visit;
  const drawChoice = drawScope(visit, "club", { from: query.from, to: query.to });
  /** @type {Loaded<{bowlers: Bowler[]} & import("../kit/types.js").Report>} */
  const table = query.league
    ? load("league/standings", { ...periodAsked(query), format: "report" }, true)
    : load("stats", gamesAsked(query), true);
  const drawHeading = () =>
    heading(say("web.club"), drawChoice(), periodButton(query, "club", table));
  // A league has one ranking of its bowlers, which its own page shows too.
  if (query.league)
    return () =>
      h(
        "div",
        { class: "stack narrow" },
        drawHeading(),
        drawTables(
          { ...table.value, tables: table.value.tables.slice(-1) },
          linkingToBowlers(query),
        ),
      );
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
      drawHeading(),
      card(
        "",
        rows.length > 0
          ? drawTable(
              {
                title: say("web.club"),
                header: say("web.club_columns").split(","),
                alignment: "rlrrrrr",
                headline: 2,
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
