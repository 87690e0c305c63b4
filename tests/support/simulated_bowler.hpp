// A ten-pin bowler who owes nothing to the forecast's model.
#pragma once

#include <algorithm>
#include <random>
#include <scorebook/bowling.hpp>

namespace scorebook::test {

/// It uses only the engine's own numbers, which are the same with every standard library.
class SimulatedBowler {
 public:
  explicit SimulatedBowler(std::mt19937& random)
      : random_(random), striking_(uniform()), sparing_((striking_ + uniform()) / 2) {}

  /// Each game has a form of its own.
  bowling::Game bowl() {
    const double form = 0.12 * (uniform() - 0.5);
    bowling::Game game;
    while (!game.complete()) *game.roll({pins(game.turn(), form)});
    return game;
  }

 private:
  double uniform() { return static_cast<double>(random_()) / std::mt19937::max(); }

  int pins(bowling::Turn turn, double form) {
    const double clears = turn.ball_of_rack == 1
                              ? 0.06 + (0.5 * striking_)
                              : (0.45 + (0.5 * sparing_)) * (turn.standing > 1 ? 0.65 : 1);
    if (uniform() < clears + form) return turn.standing;
    int fallen = 0;
    for (int pin = 1; pin < turn.standing; ++pin)
      fallen += uniform() < 0.7 + (0.2 * striking_) ? 1 : 0;
    return fallen;
  }

  std::mt19937& random_;
  double striking_;
  double sparing_;
};

/// The game as it stood after so many frames.
inline bowling::Game first_frames(const bowling::Game& game, int frames) {
  bowling::Game part(game.rules());
  for (const bowling::Roll& roll : game.rolls()) {
    if (roll.frame <= frames) *part.roll(roll.ball);
  }
  return part;
}

}  // namespace scorebook::test
