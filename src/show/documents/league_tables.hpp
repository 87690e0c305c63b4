// The tables that a league's documents share.
#pragma once

#include "club/leagues/results.hpp"
#include "show/documents/document.hpp"

namespace scorebook {

/// A table whose headings are the list under `key`.
Table table_headed(std::string_view key, std::string_view alignment, const Messages& say,
                   std::string title = {});
void add_game_columns(Table& table, int games, const Messages& say);
/// The score with its letter, as in `a137`; blank for no slot.
Value slot_value(const std::optional<league::Slot>& slot);
/// Blank for a game that is still open.
Value total_value(const league::TeamGame& game, const Messages& say);
/// As in `5-6`, or nothing.
std::string lanes_text(int lane);
std::string night_title(const league::League& league, Date date, std::optional<int> week,
                        const Messages& say);

std::string ruling_note(const league::Ruling& ruling, const Messages& say);
/// `away` is empty for a bye.
std::string fixture_text(const std::string& home, const std::string& away, const Messages& say);
std::string postponement_note(const std::string& home, const std::string& away, Date date,
                              Date usual, const Messages& say);
/// Each game's total with handicap, and the points. `usual` is the week's date.
Table matches_table(std::span<const league::TeamMatch> matches, Date usual, const Messages& say);
/// Adds a table for each division, with the race in words if `with_race`.
void add_team_standings(Document& document, const club::LeagueResults& results,
                        const league::Period& period, int part, bool with_race,
                        const Messages& say);

}  // namespace scorebook
