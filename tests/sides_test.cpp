#include "league/sides.hpp"

#include <random>

#include "league/brackets.hpp"
#include "league/charges.hpp"
#include "support/commands.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;

class SideGames : public Commands {
 protected:
  void SetUp() override {
    run("league create L --currency USD --handicap-percent 0");
    run("league roster L -", "name,average\nAnn,150\nBen,160\nCy,170\nDot,180\nEd,190\n");
  }
  Json side(const std::string& words) {
    return json("league side L " + words + " --date 2026-02-05");
  }
  void bowl(const std::string& rows) {
    import("name,g1,g2,g3\n" + rows, "--league L --date 2026-02-05");
  }
  std::string places(int which = 0) {
    return columns(json("league sides L")["sides"][which]["places"], "rank name prize");
  }
  std::string owed() { return columns(json("league money L")["bowlers"], "name owes"); }
};

TEST_F(SideGames, ABracketFillsInRoundByRoundAndTheFirstHaveByes) {
  side("bracket Ann Ben Cy Dot Ed --in-order --fee 5 --prizes 15,10");
  EXPECT_EQ(owed(), "Ann,500 Ben,500 Cy,500 Dot,500 Ed,500");
  bowl("Dot,200,,\nEd,100,,\n");
  EXPECT_EQ(places(), "null,Ann,0 null,Ben,0 null,Cy,0 null,Dot,0 5,Ed,0");
  bowl("Ann,90,180,150\nBen,90,180,160\nCy,90,100,300\nDot,200,101,\n");
  EXPECT_EQ(dump(json("league sides L")["sides"][0]["awaited"]), R"(["Dot"])");
  run("bowling add Dot a --league L --date 2026-02-05");
  EXPECT_EQ(places(), "1,Ben,1500 2,Ann,1000 3,Dot,0 4,Cy,0 5,Ed,0");
}

TEST_F(SideGames, OneWhoNeverBowledComesLastAndWinsNothing) {
  side("bracket Ann Ben Cy Dot --in-order --fee 5 --prizes 15,5");
  side("pot Ann Ben Cy --fee 5 --prizes 10,5");
  side("pot Ann Ben --fee 5");
  for (const std::string name : {"Ann", "Ben"})
    run("bowling add " + name + " a --league L --date 2026-02-05");
  bowl("Cy,150,160,170\nDot,140,160,170\n");
  EXPECT_EQ(places(), "1,Cy,1500 2,Dot,500 3,Ann,0 3,Ben,0");
  EXPECT_EQ(places(1), "1,Cy,1000 2,Ann,0 2,Ben,0");
  EXPECT_EQ(places(2), "1,Ann,500 1,Ben,500");
}

TEST_F(SideGames, APotWaitsForAPostponedMatch) {
  run("league set L --lineup 1 --games 1");
  run("league roster L -", "name,team\nAnn,A\nBen,B\nCy,C\nDot,D\n");
  run("league schedule L -",
      "week,date,home,away\n1,2026-02-05,A,B\n1,2026-02-05,C,D\n"
      "2,2026-02-12,A,D\n2,2026-02-12,C,B\n");
  run("league side L pot Ann Cy --fee 5 --week 1");
  run("league postpone L A --week 1 --to 2026-02-20");
  for (const std::string week : {"1", "2"}) run("bowling add Cy 150 --league L --week " + week);
  EXPECT_EQ(dump(json("league sides L --week 1")["sides"][0]["awaited"]), R"(["Ann"])");
}

TEST_F(SideGames, ACorrectionSaysWhoseWinningsMoved) {
  bowl("Ann,200,,\nBen,200,,\nCy,100,,\n");
  side("pot Ann Ben Cy --game 1 --fee 5 --by scratch");
  EXPECT_EQ(places(), "1,Ann,700 1,Ben,700 3,Cy,0");
  EXPECT_THAT(
      columns(
          json("bowling add Ben 201 --league L --date 2026-02-05 --number 1 --replace")["moved"],
          "name what before after"),
      HasSubstr("Ann,winnings,700,0 Ben,winnings,700,1500"));
  side("pot Ann Ben Cy --game 1 --fee 5 --by gain --number 1");
  EXPECT_EQ(places(), "1,Ann,1500 2,Ben,0 3,Cy,0");
  run("league sides L --remove 1");
  EXPECT_EQ(owed(), "");
}

TEST_F(SideGames, WinningsAreShownHoweverManyRanksMove) {
  std::string rows = "Ann,200,,\nBen,190,,\n";
  for (int i = 0; i < 40; ++i) rows += fmt::format("Bowler {},{},,\n", i, 110 + i);
  bowl(rows);
  side("pot Ann Ben --game 1 --fee 5");
  EXPECT_THAT(run("bowling add Ann 100 --league L --date 2026-02-05 --number 1 --replace").out,
              testing::ContainsRegex("Ben +winnings"));
}

TEST_F(SideGames, AMissingGameLosesOnceTheLeagueHasLaterScores) {
  bowl("Ann,200,100,100\nBen,190,110,\nCy,190,90,300\nDot,100,300,300\n");
  side("eliminator Ann Ben Cy Dot --fee 5");
  EXPECT_EQ(places(), "null,Ann,0 null,Ben,0 3,Cy,0 4,Dot,0");
  run("bowling add Ann 100 --league L --date 2026-02-12");
  EXPECT_EQ(places(), "1,Ann,2000 2,Ben,0 3,Cy,0 4,Dot,0");
}

TEST_F(SideGames, BadTermsChangeNothing) {
  for (const std::string words :
       {"pot Ann Zed", "pot Ann", "pot Ann ann", "pot Ann=2 Ben", "pot Ann Ben --game 4",
        "duel Ann Ben", "bracket Ann Ben --game 1", "pot Ann Ben --fee 1 --prizes 3",
        "pot Ann Ben --fee 999 --prizes 1,500"})
    EXPECT_TRUE(side(words).contains("error")) << words;
  EXPECT_EQ(json("league sides L")["sides"].size(), 0);
  EXPECT_EQ(dump(side("pot Ann Ben --fee 20,000 --prizes 30,000,10,000")["sides"][0]["prizes"]),
            R"(["30000","10000"])");
}

TEST_F(SideGames, TheyFollowAMergedPlayerAndGoIntoMergesAndTheClubsPage) {
  run("export -o mine.json; scorebook restore mine.json --book other.db");
  side("pot Ann Ben --fee 7 --book other.db");
  side("pot Cy Dot --fee 3");
  run("league kind L Extra --games 4 --book other.db; scorebook league item L gutter 2 --book "
      "other.db");
  run("player merge Ben Ed");
  run("export -o theirs.json --book other.db; scorebook merge theirs.json");
  EXPECT_EQ(columns(json("league sides L")["sides"], "number"), "1 2");
  EXPECT_EQ(owed(), "Ann,700 Ed,700 Cy,300 Dot,300");
  EXPECT_THAT(run("league kind L").out, testing::AllOf(HasSubstr("Extra"), HasSubstr("gutter")));
  EXPECT_THAT(run("league page L").out,
              testing::AllOf(HasSubstr("Pot"), testing::Not(HasSubstr("Prize"))));
}

TEST(Brackets, TheExtraEntriesAreLeftOverFirstAndNoPairRepeats) {
  std::mt19937 random(1);  // NOLINT(*-msc32-c,*-msc51-cpp)
  const auto draw =
      league::draw_brackets({{1, 5}, {2, 3}, {3, 3}, {4, 3}, {5, 1}}, 4, false, random);
  ASSERT_EQ(draw.brackets.size(), 3);
  EXPECT_EQ(draw.left_over, (std::map<league::Person, int>{{1, 2}, {4, 1}}));
  std::set<std::set<league::Person>> pairs;
  for (const auto& bracket : draw.brackets) {
    EXPECT_EQ(std::set(bracket.begin(), bracket.end()).size(), 4);
    pairs.insert({{bracket[0], bracket[1]}, {bracket[2], bracket[3]}});
  }
  EXPECT_EQ(pairs.size(), 6);
}

/// Close scores make ties, and gaps make games that were not bowled.
league::League random_night(std::mt19937& random, Date night) {
  league::League league;
  league::SideGame& side =
      league.sides[night].emplace_back(league::SideGame{league::SideGame::Kind(random() % 3),
                                                        Price::read("5", ""),
                                                        {},
                                                        league::SideGame::Measure(random() % 3)});
  if (random() % 2 == 0) side.prizes = {Price::read("7", ""), Price::read("3", "")};
  for (league::Person person = 2 + static_cast<int>(random() % 18); person > 0; --person) {
    league.people[side.entrants.emplace_back(person)] = {std::to_string(person), ""};
    for (int game = 1; game <= 3; ++game) {
      if (random() % 8 != 0)
        league.lines.push_back(
            {person, night, game, static_cast<std::int16_t>(150 + (random() % 4))});
    }
  }
  league.lines.push_back({1, days_after(night, 7), 1, 100});
  return league;
}

TEST(SideMoney, FeesAndWinningsAlwaysAddUp) {
  const Date night{2026, 2, 5};
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    const league::League league = random_night(random, night);
    const league::Averages averages(league);
    const league::SideResult result = decide_sides(averages, night).at(0);
    const Amount fees = 500 * std::ssize(result.places);
    const Amount offered = result.game->prizes.empty() ? fees : 1000;
    Amount won = 0;
    int winners = 0;
    bool is_forfeited = false;
    for (const auto& place : result.places) {
      const auto above = std::ranges::count_if(
          result.places, [&](const auto& other) { return other.rank < place.rank; });
      ASSERT_EQ(place.rank, above + 1) << seed;
      won += place.prize;
      winners += place.rank <= 2 ? 1 : 0;
      const bool has_bowled =
          std::ranges::any_of(place.scores, [](const auto& pins) { return pins.has_value(); });
      if (has_bowled || place.rank == 1) continue;
      EXPECT_EQ(place.prize, 0) << seed;
      is_forfeited = is_forfeited || place.rank == 2;
    }
    EXPECT_LE(won, offered) << seed;
    EXPECT_TRUE(is_forfeited || won > offered - (Amount{100} * winners)) << seed;
    Amount charged = 0;
    for (const league::Item& item : ledger_of(averages)) charged += item.owed();
    EXPECT_EQ(charged, fees - won) << seed;
  }
}

}  // namespace
}  // namespace scorebook::test
