// The rules of bowling: a position and one ball give the next position. Nothing else scores.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include <scorebook/bowling.hpp>

namespace scorebook::bowling {

using detail::Position;
using detail::RuleSet;

enum class Bonus : std::uint8_t {
  next_balls,  ///< A strike adds the next two balls, and a spare the next one.
  same_frame,  ///< A strike is three racks, and a spare adds its own first ball.
};

struct detail::RuleSet {
  std::string_view name;
  int balls = 2;
  Bonus bonus = Bonus::next_balls;
  int rack = 10;
  /// The least that makes a strike with a rack's first ball.
  int strike_at = 10;
  /// Each pin's worth; empty for the triangle of ten pins worth one each.
  std::span<const int> pin_values = {};
  /// What a foul takes off the total while its pins count. With 0, a foul scores nothing.
  int foul_penalty = 0;
};

/// The library's own way into the public classes.
struct detail::Access {
  static const RuleSet& set(const Rules& rules) { return *rules.set_; }
  static const Position& position(const Game& game) { return game.position_; }
  static const std::vector<int>& running(const Game& game) { return game.running_; }
  static int penalty(const Game& game) { return game.penalty_; }
};

inline const RuleSet& rule_set(const Rules& rules) { return detail::Access::set(rules); }
inline bool has_ten_pins(const Rules& rules) { return rule_set(rules).pin_values.empty(); }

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
