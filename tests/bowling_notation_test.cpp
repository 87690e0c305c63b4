#include <gmock/gmock.h>

#include <scorebook/bowling.hpp>

namespace scorebook::bowling {
namespace {

/// The canonical form, or the error's code and place.
std::string reading(std::string_view text, std::string_view rules = "tenpin", int frames = 10) {
  const auto game = read(text, *Rules::named(rules, frames));
  if (game) return write(*game);
  const Place& place = game.error().place;
  return std::string(game.error().code()) + ' ' + std::to_string(place.frame) + '.' +
         std::to_string(place.ball);
}

TEST(Notation, ReadsOneGameInEverySpelling) {
  for (const char* text :
       {"X X X X 8/ X X 9- X 8/X", "XXXX8/XX9-X8/X", "X X X X 8 / X X 9 - X 8 / X",
        "10 10 10 10 8 2 10 10 9 0 10 8 2 10", "10,10,10,10,8,2,10,10,9,0,10,8,2,10",
        "x x x x 82 x x 90 x 82x", "X|X|X|X|8/|X|X|9G|X|8/||X",
        "X; X; X; X; 8 2; X; X; 9 0; X; 8/ X", "10 10 10 10 8,2 10 10 9,0 10 8,2,10",
        "\uFEFFＸ　ㅌ　×　X　８／　X\tX ９– X 8/X\r\n"}) {
    EXPECT_EQ(reading(text), "X X X X 8/ X X 9- X 8/X") << text;
  }
}

TEST(Notation, ScoresTheRuleBooksGame) {
  std::vector<int> running;
  for (const Frame& frame : read("X X X 72 (8)/ F9 X 7/ 9- XX8")->frames())
    running.push_back(*frame.running);
  EXPECT_THAT(running, testing::ElementsAre(30, 57, 76, 85, 95, 104, 124, 143, 152, 180));
}

TEST(Notation, ReadsSplitsAndLeaves) {
  for (const char* text : {"72 (8)1", "72 ⑧1", "72 S81", "72 8S1", "72S81", "728S1", "7 2 8s 1"}) {
    EXPECT_EQ(reading(text), "72 (8)1") << text;
  }
  EXPECT_EQ(reading("[10, 7] [10]"), "8[7-10]1[10]");
  for (const char* text : {"7[7-10]", "(9)", "(8)[2-8]", "[7-7]", "[11]", "8[7-10", "F[7]"}) {
    EXPECT_EQ(reading(text), "bad_mark 1.1") << text;
  }
  EXPECT_EQ(reading("8[7-10]1[5]"), "bad_mark 1.2");
  EXPECT_EQ(reading("5(3)"), "bad_mark 1.2");
}

TEST(Notation, HoldsATextToItsGrouping) {
  EXPECT_EQ(reading("9- 5 36"), "bad_frame 2.2");
  EXPECT_EQ(reading("8 2 | 7 | 3 4"), "bad_frame 2.2");
  EXPECT_EQ(reading("X 9-5"), "bad_frame 2.3");
  EXPECT_EQ(reading("X X X X X X X X 8/X"), "bad_frame 9.3") << "a frame is missing";
}

TEST(Notation, SettlesTenOnlyWhenTheTextDoes) {
  EXPECT_EQ(reading("0 10 10"), "-/ X");
  EXPECT_EQ(reading("X 10 90"), "X 1- 9-");
  for (const char* text : {"10 72 90", "X 10 X", "10 9/ X"})
    EXPECT_EQ(reading(text), "ambiguous 0.0");
}

TEST(Notation, RefusesImpossibleLastFrames) {
  EXPECT_EQ(reading("X5X", "tenpin", 1), "too_many_pins 1.3");
  EXPECT_EQ(reading("X56", "tenpin", 1), "too_many_pins 1.3");
  EXPECT_EQ(reading("XX/", "tenpin", 1), "bad_mark 1.3");
  EXPECT_EQ(reading("123", "tenpin", 1), "game_over 1.3");
  EXPECT_EQ(reading("XXXX", "tenpin", 1), "game_over 1.4");
  EXPECT_EQ(reading("XX", "current-frame", 1), "game_over 1.2");
}

TEST(Notation, KnowsEachRuleSetsOwnMarks) {
  EXPECT_EQ(reading("9 0 9 8 2", "no-tap-9"), "X -9 8/");
  EXPECT_EQ(reading("X9-72", "no-tap-9"), "ambiguous 2.0");
  EXPECT_EQ(reading("X 9/ 72", "no-tap-9"), "bad_frame 2.2");
  EXPECT_EQ(reading("72X --X", "candlepin"), "721 --X");
  EXPECT_EQ(reading("72/", "duckpin"), "bad_mark 1.3");
  EXPECT_EQ(reading("HP55 H2/ C/O5 A22 L/", "fivepin"), "555 7/ 10/ 1122 13/");
  EXPECT_EQ(reading("H 2 3", "fivepin"), "523");
  EXPECT_EQ(reading("2 2 2", "fivepin"), "bad_mark 1.3");
  EXPECT_EQ(reading("14", "fivepin"), "bad_mark 1.1");
}

TEST(Notation, FoulsFollowTheRuleSet) {
  EXPECT_EQ(read("F/ 54")->total(), 24);
  EXPECT_EQ(reading("F:8/"), "bad_mark 1.2") << "only five-pin counts a foul's pins";
  const Rules five = *Rules::named("fivepin");
  EXPECT_EQ(read("F:X 55-", five)->frames()[0].running, 25);
  EXPECT_EQ(read("F:X 55-", five)->total(), 20);
  EXPECT_EQ(read("F", five)->total(), 0);
}

TEST(Notation, ErrorsSayWhyAndWhere) {
  const Error error = read("Ｘ 65").error();
  EXPECT_EQ(describe(error), "frame 2, ball 2: 5 pins cannot fall when 4 pins were standing.");
  EXPECT_EQ(error.place.offset, 5);
  EXPECT_EQ(read(std::string(4097, ' ')).error().code(), "too_large");
}

}  // namespace
}  // namespace scorebook::bowling
