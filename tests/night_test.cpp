// An evening that runs past midnight, and taking back what is no ball.

#include "club/nights/night_sheet.hpp"
#include "show/json/state.hpp"
#include "support/club.hpp"
#include "support/commands.hpp"
#include "support/games.hpp"

namespace scorebook::test {
namespace {

class Evening : public testing::Test {
 protected:
  void set_clock(int day, int hour) {
    std::tm local{.tm_hour = hour, .tm_mday = day, .tm_mon = 2, .tm_year = 126, .tm_isdst = -1};
    time = std::mktime(&local);
  }
  club::Saved enter(const club::Saved& saved, std::string_view line) {
    return club::enter(club, saved.id, {saved.revision}, std::string(line)).saved;
  }

  Folder folder;
  std::time_t time = 0;
  club::Club club{folder.path("book.db"), [this] { return time; }};
};

TEST_F(Evening, RunsOnPastMidnightAndEndsByMorning) {
  set_clock(5, 23);
  const club::Saved first = enter(start(club, plan_bowling(club, {}, {{"Ann"}})), "XXXXXXXXXXXX");
  set_clock(6, 1);
  const club::Saved second = play_again(club, first.id);
  EXPECT_EQ(second.date, first.date);
  EXPECT_EQ(night_sheet(club, {}, {}, {}).night.date, first.date);
  EXPECT_EQ(scoreboard_of(club, first.id, true).saved.id, second.id);
  set_clock(6, 9);
  EXPECT_EQ(night_sheet(club, {}, {}, {}).night.date, club.today());
  EXPECT_EQ(scoreboard_of(club, first.id, true).saved.id, first.id);
  EXPECT_EQ(play_again(club, first.id).date, club.today());
}

TEST_F(Evening, AnotherGameOnAnEarlierMatchIsANewOne) {
  set_clock(5, 20);
  const club::Saved first = enter(start(club, plan_bowling(club, {}, {{"Ann"}})), "XXXXXXXXXXXX");
  const club::Saved second = enter(play_again(club, first.id), "XXXXXXXXXXXX");
  EXPECT_EQ(play_again(club, first.id).follows, second.id);
}

TEST_F(Evening, TakingBackRetracesAnyRunOfEntries) {
  constexpr std::array entries{"X",           "3",          "4",          "0",
                               "fix #1 1 9/", "fix #2 1 X", "join Cy +5", "out #1",
                               "up #2",       "up #1",      "name #2 Bo", "handicap #1 7"};
  set_clock(5, 20);
  std::mt19937 random(13);
  for (int round = 0; round < 6; ++round) {
    club::Saved saved =
        start(club, plan_bowling(club, *bowling::Rules::named("tenpin", 3), {{"Ann"}, {}}));
    const auto seen = [&] { return dump(state_json(saved.match, Messages())); };
    std::vector<std::string> states;
    for (int step = 0; step < 20; ++step) {
      const std::string before = seen();
      if (reason_of([&] { saved = enter(saved, entries.at(random() % entries.size())); }) == "none")
        states.push_back(before);
    }
    for (; !states.empty(); states.pop_back()) {
      take_back(club, saved.id, {saved.revision});
      saved = find_match(club, saved.id);
      ASSERT_EQ(seen(), states.back());
    }
  }
}

using Entries = Commands;

TEST_F(Entries, ALeaguesLaneSeatsWhoeverIsNamed) {
  run("league create L");
  run("league roster L -", "name,average\nAnn,150\nBen,200\n");
  const Json state = json("bowling play Ann --league L", "XXXXXXXXXXXX\nname Ann Ben\n");
  EXPECT_EQ(columns(state["players"], "name handicap"), "Ben,9");
  EXPECT_EQ(columns(json("league night L")["bowlers"], "name total"), "Ben,309");
}

}  // namespace
}  // namespace scorebook::test
