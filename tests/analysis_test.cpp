// Every exact answer against brute force on short games, and against published counts.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include <scorebook/analysis.hpp>

#include "lib/internal.hpp"
#include "play/entry.hpp"
#include "show/words/outlook.hpp"
#include "support/games.hpp"

namespace scorebook::bowling {
namespace {

using test::for_each_finish;
using test::random_game;

class BowlingAnalysis : public testing::TestWithParam<std::string_view> {
 protected:
  static Rules rules(int frames) { return *Rules::named(GetParam(), frames); }

  /// A game with a few balls to go.
  Game game_under_way(int balls_back) {
    Game game = random_game(rules(3), random, true);
    for (int i = 0; i < balls_back; ++i) game.undo();
    return game;
  }

  std::mt19937 random{3};
};

/// The finish's strikes, spares and total.
std::tuple<int, int, int> effort(const Game& start, const Game& finished) {
  const auto finish = std::span(finished.rolls()).subspan(start.rolls().size());
  return {std::ranges::count(finish, Mark::strike, &Roll::mark),
          std::ranges::count(finish, Mark::spare, &Roll::mark), finished.total()};
}

TEST_P(BowlingAnalysis, NeedAndPossibleMatchBruteForce) {
  for (int i = 0; i < 8; ++i) {
    const Game game = game_under_way(i % 4);
    std::map<int, int> ways;
    std::set<std::tuple<int, int, int>> efforts;
    for_each_finish(game, [&](const Game& finished) {
      ++ways[finished.total()];
      efforts.insert(effort(game, finished));
    });
    for (int total = game.total() - 1; total <= game.max() + 1; total += 1 + (total % 3)) {
      SCOPED_TRACE(write(game) + " for " + std::to_string(total));
      const Possibility answer = possible(game, total);
      ASSERT_EQ(answer.count, std::to_string(ways.contains(total) ? ways[total] : 0));
      ASSERT_EQ(answer.example.has_value(), ways.contains(total));
      ASSERT_TRUE(!answer.example || read(write(*answer.example), game.rules())->total() == total);
      ASSERT_EQ(answer.above,
                total < game.max() ? std::optional(ways.upper_bound(total)->first) : std::nullopt);

      const Need needed = need(game, total);
      const auto easiest =
          std::ranges::find_if(efforts, [&](auto e) { return std::get<2>(e) >= total; });
      ASSERT_EQ(needed.example.has_value(), easiest != efforts.end());
      if (!needed.example) continue;
      ASSERT_EQ(effort(game, *needed.example), *easiest);
      ASSERT_EQ(std::tuple(needed.strikes, needed.spares, needed.example->total()), *easiest);
      ASSERT_EQ(needed.status == Need::Status::reached, total <= game.total());
    }
  }
}

TEST_P(BowlingAnalysis, DistributionMatchesBruteForce) {
  std::vector<int> games(Game(rules(2)).max() + 1);
  for_each_finish(Game(rules(2)), [&](const Game& game) { ++games[game.total()]; });
  const Distribution answer = distribution(rules(2));
  ASSERT_EQ(answer.counts.size(), games.size());
  for (std::size_t total = 0; total < games.size(); ++total) {
    EXPECT_EQ(answer.counts[total], std::to_string(games[total]));
  }
}

/// A two-frame game's six boxes, empty where it has no ball, and its two running totals.
std::vector<std::string> cells_of(const Game& game) {
  std::vector<std::string> cells(8);
  for (const Roll& roll : game.rolls()) {
    cells[(3 * roll.frame) + roll.ball_of_frame - 4] = write_roll(roll, game.rules());
  }
  for (int cell = 6; const Frame& frame : game.frames())
    cells[cell++] = std::to_string(*frame.running);
  return cells;
}

std::string sheet_of(const std::vector<std::string>& cells) {
  return cells[0] + cells[1] + cells[2] + ' ' + cells[3] + cells[4] + cells[5];
}

struct Puzzle {
  std::vector<std::string> cells;
  std::vector<std::string> certain;
  std::vector<std::string> games;

  void offer(const Game& game, const std::vector<std::string>& actual) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (cells[i] != "?" && cells[i] != actual[i]) return;
    }
    if (games.empty()) certain = actual;
    games.push_back(write(game));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (certain[i] != actual[i]) certain[i] = "?";
    }
  }
};

TEST_P(BowlingAnalysis, RecoverMatchesBruteForce) {
  std::vector<Puzzle> puzzles(30);
  for (Puzzle& puzzle : puzzles) {
    puzzle.cells = cells_of(random_game(rules(2), random, false));
    for (int i = 7; i >= 0; --i) {
      const bool exists = i >= 6 || i % 3 < rules(2).boxes((i / 3) + 1);
      // A smudge after an empty box would slide into it, and a lone one is a whole frame.
      const bool forced =
          i < 6 && i % 3 < 2 && puzzle.cells[i].empty() && puzzle.cells[i + 1] == "?";
      const bool lone = i < 6 && i % 3 == 0 && puzzle.cells[i + 1].empty();
      if (exists && !lone && (forced || random() % 2 == 0)) puzzle.cells[i] = "?";
    }
  }
  for_each_finish(Game(rules(2)), [&](const Game& game) {
    const std::vector<std::string> actual = cells_of(game);
    for (Puzzle& puzzle : puzzles) puzzle.offer(game, actual);
  });
  for (const auto& [cells, certain, games] : puzzles) {
    SCOPED_TRACE(join(cells, ","));
    const Recovery found =
        *recover(sheet_of(cells), rules(2), {{to_integer(cells[6]), to_integer(cells[7])}}, 50);
    ASSERT_EQ(found.count, std::to_string(games.size()));
    EXPECT_EQ(found.certain, sheet_of(certain));
    EXPECT_THAT(found.running,
                testing::ElementsAre(to_integer(certain[6]), to_integer(certain[7])));
    ASSERT_EQ(found.games.size(), std::min<std::size_t>(50, games.size()));
    for (std::size_t i = 0; i < found.games.size(); ++i) EXPECT_EQ(write(found.games[i]), games[i]);
  }
}

TEST_P(BowlingAnalysis, CountsThePublishedGames) {
  const std::map<std::string_view, std::pair<std::string, std::vector<int>>> published{
      {"tenpin", {"5726805883325784576", {}}},
      {"current-frame",
       {"1568336880910795776", {290, 291, 292, 293, 294, 295, 296, 297, 298, 299}}},
      {"no-tap-9", {"3909124476557590528", {289, 299}}},
      {"no-tap-8", {"2256970195916989213", {288, 289, 298, 299}}},
      {"candlepin", {"5901945890697151108875776", {}}},
      {"duckpin", {"5901945890697151108875776", {}}},
      {"fivepin", {"14242707545909333990309888", {1, 434, 436, 449}}}};
  const Distribution answer = distribution(rules(10));
  std::vector<int> impossible;
  for (int total = 0; total < std::ssize(answer.counts); ++total) {
    if (answer.counts[total] == "0") impossible.push_back(total);
  }
  EXPECT_EQ(std::pair(answer.games, impossible), published.at(GetParam()));
  EXPECT_EQ(recover("? ? ? ? ? ? ? ? ? ?", rules(10))->count, answer.games);
}

INSTANTIATE_TEST_SUITE_P(, BowlingAnalysis, testing::ValuesIn(Rules::names()), test::rule_set_name);

TEST(Recover, FindsTheCommonestTotal) {
  EXPECT_EQ(recover("? ? ? ? ? ? ? ? ? ?", {}, {.total = 77})->count, "172542309343731946");
}

TEST(Recover, NamesTheFirstFrameThatContradicts) {
  const auto blamed = [](std::string_view sheet, const Clues& clues) {
    const Error error = *recover(sheet, *Rules::named("tenpin", 3), clues)->contradiction;
    return std::string(error.code()) + ' ' + std::to_string(error.place.frame);
  };
  EXPECT_EQ(blamed("? 56 ?", {}), "too_many_pins 2");
  EXPECT_EQ(blamed("? ?X ?", {}), "bad_frame 2");
  EXPECT_EQ(blamed("X 34 ?", {{15, {}, {}}}), "wrong_running_total 1");
  EXPECT_EQ(blamed("? ? 56", {{9, 8, {}}}), "wrong_running_total 2");
  EXPECT_EQ(blamed("? ? ?", {.total = 91}), "wrong_total 3");
}

TEST(Recover, KeepsFoulsAndSplits) {
  EXPECT_EQ(recover("F:8/4", *Rules::named("tenpin", 1)).error().code(), "bad_mark");
  EXPECT_EQ(recover("F? (8)??", *Rules::named("tenpin", 2), {{9, 29}})->certain, "F9 (8)/X");
  EXPECT_EQ(recover("F:5?-", *Rules::named("fivepin", 1), {.total = 0})->count, "9");
}

TEST(Need, SpeaksLikeABowler) {
  const Game game = *read("X", *Rules::named("tenpin", 2));
  EXPECT_EQ(finish_in_words(game, need(game, 54), 54, Messages()), "a double and 4");
  EXPECT_EQ(finish_in_words(game, need(game, 33), 33, Messages()), "a spare and 3");
}

TEST(Need, InPlayCountsHandicaps) {
  BowlingMatch lane(*Rules::named("tenpin", 1));
  lane.join({"Ann", 4});
  lane.join({"Ben"});
  lane.bowl("X 9 0");
  EXPECT_EQ(bowling_outlook(lane, Messages()), "Ben needs a double and 4 to win.");
}

}  // namespace
}  // namespace scorebook::bowling

namespace scorebook::shootout {
namespace {

class ShootoutOdds : public testing::TestWithParam<std::string_view> {};

/// Plays out every game. What is still level after 30 rounds is too little to matter.
std::array<double, 3> by_brute_force(const Game& start, std::array<double, 2> rates) {
  std::array<double, 3> first_tie_kicks{};
  std::map<int, std::pair<Game, double>> open{{0, {start, 1}}};
  for (int kick = 0; kick < 60; ++kick) {
    for (const auto& [lead, entry] : std::exchange(open, {})) {
      const auto& [game, chance] = entry;
      if (game.over()) {
        first_tie_kicks[0] += game.winner() == 0 ? chance : 0;
        first_tie_kicks[1] += game.winner() ? 0 : chance;
        first_tie_kicks[2] += chance * static_cast<double>(game.kicks().size());
        continue;
      }
      for (const bool scored : {false, true}) {
        Game later = game;
        *later.kick(scored);
        const double rate = rates.at(*game.next());
        open.try_emplace(later.goals(0) - later.goals(1), later, 0).first->second.second +=
            chance * (scored ? rate : 1 - rate);
      }
    }
  }
  return first_tie_kicks;
}

TEST_P(ShootoutOdds, MatchBruteForce) {
  for (const char* kicks : {"", "1", "01", "100", "1111", "11111", "0000000"}) {
    const auto game = read(kicks, *Rules::named(GetParam(), 2));
    if (!game) continue;
    const Odds exact = *odds(*game, {4, 5}, {3, 10});
    const auto [first, tie, expected_kicks] = by_brute_force(*game, {0.8, 0.3});
    EXPECT_NEAR(exact.first.value, first, 1e-9) << kicks;
    EXPECT_NEAR(exact.second.value, 1 - first - tie, 1e-9) << kicks;
    EXPECT_NEAR(exact.tie.value, tie, 1e-9) << kicks;
    EXPECT_NEAR(exact.expected_kicks.value, expected_kicks, 1e-7) << kicks;
    EXPECT_NEAR(shootout_outlook(*game, {{{4, 5}, {3, 10}}}).now[0], first, 1e-7) << kicks;
  }
}

INSTANTIATE_TEST_SUITE_P(, ShootoutOdds, testing::ValuesIn(Rules::names()), test::rule_set_name);

TEST(Odds, AreFractionsInLowestTerms) {
  const Odds exact = *odds(Game(), {3, 4}, {2, 3});
  EXPECT_EQ(exact.first.exact, "8251/12960");
  EXPECT_EQ(exact.tie.exact, "0");
  EXPECT_EQ(odds(Game(), {1, 1}, {0, 1})->first.exact, "1");
  EXPECT_EQ(odds(Game(), {1, 1}, {1, 1}).error().reason, "usage.endless");
}

TEST(Odds, ReadEverySpellingOfARate) {
  for (const char* text : {"0.75", ".750000000000000000000", "75%", "75.0 %", "3/4", "075/100"}) {
    EXPECT_EQ(std::pair(read_rate(text)->numerator, read_rate(text)->denominator), std::pair(3, 4))
        << text;
  }
  for (const char* text : {"", ".", "75", "-0.5", "1/0", "0.7.5"})
    EXPECT_EQ(read_rate(text).error().code(), "usage");
  EXPECT_EQ(read_rate("0.12345").error().code(), "too_large");
}

}  // namespace
}  // namespace scorebook::shootout
