// Games for tests to work on.
#pragma once

#include <algorithm>
#include <functional>
#include <random>
#include <string>

#include <scorebook/bowling.hpp>

#include "base/failure.hpp"

namespace scorebook::test {

/// A rule set's name as GoogleTest allows it in a test's.
inline constexpr auto rule_set_name = [](const auto& info) {
  std::string name(info.param);
  std::ranges::replace(name, '-', '_');
  return name;
};

/// The reason that `action` throws, or "none".
inline std::string reason_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Failure& failure) {
    return failure.error().reason;
  }
  return "none";
}

/// Calls `visit` with every finished game that begins with `game`. No-tap strikes come once.
inline void for_each_finish(const bowling::Game& game,
                            const std::function<void(const bowling::Game&)>& visit) {
  if (game.complete()) visit(game);
  for (const int pins : game.legal_pins()) {
    bowling::Game next = game;
    *next.roll({pins});
    if (next.rolls().back().value == pins) for_each_finish(next, visit);
  }
}

/// A finished game with plenty of marks. With `extras`, also fouls, splits and leaves.
inline bowling::Game random_game(const bowling::Rules& rules, std::mt19937& random, bool extras) {
  bowling::Game game(rules);
  while (!game.complete()) {
    const std::vector<int> legal = game.legal_pins();
    const bowling::Ball plain{random() % 3 == 0 ? legal.back() : legal[random() % legal.size()]};
    bowling::Ball ball = plain;
    const auto extra = extras ? random() % 12 : 12;
    ball.foul = extra == 0;
    ball.split = extra == 1;
    if (extra > 1 && extra < 6) {
      ball.leave = bowling::Leave(random());
      ball.pins = game.turn().standing - static_cast<int>(ball.leave->count());
    }
    if (!game.roll(ball)) *game.roll(plain);
  }
  return game;
}

}  // namespace scorebook::test
