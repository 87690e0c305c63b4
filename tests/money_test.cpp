// A league's money, and its season's end.
#include <gmock/gmock.h>

#include <random>

#include "acts/readers.hpp"
#include "club/leagues/leagues.hpp"
#include "club/leagues/season_end.hpp"
#include "club/safekeeping.hpp"
#include "support/games.hpp"
#include "support/routes.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string amount_or_reason(std::string_view text, const std::string& code) {
  Amount amount = 0;
  const std::string reason = reason_of([&] { amount = Price::read(text, "").in({code}); });
  return reason == "none" ? std::to_string(amount) : reason;
}

TEST(Amounts, AreReadAsPeopleWriteThem) {
  for (const auto& [text, cents] :
       std::map<std::string, std::string>{{"15", "1500"},
                                          {"15.5", "1550"},
                                          {"$15.25", "1525"},
                                          {"-$3", "-300"},
                                          {"$-3", "-300"},
                                          {"1,234.56", "123456"},
                                          {"1.234,56", "123456"},
                                          {"15,50", "1550"},
                                          {"1 500 usd", "150000"},
                                          {".5", "50"},
                                          {"1.500", "usage.too_fine"},
                                          {"15원", "usage.other_currency"},
                                          {"1,23,4", "usage.amount"},
                                          {"15-20", "usage.amount"},
                                          {"lots", "usage.amount"},
                                          {"1e9", "usage.amount"},
                                          {"", "usage.amount"},
                                          {"99999999999", "usage.amount"}})
    EXPECT_EQ(amount_or_reason(text, "USD"), cents) << text;
  for (const auto& [text, won] : std::map<std::string, std::string>{{"15,000원", "15000"},
                                                                    {"₩15000", "15000"},
                                                                    {"１５０００", "15000"},
                                                                    {"1만5천원", "15000"},
                                                                    {"만원", "10000"},
                                                                    {"1.5만", "15000"},
                                                                    {"2만 500", "20500"},
                                                                    {"10.5", "usage.too_fine"},
                                                                    {"15.000", "usage.too_fine"}})
    EXPECT_EQ(amount_or_reason(text, "KRW"), won) << text;
  EXPECT_EQ(Money(-123456, {"USD"}).text(), "-1,234.56");
}

class Treasurer : public Routes {
 protected:
  void SetUp() override {
    run("league create L --games 2 --currency KRW --game-fee 4000 --night-fee 500 --prize-share "
        "500 "
        "--monthly-dues 10000 --fine-under 1:2000/20:3000 --hold-average always");
    run("league roster L -",
        "name,average,role,joined,성별\nAnn,150,member,,F\nBen,160,member,2026-02-20,M\nGus,200,"
        "guest,,M\n");
    import(
        "date,name,G1,G2\n2026-01-08,Ann,150,148\n2026-01-08,Gus,100,100\n2026-02-05,Ann,130,"
        "130\n2026-02-05,Ben,160,160\n",
        "--league L");
  }

  std::string accounts(const std::string& options = "L") {
    return columns(json("league money " + options)["bowlers"], "name charged paid");
  }
};

TEST_F(Treasurer, ChargesFollowFromTheScores) {
  EXPECT_EQ(accounts(), "Ann,42000,0 Ben,18500,0 Gus,8500,0");
  EXPECT_EQ(accounts("L --to 2026-01-31"), "Ann,20500,0 Gus,8500,0");
  EXPECT_THAT(run("league statement L Ann").out,
              HasSubstr("fine: 149.00 against an average of 150"));
  const Json corrected =
      json("bowling add Ann 152 --league L --date 2026-01-08 --number 2 --replace");
  EXPECT_THAT(columns(corrected["moved"], "name what before after"), HasSubstr("Ann,fine,2000,0"));
}

TEST_F(Treasurer, AWrongEntryIsCorrectedOrUndone) {
  const std::string entry = dump(json("league pay L Ann 2만원 --date 2026-01-08")["entry"]);
  run("league correct L " + entry + " --bowler Ben --amount 18500");
  EXPECT_EQ(accounts(), "Ann,42000,0 Gus,8500,0 Ben,18500,18500");
  run("undo");
  EXPECT_THAT(run("league dues L").out, testing::ContainsRegex("Ann +500 +21,500 +22,000"));
  for (const char* slip : {"pay L Anne 1", "pay L Ann 1.5", "pay L Ann 0", "correct L 99 --remove",
                           "prizes L --places 50,30", "set L --currency USD"})
    EXPECT_EQ(run(std::string("league ") + slip).code, 2) << slip;
  EXPECT_EQ(json("league money L")["cash"], 20000);
  EXPECT_THAT(run("league ledger L --format csv").out,
              HasSubstr(",2026-01-08,Ann,paid,,20000,,20000\r\n"));
}

TEST_F(Treasurer, CollectingTakesWhatThoseWhoCameOweOnceAndInOneChange) {
  run("league collect L Ben --date 2026-02-05");
  EXPECT_EQ(accounts(), "Ann,42000,0 Ben,18500,8500 Gus,8500,0");  // His dues fall due later.
  run("league collect L --date 2026-02-05");
  run("league collect L --date 2026-02-05");
  EXPECT_EQ(accounts(), "Ben,18500,8500 Gus,8500,0 Ann,42000,42000");
  run("undo");
  EXPECT_EQ(json("league money L")["cash"], 8500);
}

TEST_F(Treasurer, CollectingInMidNightTakesTheWholeNightAndNothingFromThoseWhoAreAway) {
  run("league collect L Ann --date 2026-02-05");
  run("league draw L Ann Vic= --size 2 --date 2026-03-05 --keep");
  run("bowling add Ann 150 --league L --date 2026-03-05");
  run("league collect L --date 2026-03-05");
  EXPECT_EQ(columns(json("league settlement L 2026-03-05")["bowlers"], "name paid"),
            "Ann,18500 Ben,0 Vic,8500 Gus,0");
}

TEST_F(Treasurer, AFeePaidAheadIsNoCreditUntilTheNightIsPast) {
  const auto night_on = [&](const std::string& date) {
    const std::string league = "C" + date;
    const std::string night = league + " --date " + date;
    run("league create " + league + " --currency KRW --night-fee 1000 --game-fee 4000");
    run("league draw " + night + " Ann= Ben= Cy= Di= --size 4 --keep");
    run("league collect " + night + " Ann Ben Cy");
    run("bowling add Ann 150 150 150 --league " + night);
    run("bowling add Ben 150 150 --league " + night);
    return columns(get("league/settlement?league=" + league + "&date=" + date)["bowlers"],
                   "name due credit_text overpaid_text");
  };
  EXPECT_EQ(night_on("2026-01-08"), "Ann,0,, Ben,0,4,000,4,000 Cy,0,13,000,13,000 Di,0,,");
  EXPECT_EQ(night_on("2026-03-05"), "Ann,0,, Ben,0,,4,000 Cy,0,,13,000 Di,0,,");
}

TEST_F(Treasurer, AScoreThatMayHaveLostItsFirstDigitIsQuestioned) {
  EXPECT_THAT(dump(json("bowling add Ben 65 --league L --date 2026-03-05")),
              HasSubstr("average of 160"));
}

TEST_F(Treasurer, ASecondTapPaysNothing) {
  const Json bill = get("league/settlement?league=L&date=2026-02-05")["bowlers"][0];
  EXPECT_EQ(columns(Json::array({bill}), "name tonight before due"), "Ann,21500,20500,42000");
  const std::string tap =
      R"({"league":"L","bowler":"Ann","amount":"42,000","date":"2026-02-05","seen_paid":0})";
  EXPECT_EQ(post("league/pay", tap)["status"], 200);
  EXPECT_EQ(post("league/pay", tap)["status"], 409);
  EXPECT_EQ(get("league/settlement?league=L&date=2026-01-08")["bowlers"][0]["due"], 0);
}

TEST_F(Treasurer, AnEarlierNightTakesNoLaterFeeForACredit) {
  run("league create C --currency KRW --night-fee 15000");
  const auto bowl = [&](const std::string& date) {
    run("bowling add Ann 150 150 150 --league C --date " + date);
  };
  const auto bill_on = [&](const std::string& date) {
    const Json bill = get("league/settlement?league=C&date=" + date)["bowlers"][0];
    return dump(bill["due"]) + ' ' + bill["credit_text"].get<std::string>();
  };
  for (const std::string date : {"2026-01-08", "2026-01-22"}) {
    bowl(date);
    run("league collect C --date " + date);
  }
  EXPECT_EQ(bill_on("2026-01-08"), "0 ");
  bowl("2026-01-15");
  EXPECT_EQ(bill_on("2026-01-15"), "15000 ");
  run("league pay C Ann 20000 --date 2026-01-15");
  EXPECT_EQ(bill_on("2026-01-08"), "0 ");
  EXPECT_EQ(bill_on("2026-01-15"), "0 5,000");
  bowl("2026-01-29");
  EXPECT_EQ(bill_on("2026-01-15"), "0 ");
  EXPECT_EQ(bill_on("2026-01-29"), "10000 ");
  run("league pay C Ann 10000 --date 2026-01-31");
  bowl("2026-02-05");
  EXPECT_EQ(bill_on("2026-01-29"), "0 ");
  run("league pay C Ann 17000 --date 2026-02-05");
  run("league next C D");
  EXPECT_EQ(bill_on("2026-02-05"), "0 ");
}

TEST_F(Treasurer, ATeamLeaguesNightIsCollectedAlikeByDateAndByWeek) {
  run("league create T --currency USD --night-fee 20 --lineup 1");
  run("league roster T -", "name,team,average\nAl,A,150\nBo,B,150\n");
  run("league schedule T --start 2026-02-05 --weeks 3");
  for (const std::string name : {"Al", "Bo"})
    run("bowling add " + name + " 150 150 150 --league T --date 2026-02-05");
  for (const std::string night : {"--week 1", "--date 2026-02-05"})
    EXPECT_THAT(run("league collect T --dry-run " + night).out, HasSubstr("40.00")) << night;
  EXPECT_EQ(columns(get("league/settlement?league=T&date=2026-02-07")["bowlers"], "name due"),
            "Al,2000 Bo,2000");
}

TEST_F(Treasurer, AYesToADateIsNoYesToASlip) {
  const Json answer = post("night/cells", R"({"league":"L","date":"2026-04-02","cells":[
      {"name":"Ben","number":1,"score":"16","seen":"","question":true}]})");
  EXPECT_THAT(dump(answer["error"]["questions"]),
              testing::AllOf(HasSubstr("still to come"), HasSubstr("average of 160")));
}

TEST_F(Treasurer, AWatcherReadsNoMoneyUnlessTheLeagueSaysSo) {
  run("league prizes L --places 100 --pay");
  role = api::Access::watcher;
  for (const char* target :
       {"league/money?", "league/dues?", "league/ledger?", "league/settlement?", "view/money?",
        "league/statement?bowler=Ann&", "league/prizes?places=100&", "league/final?places=100&"})
    EXPECT_EQ(get(std::string(target) + "league=L")["status"], 403) << target;
  for (const api::Route& route : api::all_routes()) {
    if (route.needs != role || contains(route.path, "/events")) continue;
    for (const char* format : {"", "&format=report"})
      EXPECT_THAT(dump(get(route.path.substr(5) + "?league=L" + format)),
                  Not(testing::ContainsRegex("4,?000|KRW")))
          << route.path;
  }
  EXPECT_THAT(dump(get("league/final?league=L")),
              testing::AllOf(HasSubstr("High game"), Not(HasSubstr("Prizes"))));
  run("league set L --public-money yes");
  EXPECT_EQ(get("league/money?league=L")["spent"], 2000);
}

TEST_F(Treasurer, AmountsSurviveMergingAndTheNextSeason) {
  run("league member L Anne --new");
  run("league pay L Anne 2000");
  run("player merge Anne Ann");
  run("league receive L 7000");
  EXPECT_EQ(json("league delete L")["error"]["code"], "conflict");
  run("league next L M");
  EXPECT_EQ(accounts("M"), "Ann,40000,0 Ben,18500,0 Gus,8500,0");
  EXPECT_EQ(json("league money M")["cash"], 9000);
  EXPECT_EQ(json("league money L")["cash"], 0);
  EXPECT_THAT(run("league dues L").out,
              testing::AllOf(HasSubstr("40,000"), HasSubstr("gone on to M")));
  EXPECT_THAT(run("league spend M 9100").out, HasSubstr("100 won more"));
  run("undo");
  EXPECT_EQ(run("league delete M --yes").code, 0);
  run("undo");
  EXPECT_EQ(json("league money M")["cash"], 9000);
}

TEST_F(Treasurer, AMonthThatSeasonsShareHasItsDuesOnce) {
  const auto dues_in = [&](const std::string& league) {
    const Json ledger = json("league ledger " + league);
    Json dues = Json::array();
    for (const Json& item : ledger["items"]) {
      if (item["kind"] == "dues") dues.push_back(item);
    }
    return columns(dues, "date name amount");
  };
  run("league next L M");
  run("league set M --monthly-dues 12000");
  run("league member M Cy --new");
  run("bowling add Ann 150 --league M --date 2026-02-12");
  EXPECT_EQ(dues_in("M"), "2026-02-12,Cy,12000");
  run("league next M N");
  run("bowling add Ann 150 --league N --date 2026-02-26");
  EXPECT_EQ(dues_in("N"), "");
  run("bowling add Ann 150 --league N --date 2026-03-05");
  EXPECT_EQ(dues_in("N"), "2026-03-05,Ann,12000 2026-03-05,Ben,12000 2026-03-05,Cy,12000");
}

TEST_F(Treasurer, AwardsAreForThoseWhoQualifyInEachGroup) {
  EXPECT_EQ(columns(json("league standings L")["bowlers"], "name qualified"),
            "Ben,false Ann,true Gus,false");
  EXPECT_THAT(run("league standings L").out, testing::ContainsRegex("1  Ann.*\n +-  Ben"));
  EXPECT_EQ(json("league awards L")["awards"].size(), 5);
  run("league set L --qualify 50% --awards-each 1");
  EXPECT_EQ(columns(json("league awards L")["awards"], "award group names value"),
            R"(high_average,F,["Ann"],139.5 high_average,M,["Ben"],160)");
}

using Seasons = Routes;

TEST_F(Seasons, TeamsPayEvenWhenAbsentAndARollOffDecides) {
  run("league create L --games 1 --lineup 2 --min-lineup 1 --handicap-percent 0 --split 2 "
      "--night-fee 10 --prize-share 5 --sheet-arrears yes");
  run("league roster L -",
      "name,team,average\nAnn,Aces,150\nAl,Aces,150\nBen,Bolts,150\nBo,Bolts,150\n");
  run("league schedule L --start 2026-01-08 --weeks 2");
  import(
      "week,team,name,G1\n1,Aces,Ann,200\n1,Aces,Al,a\n1,Bolts,Ben,100\n1,Bolts,Sub,100\n"
      "2,Aces,Ann,100\n2,Aces,Al,100\n2,Bolts,Ben,200\n2,Bolts,Bo,200\n",
      "--league L");
  EXPECT_EQ(columns(json("league money L")["bowlers"], "name owes"),
            "Al,2000 Ann,2000 Ben,2000 Bo,2000");
  EXPECT_THAT(run("league sheet L").out, HasSubstr("Al 20.00"));
  EXPECT_THAT(run("league final L").out, HasSubstr("A roll-off is to decide"));
  run("league champion L bolts");
  run("league rename L Bullets --team Bolts");
  EXPECT_EQ(
      columns(json("league prizes L --places 70,30 --per-point 5 --pay")["prizes"], "name prize"),
      "Bullets,3100 Aces,900");
  EXPECT_EQ(json("league prizes L --places 100 --pay")["error"]["code"], "conflict");
  EXPECT_THAT(run("league final L").out,
              testing::AllOf(HasSubstr("Bullets, by a roll-off"), HasSubstr("31.00")));
  role = api::Access::watcher;
  EXPECT_THAT(dump(get("league/sheet?league=L")), Not(HasSubstr("20.00")));
}

using league::Item;

struct PlainTally {
  std::map<book::Serial, Item> entries;
  std::map<std::pair<int, int>, int> scores;  // By night and bowler.

  [[nodiscard]] std::pair<Amount, Amount> cash_and_debts() const {
    std::map<Item::Kind, Amount> sums;
    for (const auto& [number, entry] : entries) sums[entry.kind] += entry.amount;
    for (const auto& [whose, score] : scores) sums[Item::Kind::charge] += score <= 140 ? 925 : 725;
    return {sums[Item::Kind::pay] + sums[Item::Kind::receive] - sums[Item::Kind::spend],
            sums[Item::Kind::charge] - sums[Item::Kind::pay]};
  }
};

/// A tally that knows nothing of the ledger follows the same acts, and goes back with each undo.
TEST_F(Seasons, MoneyAlwaysAddsUp) {
  std::mt19937 random(23);  // NOLINT(*-msc32-c,*-msc51-cpp)
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  create_league(
      club, "L",
      rules_in(
          given(acts::rule_fields(),
                "games=1 night-fee=7.25 prize-share=3.33 fine-under=10:2 hold-average=always")));
  for (const char* name : {"A", "B", "C", "D"})
    set_member(club, "L", {.name = name, .fields = {{"average", "150"}}, .is_new = true});
  std::vector<PlainTally> past{{}};
  for (int step = 0; step < 120; ++step) {
    PlainTally now = past.back();
    const int bowler = below(4);
    const std::string name(1, static_cast<char>('A' + bowler));
    const Amount amount = (2 * Amount{below(2500)}) - 999;
    std::string change;
    if (const int act = below(6); act < 2) {
      const int night = 1 + below(4);
      const int score = now.scores[{night, bowler}] = 130 + (5 * below(5));
      change =
          test::import(club, fmt::format("date,name,G1\n2026-01-0{},{},{}\n", night, name, score),
                       "league=L replace")
              .change;
    } else if (act < 4) {
      const Item::Kind kind =
          std::array{Item::Kind::pay, Item::Kind::charge, Item::Kind::receive, Item::Kind::spend}
              .at(below(4));
      const auto added = add_item(
          club, "L", kind,
          {kind <= Item::Kind::pay ? std::optional(name) : std::nullopt, Price{amount * 10}});
      now.entries[added.item.number] = added.item;
      change = added.change;
    } else if (act == 4 && !now.entries.empty()) {
      Item& entry = std::next(now.entries.begin(), below(now.entries.size()))->second;
      entry.amount = amount;
      change = correct_item(club, "L", entry.number, {.amount = Price{entry.amount * 10}}).change;
    } else if (past.size() > 1) {
      undo(club, "");
      past.pop_back();
    }
    if (!change.empty()) past.push_back(now);

    auto [cash, owed] = past.back().cash_and_debts();
    const club::Accounts accounts = accounts_of(club, "L");
    const league::Balance balance = accounts.balance();
    for (const league::Account& account : balance.accounts) owed -= account.owes();
    ASSERT_EQ(balance.cash(), cash) << step;
    ASSERT_EQ(owed, 0) << step;
    ASSERT_EQ(balance.prize_fund, 333 * std::ssize(past.back().scores)) << step;
    // No night's bill collects more than is owed, or pays out more than is held.
    for (const league::Bill& bill :
         settlement_of(accounts, Date{2026, 1, 1 + (step % 4)}, club.today()).bills) {
      const auto own = std::ranges::find(balance.accounts, bill.person, &league::Account::person);
      const Amount owes = own == balance.accounts.end() ? 0 : own->owes();
      ASSERT_LE(bill.due(), std::max<Amount>(owes, 0)) << step;
      ASSERT_LE(bill.credit(), std::max<Amount>(-owes, 0)) << step;
    }
    if (past.back().scores.empty()) continue;
    const league::PrizeList list = prizes_of(
        accounts, {.places = {4550, 3325, 2125}, .round = Price{10 * Amount{1 + below(100)}}});
    Amount shared = list.left_over;
    for (const league::Prize& prize : list.prizes) shared += prize.amount;
    ASSERT_EQ(shared, balance.prize_fund) << step;
    ASSERT_GE(list.left_over, 0) << step;
  }
}

}  // namespace
}  // namespace scorebook::test
