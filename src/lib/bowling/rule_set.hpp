// What tells one bowling rule set from another. rules.cpp has a row for each.
#pragma once

#include <span>
#include <string_view>

#include <scorebook/bowling.hpp>

namespace scorebook::bowling {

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
  /// What a forecast expects of a club bowler of whom nothing is known.
  int usual_average = 150;
};
using detail::RuleSet;

/// The library's own way into the public classes.
struct detail::Access {
  static const RuleSet& set(const Rules& rules) { return *rules.set_; }
  static const Position& position(const Game& game) { return game.position_; }
  static const std::vector<int>& running(const Game& game) { return game.running_; }
  static int points(const Game& game) { return game.points_; }
  static int penalty(const Game& game) { return game.penalty_; }
};

inline const RuleSet& rule_set(const Rules& rules) { return detail::Access::set(rules); }
/// What the game's fouls have taken off its total.
inline int foul_penalties(const Game& game) { return detail::Access::penalty(game); }
inline bool has_ten_pins(const Rules& rules) { return rule_set(rules).pin_values.empty(); }

}  // namespace scorebook::bowling
