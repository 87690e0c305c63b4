// Forecasts of simulated bowlers' totals from their fifth frame, beside two plainer methods.

#include <cmath>
#include <cstdio>
#include <numeric>

#include "../src/lib/bowling/forecast.hpp"
#include "../tests/support/simulated_bowler.hpp"

namespace {

using namespace scorebook;
using bowling::Game;
using Chances = std::vector<double>;

struct Marks {
  double error = 0;  // The ranked probability score, in pins.
  int held = 0;

  void add(const Chances& chances, int total) {
    const double all = std::accumulate(chances.begin(), chances.end(), 0.0);
    double below = 0;
    for (int score = 0; score < std::ssize(chances); ++score) {
      const double up_to = below + (chances[score] / all);
      error += std::pow(up_to - (score >= total ? 1 : 0), 2);
      held += score == total && up_to >= 0.1 && below < 0.9 ? 1 : 0;
      below = up_to;
    }
  }
};

/// Draws whole frames from the bowler's games, or with the weight of 30 frames from everyone's.
Chances by_frames(const Game& begun, std::span<const Game> own, std::span<const Game> everyones,
                  std::mt19937& random) {
  Chances chances(301);
  for (int draw = 0; draw < 2000; ++draw) {
    Game game = begun;
    while (!game.complete()) {
      const std::span<const Game> source =
          random() % ((10 * own.size()) + 30) < 30 ? everyones : own;
      const int frame = game.turn().frame == 10 ? 10 : static_cast<int>(random() % 9) + 1;
      for (const bowling::Roll& roll : source[random() % source.size()].rolls()) {
        if (roll.frame == frame) *game.roll(roll.ball);
      }
    }
    ++chances[game.total()];
  }
  return chances;
}

/// A bell curve for what is still to come, with half the game's mean and variance.
Chances by_bell_curve(const Game& begun, std::span<const Game> own) {
  double rest = 0;
  for (const Game& game : own) rest += game.total() - test::first_frames(game, 5).total();
  Chances chances(301);
  for (int score = 0; score <= 300; ++score)
    chances[score] = std::exp(
        -std::pow((score - begun.total() - (rest / static_cast<double>(own.size()))) / 19, 2) / 2);
  return chances;
}

}  // namespace

int main() {
  constexpr int bowlers = 2000;
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the figures must repeat.
  std::vector<Game> everyones(bowlers);
  for (Game& game : everyones) game = test::SimulatedBowler(random).bowl();
  for (const int known : {3, 30}) {
    std::array<Marks, 3> marks;
    for (int trial = 0; trial < bowlers; ++trial) {
      test::SimulatedBowler bowler(random);
      std::vector<Game> own(known);
      bowling::Habits habits;
      for (Game& game : own) habits.add(game = bowler.bowl());
      const Game game = bowler.bowl();
      const Game begun = test::first_frames(game, 5);
      marks[0].add(forecast(begun, habits), game.total());
      marks[1].add(by_frames(begun, own, everyones, random), game.total());
      marks[2].add(by_bell_curve(begun, own), game.total());
    }
    for (std::size_t i = 0; const char* method : {"forecast", "whole frames", "bell curve"}) {
      std::printf("%2d games known, %-12s  error %.2f pins, 10th to 90th percentile held %.1f%%\n",
                  known, method, marks.at(i).error / bowlers, 100.0 * marks.at(i).held / bowlers);
      ++i;
    }
  }
}
