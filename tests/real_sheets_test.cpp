// One invented case for each way in which real files and chats have been misread.
#include <gmock/gmock.h>

#include "support/commands.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using RealSheets = Commands;

TEST_F(RealSheets, AChatGivesItsDatesAndSendersAndTalkIsTalk) {
  const std::string expected =
      "2026-03-05,김가람,1,177 2026-03-05,김가람,2,169 2026-03-05,이나래,1,182 "
      "2026-03-05,이나래,2,160\n";
  for (const char* chat :
       {"2026년 3월 5일 오후 9:31, 김가람 : 177 169 오늘 좋네요\n2026년 3월 5일 오후 9:32, 김가람 "
        ": 이나래 182 160\n"
        "2026년 3월 5일 오후 9:40, 이나래 : 다음엔 7시 30분에 봐요\n",
        "2026. 3. 5. 오후 9:31, 김가람 : 177 169\n2026. 3. 5. 오후 9:32, 이나래 : 182 160\n",
        "--------------- 2026년 3월 5일 목요일 ---------------\n[김가람] [오후 9:31] 177 "
        "169\n[이나래] [오후 9:32] 182 160\n"}) {
    EXPECT_EQ(confirm(chat), "4 0 0") << chat;
    EXPECT_EQ(games(), expected) << chat;
    run("undo");
  }
  EXPECT_EQ(
      confirm(
          "25/03/2026, 21:31 - Ann Lee: 177 169\n25/03/2026, 21:33 - Ben: see you on lane 12\n"),
      "2 0 0");
  EXPECT_EQ(games(), "2026-03-25,Ann Lee,1,177 2026-03-25,Ann Lee,2,169\n");
}

TEST_F(RealSheets, AChatsSmallHoursAreTheEveningBefore) {
  confirm(
      "--------------- 2026년 3월 6일 금요일 ---------------\n[정마루] [오전 12:10] "
      "150-148\n");
  EXPECT_EQ(games(), "2026-03-05,정마루,1,150 2026-03-05,정마루,2,148\n");
}

TEST_F(RealSheets, SeveralGamesMayShareACell) {
  EXPECT_EQ(import("name,games,total\nAnn,\"206, 200, 208\",614\nBen,\"150, 160, "
                   "170\",490\nCy,\"100, 110, 120\",330\n",
                   "--date 2026-03-05 --dry-run"),
            "0 0 0 wrong_total");
}

TEST_F(RealSheets, ASumIsCheckedWhateverItIsCalled) {
  EXPECT_EQ(
      import(
          "name,G1,G2,T/PIN\nAnn,150,160,310\nBen,170,180,350\nCy,140,141,218\nDee,100,120,220\n",
          "--date 2026-03-05"),
      "0 0 0 wrong_total");
}

TEST_F(RealSheets, ARowThatSumsToNothingIsAnAbsence) {
  EXPECT_EQ(import("name,G1,G2,scratch total\nAnn,150,160,310\nBen,140,140,0\nCy,170,180,350\n",
                   "--date 2026-03-05"),
            "4 0 0");
  EXPECT_THAT(games(), Not(HasSubstr("Ben")));
}

TEST_F(RealSheets, LowTotalsAmongLinesOfTotalsAreGames) {
  EXPECT_EQ(confirm("Ann 185 203 177\nBen 180 90 195\nCy 178 281 111\nDee 23 45 96\nEli 160 185 "
                    "145\nFlo 77 31 52\nGus 93 94 289\n",
                    "--date 2026-03-05"),
            "21 0 0");
}

TEST_F(RealSheets, FilesOfOneGameEachFollowOneAnother) {
  folder.write("1.txt", "Ann 180\nBen 150\n");
  folder.write("2.txt", "Ann 180\nBen 155\n");
  EXPECT_EQ(json("bowling import 1.txt 2.txt ./1.txt --yes --date 2026-03-05")["added"], 4);
  EXPECT_THAT(games(), HasSubstr("Ann,2,180"));
}

TEST_F(RealSheets, ALanesLogHasABallOnEachRow) {
  EXPECT_EQ(
      import(repeat("Ann\t10\nBen\tF\nBen\t7\n", 10) + "Ann\t10\nAnn\t9\n", "--date 2026-03-05"),
      "2 0 0");
  EXPECT_EQ(games(), "2026-03-05,Ben,1,70 2026-03-05,Ann,1,299\n");
}

TEST_F(RealSheets, ALogNumbersItsFramesAndEndsEachGameOnItsRunningTotal) {
  std::string log = "Name,Game,Frame,Roll,Is_spare,pins,cumul_score\n";
  for (const int first : {4, 5, 6}) {
    for (int frame = 1; frame <= 10; ++frame) {
      const int running = (frame * (first + 3)) + (first == 6 ? 1 : 0);
      log += fmt::format("Ann,{0},{1},1,0,{2},{3}\nAnn,{0},{1},2,0,3,{3}\n", first - 3, frame,
                         first, running);
    }
  }
  EXPECT_EQ(import(log, "--date 2026-03-05 --skip-bad"), "2 0 0 wrong_total");
  EXPECT_EQ(games(), "2026-03-05,Ann,1,70 2026-03-05,Ann,2,80\n");
}

TEST_F(RealSheets, ALogMayHaveAFrameOnEachRowAndBowlersTakingTurns) {
  std::string balls = "frame,bowler,first,second,third\n";
  std::string marks = "frame,bowler,result\n";
  for (int frame = 1; frame < 10; ++frame) {
    balls += fmt::format("{0},Ann,10,0,0\n{0},Ben,7,3,\n\n", frame);
    marks += fmt::format("{0},Ann,X\n{0},Ben,7/\n", frame);
  }
  for (const std::string& log :
       {balls + "10,Ann,10,10,9\n10,Ben,7,3,7\n", marks + "10,Ann,XX9\n10,Ben,7/7\n"}) {
    import(log, "--date 2026-03-05");
    EXPECT_EQ(games(), "2026-03-05,Ann,1,299 2026-03-05,Ben,1,170\n") << log;
    run("undo");
  }
}

TEST_F(RealSheets, TwoPlainWordsForAGamesTotalAreAskedAbout) {
  EXPECT_EQ(import("name,Pins,Total\nAnn,67,84\nBen,79,101\n", "--date 2026-03-05"), "unconfirmed");
}

TEST_F(RealSheets, NumberedGamesUnderAnUnknownWordAreAskedAbout) {
  EXPECT_EQ(import("name,Doubles G1,Doubles G2,G1,G2\nAnn,150,171,140,133\n", "--date 2026-03-05"),
            "unconfirmed");
}

TEST_F(RealSheets, ASumOfOtherColumnsIsNotHeldToTheGames) {
  EXPECT_EQ(confirm("name,hcp,G1,G2,series,Hand1,Hand2,HandSeries\nAnn,20,150,160,310,170,180,350\n"
                    "Ben,10,170,180,350,180,190,370\nCy,,90,95,185,219,219,438\n",
                    "--date 2026-03-05"),
            "6 0 0");
}

TEST_F(RealSheets, AHeaderOfUnknownWordsMayBeRepeated) {
  const std::string header = "Bowler,Game 1,Game 2,Oil,Shoes,Mood\n";
  EXPECT_EQ(
      import(header + "Ann,150,160\nBen,170,180\n" + header + "Cy,140,141\n", "--date 2026-03-05"),
      "6 0 0");
}

TEST_F(RealSheets, NamesBesideTheirTeamsCanBePointedAt) {
  import("Reds,Ann Lee,150,160\nReds,Ben Ong,170,180\nReds,Cy Poe,140,141\n",
         "--date 2026-03-05 --column name=#2 --column total=#3-#4");
  EXPECT_THAT(games(), HasSubstr(",Ben Ong,2,180"));
}

TEST_F(RealSheets, AGameWithoutSpacesIsNoListOfTotals) {
  import("Ann 4545459/-161152/353-\n", "--date 2026-03-05");
  EXPECT_EQ(games(), "2026-03-05,Ann,1,75\n");
}

TEST_F(RealSheets, AScoreMayComeBeforeItsName) {
  confirm("133 Ann Lee\n295 Ben Ong\n165 Cy Poe\n", "--date 2026-03-05");
  EXPECT_EQ(games(), "2026-03-05,Ann Lee,1,133 2026-03-05,Ben Ong,1,295 2026-03-05,Cy Poe,1,165\n");
}

TEST_F(RealSheets, ANameMayStandAboveItsScore) {
  confirm("Ann\n180: a good night\nBen\n150\nCy\n165\n", "--date 2026-03-05");
  EXPECT_EQ(games(), "2026-03-05,Ann,1,180 2026-03-05,Ben,1,150 2026-03-05,Cy,1,165\n");
}

TEST_F(RealSheets, AGameOfSeveralBowlersIsNobodys) {
  EXPECT_EQ(
      import("Frame1Bowler,Frame2Bowler,score\nAnn,Ann,180\nAnn,Ben,200\n", "--date 2026-03-05"),
      "1 0 0");
}

TEST_F(RealSheets, NeitherProseNorAGamesNumberIsABowler) {
  import("Game 1: 210\nGame 2: 195\nIt was close until a gutter ball in frame 10\n",
         "--date 2026-03-05 --name Ann");
  EXPECT_EQ(games(), "2026-03-05,Ann,1,210 2026-03-05,Ann,2,195\n");
}

TEST_F(RealSheets, SuccessfulKicksAreAShootOutsScore) {
  const Json report = json("shootout check -",
                           "Winner,Loser,Successful kicks winner,Successful kicks loser,Total "
                           "pens\nA,B,5,4,12\nC,D,5,1,10\n");
  EXPECT_EQ(columns(report["findings"], "line"), "3");
}

TEST_F(RealSheets, APaperCardHasThreeRowsAGame) {
  const std::string card = "1,,2,,3,,4,,5,,6,,7,,8,,9,,10,,\n,X" + repeat(",5,2", 9) +
                           ",\n17,,24,,31,,38,,45,,52,,59,,66,,73,,80,,\n\n";
  EXPECT_EQ(import(card + card, "--date 2026-03-05 --name Ann"), "2 0 0");
}

TEST_F(RealSheets, ListsOfTakersAreNoScores) {
  const Json report =
      json("shootout check -",
           "home_penalty,away_penalty,away_penalty_miss\n4,2,\"['2|1:1|Ann']\"\n3,4,\n");
  EXPECT_EQ(dump(report["checked"]) + dump(report["findings"]), "2[]");
}

TEST_F(RealSheets, MaxStaysABowlerOnHisBestNight) {
  EXPECT_EQ(import("date,name,G1,G2\n2026-01-08,Max,150,150\n2026-01-08,Pia,150,150\n2026-01-08,"
                   "Tam,120,120\n2026-01-15,Max,150,150\n"),
            "8 0 0");
}

TEST_F(RealSheets, AShootOutMayComeLate) {
  std::string results = "home,away,score,penalties\n";
  for (int row = 0; row < 700; ++row)
    results += fmt::format("A{0},B{0},{1}-{2},\n", row, row % 7, row % 3);
  const Json report = json("shootout check -", results + "C,D,1-1,4-2\nE,F,0-0,5-1\n");
  EXPECT_EQ(report["checked"], 2);
  EXPECT_EQ(columns(report["findings"], "line"), "703");
}

TEST_F(RealSheets, ARowMayBeARoundWithWordsForEachSide) {
  const Json report = json(
      "shootout check -",
      "No.,Winner,Loser\n" + repeat("1,Ann penalty scored,Penalty scored Ben\n", 4) +
          "1,Cy penalty scored,Penalty missed Dee\n" + "2,Cy penalty missed,Penalty scored Dee\n" +
          repeat("2,Ann penalty scored,Penalty scored Ben\n", 5));
  EXPECT_EQ(report["checked"], 2);
  EXPECT_EQ(columns(report["findings"], "line code"), "12,game_over");
}

TEST_F(RealSheets, ADateWithNoYearMayLeadTheTotals) {
  import("Season 2026\n3/19 169 132\n3/26 192 148\n", "--name Ann");
  EXPECT_THAT(games(), HasSubstr("2026-03-26,Ann,2,148"));
}

TEST_F(RealSheets, ATableThatIsRepeatedToTheRightIsReadOnce) {
  EXPECT_EQ(import("name,G1,G2,,name,G1,G2\nAnn,150,160,,Ann,150,160\nBen,170,181,,Ben,170,181\n",
                   "--date 2026-03-05"),
            "4 0 0");
}

TEST_F(RealSheets, LanesAndTheOpponentsPlacesUnderATeamAreNoBowlers) {
  EXPECT_EQ(
      confirm("name,G1,G2,G3,total\nAnn,150,160,140,450\nBen,170,180,150,500\n\nVersus,3,9,6\n\n"
              "Player 1,167,182,173\nPlayer 2,154,153,201\n",
              "--date 2026-03-05"),
      "6 0 0");
}

TEST_F(RealSheets, AColumnShowsWhetherItsBracketsAreHalfTimeScores) {
  const auto checked = [&](const std::string& rows) {
    return json("shootout check -", "home,score,away\n" + rows)["checked"];
  };
  EXPECT_EQ(checked("A,(2)3-3(3),B\nC,1-0,D\nE,3 (3) - 3 (2),F\nG,3-3 (3-2),H\n"), 3);
  EXPECT_EQ(checked("A,2-1 (1-0),B\nC,2-2 (1-0),D\nE,1-1 (4-2),F\n"), 1);
}

TEST_F(RealSheets, AMatchListsFlagsAreNoKicks) {
  std::string results =
      "year,result_type,home_penalties,away_penalties\n" + repeat("1930,1,,\n", 300);
  const Json report = json("shootout check -", results + "1982,1,5,4\n1986,1,5,1\n");
  EXPECT_EQ(report["checked"], 2);
  EXPECT_EQ(columns(report["findings"], "line"), "303");
}

TEST_F(RealSheets, AWordMayStandWhereThereWasNoShootOut) {
  EXPECT_EQ(json("shootout check -", "pens,pens_home,pens_away\nTRUE,3,2\n" +
                                         repeat("FALSE,FALSE,FALSE\n", 3))["checked"],
            1);
}

TEST_F(RealSheets, PenaltiesFollowExtraTimeInBrackets) {
  EXPECT_EQ(
      columns(json("shootout check -", "homeScore,awayScore\n2,1\n1(0) (5),0(0) (1)\n")["findings"],
              "code"),
      "impossible_score");
}

TEST_F(RealSheets, AColonAfterANameNeedsNoSpace) {
  import("Ann:X|7/|9-|X|-8|8/|-6|X|X|X81\nBen:" + repeat("9-|", 9) + "9-\n", "--date 2026-03-05");
  EXPECT_EQ(games(), "2026-03-05,Ann,1,167 2026-03-05,Ben,1,90\n");
}

TEST_F(RealSheets, EachBowlerMayHaveAColumn) {
  const std::string sheet = "Date,Ann,Ben\n2026-03-05,150,160\n2026-03-12,,155\n";
  EXPECT_EQ(import(sheet), "unconfirmed");
  EXPECT_EQ(import(sheet, "--column total=Ann --column total=Ben"), "3 0 0");
  EXPECT_EQ(games(), "2026-03-05,Ann,1,150 2026-03-05,Ben,1,160 2026-03-12,Ben,1,155\n");
}

TEST_F(RealSheets, BowlersNamesMayHeadTheirGames) {
  for (const char* sheet :
       {"Lane,Ann_G1,Ann_G2,Ben_G1,Ben_G2\n7,150,140,160,155\n",
        "Ann,,Ben,\nG1,G2,G1,G2\n150,140,160,155\n",
        ",Ann,Ben,Total\nGame 1,150,160,310\nGame 2,140,155,295\nTotal,290,315,605\n"}) {
    EXPECT_EQ(import(sheet, "--yes --date 2026-03-05"), "4 0 0") << sheet;
    EXPECT_THAT(games(), HasSubstr("Ben,2,155")) << sheet;
    run("undo");
  }
}

TEST_F(RealSheets, OneHeaderMayStandOverAnyNumberOfScores) {
  EXPECT_EQ(confirm("Name,Scores\nAnn,150,160,170\nBen,140,155\n", "--date 2026-03-05"), "5 0 0");
}

TEST_F(RealSheets, AggregatesAndExtraTimeAreNoShootOuts) {
  const Json report =
      json("shootout check -",
           "date,home,away,score\n1/1/2026,A,B,2-1\n2/1/2026,C,D,1-1 (5-1 t.a.b.)\n"
           "3/1/2026,E,F,2-2 (agg. 3-2)\n4/1/2026,G,H,1-1 (2-1 aet)\n5/1/2026,I,J,1-1 aet (4-2)\n");
  EXPECT_EQ(report["checked"], 2);
  EXPECT_EQ(columns(report["findings"], "line"), "3");
}

TEST_F(RealSheets, MinusOneIsNoShootOutAndNorArePenaltiesInPlay) {
  const std::string header = "home_penalties,away_penalties\n";
  EXPECT_EQ(json("shootout check -", header + "-1,-1\n4,3\n")["checked"], 1);
  EXPECT_EQ(json("shootout check -", header + repeat("1,0\n0,0\n0,2\n", 4))["error"]["code"],
            "unrecognised");
}

TEST_F(RealSheets, ColumnsThatAddUpAreGamesUnderAnyHeader) {
  EXPECT_EQ(
      import("season,name,left lane,right lane,total\n2026,Ann,133,181,314\n2026,Max,166,144,310\n",
             "--date 2026-03-05"),
      "4 0 0");
}

TEST_F(RealSheets, NumberedColumnsBesideLikelyGamesAreAskedAbout) {
  EXPECT_EQ(
      import("name,v1,r1,v2,r2\nAnn,135,118,129,126\nBen,136,126,146,118\n", "--date 2026-03-05"),
      "unconfirmed");
}

TEST_F(RealSheets, ANumberedRunThatAddsUpIsTheGames) {
  EXPECT_EQ(import("name,player_set_1,player_set_2,kegel,opponent_set_1,opponent_set_2\nAnn,133,"
                   "181,314,150,151\nBen,166,144,310,140,139\n",
                   "--date 2026-03-05"),
            "4 0 0");
}

TEST_F(RealSheets, ATimeStampIsNoScore) {
  EXPECT_EQ(
      json("shootout check -",
           "event,created\nCard,2024-06-17 16:27:00\nGoal,2024-06-17 16:02:00\n")["error"]["code"],
      "unrecognised");
}

TEST_F(RealSheets, ASumShowsTheGamesOfRowsWithNoHeader) {
  EXPECT_EQ(
      confirm("Ann,20.06.26,148,124,113,385,128,3,0,0\nBen,20.06.26,75,93,79,247,82,3,0,0\nCy,"
              "20.06.26,139,140,0,279,139,5,0,0\n",
              "--date-order dmy"),
      "8 0 0");
}

TEST_F(RealSheets, WhereFewScoresSayPenaltiesTheRestAreMatches) {
  EXPECT_EQ(
      json("shootout check -",
           "Heim;Gast;Ergebnis\nUlm;Kiel;6:1\nJena;Hof;1:1 n.V.\nAue;Bonn;4:2 i.E.\n")["checked"],
      1);
}

TEST_F(RealSheets, ANoteMayTellOfAShootOut) {
  const Json report =
      json("shootout check -",
           "home,away,notes\nUlm,Kiel,Extra time\nJena,Hof,Hof win on penalties (1 - 5)\n");
  EXPECT_EQ(columns(report["findings"], "line"), "3");
}

TEST_F(RealSheets, ARosterMayHaveSpacesAndAMemberCalledMax) {
  run("league create L");
  EXPECT_EQ(
      columns(
          json(
              "league roster L -",
              "name,team,average,role\nAnn,,150,member\nMax,,,member\nBen,,160,guest\n")["bowlers"],
          "name"),
      "Ann Max Ben");
  run("league create M");
  EXPECT_EQ(columns(json("league roster M -", "name average\nAnn Lee 150\nBen 160\n")["bowlers"],
                    "name average"),
            "Ann Lee,150 Ben,160");
}

}  // namespace
}  // namespace scorebook::test
