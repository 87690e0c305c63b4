// The odds as plain numbers, which is quick enough for every kick of the longest game.
#pragma once

#include <array>
#include <scorebook/analysis.hpp>

namespace scorebook::shootout {

struct Prospects {
  /// That the first side wins, that the second does, and a tie. Only what is certain is 0 or 1.
  std::array<double, 3> chances{};
  double expected_kicks = 0;
};

Result<Prospects> prospects(const Game& game, Rate first, Rate second);

}  // namespace scorebook::shootout
