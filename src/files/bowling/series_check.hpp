// Holding a row's games against the sums that it records.
#pragma once

#include "files/bowling/bowling.hpp"

namespace scorebook::files {

struct RowGame {
  bool is_there = false;
  std::string name;
  bowling::Rules rules;
  Score score;
  int confirmed = 0;
  std::optional<Finding> finding;
  int handicap_shared_by = 0;
};

struct SeriesCheck {
  const Block& block;
  const GamePlan& plan;
  const Row& row;
  std::span<RowGame> games;
  std::span<const std::optional<int>> totals;  ///< For each game, what it adds to a sum.
  bool finds_fixes;

  /// Tells of the first wrong sum. Where a right one has a handicap once, its games share that.
  void report(Findings& findings) const;
  /// The sum put right, and then each game whose slip would account for the difference.
  [[nodiscard]] std::vector<Fix> fixes_for(const Series& series, int due) const;
};

}  // namespace scorebook::files
