// The rules of bowling: a position and one ball give the next position. Nothing else scores.
#pragma once

#include <array>
#include <optional>
#include <span>
#include "bowling/rule_set.hpp"

namespace scorebook::bowling {

using detail::Position;

struct Step {
  Position next;
  int value = 0;
  Mark mark = Mark::none;
  /// What the ball adds to the total, bonuses included.
  int points = 0;
  /// The scores of the frames that this ball makes final, oldest first.
  std::array<int, 3> final_scores{};
  std::size_t final_count = 0;

  [[nodiscard]] std::span<const int> settled() const { return {final_scores.data(), final_count}; }
};

Position start(const Rules& rules);

inline bool is_over(const Rules& rules, const Position& position) {
  return position.frame == rules.frames();
}

inline Turn turn_at(const Position& position) {
  return {position.frame + 1, position.ball + 1, position.rack_ball + 1, position.standing};
}

/// Empty when the game is over or the standing pins cannot make `pins`.
std::optional<Step> step(const Rules& rules, const Position& from, int pins);

}  // namespace scorebook::bowling
