#include <gmock/gmock.h>

#include "base/unicode.hpp"
#include "play/entry.hpp"
#include "show/text/boards.hpp"
#include "show/words/commentary.hpp"
#include "support/games.hpp"

namespace scorebook {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Lane : public testing::Test {
 protected:
  void start(int frames, const std::vector<std::string>& names, std::string_view rules = "tenpin") {
    BowlingMatch fresh(*bowling::Rules::named(rules, frames));
    for (const std::string& name : names) fresh.join({name, name == "Handicapped" ? 25 : 0});
    match = fresh;
  }
  std::string type(std::string_view entry) {
    const Played played = apply_entry(match, parse_entry(entry, match));
    match = played.match;
    return event_line(match, played.event, Messages());
  }
  std::string refusal(std::string_view entry) {
    return test::reason_of([&] { type(entry); });
  }
  [[nodiscard]] const BowlingMatch& lane() const { return std::get<BowlingMatch>(match); }
  [[nodiscard]] std::string game(int seat) const { return write(lane().bowlers().at(seat).game); }

  Match match = ShootoutMatch{};
};

TEST_F(Lane, BallsGoToWhoeverIsUpAndUndoGoesBack) {
  start(10, {"Ann", "Ben"});
  EXPECT_EQ(type("X 7"), "3 pins left.");
  EXPECT_EQ(type("3"), "Spare!");
  EXPECT_EQ(game(1), "7/");
  for (int i = 0; i < 3; ++i) type("undo");
  EXPECT_EQ(lane().next(), 0);
  EXPECT_EQ(refusal("취소"), "bad_entry.nothing_to_undo");
}

TEST_F(Lane, ARefusedEntryChangesNothing) {
  start(10, {"Ann"});
  type("5");
  EXPECT_EQ(refusal("3 7 8"), "too_many_pins.standing");
  EXPECT_EQ(refusal("11"), "too_many_pins.one_ball");
  EXPECT_EQ(refusal("-1"), "bad_mark.negative");
  EXPECT_EQ(refusal("05"), "bad_mark.entry");
  EXPECT_EQ(refusal("3X"), "bad_frame.mid_frame");
  EXPECT_EQ(refusal("99999999999999999999"), "bad_mark.entry");
  EXPECT_EQ(game(0), "5");
}

TEST_F(Lane, FixReplacesOneWholeFrame) {
  start(3, {"Ann Lee", "Ann"});
  type("X 9- 8/ 7");
  type("fix ann lee 1 72");
  type("fix 2 1 10");
  EXPECT_EQ(game(0) + " | " + game(1), "72 8/ | X 7");
  EXPECT_EQ(refusal("fix Ann 1 7"), "bad_frame.short");
  EXPECT_EQ(refusal("fix Ann 1 X X"), "bad_frame.one_frame");
  EXPECT_EQ(refusal("fix Ann 3 X"), "bad_entry.no_frame");
  EXPECT_EQ(refusal("fix Cy 1 X"), "bad_entry.no_player");
  for (int i = 0; i < 4; ++i) type("undo");
  EXPECT_EQ(game(0) + " | " + game(1), "72 | ");
}

TEST_F(Lane, AnUnnamedPlayerIsFoundInEitherLanguage) {
  start(3, {"", ""});
  type("X X");
  EXPECT_EQ(type("fix Player 2 1 72"), "Fixed frame 1 for Player 2.");
  EXPECT_EQ(type("퇴장 선수 1"), "Player 1 has left.");
}

TEST_F(Lane, FixingTheLastFrameCanReopenTheGame) {
  start(1, {"Ann"});
  type("7 2");
  type("fix Ann 1 7/");
  EXPECT_FALSE(lane().over());
}

TEST_F(Lane, IsDecidedOnceNobodyCanCatchUp) {
  start(2, {"Ann", "Ben"});
  type("X 0 0 X 0");
  EXPECT_THAT(lane().winners(), IsEmpty()) << "Ben can still tie";
  type("1");
  EXPECT_THAT(lane().winners(), ElementsAre(0));
  EXPECT_THAT(result_line(match, Messages()), HasSubstr("Ann can no longer be caught"));
}

TEST_F(Lane, HandicapsCountAndTiesShareTheWin) {
  start(1, {"Ann", "Handicapped"});
  type("X X X 5 0");
  EXPECT_THAT(lane().winners(), ElementsAre(0, 1));
}

TEST_F(Lane, AFivePinLeadIsSafeOnlyBeyondFouls) {
  start(1, {"Ann", "Ben"}, "fivepin");
  type("2 0 0 5");
  EXPECT_THAT(lane().winners(), IsEmpty());
  type("F 0");
  EXPECT_THAT(lane().winners(), ElementsAre(0));
}

TEST_F(Lane, PlayersBowlOutOfTurnJoinAndLeave) {
  start(2, {"Ann", "Ben"});
  type("up Ben");
  type("9- X");
  type("join Cy Lee +10");
  type("8/");
  EXPECT_EQ(game(0) + game(1) + game(2), "X9-8/");
  EXPECT_EQ(refusal("join ANN"), "bad_name.shared");
  type("out Ann");
  type("0 0 0 0");
  EXPECT_TRUE(lane().over());
  EXPECT_THAT(lane().winners(), ElementsAre(2));
}

TEST_F(Lane, TheSheetStaysAlignedAndWithinTheWidth) {
  for (const std::string_view rules : bowling::Rules::names()) {
    start(10, {"\u1100\u1175\u11B7민수", "아주아주아주 긴 이름의 선수", "Handicapped"}, rules);
    type("X 5 5");
    for (const int columns : {30, 50, 80, 120}) {
      int edge = 0;
      for (const std::string& line :
           draw_match(match, {Messages(Language::korean), false, true, columns})) {
        if (line.starts_with("┌")) edge = width(line);
        EXPECT_LE(width(line), columns) << line;
        EXPECT_TRUE(!line.starts_with("│") || width(line) == edge) << line;
      }
    }
  }
}

TEST_F(Lane, AShortScreenKeepsWhoeverIsUpInView) {
  start(10, {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"});
  type("X X X X X X X X");
  const Lines board = draw_match(match, {}, 22);
  EXPECT_LE(board.size(), 22);
  EXPECT_THAT(board, testing::Contains(HasSubstr(">I")));
  EXPECT_EQ(refusal("join M"), "too_large.players");
}

}  // namespace
}  // namespace scorebook
