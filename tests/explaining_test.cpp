// Why a game scores what it does, and why a shoot-out cannot end so.

#include <numeric>

#include "support/commands.hpp"
#include "support/games.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;

TEST(Working, AddsUpToTheRunningTotalsUnderEveryRuleSet) {
  std::mt19937 random(15);
  for (const std::string_view name : bowling::Rules::names()) {
    for (int round = 0; round < 40; ++round) {
      bowling::Game game =
          random_game(*bowling::Rules::named(name, 1 + (round % 10)), random, true);
      for (auto undone = random() % 4; undone > 0; --undone) game.undo();
      const std::vector<bowling::Frame> frames = game.frames();
      int running = 0;
      for (std::size_t i = 0; const bowling::FrameWorking& frame : working_of(game)) {
        EXPECT_EQ(frame.own, frames[i].rolls);
        EXPECT_EQ(frame.score ? std::optional(running += *frame.score) : std::nullopt,
                  frames[i++].running);
        EXPECT_EQ(!frame.score, frame.is_under_way || frame.bonus_awaited > 0);
        EXPECT_TRUE(frame.extra == 0 || name == "current-frame") << write(game);
      }
    }
  }
}

using Explaining = Commands;

TEST_F(Explaining, AGameFrameByFrame) {
  const Json frames = json("bowling score X X X 8/ 9- X 7 --explain")["explanation"];
  EXPECT_EQ(columns(frames, "score waits_for strikes_in_a_row"),
            "30,0,1 28,0,2 20,0,3 19,0,0 9,0,0 null,1,1 null,0,0");
  EXPECT_EQ(frames[1]["sum"], "10 + 10 + 8 = 28");
  EXPECT_EQ(columns(frames[1]["bonus"], "frame ball value"), "3,1,10 4,1,8");
  EXPECT_THAT(frames[2]["message"].get<std::string>(), HasSubstr("turkey"));
  EXPECT_EQ(frames[5]["sum"], "10 + 7 + ?");
  EXPECT_THAT(run("bowling score 8/X --frames 1 --explain").out, HasSubstr("earns a third ball"));
  EXPECT_EQ(json("bowling score X 7/ --rules current-frame --explain")["explanation"][1]["sum"],
            "7 + 3 + 7 = 17");
  EXPECT_EQ(json("bowling score X 65 --explain")["error"]["code"], "too_many_pins");
}

TEST(NearestPlay, NeverPassesTheScoreAndNoGameHeadingThereLastsLonger) {
  for (const std::string_view name : shootout::Rules::names()) {
    const shootout::Rules rules = *shootout::Rules::named(name, 3);
    for (int left = 0; left <= 3; ++left) {
      for (int right = 0; right <= 3; ++right) {
        const ScoreVerdict verdict = judge_score(rules, {left, right}, Opener::left);
        const shootout::Game& play = verdict.play.value();
        const bool is_there = play.goals(0) == left && play.goals(1) == right;
        EXPECT_EQ(verdict.opener.has_value(), is_there && play.over());
        EXPECT_TRUE(play.goals(0) <= left && play.goals(1) <= right);
        // Each way to spread the goals over all six kicks is cut short at least as early.
        for (unsigned kicks = 0; kicks < 64 && !verdict.opener; ++kicks) {
          shootout::Game other(rules);
          shootout::Game level(rules);
          std::array<int, 2> goals{};
          for (unsigned kick = 0; kick < 6; ++kick, (void)level.kick(true)) {
            goals.at(level.next().value()) += static_cast<int>(kicks >> kick & 1U);
            (void)other.kick((kicks >> kick & 1U) != 0);
          }
          EXPECT_TRUE(goals != (std::array{left, right}) ||
                      other.kicks().size() <= play.kicks().size());
        }
      }
    }
  }
}

TEST_F(Explaining, AScoreThatCannotHappen) {
  const Json nearest = json("shootout possible 1-5")["nearest"];
  EXPECT_EQ(columns(Json::array({nearest}), "kicks first score stops_at"), "1110101,right,[1,4],7");
  EXPECT_THAT(nearest["message"].get<std::string>(), HasSubstr("Left is 3 behind, with 2 to come"));
  EXPECT_EQ(json("shootout possible 3-3")["nearest"]["stops_at"], nullptr);
  EXPECT_EQ(json("shootout possible 999999999-2")["nearest"]["score"], Json({4, 2}));
  const std::string coin = run("coin --explain", "5\n2\n1 4\n0 3\n").out;
  EXPECT_THAT(coin, testing::AllOf(HasSubstr("1 4: 0\n"), HasSubstr("toss 8, on 1-3"),
                                   HasSubstr("0 3: 1\n")));
  EXPECT_EQ(json("coin --explain", "1001\n1\n1 4\n")["error"]["code"], "too_large");
}

TEST_F(Explaining, WhatIsNeededReadsAsAPersonSpeaks) {
  EXPECT_THAT(run("bowling need 9- 9- --frames 3 --target 20").out, HasSubstr("20 needs 2 more."));
  EXPECT_THAT(run("bowling need 9- --frames 3 --target 25 --lang ko").out,
              HasSubstr("추가로 16점 이상이 필요합니다"));
}

}  // namespace
}  // namespace scorebook::test
