// The exact answers, in process.
#include <benchmark/benchmark.h>

#include <scorebook/analysis.hpp>

#include "../src/lib/bowling/forecast.hpp"
#include "../src/lib/shootout/chances.hpp"
#include "../tests/support/simulated_bowler.hpp"

namespace {

using namespace scorebook;

void recover_blurred_sheet(benchmark::State& state, std::optional<int> total) {
  for ([[maybe_unused]] const auto round : state) {
    benchmark::DoNotOptimize(bowling::recover("? ? ? ? ? ? ? ? ? ?", {}, {.total = total}));
  }
}

void need_in_the_ninth(benchmark::State& state) {
  const bowling::Game game = *bowling::read("X 7/ 9- X -8 8/ -6 X");
  for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(need(game, 160));
}

void odds_at_the_limits(benchmark::State& state) {
  const shootout::Game game(*shootout::Rules::named("football", 1000));
  for ([[maybe_unused]] const auto round : state) {
    benchmark::DoNotOptimize(odds(game, {7499, 9973}, {6661, 9967}));
  }
}

void live_odds_at_the_limits(benchmark::State& state) {
  const shootout::Game game(*shootout::Rules::named("football", 1000));
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(prospects(game, {7499, 9973}, {6661, 9967}));
}

void forecast_twelve_bowlers(benchmark::State& state) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the figures must repeat.
  std::vector<bowling::Habits> bowlers(12);
  for (bowling::Habits& habits : bowlers) {
    for (test::SimulatedBowler bowler(random); habits.games < 60;) habits.add(bowler.bowl());
  }
  for ([[maybe_unused]] const auto round : state) {
    std::vector<std::vector<double>> totals(bowlers.size());
    for (std::size_t seat = 0; seat < bowlers.size(); ++seat)
      totals[seat] = forecast({}, bowlers[seat]);
    benchmark::DoNotOptimize(bowling::race(totals, std::vector<int>(bowlers.size())));
  }
}

}  // namespace

BENCHMARK_CAPTURE(recover_blurred_sheet, no_total, std::nullopt);
BENCHMARK_CAPTURE(recover_blurred_sheet, total_150, 150);
BENCHMARK(need_in_the_ninth);
BENCHMARK(odds_at_the_limits);
BENCHMARK(live_odds_at_the_limits);
BENCHMARK(forecast_twelve_bowlers);
BENCHMARK_MAIN();
