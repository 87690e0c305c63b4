// Money through joining, leaving and the seasons that follow one another.

#include <filesystem>

#include "support/routes.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;

class Carry : public Routes {
 protected:
  void SetUp() override {
    run("league create S --currency USD --games 1 --monthly-dues 15 --fine-under 10:2");
    run("league roster S -", "name,average\nDee,150\nFlo,150\n");
    bowl("Dee 150", "S", "03-05");
  }

  void bowl(const std::string& score, const std::string& league, const std::string& day) {
    ASSERT_EQ(run("bowling add " + score + " --league " + league + " --date 2026-" + day).code, 0);
  }

  std::string money(const std::string& league) {
    const Json all = json("league money " + league);
    return columns(all["bowlers"], "name owes") + " cash " + dump(all["cash"]);
  }

  std::string latest() { return json("history")["changes"][0]["id"]; }
  std::string code(const std::string& command) {
    return json(command).value("error", Json::object()).value("code", "");
  }
};

TEST_F(Carry, WhatHappensLateInTheOldSeasonReachesTheNew) {
  bowl("Dee 120", "S", "03-19");
  run("league next S N");
  EXPECT_EQ(money("N"), "Dee,1700 Flo,1500 cash 0");
  bowl("Dee 160 --number 1 --replace", "S", "03-19");
  run("league pay S Dee 4");
  run("league prizes S --places 100 --fund 1 --pay");
  EXPECT_EQ(money("N"), "Flo,1500 Dee,1100 cash 300");
  EXPECT_EQ(money("S"), "Dee,0 cash 0");
  run("player merge Flo Dee");
  EXPECT_EQ(money("N"), "Dee,1100 cash 300");
}

TEST_F(Carry, OneWhoIsOnlyInTheOldSeasonCanPayInTheNew) {
  run("league next S N");
  bowl("Gus 150", "S", "03-05");
  EXPECT_EQ(run("league pay N Gus 15").code, 0);
  EXPECT_EQ(money("N"), "Dee,1500 Flo,1500 Gus,0 cash 1500");
}

TEST_F(Carry, TheMoneyGoesOnOnceAndComesBackWhenItsHeirIsDeleted) {
  run("league receive S 7");
  run("league next S N");
  EXPECT_EQ(code("league next S M"), "conflict");
  EXPECT_EQ(run("league delete N").code, 0) << "it has no money of its own";
  EXPECT_EQ(money("S"), "Dee,1500 Flo,1500 cash 700");
  run("league next S M");
  EXPECT_EQ(money("M"), "Dee,1500 Flo,1500 cash 700");
  EXPECT_EQ(code("undo " + json("history")["changes"][1]["id"].get<std::string>()), "conflict");
}

TEST_F(Carry, DeletingAnEarlierSeasonLeavesTheLaterOnesFigures) {
  run("league pay S Flo 10 --date 2026-03-05");
  run("league next S N");
  bowl("Dee 150", "N", "04-02");
  run("league next N O");
  bowl("Dee 150", "O", "04-30");
  const std::string figures = "Dee,3000 Flo,2000 cash 1000";
  for (const std::string season : {"N", "S"}) {
    EXPECT_EQ(money("O"), figures);
    EXPECT_EQ(run("league delete --yes " + season).code, 0);
  }
  EXPECT_EQ(money("O"), figures);
}

TEST_F(Carry, AMonthIsChargedWhereItFellDueFirst) {
  run("league next S N --without-money");
  bowl("Dee 150", "N", "03-26");
  bowl("Dee 150", "N", "04-02");
  bowl("Dee 150", "S", "04-09");
  EXPECT_EQ(money("S"), "Dee,1500 Flo,1500 cash 0");
  EXPECT_EQ(money("N"), "Dee,1500 Flo,1500 cash 0");
}

TEST_F(Carry, TheFirstNightOpensWithTheBalanceWhateverItsDate) {
  run("league pay S Dee 5 --date 2026-05-01");
  run("league next S N");
  bowl("Dee 150", "N", "03-05");
  const Json night = json("league settlement N");
  EXPECT_EQ(columns(night["bowlers"], "name before tonight"), "Dee,1000,0 Flo,1500,0");
  EXPECT_EQ(night["cash"], 500);
}

TEST_F(Carry, JoiningAndLeavingMoveNoPastAmount) {
  bowl("Dee 150", "S", "04-09");
  run("league member S Gus --new");
  run("league member S Flo --role inactive");
  EXPECT_EQ(run("league member S Flo --remove").code, 1);
  EXPECT_EQ(money("S"), "Dee,3000 Flo,3000 cash 0");
  bowl("Gus 150", "S", "04-09");
  run("league member S Hal --new --joined 2026-04-20");
  run("league member S Ivy --new --role guest");
  run("league member S Ivy --role member");
  EXPECT_EQ(money("S"), "Dee,3000 Flo,3000 Gus,1500 Hal,1500 cash 0");
  EXPECT_EQ(json("league statement S Hal")["items"][0]["date"], "2026-04-20");
}

TEST_F(Carry, ListingOneWhoOnlyBowledChargesNoEarlierMonth) {
  bowl("Gus 150", "S", "04-09");
  run("league member S Gus --average 150");
  EXPECT_THAT(money("S"), HasSubstr("Gus,1500"));
}

TEST_F(Carry, AChangeThatIsYetToComeKeepsItsDate) {
  run("league set S --monthly-dues 20 --from 2026-05-01");
  run("league member S Flo --role inactive --from 2026-05-01");
  run("league member S Gus --new --from 2026-05-01");
  run("league next S N --without-money");
  bowl("Dee 150", "N", "04-02");
  EXPECT_EQ(money("N"), "Dee,1500 Flo,1500 cash 0");
  bowl("Dee 150", "N", "05-07");
  EXPECT_EQ(money("N"), "Dee,3500 Gus,2000 Flo,1500 cash 0");
}

TEST_F(Carry, TheOldSeasonSaysWhatHasGoneOn) {
  run("league next S N");
  const std::string said = run("league pay S Dee 4").out;
  EXPECT_THAT(said, HasSubstr("Dee's balance of $11.00 has gone on to N"));
  EXPECT_THAT(said, HasSubstr("The cash of $4.00 has gone on to N"));
  EXPECT_THAT(run("league money S").out, testing::ContainsRegex("Flo +15.00 +0.00 +15.00"));
}

TEST_F(Carry, SeasonsThatShareMoneyShareItsCurrency) {
  run("league next S N");
  run("league next S M --without-money");
  run("league set N --currency EUR");
  EXPECT_EQ(code("league pay S Dee '$4'"), "usage");
  EXPECT_EQ(json("league money M")["currency"], "USD");
}

TEST_F(Carry, ARunningPenaltyGoesOn) {
  run("league member S Dee --penalty 10 --until 2026-05-07");
  run("league set S --handicap-percent 0");
  run("league next S N");
  for (const auto& [day, handicap] : {std::pair("05-07", -10), {"05-08", 0}}) {
    bowl("Dee 150", "N", day);
    EXPECT_EQ(json("league night N")["bowlers"][0]["handicap"], handicap);
  }
}

TEST_F(Carry, PrizesGoOnceToThoseWhoQualify) {
  for (const char* day : {"03-12", "03-19"}) bowl("Dee 150", "S", day);
  bowl("Flo 290", "S", "03-19");
  const std::string pay = "league prizes S --places 100 --fund 10 --pay";
  EXPECT_EQ(columns(json(pay)["prizes"], "rank name prize"), "1,Dee,1000");
  const std::string first = latest();
  for (const char* period : {"", " --to 2026-03-19", " --from 2026-01-01"})
    EXPECT_EQ(code(pay + period), "conflict");
  const std::string undone = json("undo " + first)["change"];
  run(pay + " --to 2026-12-01");
  EXPECT_EQ(code("undo " + undone), "conflict");
}

TEST_F(Carry, AnUndoNeverGivesAnAmountOtherDecimals) {
  run("league create K");
  run("league member K Dee --new");
  run("league set K --currency KRW");
  const std::string won = latest();
  run("league pay K Dee 15000");
  EXPECT_EQ(code("undo " + won), "conflict");
  const std::string unpaid = json("undo")["change"];
  run("league set K --currency USD");
  EXPECT_EQ(code("undo " + unpaid), "conflict");
}

TEST_F(Carry, ASignSetsTheCurrencyOrIsRefused) {
  run("league create K");
  EXPECT_EQ(code("league receive K 1만5"), "ambiguous");
  run("league receive K 15,000원");
  for (const char* other : {"receive K '$15'", "receive K 5€", "set K --night-fee 5€"})
    EXPECT_EQ(code(std::string("league ") + other), "usage");
  EXPECT_EQ(columns(Json::array({json("league money K")}), "currency cash"), "KRW,15000");
  run("league create L --night-fee 4000");
  run("bowling add Dee 150 --league L");
  EXPECT_EQ(code("league pay L Dee 500원"), "");
  EXPECT_EQ(money("L"), "Dee,3500 cash 500");
  EXPECT_EQ(code("undo"), "");
  run("league pay L Dee 500");
  EXPECT_EQ(code("league receive L 500원"), "usage");
  EXPECT_EQ(json("league create M --night-fee 5€")["rules"]["currency"], "EUR");
}

TEST_F(Carry, AFarDateIsRefusedAndAPageAsksAboutANearOne) {
  EXPECT_EQ(code("bowling add Dee 150 --league S --date 2962-03-12"), "usage");
  EXPECT_EQ(code("bowling add Dee 150 --date 2962-03-12"), "usage");
  EXPECT_EQ(code("league pay S Dee 5 --date 2962-03-12"), "usage");
  EXPECT_EQ(import("name,date,score\nDee,2962-03-12,150\n", "--league S"), "0 0 0 usage");
  const std::string bill = R"({"league":"S","amount":"-5","date":"2026-04-01",)";
  EXPECT_EQ(post("league/spend", bill + R"("question":true})")["error"]["questions"].size(), 2);
  EXPECT_EQ(post("league/spend", bill + R"("yes":true})")["status"], 200);
  EXPECT_EQ(post("night/cells", R"({"league":"S","date":"2026-04-02","cells":[
    {"name":"Dee","number":1,"score":"150","question":true}]})")["error"]["code"],
            "unconfirmed");
}

TEST_F(Carry, TheTerminalAsksAboutWhatLooksLikeASlip) {
  for (const auto& [answer, cash] : {std::pair("n", 0), {"y", 500}}) {
    Terminal terminal(folder, "scorebook league spend S -5");
    EXPECT_THAT(terminal.read_until("[y/N]"), HasSubstr("below zero"));
    terminal.type_line(answer);
    terminal.exit_code();
    EXPECT_EQ(json("league money S")["cash"], cash);
  }
}

TEST_F(Carry, ASettlementNamesTheAbsentWhoAreBehindInItsTextAndItsTable) {
  bowl("Dee 150", "S", "03-12");
  run("league pay S Dee 15 --date 2026-03-19");
  const std::string chat = run("league settlement S --format chat").out;
  EXPECT_THAT(chat, HasSubstr("Flo owes $15.00"));
  EXPECT_THAT(chat, testing::Not(HasSubstr("Dee owes")));
  EXPECT_THAT(run("league settlement S").out,
              testing::ContainsRegex("Dee +15.00 +15.00 +0.00\nFlo +15.00 +15.00"));
}

TEST_F(Carry, CopiesOfTheBookAndItsMoneyAreTheOwnersAlone) {
  using std::filesystem::perms;
  folder.write("old.json", "");
  for (const std::string command : {"export -o old.json", "export -o games.csv",
                                    "league ledger S -o ledger.xlsx", "league money S -o m.html"}) {
    ASSERT_EQ(run(command).code, 0);
    EXPECT_EQ(std::filesystem::status(folder.path(split(command, " ").back())).permissions(),
              perms::owner_read | perms::owner_write);
  }
}

}  // namespace
}  // namespace scorebook::test
