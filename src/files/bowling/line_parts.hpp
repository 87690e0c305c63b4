// One line of plain text: a game or a few totals, perhaps with a date and some words before.
#pragma once

#include <string>
#include <vector>

#include <scorebook/bowling.hpp>

namespace scorebook::files {

inline constexpr std::size_t most_totals_a_line = 24;

struct LineParts {
  std::string words = {};  ///< Before the scores or, if none are, after them.
  std::string date = {};
  std::string game = {};  ///< Its balls, as written. Then `totals` has at most its own.
  std::vector<std::string> totals = {};
  std::string sum = {};
  /// What follows the scores, and is no average or handicap by its label.
  std::string remark = {};

  [[nodiscard]] bool has_scores() const { return !game.empty() || !totals.empty(); }
  /// Whether the last total is the average of those before it.
  [[nodiscard]] bool ends_in_average() const;
};

/// Where a file `expects_totals`, two digits are a total and no frame.
LineParts parts_of(std::string line, const bowling::Rules& rules, bool expects_totals);

}  // namespace scorebook::files
