// Every bowling rule set against a scorer that shares no code with the library.
#include <gmock/gmock.h>

#include <array>
#include <numeric>
#include <set>

#include "support/games.hpp"

namespace scorebook::bowling {
namespace {

using test::for_each_finish;
using test::random_game;

/// Scores a list of ball values the way a person does: frame by frame, looking ahead.
struct NaiveScorer {
  std::string_view name;
  int frames;
  int rack = name == "fivepin" ? 15 : 10;
  int balls = name == "fivepin" || name == "candlepin" || name == "duckpin" ? 3 : 2;

  /// Whether real pins can fall so, one ball after another.
  [[nodiscard]] bool rack_allows(const std::vector<int>& values) const {
    if (name != "fivepin") {
      const bool untapped = (name == "no-tap-9" && values[0] == 9) ||
                            (name == "no-tap-8" && (values[0] == 8 || values[0] == 9));
      return !untapped && std::accumulate(values.begin(), values.end(), 0) <= rack;
    }
    static const auto real = [] {
      std::set<std::vector<int>> all;
      for (int choice = 0; choice < 4 * 4 * 4 * 4 * 4; ++choice) {
        std::vector<int> by_ball(4);
        for (int rest = choice; const int pin : {2, 3, 5, 3, 2})
          by_ball[std::exchange(rest, rest / 4) % 4] += pin;
        for (int count = 1; count <= 3; ++count)
          all.emplace(by_ball.begin(), by_ball.begin() + count);
      }
      return all;
    }();
    return real.contains(values);
  }

  /// Every legal frame.
  void list_frames(bool last, std::vector<int> frame, std::vector<int> at_rack,
                   std::vector<std::vector<int>>& all) const {
    const int sum = std::accumulate(frame.begin(), frame.end(), 0);
    const bool fills = last && name != "current-frame" && sum >= rack;
    if (fills ? frame.size() == 3 : sum == rack || std::ssize(frame) == balls) {
      all.push_back(frame);
      return;
    }
    if (std::accumulate(at_rack.begin(), at_rack.end(), 0) == rack) at_rack.clear();
    frame.push_back(0);
    at_rack.push_back(0);
    for (int value = 0; value <= rack; ++value) {
      frame.back() = at_rack.back() = value;
      if (rack_allows(at_rack)) list_frames(last, frame, at_rack, all);
    }
  }

  [[nodiscard]] std::vector<int> running(const std::vector<int>& values) const {
    std::vector<int> totals;
    int total = 0;
    for (std::size_t i = 0; std::ssize(totals) < frames; totals.push_back(total)) {
      const bool strike = values.at(i) == rack;
      if (strike || values.at(i) + values.at(i + 1) == rack) {
        total += name == "current-frame" ? (strike ? 30 : 10 + values[i])  // NOLINT(*-nested-*)
                                         : values.at(i) + values.at(i + 1) + values.at(i + 2);
        i += strike ? 1 : 2;
      } else {
        for (int ball = 0; ball < balls; ++ball) total += values.at(i++);
      }
    }
    return totals;
  }
};

std::vector<int> values_of(const Game& game) {
  std::vector<int> values;
  for (const Roll& roll : game.rolls()) values.push_back(roll.value);
  return values;
}

std::vector<int> running_of(const Game& game) {
  std::vector<int> totals;
  for (const Frame& frame : game.frames()) totals.push_back(frame.running.value_or(-1));
  return totals;
}

class BowlingConformance : public testing::TestWithParam<std::string_view> {
 protected:
  static Rules rules(int frames = 10) { return *Rules::named(GetParam(), frames); }
  std::mt19937 random{20261225};
};

TEST_P(BowlingConformance, RandomGamesScoreAsTheNaiveScorerDoes) {
  for (int i = 0; i < 500; ++i) {
    const int frames = 1 + (i % 10);
    const Game game = random_game(rules(frames), random, true);
    const std::vector<int> expected = NaiveScorer{GetParam(), frames}.running(values_of(game));
    const auto fouls =
        std::ranges::count_if(game.rolls(), [](const Roll& r) { return r.ball.foul; });
    ASSERT_EQ(running_of(game), expected) << write(game);
    ASSERT_EQ(game.total(),
              std::max(0L, expected.back() - (GetParam() == "fivepin" ? 15 * fouls : 0)));
    ASSERT_EQ(game.max(), game.total());
  }
}

TEST_P(BowlingConformance, EveryTwoFrameGameIsAcceptedAndNoOther) {
  const NaiveScorer naive{GetParam(), 2};
  std::vector<std::vector<int>> firsts;
  std::vector<std::vector<int>> lasts;
  naive.list_frames(false, {}, {}, firsts);
  naive.list_frames(true, {}, {}, lasts);
  std::ptrdiff_t games = 0;
  for_each_finish(Game(rules(2)), [&](const Game& game) {
    ++games;
    const std::vector<int> values = values_of(game);
    const auto second = values.begin() + std::ranges::count(game.rolls(), 1, &Roll::frame);
    ASSERT_TRUE(std::ranges::binary_search(firsts, std::vector(values.begin(), second)) &&
                std::ranges::binary_search(lasts, std::vector(second, values.end())) &&
                game.total() == naive.running(values).back())
        << write(game);
  });
  EXPECT_EQ(games, std::ssize(firsts) * std::ssize(lasts));
}

TEST_P(BowlingConformance, TotalAndMaxBoundEveryFinish) {
  for (int i = 0; i < 25; ++i) {
    Game game = random_game(rules(3), random, false);
    for (int undone = 0; undone <= i % 3; ++undone) game.undo();
    std::set<int> totals;
    for_each_finish(game, [&](const Game& finished) { totals.insert(finished.total()); });
    EXPECT_EQ(game.total(), *totals.begin()) << write(game);
    EXPECT_EQ(game.max(), *totals.rbegin()) << write(game);
  }
}

TEST_P(BowlingConformance, UndoRetracesEveryBall) {
  for (int i = 0; i < 20; ++i) {
    Game game = random_game(rules(), random, true);
    std::vector<Game> history{Game(rules())};
    for (const Roll& roll : game.rolls()) {
      history.push_back(history.back());
      *history.back().roll(roll.ball);
    }
    for (history.pop_back(); !history.empty(); history.pop_back()) {
      ASSERT_TRUE(game.undo());
      ASSERT_TRUE(game.rolls() == history.back().rolls());
      ASSERT_EQ(running_of(game), running_of(history.back()));
      ASSERT_EQ(game.max(), history.back().max());
    }
    EXPECT_FALSE(game.undo());
  }
}

TEST_P(BowlingConformance, WhatIsWrittenReadsBack) {
  for (int i = 0; i < 100; ++i) {
    Game game = random_game(rules(1 + (i % 10)), random, true);
    do {
      const auto again = read(write(game), game.rules());
      ASSERT_TRUE(again) << write(game) << ": " << describe(again.error());
      ASSERT_EQ(values_of(*again), values_of(game)) << write(game);
      ASSERT_EQ(write(*again), write(game));
    } while (game.undo());
  }
}

TEST_P(BowlingConformance, ARefusedBallChangesNothing) {
  Game game(rules());
  *game.roll({5});
  for (const int pins : {-1, game.turn().standing + 1}) EXPECT_FALSE(game.roll({pins}));
  EXPECT_EQ(write(game), "5");
}

INSTANTIATE_TEST_SUITE_P(, BowlingConformance, testing::ValuesIn(Rules::names()),
                         test::rule_set_name);

TEST(Split, FollowsTheRuleBook) {
  int splits = 0;
  for (unsigned pins = 0; pins < 1024; ++pins) splits += is_split(Leave(pins)) ? 1 : 0;
  EXPECT_EQ(splits, 459);
  for (const char* text : {"[5-6]", "[3-10]", "[7-10]"})
    EXPECT_TRUE(read(text)->rolls()[0].ball.split);
  for (const char* text : {"[2-8]", "[1-2-10]", "[10]"})
    EXPECT_FALSE(read(text)->rolls()[0].ball.split);
}

}  // namespace
}  // namespace scorebook::bowling
