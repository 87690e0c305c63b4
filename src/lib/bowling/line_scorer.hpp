// Scores many plainly written games quickly, by a table built from the rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <scorebook/bowling.hpp>

namespace scorebook::bowling {

/// Knows `X 7/ 9-`, `X7/9-` and `X 7 / 9 -`. Any other line is left for `read`.
class LineScorer {
 public:
  static constexpr std::uint16_t unusual = 0xFFFF;

  explicit LineScorer(const Rules& rules);

  /// For each line of the block, the finished game's total or `unusual`. Every line ends in `\n`,
  /// and the block holds at most 100,000 of them and 4 MB.
  void score(std::string_view block, std::vector<std::uint16_t>& totals) const;

  struct Line {
    int total;
    std::uint8_t strikes, first_balls, spares, second_balls;
  };
  /// One line without its end; empty if it is unusual.
  [[nodiscard]] std::optional<Line> score_line(std::string_view line) const;

 private:
  std::array<std::uint8_t, 256> kinds_{};
  /// By state and kind of character: what to add to reach the next state.
  std::vector<std::uint64_t> table_;
  /// Beside it, what the character adds to each of a `Line`'s counts, a byte apiece.
  std::vector<std::uint32_t> counts_;
};

}  // namespace scorebook::bowling
