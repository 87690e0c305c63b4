// The chances of each total, from a model of one bowler's balls. docs/coaching.md has the method.
#pragma once

#include <scorebook/bowling.hpp>
#include <span>

namespace scorebook::bowling {

/// A number for each ball of a rack, for what stands, and for what the ball counts.
template <class Number>
using BallTable = std::array<std::array<std::array<Number, 16>, 16>, 3>;

/// What is known of a bowler, from whole games under one rule set.
struct Habits {
  int games = 0;
  int written_games = 0;  ///< Those of which the balls are known.
  std::int64_t pins = 0;
  BallTable<int> balls{};
  int splits = 0;
  int splits_made = 0;

  void add(int total);
  void add(const Game& game);
};

/// The chance of each scratch total, from 0. No further ball is a foul.
std::vector<double> forecast(const Game& game, const Habits& habits);
/// What the bowler's average would gain if the chance of making a single pin went up so.
double gain_from_single_pins(const Rules& rules, const Habits& habits, double from, double to);

struct Race {
  std::vector<double> win;  ///< Alone.
  double tie = 0;           ///< Of two or more for first.
};

/// Each of `totals` is a forecast. What is certain is exactly 1.
Race race(std::span<const std::vector<double>> totals, std::span<const int> handicaps);

}  // namespace scorebook::bowling
