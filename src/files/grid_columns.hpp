// Finds the columns of a club's grid, where a row holds several games.
#pragma once

#include "files/bowling_survey.hpp"

namespace scorebook::files {

/// The columns headed `Game 1`, `2G` or a date.
Columns take_grid(Survey& survey);
/// Games that their headers only suggest: `Week 1`, `first game`, or `score` several times over.
/// `totals` are the columns that would otherwise be read as the row's one game.
Columns take_loose_grid(Survey& survey, const Columns& totals);
/// Adds a game for each column of the grid, and finds their sums.
void lay_out_grid(Survey& survey, const Columns& grid, BowlingLayout& layout);
/// Gives each game the columns of its bowler's name and handicap.
void find_bowlers(Survey& survey, BowlingLayout& layout);

}  // namespace scorebook::files
