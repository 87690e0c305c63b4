// Games and matches drawn as text.
#pragma once

#include <climits>

#include "play/match.hpp"
#include "show/text/style.hpp"

namespace scorebook {

/// One game's sheet and its total.
Lines draw_game(const bowling::Game& game, const Style& style);

/// The board and how the match stands. Where all the bowlers would take more than `most_lines`,
/// those nearest their turn are drawn and the rest are listed. `chances` has one for each bowler,
/// or none.
Lines draw_match(const Match& match, const Style& style, int most_lines = INT_MAX,
                 const Lines& chances = {});
/// The verdict in words, and its play.
Lines draw_verdict(const ScoreVerdict& verdict, const Style& style);

/// The grid of the final scores that can happen.
Lines draw_final_scores(const shootout::Rules& rules, const Style& style);

}  // namespace scorebook
