#include "support/routes.hpp"
#include "support/workbook.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Ways : public Routes {
 protected:
  void SetUp() override { run("league create L --currency USD --handicap-percent 0"); }
  std::string bowl(const std::string& rows, const std::string& date,
                   const std::string& options = "") {
    return import("name,g1,g2,g3,g4\n" + rows, "--league L --date " + date + ' ' + options);
  }
  std::string owed() { return columns(json("league money L")["bowlers"], "name owes"); }
  std::string averages(const std::string& date) {
    return columns(json("league night L " + date)["bowlers"], "name average");
  }
};

TEST_F(Ways, AKindOfNightHasItsOwnGamesAndFeesAndCanBeChanged) {
  run("league set L --game-fee 4");
  run("league kind L Extra --games 4 --game-fee 3");
  EXPECT_EQ(bowl("Ann,100,100,100,100\n", "2026-02-05", "--kind nope"), "not_found");
  bowl("Ann,200,200,200,200\n", "2026-02-05", "--kind extra");
  bowl("Ann,150,150,150,\n", "2026-02-12");
  EXPECT_EQ(owed(), "Ann,2400");
  EXPECT_EQ(columns(json("league standings L")["bowlers"], "games high_series"), "7,450");
  EXPECT_EQ(columns(json("league standings L --kind Extra")["bowlers"], "games high_series"),
            "4,800");
  EXPECT_EQ(run("league kind L none --date 2026-02-05").code, 1);
  EXPECT_EQ(run("league kind L Extra --remove").code, 1);
  run("league kind L Extra --game-fee 1");
  EXPECT_EQ(owed(), "Ann,2400");
  run("league kind L Extra --date 2026-02-12");
  EXPECT_EQ(owed(), "Ann,2100");
  run("league next L M");
  EXPECT_THAT(run("league kind M").out, HasSubstr("Extra nights differ"));
}

TEST_F(Ways, ABaseAverageIsADecisionThatHoldsAfresh) {
  bowl("Ann,170,171,171,\nBen,230,220,210,\nCy,100,,,\n", "2026-02-05");
  run("league renew L --from 2026-01-01 --to 2026-03-31 --round nearest --max 200 --min-games 3");
  run("bowling add Ann 100 --league L --date 2026-02-05 --number 1 --replace");
  for (const std::string date : {"2026-04-02", "2026-04-09"})
    bowl("Ann,200,200,200,\nBen,190,190,190,\nCy,180,,,\n", date);
  EXPECT_EQ(averages("2026-04-02"), "Ann,171 Ben,200 Cy,100");
  EXPECT_EQ(averages("2026-04-09"), "Ann,173 Ben,205 Cy,140");
}

TEST_F(Ways, ARostersQuartersNeedAYearAndLeaveLaterOnesAlone) {
  run("league set L --hold-average always");
  EXPECT_THAT(run("league roster L -", "이름,1분기,2분기\nAnn,150,160\n").err, HasSubstr("--year"));
  run("league roster L - --year 2025", "이름,1분기,2분기,3분기\nAnn,150,160,\n");
  run("league roster L -", "name,2025 Q1\nAnn,155\n");
  for (const std::string date : {"2025-03-31", "2025-10-01"}) bowl("Ann,100,,,\n", date);
  EXPECT_EQ(averages("2025-03-31") + averages("2025-10-01"), "Ann,155Ann,160");
  EXPECT_EQ(dump(get("view/league?league=L")["renewal"]),
            R"({"from":"2025-10-01","to":"2025-12-31"})");
}

TEST_F(Ways, ACapHoldsOnTheLaneAsInTheResults) {
  run("league set L --game-cap 300");
  run("league roster L -", "name,bonus\nAnn,15\nBen,0\n");
  EXPECT_EQ(dump(json("bowling play Ann Ben --league L", repeat("X\n", 24))["winners"]), "[0,1]");
  EXPECT_EQ(columns(json("league night L")["bowlers"], "rank total"), "1,300 1,300");
  EXPECT_THAT(run("league night L").out, testing::HasSubstr("counts at most 300"));
  EXPECT_EQ(run("league set L --game-cap 30").code, 2);
}

TEST_F(Ways, ACapHoldsInTheChancesAndOnABoardThatWaitsForItsServer) {
  run("league set L --game-cap 200");
  run("league roster L -", "name,bonus\nAnn,15\nBen,0\n");
  const std::string id = json("bowling play Ann Ben --league L", repeat("X\n", 23))["id"];
  EXPECT_EQ(dump(get("matches/" + id + "/odds")["chances"]), R"(["0%","0%"])");
  const std::string body = dump({{"state", get("matches/" + id + "?view")},
                                 {"entries", Json::parse(R"([{"act":"balls","balls":"0"}])")}});
  EXPECT_EQ(dump(Json::parse(api::foresee({.body = body}).body)["winners"]), "[0,1]");
}

TEST_F(Ways, TeamTotalsSayWhatNobodyBowled) {
  run("league roster L -", "name,average\nAnn,180\nBen,160\n");
  import("name,team,G1,G2\nAnn,A,200,a\nBen,B,150,150\n", "--league L --date 2026-02-05");
  EXPECT_THAT(run("league night L").out, testing::HasSubstr("count 1 game that nobody bowled"));
}

TEST_F(Ways, AnOpenSideGameSaysWhatIsAtStakeAndACreditIsToldOnce) {
  run("league roster L -", "name,average\nAnn,150\nBen,150\n");
  run("league side L pot Ann Ben --fee 5 --game 1 --date 2026-02-05");
  const auto sides = [&] { return run("league sides L 2026-02-05").out; };
  EXPECT_THAT(sides(), HasSubstr("Entry: $5.00. Prizes: $10.00."));
  bowl("Ann,200,,,\nBen,100,,,\n", "2026-02-05");
  EXPECT_THAT(sides(), Not(HasSubstr("Entry")));
  const Json bill = get("league/settlement?league=L&date=2026-02-05")["bowlers"][0];
  EXPECT_EQ(bill["credit_text"], "5.00");
  EXPECT_THAT(bill["words"].get<std::string>(), Not(HasSubstr("credit")));
}

TEST_F(Ways, TheBigScreenHasDrawnTeamsResults) {
  import("name,team,g1\nAnn,Aces,200\nBen,Kings,100\n", "--league L --date 2026-02-05");
  EXPECT_EQ(columns(get("view/screen?league=L&date=2026-02-05")["document"]["tables"], "title"),
            "Bowlers Teams Standings");
}

TEST_F(Ways, LiveMatchesCanBeListedApartFromTypedTotals) {
  run("bowling play Cy", repeat("X\n", 12));
  bowl("Ann,150,160,170,\n", "2026-03-05");
  EXPECT_EQ(get("matches?over=true")["matches"].size(), 4);
  EXPECT_EQ(get("matches?over=true&live=true")["matches"].size(), 1);
}

TEST_F(Ways, AnAbsenceIsSummedUpInWords) {
  run("league roster L -", "name,average\nAnn,150\n");
  run("bowling add Ann 150 i120 a --league L --date 2026-02-05");
  EXPECT_THAT(run("history").out, HasSubstr("150, 120 while injured, an absence"));
}

TEST_F(Ways, AnImportsTrialWarnsOfGamesThatWouldCountTwice) {
  const std::string file = "date,name,g1,g2\n2026-02-05,Ann,150,160\n";
  import(file, "--league L");
  const Json trial = post("imports?file=a.csv&dry_run=1&preview=1", file);
  EXPECT_THAT(dump(trial["questions"]), HasSubstr("would count twice"));
  EXPECT_EQ(trial["likely_league"], "L");
  EXPECT_THAT(run("bowling import - --dry-run", file).out, HasSubstr("2 of these games seem"));
}

TEST_F(Ways, AFaultInAWorkbooksScheduleNamesItsSheet) {
  const std::string rows =
      row({"week", "date", "home", "away"}) + row({"1", "never", "Aces", "Kings"});
  EXPECT_THAT(run("league schedule L -", workbook({{"Autumn", rows}})).err, HasSubstr("[Autumn]"));
}

TEST_F(Ways, TiesFinesAndItems) {
  run("league set L --ties gap --fine-under 0:2");
  run("league roster L -", "name,average\nAnn,180\nBen,181\n");
  bowl("Ann,230,130,180,\nBen,180,180,180,\n", "2026-02-05");
  EXPECT_EQ(columns(json("league night L")["bowlers"], "rank name"), "1,Ben 2,Ann");
  run("league item L 'Clean game' -3");
  run("league charge L Ann --for 'clean GAME'");
  run("league item L 'clean game' -5");
  EXPECT_THAT(run("league charge L Ann --for gutter").err, HasSubstr("It has: Clean game."));
  EXPECT_EQ(owed(), "Ben,200 Ann,-300");
}

TEST_F(Ways, AYearsDuesAreChargedOnceAlongTheSeasons) {
  run("league set L --monthly-dues 15 --yearly-dues 120");
  run("league roster L -", "name,dues\nAnn,월납\nBen,yearly\nCy,none\n");
  for (const std::string date : {"2025-12-04", "2026-01-08"}) bowl("Ann,150,,,\n", date);
  run("league next L M");
  run("bowling add Ann 150 --league M --date 2026-02-05");
  EXPECT_EQ(columns(json("league money M")["bowlers"], "name owes"), "Ben,24000 Ann,4500");
  run("league member M Ben --dues monthly --from 2026-02-01");
  EXPECT_EQ(columns(json("league money M")["bowlers"], "name owes"), "Ben,24000 Ann,4500");
}

TEST_F(Ways, AMonthThatIsChargedPutsOffTheYearsDuesWhicheverSeasonsRemain) {
  run("league set L --monthly-dues 15 --yearly-dues 120");
  run("league roster L -", "name,dues\nAnn,monthly\nBen,yearly\n");
  bowl("Ann,150,,,\n", "2026-01-08");
  run("league next L M");
  run("league member M Ann --dues yearly --from 2026-01-09");
  run("league member M Ben --dues monthly --from 2026-01-09");
  const auto owed_in_next = [&] { return columns(json("league money M")["bowlers"], "name owes"); };
  run("bowling add Ann 150 --league M --date 2026-01-22");
  EXPECT_EQ(owed_in_next(), "Ben,12000 Ann,1500");
  run("bowling add Ann 150 --league M --date 2026-02-05");
  EXPECT_EQ(owed_in_next(), "Ann,13500 Ben,12000");
  run("league delete L --yes");
  EXPECT_EQ(owed_in_next(), "Ann,13500 Ben,12000");
}

TEST_F(Ways, WhatWouldChangeABowledNightIsQuestioned) {
  const auto question = [&](const std::string& path, const std::string& body) {
    return dump(post(path, R"({"league":"L","question":true,)" + body + '}')["error"]["questions"]);
  };
  run("league roster L -", "name,average\nAnn,150\nBen,160\nCy,170\nDot,180\n");
  const std::string draw = R"("date":"2026-02-05","size":2,"keep":true,"bowler":["Ann","Ben","Cy")";
  EXPECT_EQ(question("league/draw", draw + R"(,"Dot"])"), "null");
  run("league side L pot Ann Dot --date 2026-02-05");
  const std::string drop = R"("date":"2026-02-05","drop":true,"bowler":)";
  EXPECT_THAT(question("league/place", drop + R"("Dot")"), HasSubstr("Dot stays in"));
  EXPECT_EQ(question("league/place", drop + R"("Cy")"), "null");
  bowl("Ann,150,,,\n", "2026-02-05");
  EXPECT_THAT(question("league/draw", draw + ']'), HasSubstr("has scores already"));
  bowl("Ann,150,,,\n", "2026-01-08");
  EXPECT_THAT(question("league/renew", R"("from":"2026-01-01","to":"2026-01-31")"),
              HasSubstr("2026-02-01 to 2026-02-05"));
  EXPECT_EQ(question("league/renew", R"("from":"2026-01-01","to":"2026-02-05")"), "null");
}

TEST_F(Ways, AnIdIsForTheSecretaryAlone) {
  run("league roster L -", "name,USBC ID\nAnn,0012-345\n");
  bowl("Ann,150,,,\n", "2026-02-05");
  for (const std::string command : {"roster L", "roster L --json", "final L"})
    EXPECT_THAT(run("league " + command).out, HasSubstr("0012-345")) << command;
  for (const std::string command :
       {"page L", "card L Ann", "roster L --format chat", "final L --format html"})
    EXPECT_THAT(run("league " + command).out, Not(HasSubstr("0012-345"))) << command;
  role = api::Access::watcher;
  for (const std::string route : {"view/league", "league/roster", "league/final"})
    EXPECT_THAT(dump(get(route + "?league=L")), Not(HasSubstr("0012-345"))) << route;
}

TEST_F(Ways, DivisionsPairApartAndATeamThatLeavesIsABye) {
  run("league set L --lineup 1");
  run("league roster L -",
      "name,team,team "
      "division\nA,T1,East\nB,T2,East\nC,T3,East\nD,T4,West\nE,T5,West\nF,T6,west\n");
  run("league schedule L --start 2026-02-05 --weeks 3 --position-round 2");
  bowl(
      "A,100,100,100,\nB,110,110,110,\nC,120,120,120,\nD,130,130,130,\nE,140,140,140,\nF,150,150,"
      "150,\n",
      "2026-02-05");
  const auto week = [&](int number) {
    return columns(json("league schedule L")["weeks"][number - 1]["matches"], "teams");
  };
  EXPECT_THAT(week(2), testing::MatchesRegex(
                           R"re(."T[1-3]","T[1-3]". ."T[4-6]","T[4-6]". ."T[1-3]","T[4-6]".)re"));
  EXPECT_THAT(run("league sheet L").out, testing::AllOf(HasSubstr("(East)"), HasSubstr("(West)")));
  EXPECT_EQ(json("league standings L --division west")["teams"].size(), 3);
  EXPECT_EQ(json("league withdraw L T6 --week 1")["error"]["code"], "conflict");
  run("league withdraw L T6 --week 2");
  EXPECT_THAT(week(2) + week(3), Not(HasSubstr("T6")));
  run("undo");
  EXPECT_THAT(week(3), HasSubstr("T6"));
}

}  // namespace
}  // namespace scorebook::test
