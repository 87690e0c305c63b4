// Every shoot-out rule set against a referee that shares no code with the library.
#include <gmock/gmock.h>

#include <array>
#include <set>

#include <scorebook/shootout.hpp>

#include "support/games.hpp"

namespace scorebook::shootout {
namespace {

using Score = std::pair<int, int>;

struct NaiveReferee {
  std::string_view name;
  int rounds;
  std::array<int, 2> goals{};
  std::array<int, 2> taken{};

  [[nodiscard]] int next() const {
    if (taken[0] != taken[1]) return taken[0] < taken[1] ? 0 : 1;
    if (name == "football-abba") return taken[0] % 2;
    if (name == "field-hockey") return taken[0] / rounds % 2;
    return name == "iihf" && taken[0] >= rounds ? 1 : 0;
  }
  [[nodiscard]] bool over() const {
    if (taken[0] > rounds || taken[1] > rounds) return taken[0] == taken[1] && goals[0] != goals[1];
    return goals[0] + rounds - taken[0] < goals[1] || goals[1] + rounds - taken[1] < goals[0] ||
           (name == "coin" && taken[0] + taken[1] == 2 * rounds);
  }
  [[nodiscard]] NaiveReferee after(bool scored) const {
    NaiveReferee later = *this;
    later.goals.at(next()) += scored ? 1 : 0;
    ++later.taken.at(next());
    return later;
  }
  [[nodiscard]] bool won_by(int side) const {
    return over() && goals.at(side) > goals.at(1 - side);
  }
};

void compare_every_game(Game& game, const NaiveReferee& naive) {
  ASSERT_EQ(game.over(), naive.over()) << write(game);
  ASSERT_EQ(Score(game.goals(0), game.taken(1)), Score(naive.goals[0], naive.taken[1]));
  ASSERT_EQ(read(write(game), game.rules())->kicks(), game.kicks());
  if (game.over()) {
    ASSERT_EQ(game.winner() == 1, naive.won_by(1));
    ASSERT_EQ(game.kick(true).error().code(), "game_over");
    return;
  }
  ASSERT_EQ(game.next(), naive.next());
  ASSERT_EQ(game.wins_if_scored(), naive.after(true).won_by(naive.next()));
  ASSERT_EQ(game.loses_if_missed(), naive.after(false).won_by(1 - naive.next()));
  ASSERT_EQ(game.sudden_death(), std::min(naive.taken[0], naive.taken[1]) >= naive.rounds);
  if (game.kicks().size() == 14) return;
  for (const bool scored : {false, true}) {
    ASSERT_TRUE(game.kick(scored));
    compare_every_game(game, naive.after(scored));
    ASSERT_TRUE(game.undo());
  }
}

/// The final scores within `most` rounds, from playing out every distinct position.
std::set<Score> played_out(std::string_view name, int rounds, int most) {
  std::set<Score> finals;
  std::map<Score, NaiveReferee> open{{{0, 0}, {name, rounds}}};
  for (int kick = 0; kick < 2 * most; ++kick) {
    for (const auto& [score, referee] : std::exchange(open, {})) {
      for (const bool scored : {false, true}) {
        const NaiveReferee later = referee.after(scored);
        const Score now(later.goals[0], later.goals[1]);
        later.over() ? (void)finals.insert(now) : (void)open.emplace(now, later);
      }
    }
  }
  return finals;
}

class ShootoutConformance : public testing::TestWithParam<std::string_view> {};

TEST_P(ShootoutConformance, EveryShortGameIsRefereedAlike) {
  for (const int rounds : {1, 2, 3, 5}) {
    Game game(*Rules::named(GetParam(), rounds));
    compare_every_game(game, {GetParam(), rounds});
  }
}

TEST_P(ShootoutConformance, FinalScoresAreThoseThatPlayReaches) {
  for (int rounds = 1; rounds <= 9; ++rounds) {
    const Rules rules = *Rules::named(GetParam(), rounds);
    const int most = rounds + 3;
    const std::set<Score> finals = played_out(GetParam(), rounds, most);
    for (int i = 0; i < (most + 1) * (most + 1); ++i) {
      const Score score(i / (most + 1), i % (most + 1));
      const auto game = example(rules, score.first, score.second);
      ASSERT_EQ(can_end(rules, score.first, score.second), finals.contains(score))
          << rounds << ' ' << i;
      ASSERT_EQ(game.has_value(), finals.contains(score));
      ASSERT_TRUE(!game || (game->over() && Score(game->goals(0), game->goals(1)) == score));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, ShootoutConformance, testing::ValuesIn(Rules::names()),
                         test::rule_set_name);

TEST(Coin, TheFormulaMatchesPlayingItOut) {
  for (int rounds = 1; rounds <= 60; ++rounds) {
    std::set<Score> by_formula;
    for (int first = 0; first <= rounds + 1; ++first) {
      for (int second = 0; second <= rounds + 1; ++second) {
        if (coin_can_end(rounds, first, second)) by_formula.emplace(first, second);
      }
    }
    ASSERT_EQ(by_formula, played_out("coin", rounds, rounds)) << rounds;
  }
}

TEST(Shootout, HugeScoresHaveNoExample) {
  EXPECT_TRUE(can_end({}, 1'000'000'000, 999'999'999));
  EXPECT_FALSE(can_end({}, 1'000'000'000, 999'999'998));
  EXPECT_FALSE(example({}, 1'000'000'000, 999'999'999));
}

TEST(Shootout, ReadsEveryAlphabetButNoMixture) {
  for (const char* text : {"1101", "o o x o", "○,○,×,○", "HH th", "１１０１"})
    EXPECT_EQ(write(*read(text)), "1101");
  for (const char* text : {"0X00X", "O1", "OOXO OXOO"})
    EXPECT_EQ(read(text).error().code(), "ambiguous");
  EXPECT_EQ(read("11?").error().place.kick, 3);
  EXPECT_EQ(read("1010101").error().place.kick, 7);
}

TEST(Shootout, ReadsARowForEachSide) {
  EXPECT_EQ(write(*read_by_side("OXO", "XO")), "10011");
  EXPECT_EQ(write(*read_by_side("OX", "XO", *Rules::named("football-abba"))), "1010");
  EXPECT_EQ(read_by_side("O", "OOO").error().code(), "bad_order");
  EXPECT_EQ(read_by_side("OOOO", "XXX").error().code(), "game_over");
}

}  // namespace
}  // namespace scorebook::shootout
