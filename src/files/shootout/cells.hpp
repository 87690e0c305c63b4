// A shoot-out's score or kicks as a cell holds them.
#pragma once

#include <optional>
#include <string_view>

#include "files/report.hpp"
#include "lib/internal.hpp"
#include "table/rows.hpp"

namespace scorebook::files {

struct ScoreCell {
  std::optional<FinalScore> score;
  /// The cell says that this is a shoot-out's score: `4-2 pens`, or `1-1 (4-2)`.
  bool marked = false;
  /// A spreadsheet made a date of it, so which number was the left one is lost.
  bool unordered = false;
  /// Its brackets could hold the score at half-time. With no `score`, they can hold nothing else.
  bool is_half_time = false;
  /// It has a score, and says that this is no shoot-out's.
  bool is_other = false;
};

ScoreCell score_in(std::string_view cell);
bool is_marked(const Cell& cell);
/// Whether it is like `3 (4)`.
bool is_goals_with_brackets(const Cell& cell);
/// The penalties in two cells of goals, such as `3 (4)` and `3 (2)`.
ScoreCell score_across(std::string_view left, std::string_view right);

/// The kicks in a cell, after any label that ends with a colon.
std::string_view kicks_in(std::string_view cell);
bool looks_like_kicks(std::string_view cell, std::size_t fewest);
/// The finished shoot-out's score, from the side that began. Zeros that a workbook dropped from the
/// front are put back if only one number of them fits.
Result<FinalScore> read_kicks(const Cell& cell, const shootout::Rules& rules);
/// The same for a row of kicks by each side. Unless `first` says which began, either may have.
Result<FinalScore> read_sides(std::string_view left, std::string_view right,
                              const shootout::Rules& rules, std::optional<int> first);

/// Whether a kick was scored, from `1`, `goal`, `saved`, `성공` and the like.
std::optional<bool> outcome_in(std::string_view cell);

Error unfinished(const shootout::Game& game);

}  // namespace scorebook::files
