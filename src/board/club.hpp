// The book's lists and statistics drawn as text.
#pragma once

#include "board/style.hpp"
#include "book/stats.hpp"

namespace scorebook {

Lines draw_match_list(const book::MatchList& list, const Style& style);
Lines draw_club_table(const std::vector<book::BowlerStats>& table, const Style& style);
Lines draw_bowler(const book::BowlerStats& stats, const Style& style);
Lines draw_night(const book::Night& night, const Style& style);

}  // namespace scorebook
