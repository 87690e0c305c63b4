#include <gmock/gmock.h>

#include "files/report.hpp"
#include "lib/internal.hpp"
#include "support/games.hpp"
#include "support/workbook.hpp"

namespace scorebook::files {
namespace {

using test::row;
using testing::HasSubstr;

/// As in `3+1 4:wrong_total`: checked, skipped, and each finding's line and code.
template <class Rules>
std::string summary(auto check, const Rules& rules, const std::string& content,
                    const Overrides& overrides, std::vector<Fix>* fixes = nullptr) {
  ByteSource file("test", content);
  std::string found;
  const Listener listener{.finding = [&](const Finding& finding) {
    found += ' ' + std::to_string(finding.line) + ':' + std::string(finding.error.code());
    if (fixes != nullptr) *fixes = finding.fixes;
  }};
  Counts counts;
  const std::string reason =
      test::reason_of([&] { counts = check(file, rules, overrides, listener); });
  return reason != "none"
             ? reason
             : std::to_string(counts.checked) + '+' + std::to_string(counts.skipped) + found;
}

std::string games(const std::string& content, int frames = 10, const Overrides& overrides = {}) {
  return summary(check_bowling, *bowling::Rules::named("tenpin", frames), content, overrides);
}

std::string duels(const std::string& content, const Overrides& overrides = {}) {
  return summary(check_shootouts, shootout::Rules(), content, overrides);
}

/// Each game as name, handicap and total: `Ann+5=100 `.
std::string bowlers(const std::string& content) {
  ByteSource file("test", content);
  std::string text;
  const Listener listener{.game = [&](const auto& game) {
    text += std::string(game.name) + '+' + std::to_string(game.handicap.value_or(0)) + '=' +
            std::to_string(*game.score.total) + ' ';
  }};
  check_bowling(file, bowling::Rules(), {}, listener);
  return text;
}

std::string fixes_for(const std::string& content) {
  std::vector<Fix> fixes;
  summary(check_bowling, *bowling::Rules::named("tenpin", 2), content, {}, &fixes);
  std::string text;
  for (const Fix& fix : fixes) text += fix.column + '=' + fix.to + ' ';
  return text;
}

/// Headers from a pattern in which `#` is the frame and `@` the ball.
std::string headers(std::string_view pattern, bool by_ball) {
  std::string all;
  for (int box = 0; box < 21; ++box) {
    const int frame = std::min(box / 2, 9) + 1;
    const int ball = box - (2 * frame) + 3;
    if (!by_ball && ball > 1) continue;
    for (const char c : pattern) {
      all += c == '#' || c == '@' ? std::to_string(c == '#' ? frame : ball) : std::string(1, c);
    }
    all += ',';
  }
  return all;
}

constexpr const char* boxes = "10,,10,,10,,10,,8,2,10,,10,,9,0,10,,8,2,10,";
constexpr const char* frames = "X,X,X,X,8/,X,X,9-,X,8/X,";
constexpr const char* running = "30,60,88,108,128,157,176,185,205,225,";

/// Two rows of the 225 game, of which the second is recorded as 252.
std::string two_rows(const std::string& cells) {
  return "Ann," + cells + "225\nBen," + cells + "252\n";
}

TEST(BowlingFiles, AColumnForEachBall) {
  for (const char* pattern :
       {"f#_t@", "Frame#Ball@", "#-@", "FRAME # ROLL @", "#프레임 @구", "ball@_frame#", "#.@"}) {
    EXPECT_EQ(games("name," + headers(pattern, true) + "score\n" + two_rows(boxes)),
              "2+0 3:wrong_total")
        << pattern;
  }
  for (const char* cells : {"10,0,10,0,10,0,10,0,8,2,10,0,10,0,9,0,10,0,8,2,10,",
                            "X,,,X,x,-,X,,8,/,X,,X,,9,-,X,,8,/,X,",
                            "10.0,NA,10.0,NA,10,,10,,8.0,2.0,10,,10,,9,0.0,10,,8,2,10,"}) {
    EXPECT_EQ(games("name," + headers("f#b@", true) + "총점\n" + two_rows(cells)),
              "2+0 3:wrong_total")
        << cells;
  }
  EXPECT_EQ(games("," + headers("Frame #,", false) + ",\nName," + headers("@", true) + "Total\n" +
                  two_rows(boxes)),
            "2+0 4:wrong_total");
  EXPECT_EQ(games(two_rows(boxes)), "2+0 2:wrong_total");
}

TEST(BowlingFiles, BallsNumberedThroughTheGame) {
  EXPECT_EQ(games("roll1,roll2,roll3,roll4,roll5,total\n10,0,3,4,,24\n10,0,10,1,2,34\n", 2), "2+0");
  EXPECT_EQ(games("roll1,roll2,roll3,roll4,roll5,total\n10,3,4,,,24\n10,10,1,2,,34\n", 2), "2+0");
}

TEST(BowlingFiles, AColumnForEachFrameOrTheWholeGame) {
  for (const char* pattern : {"F#", "frame #", "#", "#프레임"}) {
    EXPECT_EQ(games("이름," + headers(pattern, false) + "점수\n" + two_rows(frames)),
              "2+0 3:wrong_total")
        << pattern;
  }
  for (const char* header : {"who,game,total\n", "Bowler,Frames,Final Score\n", "a,b,c\n"}) {
    EXPECT_THAT(games(header + two_rows("X X X X 8/ X X 9- X 8/X,")), HasSubstr(" 3:wrong_total"))
        << header;
  }
  EXPECT_EQ(games("game\nX|X|X|X|X|X|X|X|X|XXX\nX|X|X|X|X|X|X|X|X|XX\n"), "2+0 3:unfinished");
  EXPECT_EQ(games("game,with handicap total,scratch\nXXXXXXXXXXXX,320,300\n"), "1+0");
}

TEST(BowlingFiles, RunningTotals) {
  const std::string header = headers("F#", false) + headers("Frame#Score", false) + '\n';
  EXPECT_EQ(games(header + frames + running + '\n' + frames + "30,60,89\n"),
            "2+0 3:wrong_running_total");
  EXPECT_EQ(games(header + frames + "30,30,28,20,20,29,19,9,20,20\n"), "1+0");
  EXPECT_EQ(
      games(headers("F#", false) + '\n' + running + "\n30,60,88,108,128,157,176,185,205,245\n"),
      "2+0 3:wrong_running_total");
}

TEST(BowlingFiles, ACellKeepsNoNumberFromTheRowAbove) {
  const std::string rows = repeat("Ann,20,150,160,350\n", 250);
  EXPECT_EQ(games("name,hdcp,G1,G2,total\n" + rows + "Ben,-,150,160,350\n"),
            "502+0 252:wrong_total");
}

TEST(BowlingFiles, AGridsGamesChosenAsRunningTotalsAreRefused) {
  EXPECT_THAT(games("name,G1,G2,G3\nAnn,161,192,181\n", 10, {.columns = {{"running", "#3-#4"}}}),
              HasSubstr(" 2:"));
}

TEST(BowlingFiles, PlainLines) {
  EXPECT_EQ(games("League night, 5 March 2026\n\nAnn G: X X X X 8/ X X 9- X 8/X = 225\n"
                  "2026-03-05 Ben Lee XXXXXXXXXXXX (299)\n10 10 10 10 10 10 10 10 10 10 10 10 300\n"
                  "Cy 9- 9- 9-\nDee 301\nTotal 1125\n"),
            "5+2 4:wrong_total 6:unfinished 7:impossible_score");
  EXPECT_EQ(games(two_rows(frames)), "2+0 2:wrong_total");
  EXPECT_EQ(games("10,10,10,10,8,2,10,10,9,0,10,8,2,10\n10,10,10,10,10,10,10,10,10,10,10,10\n"),
            "2+0");
}

TEST(BowlingFiles, ClubGrids) {
  EXPECT_EQ(games("정기전\n\n순위,이름,1G,2G,3G,핸디,총점,에버\n1,가,100,110,120,10,330,110\n2,나,"
                  "100,110,120,10,340,110\n"
                  "3,다,100,110,120,10,360,110\n4,라,100,결석,120,,230,110\n5,마,100,301,0,,401,"
                  "1\n,평균,100,157.7,120\n"),
            "13+1 7:wrong_total 8:impossible_score");
  EXPECT_EQ(games("name,3/5/2026,,,3/12/"
                  "2026,,,\n,1G,2G,Total,1G,2G,Total,Total\nAnn,100,110,210,120,130,250,460\n"
                  "Ben,100,110,210,120,130,205,415\n"),
            "8+0 4:wrong_total");
  EXPECT_EQ(games("name,2026-03-05,2026-03-12\nAnn,180,18o\nBen,150,160\n"), "4+0 2:bad_mark");
  EXPECT_EQ(games("name,1,2,3,sum\nAnn,180,190,200,570\n"), "3+0");
}

TEST(BowlingFiles, GridsUnderOtherHeaders) {
  for (const std::string columns : {"Week 1,Week 2", "Game One,Game Two", "first game,second game",
                                    "첫게임,둘째게임", "score,score"}) {
    EXPECT_EQ(games("name," + columns + ",total\nAnn,100,110,210\nBen,120,130,205\nCy,90,90,180\n"),
              "6+0 3:wrong_total")
        << columns;
    EXPECT_EQ(games("name," + columns + "\nAnn,100,301\nBen,120,130\n"), "4+0 2:impossible_score")
        << columns;
  }
  EXPECT_EQ(games("name,Speed 1,Speed 2,total\nAnn,28,27,180\n"), "1+0");
  EXPECT_EQ(games("date,Ann score,Ben score\n2026-03-05,180,170\n"), "ambiguous.layouts");
}

TEST(BowlingFiles, BowlersSideBySideKeepTheirOwnGames) {
  EXPECT_EQ(
      bowlers("name,G1,G2,hcp,total,,name,G1,G2,hcp,total\nAnn,100,110,5,210,,Ben,120,130,8,250\n"),
      "Ann+5=100 Ann+5=110 Ben+8=120 Ben+8=130 ");
  for (const char* content : {"이름,점수,,이름,점수\nAnn,100,,Ben,120\n",
                              "Player 1,Score 1,Player 2,Score 2\nAnn,100,Ben,120\n",
                              "Player 1,Player 2,Score 1,Score 2\nAnn,Ben,100,120\n"}) {
    EXPECT_EQ(bowlers(content), "Ann+0=100 Ben+0=120 ") << content;
  }
  EXPECT_EQ(bowlers("name,nickname,G1,G2,hcp\nAnn,Ace,100,110,5\n"), "Ann+5=100 Ann+5=110 ");
}

TEST(BowlingFiles, ASurnameJoinsTheName) {
  for (const char* content : {"First Name,Last Name,score\nAnn,Lee,100\nAnn,Ray,120\n",
                              "last_name,first_name,score\nLee,Ann,100\nRay,Ann,120\n",
                              "name,surname,score\nAnn Lee,Lee,100\nAnn,Ray,120\n",
                              "surname,score\nAnn Lee,100\nAnn Ray,120\n"}) {
    EXPECT_EQ(bowlers(content), "Ann Lee+0=100 Ann Ray+0=120 ") << content;
  }
}

TEST(BowlingFiles, SumsAndHandicapsAmongTheNamesAreNoGames) {
  EXPECT_EQ(bowlers("name,G1\nAnn,100\nHandicap,30\nScratch Total,100\nSeries,130\n"),
            "Ann+0=100 ");
  EXPECT_EQ(bowlers("name,game,score\nAnn,1,100\nAnn,2,110\nAnn,Series,210\n"),
            "Ann+0=100 Ann+0=110 ");
  EXPECT_EQ(bowlers("name,division,score\nAnn,handicap,100\n"), "Ann+0=100 ");
  EXPECT_EQ(games("name,G1,total,name,G1,total\nAnn,100,100,Ben,120,120\nCy,90,90,Total,120,120\n"
                  "Total,190,190,Dee,301,301\n"),
            "4+0 4:impossible_score");
  EXPECT_EQ(games("no,name,G1,name,G1\n1,Ann,100,Ben,120\nTotal,,400,,420\n"), "2+1");
}

TEST(BowlingFiles, AShortGameAloneInItsRowIsNoNote) {
  EXPECT_EQ(games("game,total\nXXXXXXXXXXXX,300\nX 65,\nX X,\nSecond squad,\n"),
            "3+1 3:too_many_pins 4:unfinished");
}

TEST(BowlingFiles, AMistypedTotalIsAFindingAndATitleIsNot) {
  const std::string sound = repeat("Ann 180\n", 6);
  EXPECT_EQ(games(sound + "Ben 18O\nCy 1500\nDee 180.5\nEd -180\nFay XXXXXXXXXXXX 3O0\n"),
            "11+0 7:bad_mark 8:impossible_score 9:bad_mark 10:impossible_score 11:bad_mark");
  EXPECT_EQ(games("Season 2026\nWeek 12\nLanes 11-12\nStart 19:30\nThe 12th\n" + sound), "6+5");
  EXPECT_EQ(games("name,G1,G2,total\nAnn,180,190,37O\nBen,180,190,370\nCy,180,190,-\n"),
            "6+0 2:bad_mark");
}

TEST(BowlingFiles, FaultsAreNamed) {
  EXPECT_EQ(
      games(
          "1-1,1-2,2-1,2-2,2-3,total\n6,5,0,0,,11\n10,5,0,0,,15\n5,,3,3,,11\n1,1,1,1,1,5\n,,,,,61\n"
          "1,1,1,1,,4,9\n,5,3,3,,11\n1,1,1,1,0,4\n",
          2),
      "8+0 2:too_many_pins 3:too_many_pins 4:unfinished 5:game_over 6:impossible_score "
      "7:extra_cells 8:unfinished");
}

TEST(BowlingFiles, SpreadsheetDamageIsUndoneOrNamed) {
  EXPECT_EQ(games("F1,F2,total\n2026-07-01,-5.0,15\n1-Jul,0,10\n5-,2026-07-03,18\n5,--,5\n", 2),
            "4+0 4:ambiguous 5:unfinished");
  EXPECT_EQ(games("1-Jan,2-Jan,1-Feb,2-Feb,3-Feb,total\n1,2,3,4,,10\n", 2), "1+0");
}

TEST(BowlingFiles, ANegativeNumberIsSettledByTheTotal) {
  const auto after_spare = [](const std::string& total) {
    return row({"8/", "<c><v>-9</v></c>", total});
  };
  const std::string rows =
      row({"F1", "F2", "total"}) + after_spare("19") + after_spare("28") + after_spare("");
  EXPECT_EQ(games(test::workbook({{"A", rows}}), 2), "3+0 4:ambiguous");
  EXPECT_EQ(games(test::workbook({{"A", rows + row({"9-", "--"})}}), 2), "4+0 3:wrong_total");
}

TEST(BowlingFiles, NothingCheckedIsNeverClean) {
  for (const char* content : {"a,b\n1,2\n", "hello\n"})
    EXPECT_EQ(games(content), "unrecognised.columns");
  for (const char* content : {"", "name,score\n"})
    EXPECT_EQ(games(content), "unrecognised.nothing");
  EXPECT_EQ(games("a,b\n1,2\n", 10, {{{"total", "B"}}}), "1+0");
  EXPECT_EQ(games("a,b\n1,2\n", 10, {{{"total", "c"}}}), "unrecognised.chosen");
  EXPECT_EQ(games("a,b\n1,2\n", 10, {{{"totl", "b"}}}), "usage.role");
}

TEST(BowlingFiles, EverySheetIsRead) {
  const std::string night = row({"name", "G1"}) + row({"Ann", "<c><v>301</v></c>"});
  const std::string book = test::workbook({{"Notes", row({"hello"})}, {"A", night}, {"B", night}});
  EXPECT_EQ(games(book), "2+0 2:impossible_score 2:impossible_score");
  EXPECT_EQ(games(book, 10, {.sheet = "b"}), "1+0 2:impossible_score");
  EXPECT_EQ(games(book, 10, {.sheet = "c"}), "usage.sheet");
}

TEST(BowlingFiles, FixesAreCompleteAndRanked) {
  EXPECT_EQ(fixes_for("1-1,1-2,2-1,2-2,2-3,total\n7,2,1,2,,21\n"), "total=12 ");
  EXPECT_EQ(fixes_for("1-1,1-2,2-1,2-2,2-3,total\n7,2,1,2,,13\n"), "total=12 2-1=2 2-2=3 ");
  EXPECT_EQ(fixes_for("1-1,1-2,2-1,2-2,2-3,total\n7,5,1,2,,12\n"), "1-2=2 1-1=4 ");
  EXPECT_EQ(fixes_for("1-1,1-2,2-1,2-2,2-3,total\n7,5,X,1,2,33\n"), "1-2=/ 1-1=5 ");
  EXPECT_THAT(fixes_for("F1,F2,total\n75,12,12\n"), testing::StartsWith("F1=45 F1=72 F1=-9 "));
}

TEST(ShootoutFiles, ScoresInOneColumnOrTwo) {
  for (const char* content :
       {"score,pens\n1-1,4-2\n5-0,\n0-0,5:1\n", "결과,승부차기\n1-1,4–2\n5-0,0-0\n0-0,5 - 1\n",
        "a,b\n1-1,4-2 pens\n5-0,NA\n0-0,5-1 pens\n",
        "id,result\n1,1-1 (4-2 pens)\n2,5-0\n3,0-0 (5-1)\n",
        "home_score,away_score,home_penalty,away_penalty\n1,1,4.0,2.0\n5,0,,\n0,0,5,1\n",
        "date,pens\n2026-03-05,2-Apr\n2026-03-06,\n2026-03-07,2026-05-01\n"}) {
    EXPECT_EQ(duels(content), "2+1 4:impossible_score") << content;
  }
  EXPECT_EQ(duels("Reds v Blues 4-2\nBlues v Reds 5-1\n"), "2+0 2:impossible_score");
  EXPECT_EQ(duels("home,away,pens,first_shooter\nA,B,3-5,B\nA,B,3-5,A\nA,B,3-5,\n"),
            "3+0 3:impossible_score");
  EXPECT_EQ(duels("team,score\nA,1-1\nB,2-2\nC,3-0\nD,0-0\nE,5-1\n"), "unrecognised.columns");
}

TEST(ShootoutFiles, PenaltiesAreToldFromTheMatchScoreInTheSameCell) {
  for (const std::string rows :
       {"(4) 3–3 (2)\n5–0\n(5) 1–0 (1)", "3 (4) - 3 (2)\n5 (2) - 0 (0)\n1(5)-(1)1",
        "1 (4-2) 1\n5-0\n0 (5-1) 0", "1-1 (4-2p)\n2-2 (1-1)\n2-1 (3-3 agg / 5-1p)",
        "4-2 pen. 1-1 a.e.t. (1-1 0-1)\n5-0 (2-0)\n2-1 (pens 5-1 agg 3-3)",
        "1-1 (승부차기 4–2)\n5-0\n2-1 (5–1 승부차기 / 합계 3-3)"}) {
    EXPECT_EQ(duels("score\n" + rows + '\n'), "2+1 4:impossible_score") << rows;
  }
  EXPECT_EQ(duels("team,GF,GA\nA,1 (4),1 (2)\nB,5,0\nC,0 (5),0 (1)\n"), "2+1 4:impossible_score");
}

TEST(ShootoutFiles, KicksInColumns) {
  EXPECT_EQ(duels("year,kicks\n1990,101010\n1994,10101\n1998,1010101\n2002,1O1\n"),
            "4+0 3:unfinished 4:game_over 5:ambiguous");
  EXPECT_EQ(duels("home kicks,away kicks,pens\nOOOX,OOOOO,3-5\nOOO,XXX,3-1\n"),
            "2+0 3:wrong_total");
  EXPECT_EQ(duels(test::workbook({{"A", row({"kicks"}) + row({"<c><v>111111111</v></c>"})}})),
            "1+0");
}

TEST(ShootoutFiles, ARowForEachKick) {
  const std::string header = "match,team,scored\n";
  EXPECT_EQ(
      duels(header + repeat("1,A,goal\n1,B,saved\n", 3) + "1,A,\n" + repeat("2,A,1\n2,B,0\n", 4)),
      "2+1 15:game_over");
  EXPECT_EQ(duels(header + "1,A,1\n1,B,1\n1,B,1\n1,A,1\n"), "1+0 4:bad_order");
  EXPECT_EQ(duels(header + repeat("1,B,1\n", 3) + "1,B,0\n" + repeat("1,A,1\n", 5) +
                  "2,A,1\n2,A,1\n2,B,1\n"),
            "2+0 13:unfinished");
}

TEST(Checking, KeepsControlCharactersOffTheTerminal) {
  const test::Outcome outcome =
      test::run("bowling check -", "name,\x1b[2J score\nAnn,1\x1b[31m\nBen,180\n");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace scorebook::files
