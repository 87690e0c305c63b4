// Results that an ordinary act once made wrong: what is not yet bowled has no meaning.

#include "play/sure_finish.hpp"
#include "show/words/outlook.hpp"
#include "support/games.hpp"
#include "support/routes.hpp"

#include <random>

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Weeks : public Routes {
 protected:
  void SetUp() override {
    run("league create S --lineup 2 --handicap-percent 0 --night-fee 5");
    run("league roster S -",
        "name,team,average\nAnn,A,150\nAl,A,150\nBen,B,150\nBo,B,150\n"
        "Cy,C,150\nDee,D,150\n");
    run("league schedule S -",
        "week,date,team 1,team 2\n1,2026-03-05,A,B\n1,2026-03-05,C,D\n"
        "2,2026-03-12,,\n3,2026-03-19,A,C\n3,2026-03-19,B,D\n");
  }
  void add(const std::string& games, int week) {
    ASSERT_EQ(run(fmt::format("bowling add {} --league S --week {}", games, week)).err, "");
  }
};

TEST_F(Weeks, AnAbsenceMarkedAheadIsOnlyAPlan) {
  add("Ann 200", 1);
  add("Ben 100", 1);
  const Json money = json("league money S");
  add("Ann a a a", 2);
  EXPECT_EQ(columns(json("league standings S")["teams"], "name won lost"),
            "A,1,0 B,0,1 C,0,0 D,0,0");
  EXPECT_EQ(json("league money S"), money);
  EXPECT_EQ(json("league night S")["week"], 1);
  EXPECT_THAT(run("league night S --week 2").out, Not(HasSubstr("forfeit")));
  add("Cy 300 300 300", 1);
  add("Dee 100 100 100", 1);
  EXPECT_EQ(json("league schedule S")["weeks"][1]["matches"][0]["teams"], Json({"C", "A"}));
}

TEST_F(Weeks, AnEarlierWeeksMakeUpLeavesAPlanAPlan) {
  add("Ann 150", 1);
  add("Cy a", 3);
  const Json before = json("league money S");
  add("Al 150 --date 2026-03-25", 1);
  EXPECT_EQ(json("league money S"), before);
}

TEST_F(Weeks, APostponedMatchKeepsItsPairAndItsScheduleReadsBack) {
  const std::string postpone = "league postpone S A --week 2 --to 2026-03-14";
  EXPECT_THAT(run(postpone).err, HasSubstr("position round"));
  add("Ann 150", 1);
  EXPECT_EQ(run(postpone).err, "");
  const std::string schedule = run("league schedule S").out;
  EXPECT_THAT(schedule, HasSubstr("2026-03-14"));
  add("Cy 300", 1);
  EXPECT_EQ(run("league schedule S").out, schedule);
  const std::string file = folder.path("schedule.xlsx");
  run("league schedule S -o " + file);
  EXPECT_EQ(run("league schedule S " + file).code, 0);
  EXPECT_EQ(run("league schedule S").out, schedule);
}

TEST_F(Weeks, OneAbsenteeForfeitsNothingBeforeABall) {
  add("Cy 150", 1);
  add("Dee 150", 1);
  add("Ann a a a", 1);
  EXPECT_THAT(run("league night S").out, Not(HasSubstr("forfeit")));
}

TEST_F(Weeks, AnAbsenteeLeavesTheLane) {
  const std::string id = json("bowling play --league S --week 1 --team A", "X\n")["id"];
  add("Al a a a", 1);
  EXPECT_EQ(json("show " + id)["next"], 0);
  run("undo");
  EXPECT_EQ(json("show " + id)["next"], 1);
}

TEST_F(Weeks, AMemberWhoIsMergedIntoASubstituteStaysInTheTeam) {
  add("Annie 150 --team A", 1);
  run("league member S Annie --role substitute --from 2026-01-01");
  run("player merge Ann Annie");
  EXPECT_THAT(columns(json("league roster S")["bowlers"], "name team role"),
              HasSubstr("Annie,A,member"));
}

TEST_F(Weeks, ANewcomerOwesNoPastFee) {
  add("Cy 150", 1);
  run("league member S Gus --new --team C");
  EXPECT_EQ(columns(json("league money S")["bowlers"], "name"), "Cy");
  add("Gus 150", 1);
  EXPECT_EQ(columns(json("league money S")["bowlers"], "name"), "Cy Gus");
}

TEST_F(Weeks, ASheetsAverageIsThatOfItsPins) {
  add("Ann 150 150 150", 1);
  add("Ben 150 150 150", 1);
  add("Ann 171 171 171 --date 2026-03-25", 2);
  EXPECT_THAT(run("league sheet S --week 2").out, testing::ContainsRegex("Ann +160 +0 +963 +6"));
}

TEST_F(Weeks, AWeeksGamesMoveWithItsDate) {
  add("Ann 150", 1);
  add("Ben 160 --date 2026-03-02", 1);
  post("league/week", R"({"league":"S","week":1,"date":"2026-03-06"})");
  EXPECT_EQ(games(), "2026-03-02,Ben,1,160 2026-03-06,Ann,1,150\n");
}

TEST_F(Weeks, GamesThatAreInAnotherLeagueAreNotCountedTwiceUnasked) {
  add("Ann 150 160 170", 1);
  const std::string sheet = "name,date,G1,G2,G3\nAnn,2026-03-05,150,160,170\n";
  EXPECT_EQ(import(sheet), "unconfirmed");
  EXPECT_EQ(import(sheet, "--yes"), "3 0 0");
}

class Finals : public Routes {
 protected:
  void create(const std::string& entries, const std::vector<std::string>& stages) {
    run("event create E");
    ASSERT_EQ(run("event entries E -", entries).err, "");
    for (const std::string& stage : stages) run("event stage E " + stage);
  }
  std::string add(const std::string& games, int stage = 1) {
    return run(fmt::format("bowling add {} --event E --stage {}", games, stage)).err;
  }
  std::string places() { return columns(json("event standings E")["entries"], "name prize"); }
};

TEST_F(Finals, NoGameEverMovesToAnotherMatch) {
  create("name\nDee\nFlo\nGus\n", {"stepladder"});
  EXPECT_THAT(add("Dee 200 --number 2"), HasSubstr("has no game 1"));
  add("Gus 150");
  add("Flo 180");
  const std::string first = json("history")["changes"][0]["id"];
  add("Flo 170");
  EXPECT_EQ(run("undo " + first).code, 1);
  EXPECT_EQ(post("night/cells", R"({"event":"E","stage":1,"cells":[
    {"name":"Flo","number":1,"score":"","seen":"180"}]})")["status"],
            409);
  EXPECT_EQ(columns(json("event matches E --stage 1")["rounds"][1]["matches"][0]["entries"],
                    "name games"),
            "Dee,[1] Flo,[2]");
}

TEST_F(Finals, AStageWaitsForEverySquadOrForOneActThatWithdrawsTheRest) {
  create("name,squad\nDee,A\nFlo,A\nGus,B\nHal,B\nDee,B\n",
         {"pins --games 1", "stepladder --take 2"});
  run("event prizes E 100 50 20 10");
  add("Dee 200 --squad A");
  add("Flo 190");
  EXPECT_EQ(json("event matches E --stage 2")["rounds"].size(), 0);
  EXPECT_THAT(add("Flo 150", 2), HasSubstr("waits"));
  EXPECT_THAT(run("event standings E").out, Not(HasSubstr("100.00")));
  EXPECT_EQ(add("Gus 195"), "");
  run("event withdraw E --absent");
  EXPECT_EQ(add("Dee 150", 2) + add("Gus 160", 2), "");
  EXPECT_EQ(places(), "Gus,10000 Dee,5000 Flo,2000 Hal,0");
}

TEST_F(Finals, ASlipOpensNoDivision) {
  create("name,division\nDee,Women\nFlo,Men\nGus,Men.\n", {"pins --games 1"});
  EXPECT_EQ(columns(json("event entries E")["entries"], "division"), "Women Men Men");
  EXPECT_EQ(run("event entries E -", "name,division\nHal,\n").code, 1);
  EXPECT_EQ(json("event entry E Hal --division Mne")["error"]["code"], "unconfirmed");
  EXPECT_EQ(import("name,G1\nFlo,150\nGuss,200\n", "--event E"), "0 0 0 bad_event");
  EXPECT_EQ(import("name,division,G1\nHal,men,200\n", "--event E"), "1 0 0");
  EXPECT_EQ(json("event standings E --division Men")["entries"][0]["name"], "Hal");
}

TEST_F(Finals, AFilesHandicapCountsOrIsAFinding) {
  create("name,bonus\nDee,5\nFlo,\n", {"pins --games 2"});
  EXPECT_EQ(import("name,G1,G2,hdcp\nDee,200,200,9\n", "--event E"), "0 0 0 bad_event");
  EXPECT_EQ(import("name,G1,G2,hdcp\nDee,200,200,5\nFlo,190,190,30\nGus,100,100,1\n", "--event E"),
            "6 0 0");
  EXPECT_EQ(columns(json("event standings E --stage 1")["entries"], "total"), "440 410 202");
  run("event set E --handicap-percent 80");
  EXPECT_THAT(dump(post("event/entry", R"({"event":"E","bowler":"Hal","question":true})")),
              HasSubstr("no average"));
}

TEST_F(Finals, DeletingAnEventWithScoresIsQuestioned) {
  create("name\nDee\nFlo\n", {"knockout"});
  add("Dee 200");
  EXPECT_THAT(dump(post("event/delete", R"({"event":"E","question":true})")),
              HasSubstr("E has scores"));
  EXPECT_EQ(run("event delete E").code, 0);
}

TEST(Tables, DroppingAColumnKeepsTheOthersRoles) {
  Table table{.header = {"a", "b", "c", "d"}, .alignment = "lrrr"};
  table.games = {1, 2};
  table.minor = {3};
  table.drop_column(1);
  EXPECT_THAT(table.games, testing::ElementsAre(1));
  EXPECT_THAT(table.minor, testing::ElementsAre(2));
}

TEST_F(Finals, TwoWhoWithdrawBothGoOutAndAPrizeKeepsItsCents) {
  create("name\nDee\nFlo\nGus\nCy\n", {"knockout"});
  run("event prizes E 100 50.50 20 10");
  add("Dee 200");
  add("Cy 150");
  run("event withdraw E Flo");
  add("Dee 180");
  EXPECT_EQ(run("event withdraw E Gus").err, "");
  EXPECT_EQ(places(), "Dee,10000 Cy,5050 Flo,0 Gus,0");
}

TEST_F(Finals, AnEarlyDropOutFromARoundRobinTreatsEveryoneAlike) {
  create("name\nDee\nFlo\nGus\nCy\n", {"round-robin"});
  add("Cy 250");
  for (const char* name : {"Dee", "Flo", "Gus"}) add(name + std::string(" 180 180 180"));
  run("event withdraw E Cy");
  EXPECT_EQ(columns(json("event standings E --stage 1")["entries"], "total"), "600 600 600 250");
}

TEST_F(Finals, ALevelMatchTakesNoMoreGamesUntilItsRollOff) {
  create("name\nDee\nFlo\nGus\n", {"stepladder"});
  const std::string id = json("bowling play Flo Gus --event E", repeat("9 0\n", 20))["id"];
  EXPECT_THAT(dump(post("matches/" + id + "/again", "{}")), HasSubstr("roll-off"));
  EXPECT_THAT(add("Gus 9"), HasSubstr("roll-off"));
  for (const std::string name : {"Gus", "Flo"}) {
    run("event settle E --stage 1 " + name);
    EXPECT_EQ(json("event matches E --stage 1")["rounds"][0]["matches"][0]["winner"], name);
  }
}

TEST_F(Finals, APageOffersATieForFirstBeforeAndAfterItsRollOff) {
  create("name\nDee\nFlo\n", {"pins --games 1"});
  add("Dee 200");
  add("Flo 200");
  EXPECT_EQ(columns(get("view/stage?event=E")["ties"], "names is_settled"),
            R"(["Dee","Flo"],false)");
  run("event settle E Flo --stage 1");
  EXPECT_EQ(columns(get("view/stage?event=E")["ties"], "is_settled"), "true");
}

TEST_F(Finals, TheLastGameOfALongerMatchNamesTheMatchsWinner) {
  create("name\nDee\nFlo\n", {"stepladder --games 2"});
  add("Dee 200");
  add("Flo 100");
  const std::string balls = repeat("8 0\n9 0\n", 10);
  EXPECT_THAT(run("bowling play Dee Flo --event E", balls).out,
              HasSubstr("Dee wins the match, 280 to 190"));
}

TEST_F(Finals, AReEntryIsNoDuplicateAndEveryLaneIsSeen) {
  std::string entries = "name\n";
  for (int i = 0; i < 55; ++i) entries += fmt::format("B{}\n", i);
  create(entries, {"pins"});
  const auto lane = [&](int i) {
    return post("event/lane", fmt::format(R"({{"event":"E","names":["B{}"]}})", i))["id"];
  };
  const Json first = lane(1);
  for (int i = 2; i < 55; ++i) lane(i);
  EXPECT_EQ(lane(1), first);
  EXPECT_EQ(get("view/stage?event=E")["sheet"]["lanes"].size(), 54);
  EXPECT_EQ(json("event entry E B0 --squad Late --new")["entries"].size(), 56);
}

TEST_F(Finals, AnExportHasItsBakerGamesAndReadsBackAsItIs) {
  create("name,team\nDee,Aces\nFlo,Aces\n", {"pins --games 1", "pins --games 1 --baker"});
  add("Dee 150");
  add("Flo 160");
  add("Aces 170", 2);
  run("bowling play --baker Bolts=Ann,Ben", repeat("X\n", 12));
  for (const std::string options : {"-o all.csv", "-o all.xlsx --lang ko"}) {
    run("export " + options);
    const Json again = json("bowling import " + std::string(split(options, " ")[1]));
    EXPECT_EQ(columns(Json::array({again}), "added already_there findings"), "0,3,[]");
  }
  EXPECT_THAT(read_file(folder.path("all.csv")), HasSubstr(",300,,,,,\"Ann, Ben\""));
  EXPECT_EQ(json("bowling import all.csv --book new.db")["added"], 2);
}

TEST_F(Finals, ASheetThatMayHoldScoresIsNotOverwritten) {
  create("name\nDee\n", {"pins"});
  EXPECT_EQ(run("event sheets E -o sheet.xlsx").code, 0);
  EXPECT_EQ(run("event sheets E -o sheet.xlsx").code, 2);
}

/// The lowest total of every finish whose racks, in order, do at least what the feats say.
int lowest_that_fits(const bowling::Game& game, std::span<const Feat> feats, int down = -1) {
  if (feats.empty()) return game.total();
  int lowest = INT_MAX;
  for (const int pins : game.legal_pins()) {
    bowling::Game next = game;
    const Feat& feat = feats[0];
    if (!next.roll({pins}) || (down < 0 && next.rolls().back().value < feat.first)) continue;
    const int sum = std::max(down, 0) + next.rolls().back().value;
    if (!next.complete() && next.turn().ball_of_rack > 1) {
      lowest = std::min(lowest, lowest_that_fits(next, feats, sum));
    } else if (feat.mark == bowling::Mark::none ? sum >= feat.pins
                                                : next.rolls().back().mark == feat.mark) {
      lowest = std::min(lowest, lowest_that_fits(next, feats.subspan(1)));
    }
  }
  return lowest;
}

TEST(Stakes, EveryFinishThatFitsTheSentenceReachesItsTarget) {
  std::mt19937 random(28);
  int sentences = 0;
  for (const std::string_view name : bowling::Rules::names()) {
    for (int trial = 0; trial < 40; ++trial) {
      bowling::Game game(must(bowling::Rules::named(name, 3)));
      while (game.turn().frame < 2 || (!game.complete() && random() % 3 == 0)) {
        const std::vector<int> legal = game.legal_pins();
        must(game.roll({random() % 2 == 0 ? legal.back() : legal[random() % legal.size()]}));
      }
      if (game.max() == game.total()) continue;
      const int target =
          game.total() + 1 + static_cast<int>(random() % (game.max() - game.total()));
      const auto feats = sure_finish(game, need(game, target), target);
      if (!feats) continue;
      ++sentences;
      const int lowest = lowest_that_fits(game, *feats);
      ASSERT_TRUE(lowest >= target && lowest < INT_MAX)
          << name << ' ' << write(game) << ' ' << target;
    }
  }
  EXPECT_GT(sentences, 200);
}

TEST(Stakes, ABonusThatHangsOnOneBallIsSaidSo) {
  const bowling::Game game = must(bowling::read("--", must(bowling::Rules::named("tenpin", 3))));
  EXPECT_EQ(finish_in_words(game, need(game, 22), 22, Messages()),
            "a spare and 6 with the first ball");
}

}  // namespace
}  // namespace scorebook::test
