// Scores many plainly written games quickly, by a table built from the rules.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include <scorebook/bowling.hpp>

namespace scorebook::bowling {

/// Knows `X 7/ 9-`, `X7/9-` and `X 7 / 9 -`. Any other line is left for `read`.
class LineScorer {
 public:
  static constexpr std::uint16_t unusual = 0xFFFF;

  explicit LineScorer(const Rules& rules);

  /// For each line of the block, the finished game's total or `unusual`. Every line ends in `\n`.
  void score(std::string_view block, std::vector<std::uint16_t>& totals) const;

 private:
  std::array<std::uint8_t, 256> kinds_{};
  /// By state and kind of character: the next state's row, and above it the ball's points.
  std::vector<std::uint32_t> table_;
};

}  // namespace scorebook::bowling
