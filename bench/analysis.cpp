// The exact answers, in process.
#include <benchmark/benchmark.h>

#include <scorebook/analysis.hpp>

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

}  // namespace

BENCHMARK_CAPTURE(recover_blurred_sheet, no_total, std::nullopt);
BENCHMARK_CAPTURE(recover_blurred_sheet, total_150, 150);
BENCHMARK(need_in_the_ninth);
BENCHMARK(odds_at_the_limits);
BENCHMARK_MAIN();
