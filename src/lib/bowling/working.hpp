// How each frame came by its score.
#pragma once

#include <scorebook/bowling.hpp>

namespace scorebook::bowling {

struct FrameWorking {
  std::vector<Roll> own = {};
  std::vector<Roll> bonus = {};  ///< The later balls that count for it as well.
  int extra = 0;                 ///< A bonus that comes from no later ball.
  std::optional<int> score = std::nullopt;
  int bonus_awaited = 0;
  bool is_under_way = false;
  /// A mark in it earned more balls in the same frame.
  bool has_fill = false;
  /// The longest run of strikes that one of its balls has reached.
  int strikes_in_a_row = 0;
};

/// One for each frame begun.
std::vector<FrameWorking> working_of(const Game& game);

}  // namespace scorebook::bowling
