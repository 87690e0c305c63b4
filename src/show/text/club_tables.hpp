// The book's lists and statistics drawn as text.
#pragma once

#include "club/nights/night.hpp"
#include "show/text/style.hpp"

namespace scorebook {

/// With its count, as in `3 of 4 (75.0%)`. It must have had a chance.
std::string rate_text(club::Ratio ratio, const Messages& say);
Lines draw_match_list(const book::MatchList& list, const Style& style);
Lines draw_club_table(const std::vector<club::BowlerStats>& table, const Style& style);
Lines draw_bowler(const club::BowlerStats& stats, const Style& style);
/// The handicap for one game, or each game's where they differ.
std::string handicaps_text(const club::NightRow& row);
Lines draw_night(const club::CasualNight& night, const Style& style);

}  // namespace scorebook
