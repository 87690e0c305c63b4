// A secretary's work on a league, through the program.
#include "support/commands.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;

class Leagues : public Commands {
 protected:
  Outcome with_file(const std::string& command, const std::string& content) {
    folder.write("in.csv", content);
    return run(command + " in.csv");
  }
  Outcome scores(const std::string& rows, const std::string& options = "") {
    return with_file("bowling import --league L " + options, "week,team,name,G1,G2\n" + rows);
  }
  /// Each item's values under the keys, as in `Aces 3.5; `.
  static std::string listed(const auto& items, const std::vector<std::string>& keys) {
    std::string text;
    for (const auto& item : items) {
      for (const std::string& key : keys)
        text += (item[key].is_string() ? item[key].template get<std::string>() : item[key].dump()) +
                (key == keys.back() ? "; " : " ");
    }
    return text;
  }
  std::string teams() {
    return listed(json("league standings L")["teams"], {"name", "won", "lost", "unearned"});
  }

  /// Three scratch pairs, whose third week is a position round.
  void start_doubles() {
    run("league create L --lineup 2 --games 2 --handicap-percent 0 --hold-average always");
    with_file("league roster L",
              "name,team,average\nAnn,A,150\nAl,A,150\nBen,B,150\nBo,B,150\nCy,C,150\nCal,C,150\n");
    with_file("league schedule L",
              "week,date,team 1,team "
              "2,lanes\n1,2026-01-08,A,B,2026-05-06\n,,C,BYE,7-8\n2,2026-01-15,A,C,\n2,2026-01-15,"
              "B,,\n3,2026-01-22,,,\n");
  }
  static constexpr const char* first_week =
      "1,A,Ann,160,150\n1,A,Al,a,a140\n1,B,Ben,150,150\n1,B,Bo,150,150\n1,C,Cy,140,100\n1,C,Vacant,"
      "v,v\n";
};

TEST_F(Leagues, PracticeNeverMovesAHandicapAndAChangeNeverRewritesThePastUnasked) {
  run("league create L");
  run("bowling add Ann 300 --date 2026-03-01");
  run("bowling add Ann 150 150 150 --league L --date 2026-03-05");
  const auto tonight = [&] {
    return listed(json("league night L")["bowlers"], {"average", "handicap", "total"});
  };
  EXPECT_EQ(tonight(), "150 54 612; ");
  EXPECT_THAT(run("league set L --handicap-max 20").out, HasSubstr("--from 2026-03-05"));
  EXPECT_EQ(tonight(), "150 54 612; ");
  EXPECT_EQ(listed(json("league set L --handicap-max 20 --from 2026-03-05")["moved"],
                   {"name", "before", "after"}),
            "Ann 612 510; ");
  EXPECT_EQ(json("bowling night 2026-03-05")["leagues"][0], "L");
  EXPECT_EQ(json("bowling stats --league L")["bowlers"][0]["pins"], 450);
  EXPECT_EQ(json("bowling add Ann 100 --league L --date 2026-03-05")["error"]["code"],
            "bad_league");
}

TEST_F(Leagues, AClubsOwnRosterIsReadOrAskedAbout) {
  run("league create L");
  with_file("league roster L",
            "회원 명단\n번호,이 름,기준에버,핸디,,번호,이 "
            "름,기준에버,핸디\n1,가람,182.6,,,3,다온,,+10\n,평균,182.6\n```\n");
  EXPECT_EQ(listed(json("league roster L")["bowlers"], {"name", "average", "bonus"}),
            "가람 182 0; 다온 null 10; ");
  const std::string before = run("league roster L").out;
  for (const auto& [file, error] : std::map<std::string, std::string>{
           {"name,average\nAnn,150\nann,160\n", "line 3"},
           {"name,average\nAnn,15o\n", "15o"},
           {"name,May average,June average\nAnn,150,160\n", "--column"},
           {"name,avg,hdcp\nAnn,150,54\n", "bonus=hdcp"}}) {
    EXPECT_THAT(with_file("league roster L", file).err, HasSubstr(error));
  }
  EXPECT_THAT(run("league member L 가랑 --bonus 5").err, HasSubstr("Did you mean 가람?"));
  EXPECT_EQ(run("league roster L").out, before);
}

TEST_F(Leagues, GamesMoveInAndOutAndOutliveTheLeague) {
  run("league create L");
  run("bowling add Ann 150 160 --date 2026-03-05");
  EXPECT_EQ(json("league move L --date 2026-03-05")["games"], 2);
  run("bowling add Ann 170 --date 2026-03-05");
  EXPECT_EQ(json("league next L M")["bowlers"][0]["average"], 155);
  run("league delete L");
  EXPECT_EQ(json("bowling night")["bowlers"][0]["scores"].dump(), "[170,150,160]");
  run("undo");
  EXPECT_EQ(json("league night L")["bowlers"][0]["scores"].dump(), "[150,160,null]");
}

TEST_F(Leagues, PointsFallByTheRulesWhateverTheOrderOfEntry) {
  start_doubles();
  EXPECT_EQ(json("league schedule L")["weeks"][0]["matches"][0]["lanes"].dump(), "[5,6]");
  scores(first_week);
  const std::string expected = "B 2.5 0.5 0; C 1 0 2; A 0.5 2.5 0; ";
  EXPECT_EQ(teams(), expected);
  run("undo");
  EXPECT_THAT(scores("1,C,Cy,140,100\n1,B,Bo,150,150\n").out, HasSubstr("A v B"));
  for (const char* row : {"Al a a", "Ben 150 150", "Ann 160 150"})
    run(std::string("bowling add --league L --week 1 ") + row);
  EXPECT_EQ(teams(), expected);
  EXPECT_THAT(run("bowling add Ann 200 --league L --week 1 --number 1 --replace").out,
              HasSubstr("points"));
  EXPECT_NE(teams(), expected);
  run("undo");
  EXPECT_EQ(teams(), expected);
}

TEST_F(Leagues, WhatDoesNotFitNamesItsRowAndChangesNothing) {
  start_doubles();
  scores(first_week);
  const std::string before = run("export --format json").out;
  for (const char* rows :
       {"2,A,Ann,1,1\n2,A,Al,1,1\n2,A,Zed,150,150\n", "2,A,Ann,1,1\n2,A,Al,1,1\n2,Q,Zed,150,150\n",
        "2,A,Ann,1,1\n2,B,Bo,1,1\n2,A,Al,a99,a\n", "2,A,Ann,1,1\n2,A,Al,1,1\n9,B,Bo,150,150\n"}) {
    EXPECT_THAT(scores(rows).out, HasSubstr("in.csv:4:")) << rows;
  }
  EXPECT_THAT(with_file("league schedule L",
                        "week,date,team 1,team 2\n1,2026-01-08,A,B\n1,2026-01-08,C,a\n")
                  .err,
              HasSubstr("line 3"));
  EXPECT_THAT(with_file("league schedule L", "week,date,team 1,team 2\n1,2026-01-08,A,B\n").err,
              HasSubstr("C has scores"));
  EXPECT_EQ(run("league set L --lineup 1 --from 2026-01-01").code, 1);
  EXPECT_EQ(run("export --format json").out, before);
}

TEST_F(Leagues, APositionRoundKeepsItsPairsOnceItHasScores) {
  start_doubles();
  scores(first_week);
  const auto pair = [&] { return json("league night L --week 3")["matches"][0]["teams"]; };
  scores("3,B,Ben,150,150\n");
  run("league points L A 3 --week 1 --reason Protest");
  EXPECT_EQ(listed(pair(), {"name"}), "B; C; ");
  EXPECT_THAT(run("league standings L").out, HasSubstr("3*"));
  run("league remove L Ben --week 3");
  EXPECT_EQ(listed(pair(), {"name"}), "A; B; ");
}

TEST_F(Leagues, ASecretarysSlipsAreCaught) {
  start_doubles();
  scores(first_week);
  run("bowling add Al 180 181 --league L --week 1 --date 2026-01-20");
  EXPECT_THAT(run("bowling add Al 190 --league L --week 1 --replace").err, HasSubstr("--number"));
  EXPECT_THAT(run("bowling add Al 190 --league L --week 1 --replace --number 1").out,
              HasSubstr("2026-01-20"));
  EXPECT_THAT(run("undo").out, HasSubstr("Results that moved"));
  EXPECT_THAT(run("bowling add Ann 1 --number 1 --replace --date 2026-01-08").err,
              HasSubstr("in L already"));
  EXPECT_THAT(run("league schedule L --start 2026-01-08 --weeks 6").err, HasSubstr("week 1"));
  EXPECT_THAT(run("bowling play Annn --league L --week 2 --team A", "X\n").err,
              HasSubstr("slip for Ann"));
  EXPECT_THAT(run("bowling play Annn --league L --week 2 --team A", "X\n").err,
              HasSubstr("resume"));
  EXPECT_EQ(run("league draw L --size 2 -o teams.xlsx").code, 0);
  EXPECT_EQ(run("league draw L --size 2 -o teams.xlsx").code, 2);
}

TEST_F(Leagues, ALaneTakesItsLineupAndHandicapsFromTheLeague) {
  start_doubles();
  run("league member L Al --bonus 7");
  const std::string game = repeat("X\n", 24);
  EXPECT_THAT(run("bowling play --league L --week 1 --team a --json", game).out,
              HasSubstr(R"("name":"Al","handicap":7)"));
  run("bowling play --league L --week 1 --team A --json", game);
  EXPECT_EQ(json("league night L")["matches"][0]["teams"][0]["totals"].dump(), "[607,607]");
  EXPECT_THAT(run("league night L").out, HasSubstr("Clean games: "));
  EXPECT_THAT(run("bowling play --league L --week 1 --team A", game).err,
              HasSubstr("bowls 2 a night"));
}

TEST_F(Leagues, ExportsAndBackupsCarryThemAndNamesStayText) {
  start_doubles();
  scores(first_week);
  run("league rename L '<b>=1' --team A");
  const std::string sheet = run("league sheet L --format html").out;
  EXPECT_THAT(sheet, testing::AllOf(HasSubstr("&#60;b&#62;=1"), testing::Not(HasSubstr("<b>"))));
  for (const std::string file : {"all.csv", "all.xlsx", "ko.csv --lang ko"}) {
    run("export -o " + file);
    EXPECT_EQ(listed(std::vector{json("bowling import " + file)}, {"added", "already_there"}),
              "0 12; ")
        << file;
  }
  run("export -o all.json");
  run("restore all.json --book copy.db");
  EXPECT_EQ(run("league sheet L --format html --book copy.db").out, sheet);
}

}  // namespace
}  // namespace scorebook::test
