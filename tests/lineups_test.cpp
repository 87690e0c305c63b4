// A night from its lineup to its results, through the program.

#include <gmock/gmock.h>

#include "support/routes.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Lineups : public Routes {
 protected:
  void start_club() {
    run("league create L --handicap-percent 0 --games 1 --teams-by average");
    run("league roster L -", "name,average,bonus\nAnn,150,\nBen,160,\nCy,170,\nDee,140,40\n");
  }

  void start_pairs() {
    run("league create L --lineup 2 --games 2 --handicap-percent 0 --match-points 1");
    run("league roster L -", "name,team,average\nAnn,A,150\nAl,A,150\nBen,B,150\nBo,B,150\n");
    run("league schedule L --start 2026-01-08 --weeks 3");
  }

  Outcome add(const std::string& words) {
    return run("bowling add " + words + " --league L --week 1");
  }

  /// As in `A: Ann,1 Al,2; `.
  std::string lineup(const std::string& night) {
    std::string text;
    for (const Json lineup = json("league lineup L " + night); const Json& team : lineup["teams"])
      text +=
          team["name"].get<std::string>() + ": " + columns(team["bowlers"], "name position") + "; ";
    return text;
  }

  std::string standings() {
    return columns(json("league standings L")["teams"], "name won lost left");
  }
};

TEST_F(Lineups, ADrawEvensBonusesAndKeepsItsVisitorAGuest) {
  start_club();
  const std::string night = "--date 2026-01-08";
  run("league draw L --size 2 --keep " + night);
  EXPECT_THAT(lineup(night), testing::ContainsRegex("(Ann,1 Dee,2|Dee,1 Ann,2)"));
  run("league draw L Ann Vic=200 --size 1 --keep " + night);
  import("name,score\nAnn,150\nVic,250\nBen,100\n", "--league L " + night);
  const Json results = json("league night L");
  EXPECT_EQ(columns(results["bowlers"], "rank name average"), "null,Vic,200 1,Ann,150 2,Ben,160");
  EXPECT_EQ(columns(results["teams"], "total"), "250 150");
}

TEST_F(Lineups, ScoresFollowEachMoveAndItsUndo) {
  start_club();
  const std::string night = " --date 2026-01-08";
  const auto teams = [&] { return columns(json("league night L")["teams"], "name total"); };
  run("league lineup L -" + night, "team,name\nRed,Ann\n,Ben\nBlue,Cy\n");
  import("name,score\nAnn,100\nBen,110\nCy,120\n", "--league L" + night);
  EXPECT_EQ(teams(), "Blue,120 Red,210");
  run("league place L Ann --for Cy" + night);
  EXPECT_EQ(teams(), "Red,230 Blue,100");
  run("league place L Ben --drop" + night);
  run("bowling add Ben 111 --replace --league L" + night);
  EXPECT_EQ(teams(), "Red,120 Blue,100");
  run("league place L Ben --team blue" + night);
  EXPECT_EQ(lineup(night), "Red: Cy,1; Blue: Ann,1 Ben,2; ");
  run("undo");
  EXPECT_EQ(teams(), "Red,120 Blue,100");
  EXPECT_THAT(run("league lineup L -" + night, "team,name\nRed,Ann\nBlue,ann\n").err,
              HasSubstr("line 3"));
}

TEST_F(Lineups, AnAbsenteeKeepsTheirPositionAndASubstituteTakesIt) {
  start_pairs();
  add("Al a a");
  run("bowling play --league L --week 1 --team A", repeat("1 1 ", 10) + '\n');
  EXPECT_EQ(lineup("--week 1"), "A: Ann,1 Al,2; B: Ben,1 Bo,2; ");
  EXPECT_EQ(add("Sam 170 --team A").code, 0);
  EXPECT_EQ(columns(json("league match L A")["teams"][0]["rows"], "name"), "Ann Sam Al");
  EXPECT_EQ(json("league match L A")["teams"][0]["scores"][0], 190);
}

TEST_F(Lineups, ASubstituteIsSeatedForTheNextGameAndNoScoreIsStranded) {
  start_pairs();
  const std::string game = repeat("1 1 ", 40) + '\n';
  EXPECT_THAT(run("bowling play --league L --week 1 --team A --team B", game).out,
              HasSubstr("A 40, B 40. It is a tie."));
  EXPECT_EQ(json("league lineup L - --week 1", "team,name\nA,Sam\nA,Al\n")["error"]["code"],
            "conflict");
  run("league place L Sam --for Ann --week 1");
  const std::string first = json("matches")["matches"][0]["id"];
  EXPECT_EQ(columns(post("matches/" + first + "/again", "{}")["players"], "name"), "Sam Al Ben Bo");
}

TEST_F(Lineups, AGameIsOpenUntilItIsBowledOrTheLeagueMovesOn) {
  start_pairs();
  add("Al a a");
  import("week,name,G1\n1,Ann,200\n1,Ben,150\n", "--league L");
  EXPECT_EQ(columns(json("league night L")["gaps"], "name game"), "Bo,1");
  run("bowling play Bo --league L --week 1", "X\n");
  EXPECT_EQ(standings(), "A,0,0,21 B,0,0,21");
  run("resume", repeat("0 ", 18) + '\n');
  EXPECT_EQ(standings(), "A,3,0,18 B,0,3,18");
  run("bowling add Ann 100 --league L --week 2 --date $(date -d tomorrow +%F)");
  EXPECT_EQ(standings(), "A,4,3,14 B,0,7,14");
}

TEST_F(Lineups, APostponedMatchTakesScoresByItsOwnDate) {
  start_pairs();
  run("league postpone L b --week 1 --to 2026-01-17");
  EXPECT_THAT(run("league night L --week 1").out, HasSubstr("postponed to 2026-01-17"));
  add("Ann 100 100");
  EXPECT_EQ(
      import(
          "date,name,G1,G2\n2026-01-17,Al,100,100\n2026-01-17,Ben,100,100\n2026-01-17,Bo,100,100\n",
          "--league L"),
      "6 0 0");
  EXPECT_THAT(games(), Not(HasSubstr("01-08")));
  run("league postpone L A --week 1 --to 2026-01-15");
  EXPECT_THAT(games(), Not(HasSubstr("01-17")));
  EXPECT_EQ(json("bowling add Ann 90 --league L --date 2026-01-15")["error"]["code"], "ambiguous");
}

TEST_F(Lineups, APenaltyEndsBesideTheBonus) {
  start_club();
  run("league member L Dee --penalty 15 --from 2026-01-10 --until 2026-01-31");
  EXPECT_EQ(columns(Json::array({json("league roster L")["bowlers"][3]}),
                    "bonus penalty penalty_until next_handicap"),
            "40,15,2026-01-31,25");
  run("league member L Dee --penalty 15 --from 2026-01-10 --until 2026-01-15");
  std::string handicaps;
  for (const std::string date : {"2026-01-09", "2026-01-15", "2026-01-16"}) {
    run("bowling add Dee 150 --league L --date " + date);
    handicaps += columns(json("league night L")["bowlers"], "handicap") + ' ';
  }
  EXPECT_EQ(handicaps, "40 25 40 ");
}

TEST_F(Lineups, SlipsAreQuestionedBeforeTheyAreSaved) {
  start_club();
  EXPECT_THAT(run("league member L ann --new --average 99").err, HasSubstr("\"Ann B\""));
  const Outcome trial =
      run("league roster L - --dry-run", "name,team\nAnn,Comets\nBen,Comets\nCy,Commets\n");
  EXPECT_THAT(trial.out, HasSubstr("Is Commets a slip for Comets?"));
  EXPECT_THAT(run("league roster L").out, Not(HasSubstr("Comets")));
  EXPECT_THAT(run("league schedule L -",
                  "week,date,team 1,team 2,lanes\n1,2026-01-08,A,B,1-2\n1,2026-01-08,C,D,1-2\n")
                  .err,
              HasSubstr("line 3"));
  EXPECT_EQ(post("night/cells",
                 R"({"league":"L","cells":[{"name":"Cy","number":1,"score":17,"question":true}]})")
                ["status"],
            409);
  EXPECT_THAT(run("bowling add Cy 17 --league L").out, HasSubstr("on an average of 170"));
}

TEST_F(Lineups, ANightEnteredUnderTwoSpellingsCountsOnce) {
  import(
      "date,name,G1,G2\n2026-01-08,Jon,150,160\n2026-01-08,John,150,160\n2026-01-09,Jon,100,\n2026-"
      "01-09,John,110,\n");
  const std::string said = run("player merge Jon John").out;
  EXPECT_THAT(said, HasSubstr("same scores on 2026-01-08"));
  EXPECT_THAT(said, HasSubstr("had games on 2026-01-09"));
  EXPECT_EQ(json("bowling stats")["bowlers"][0]["pins"], 520);
}

TEST_F(Lineups, AShootOutsRecordNamesTheRightPlayersAndReasons) {
  const Json state =
      json("shootout play A B",
           "squad 1 7 Kim, Minjae; 9 Son; 1 Jo\nsquad 2 2 3 4 5\nout 5\ngoal 7\nmiss 2\n"
           "squad 1 9 Kim, Minjae; 7 Son; 1 Jo\nkeeper 2, 5\nred Jo\ninjured 3\n");
  EXPECT_EQ(columns(state["record"], "what player"),
            "out,5 goal,9 Kim, Minjae miss,2 keeper_off,2 keeper_on,5 sent_off,1 Jo injured,3");
  EXPECT_EQ(state["players"][1]["may_kick"].dump(), R"(["4"])");
  const std::string entries = "matches/" + state["id"].get<std::string>() + "/entries";
  const Json wrong_side{{"revision", state["revision"]},
                        {"entry", {{"act", "goal"}, {"taker", "4"}, {"seat", 1}}}};
  EXPECT_THAT(dump(post(entries, dump(wrong_side))), HasSubstr("not up"));
}

TEST_F(Lineups, TheCoinGameIsNotFootball) {
  const std::string id = json("shootout play --rules coin", "1 0\n")["id"];
  for (const char* format : {"text", "csv"})
    EXPECT_THAT(
        run(fmt::format("shootout report {} --lang ko --format {}", id, format)).out,
        testing::AllOf(HasSubstr("뒷면"), Not(testing::ContainsRegex("선축|킥|주심|골|키커"))));
  EXPECT_THAT(run("shootout possible '2 대 2' --rules coin").out, HasSubstr("whichever side"));
}

}  // namespace
}  // namespace scorebook::test
