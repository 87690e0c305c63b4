#include <gmock/gmock.h>

#include "support/program.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(CommandLine, AGameMayBeginWithADash) {
  EXPECT_THAT(run("bowling score -- -/ 9- --json").out, HasSubstr(R"("total":28)"));
  EXPECT_THAT(run("--json bowling score --frames 2 -- '-/ 9-'").out,
              HasSubstr(R"("complete":true)"));
  EXPECT_THAT(run("bowling score --json -- 9-").out, HasSubstr(R"("code":"ambiguous")"));
  EXPECT_THAT(run("bowling score --json --rules candlepin --x").out, HasSubstr(R"("total":10)"));
}

TEST(CommandLine, AnIllegalGameGetsACaret) {
  const Outcome outcome = run("bowling score Ｘ 65");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("4 pins were standing.\n  Ｘ 65\n      ^\n"));
}

TEST(CommandLine, SlipsGetASuggestion) {
  for (const auto& [arguments, hint] :
       {std::pair("bowlng score X", "\"bowling\""),
        std::pair("bowling score X --rules tenpn", "mean tenpin"),
        std::pair("bowling score X --frame 2", "--frames"), std::pair("play", "bowling play"),
        std::pair("coin --frames 2", "does not take")}) {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(hint));
  }
}

TEST(CommandLine, TheLocaleChoosesTheLanguage) {
  EXPECT_THAT(shell(Folder(), "LC_ALL= LC_MESSAGES= LANG=ko_KR.UTF-8 scorebook").out,
              HasSubstr("승부차기"));
}

TEST(CommandLine, AFailedWriteIsAnError) { EXPECT_EQ(run("rules >/dev/full").code, 2); }

TEST(CommandLine, ScoreFileAnswersLineForLine) {
  const Outcome outcome =
      run("bowling score --file -",
          "\uFEFFXXXXXXXXXXXX\r\n\r\nX 7\rX 77\n" + std::string(2 << 20, 'X') + "\nXXXX8/XX9-X8/X");
  EXPECT_EQ(outcome.out, "300\n\nunfinished\nillegal\n");
  EXPECT_THAT(outcome.err, HasSubstr("line 4: frame 2, ball 2"));
  EXPECT_THAT(outcome.err, HasSubstr("line 5: a line or row may be at most 1 MiB"));
  EXPECT_EQ(outcome.code, 2);
}

TEST(CoinCommand, GoesPastTheJudgesBounds) {
  EXPECT_EQ(run("coin", "\uFEFF1000000000\r\n\r\n2\r\n7\t7 \r\n99999999999999999999999 1").out,
            "1\n0\n");
}

TEST(CoinCommand, NamesTheFaultyLine) {
  for (const auto& [input, line] :
       {std::pair("5\n2\n1 1\n1 x\n", "line 4"), std::pair("5\n1\n-1 1\n", "line 3"),
        std::pair("5\n1\n1\n1\n", "line 3"), std::pair("5\n1\n1 1\n2 2\n", "line 4"),
        std::pair("5\n2\n1 1\n", "line 4"), std::pair("", "line 1")}) {
    const Outcome outcome = run("coin", input);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(line));
  }
}

TEST(PlayFromAPipe, JsonGivesOneLineForEachEntry) {
  const Outcome outcome = run("bowling play --json --frames 1", "7\n\n9\nhelp\n2\n1\nquit\nundo\n");
  EXPECT_EQ(std::ranges::count(outcome.out, '\n'), 5);
  EXPECT_THAT(outcome.out, HasSubstr("too_many_pins"));
  EXPECT_THAT(outcome.out, HasSubstr("game_over"));
  EXPECT_EQ(outcome.code, 0);
}

TEST(PlayFromAPipe, SaysTheMomentItIsDecided) {
  EXPECT_THAT(run("bowling play Ann Ben --frames 1", "1 1\n3\n").out,
              HasSubstr("Ben can no longer be caught"));
}

TEST(PlayFromAPipe, IsPlainText) {
  const std::string out = run("shootout play --rules coin --lang ko", "1\n0\n").out;
  EXPECT_THAT(out, HasSubstr("영희: 앞면."));
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
}

TEST(PlayOnATerminal, EditsRedrawsAndOffersAnotherGame) {
  const Folder folder;
  Terminal terminal(folder, "scorebook bowling play 민수 --frames 1");
  terminal.read_until("민수, frame 1, ball 1 (0-10)> ");
  terminal.type(
      "9\x7f"
      "7\n");
  EXPECT_THAT(terminal.read_until("ball 2 (0-3)> "), HasSubstr("A\x1b[J"));
  terminal.type("5\n");
  EXPECT_THAT(terminal.read_until("ball 2 (0-3)> "), HasSubstr("3 pins were standing"));
  terminal.type("2\n");
  EXPECT_THAT(terminal.read_until("or quit> "), HasSubstr("Final score: 9"));
  terminal.type("취소\n");
  EXPECT_THAT(terminal.read_until("ball 2 (0-3)> "), HasSubstr("Taken back"));
  terminal.type("0\n");
  terminal.read_until("or quit> ");
  terminal.type("again\n");
  EXPECT_THAT(terminal.read_until("ball 1 (0-10)> "), HasSubstr("A new game"));
  terminal.type("quit\n");
  EXPECT_EQ(terminal.exit_code(), 0);
}

TEST(PlayOnATerminal, LeavesItCleanAtEndOfInputAndCtrlC) {
  for (const char* key : {"\x04", "\x03"}) {
    const Folder folder;
    Terminal terminal(folder, "scorebook shootout play");
    terminal.read_until("miss)> ");
    terminal.type(key);
    EXPECT_EQ(terminal.exit_code(), 0);
    EXPECT_TRUE(terminal.is_clean());
  }
}

TEST(CoinCommand, SaysWhatItExpectsOnATerminal) {
  const Folder folder;
  Terminal terminal(folder, "scorebook coin");
  EXPECT_THAT(terminal.read_until("if not."), HasSubstr("Type K"));
  terminal.type_line("5 1 5 5");
  EXPECT_EQ(terminal.exit_code(), 0);
}

}  // namespace
}  // namespace scorebook::test
