// Telling a team's or a summary's row from a bowler's.
#pragma once

#include <algorithm>
#include <climits>
#include <vector>

#include "files/bowling/bowling.hpp"

namespace scorebook::files {

/// The bowlers' rows since the last break, against which a team's or a summary's row shows itself.
class RowsAbove {
 public:
  RowsAbove(const GamePlan& plan, int highest)
      : plan_(plan), highest_(highest), columns_(plan.games.size()) {}

  [[nodiscard]] bool are_summed_up_by(const Row& row, Label label) const;
  void add(std::size_t game, int total);
  void clear() { std::ranges::fill(columns_, Figures()); }

 private:
  struct Figures {
    std::int64_t rows = 0;
    std::int64_t sum = 0;
    int least = INT_MAX;
    int greatest = 0;

    /// The number is their sum, least, greatest, count or average.
    [[nodiscard]] bool has_figure(int number) const;
  };

  const GamePlan& plan_;
  /// Bowlers side by side may each have one mistyped game, which is no team's row.
  bool is_one_bowlers_ = plan_.games.front().name == plan_.games.back().name;
  int highest_;
  std::vector<Figures> columns_;
};

}  // namespace scorebook::files
