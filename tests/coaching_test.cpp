// Forecasts, and what to practise.

#include <numeric>

#include "club/scoring/forecast.hpp"
#include "support/commands.hpp"
#include "support/games.hpp"
#include "support/simulated_bowler.hpp"

namespace scorebook::test {
namespace {

bowling::Habits habits_of(SimulatedBowler& bowler, int games) {
  bowling::Habits habits;
  while (habits.games < games) habits.add(bowler.bowl());
  return habits;
}

TEST(Forecast, AgreesWithSimulatingABowlerWhoIsWellKnown) {
  constexpr int games = 3000;
  std::mt19937 random(1);
  SimulatedBowler bowler(random);
  const club::Forecast::Seat seat{0, forecast({}, habits_of(bowler, games))};
  std::vector<int> totals(games);
  for (int& total : totals) total = bowler.bowl().total();
  std::ranges::sort(totals);
  EXPECT_NEAR(seat.expected(), std::reduce(totals.begin(), totals.end(), 0.0) / games, 2);
  for (const double share : {0.1, 0.5, 0.9})
    EXPECT_NEAR(seat.percentile(share), totals[static_cast<int>(share * games)], 4);
}

TEST(Forecast, IsCalibratedOnSimulatedBowlers) {
  constexpr int trials = 200;
  std::mt19937 random(2);
  int held = 0;
  for (int trial = 0; trial < trials; ++trial) {
    SimulatedBowler bowler(random);
    const bowling::Habits habits = habits_of(bowler, trial % 12);
    const bowling::Game game = bowler.bowl();
    const club::Forecast::Seat seat{0, forecast(first_frames(game, 5), habits)};
    held += game.total() >= seat.percentile(0.1) && game.total() <= seat.percentile(0.9) ? 1 : 0;
  }
  EXPECT_NEAR(held, 0.81 * trials, 0.08 * trials);
}

TEST(Forecast, GivesAChanceToExactlyTheTotalsThatCanHappenAndMeetsTheAverage) {
  std::mt19937 random(3);
  for (const std::string_view name : bowling::Rules::names()) {
    const bowling::Rules rules = *bowling::Rules::named(name);
    const bowling::Game game = first_frames(random_game(rules, random, true), 9);
    for (int total = 0; const double chance : forecast(game, {}))
      EXPECT_EQ(chance > 0, possible(game, total++).example.has_value()) << name;
    for (const int average : {60, 250}) {
      const bowling::Habits habits{.games = 1000, .pins = 1000L * average};
      EXPECT_NEAR((club::Forecast::Seat{0, forecast(bowling::Game(rules), habits)}.expected()),
                  average, 1)
          << name;
    }
  }
}

TEST(Forecast, ARaceAgreesWithCountingEveryOutcome) {
  const std::vector<std::vector<double>> totals{{0.5, 0.25, 0.25}, {0.25, 0.75}, {0, 0.5, 0.5}};
  const std::array handicaps{0, 1, -1};
  std::array<double, 4> counted{};
  for (int outcome = 0; outcome < 18; ++outcome) {
    const std::array scores{outcome % 3, (outcome / 3 % 2) + 1, (outcome / 6) - 1};
    const auto* best = std::ranges::max_element(scores);
    counted.at(std::ranges::count(scores, *best) > 1 ? 3 : best - scores.begin()) +=
        totals[0][outcome % 3] * totals[1][outcome / 3 % 2] * totals[2][outcome / 6];
  }
  const auto [win, tie] = bowling::race(totals, handicaps);
  EXPECT_EQ((std::array{win[0], win[1], win[2], tie}), counted);
}

TEST(Prospects, AreTheExactOddsRounded) {
  for (const std::string_view name : shootout::Rules::names()) {
    const shootout::Game game = *shootout::read("101", *shootout::Rules::named(name, 40));
    const shootout::Odds exact = *odds(game, {3, 4}, {2, 3});
    const auto [chances, kicks] = *prospects(game, {3, 4}, {2, 3});
    EXPECT_NEAR(chances[0], exact.first.value, 1e-12);
    EXPECT_NEAR(chances[2], exact.tie.value, 1e-12);
    EXPECT_NEAR(kicks, exact.expected_kicks.value, 1e-9);
  }
  const shootout::Game lopsided =
      *shootout::read(repeat("10", 499), *shootout::Rules::named("football", 1000));
  EXPECT_LT(prospects(lopsided, {}, {})->chances[0], 1);
}

using Coaching = Commands;

TEST_F(Coaching, OddsRestOnTheBookAndADecidedMatchIsCertain) {
  run("bowling add Ann 200 210 190 205");
  const Json open = json("bowling odds Ann '' Ben '' --target 200");
  EXPECT_EQ(columns(open["players"], "games written_games"), "4,0 0,0");
  EXPECT_GT(open["players"][0]["win"], 0.75);
  EXPECT_NEAR(open["players"][0]["win"].get<double>() + open["players"][1]["win"].get<double>() +
                  open["tie"].get<double>(),
              1, 1e-12);
  const Json decided = json("bowling odds Ann XXXXXXXX Ben '-- -- -- -- --' --target 210");
  EXPECT_EQ(columns(decided["players"], "win reach"), "1.0,1.0 0.0,0.0");
  EXPECT_EQ(json("bowling odds Ann 9- Ben 5- --frames 1 --handicap 0,4")["tie"], 1);
  EXPECT_NEAR(
      json("bowling odds Ann '8[7-10]' Ben 9- --frames 1")["players"][0]["win"].get<double>(), 0.1,
      1e-9);
  EXPECT_EQ(json("bowling odds Ann 'X 65'")["error"]["frame"], 2);
  EXPECT_EQ(json("bowling odds Ann X Ben")["error"]["code"], "usage");
}

TEST_F(Coaching, LeavesRankByWhatTheirMissesCostAndTotalsAreNoZeros) {
  run("bowling add Ann '9[10]- X X X 8[7-10]1 9[10]/ 7[2-4-5]/ X 9[7]/ 9[10]-' 150 --date "
      "2026-03-05");
  const Json ann = json("bowling practice Ann");
  // The first miss cost its pin and a strike's bonus, and the last its pin and a usual fill ball.
  EXPECT_EQ(columns(ann["leaves"], "pins made chances cost"),
            "10,1,3,21 7-10,0,1,11 2-4-5,1,1,0 7,1,1,0");
  EXPECT_EQ(columns(Json::array({ann["single_pins"], ann["non_splits"], ann["splits"], ann["clean"],
                                 ann["after_a_strike"]}),
                    "made chances"),
            "2,4 3,5 0,1 0,1 2,4");
  EXPECT_EQ(columns(Json::array({ann}), "games written_games longest_run"), "2,1,3");
  EXPECT_EQ(columns(ann["by_game"], "number average"), "1,180 2,150");
  EXPECT_GT(ann["single_pin_gain"], 3);
  const Json last = json("bowling practice Ann --last 1");
  EXPECT_EQ(columns(Json::array({last}), "average longest_run single_pin_gain"), "150,null,null");
  EXPECT_THAT(run("bowling practice Ann --last 1").out, testing::Not(testing::HasSubstr("0.0%")));
}

TEST_F(Coaching, HeadToHeadComparesTheSameGamesOfTheSameNights) {
  run("bowling add Ann 150 160 170 --date 2026-03-05");
  run("bowling add Ben 140 160 --date 2026-03-05");
  run("bowling add Ben 300 --date 2026-03-06");
  EXPECT_EQ(columns(Json::array({json("bowling versus Ann Ben")}), "won tied"), "[1,0],1");
}

}  // namespace
}  // namespace scorebook::test
