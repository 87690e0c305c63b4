// What a league posts and prints.
#pragma once

#include "club/leagues/lineups.hpp"
#include "show/documents/document.hpp"

#include "club/leagues/money.hpp"

namespace scorebook {

Document night_document(const club::LeagueNight& night, const Messages& say);
/// Each drawn team's figure and place in each game.
Table teams_by_game_table(const club::LeagueNight& night, const Messages& say);
Document standings_document(const club::Standings& standings, const Messages& say);
/// With `as_form`, it has a blank column for each game, and can be imported once they are filled.
Document lineup_document(const club::NightLineup& lineup, bool as_form, const Messages& say);
Document roster_document(const league::League& league, const Messages& say);
/// Adds each bowler's ID to the document's last table, if the league has any.
void add_ids(Document& document, const league::League& league, const Messages& say);
Document schedule_document(const club::LeagueResults& results, const Messages& say);

/// Each average, where it came from, each handicap, and how each point fell.
Document working_document(const club::LeagueNight& night, const Messages& say);
/// As things stand after that week. It has the arrears if the league chooses, and `with_money`.
Document weekly_sheet(const std::shared_ptr<const club::LeagueResults>& loaded,
                      const league::WeekResult& week, const std::optional<club::Accounts>& arrears,
                      const Messages& say);
/// A form for each of the week's matches.
Document recap_sheets(const club::LeagueResults& results, const league::WeekResult& week,
                      const Messages& say);

}  // namespace scorebook
