// Random acts and undos over a chain of seasons and an event, against a naive model.

#include <map>
#include <random>
#include <set>

#include "club/events/change.hpp"
#include "club/leagues/money.hpp"
#include "show/json/event.hpp"
#include "support/routes.hpp"

namespace scorebook::test {
namespace {

constexpr Amount night_fee = 7;
const Date first_day{2025, 9, 1};

struct Fact {
  enum class Kind : std::uint8_t { season, score, pay, spend, join, leave, dues, game, withdrawal };
  Kind kind;
  int season = 0;  // Or an event's stage.
  std::string name = {};
  Date date = league::always;
  Amount amount = 0;                        // Or pins, or for a season whether it takes the money.
  std::map<std::string, bool> roster = {};  // A new season's, with who is active.
  std::string change = {};
  bool stands = true;
};
class Chain : public Routes, public testing::WithParamInterface<unsigned> {
 protected:
  using enum Fact::Kind;
  int below(int limit) { return static_cast<int>(random() % limit); }

  std::vector<Fact> all(Fact::Kind kind, int of, const std::string& name = "") {
    std::vector<Fact> found;
    for (const Fact& fact : facts) {
      if (fact.stands && fact.kind == kind && fact.season == of &&
          (name.empty() || fact.name == name))
        found.push_back(fact);
    }
    return found;
  }

  int seasons() {
    int count = 0;
    while (!all(season, count).empty()) ++count;
    return count;
  }

  std::set<Date> nights(int of) {
    std::set<Date> dates;
    for (const Fact& fact : all(score, of)) dates.insert(fact.date);
    return dates;
  }

  Date next_night(int of) {
    return nights(of).empty() ? league::always : days_after(*nights(of).rbegin(), 1);
  }

  std::map<std::string, bool> roster(int of) {
    std::map<std::string, bool> people = all(season, of).at(0).roster;
    for (const Fact::Kind kind : {score, pay, join}) {
      for (const Fact& fact : all(kind, of)) people.try_emplace(fact.name, true);
    }
    for (const Fact& fact : all(leave, of)) people[fact.name] = false;
    return people;
  }

  bool is_member(int of, const std::string& name, Date date) {
    const auto any_by_then = [&](Fact::Kind kind) {
      return std::ranges::any_of(all(kind, of, name),
                                 [&](const Fact& f) { return f.date <= date; });
    };
    const auto first = all(season, of).at(0).roster;
    if (any_by_then(leave)) return false;
    return first.contains(name) ? first.at(name) : any_by_then(join) || any_by_then(score);
  }

  Amount dues_on(int of, Date date) {
    Amount amount = 0;
    for (const Fact& fact : all(dues, of)) amount = fact.date <= date ? fact.amount : amount;
    return amount;
  }

  /// What each owes in each season's own right. The cash is under the empty name.
  std::vector<std::map<std::string, Amount>> own_figures() {
    std::vector<std::map<std::string, Amount>> figures(seasons());
    std::set<std::pair<Date, int>> in_order;
    for (int of = 0; of < seasons(); ++of) {
      for (const Date date : nights(of)) in_order.emplace(date, of);
      for (const Fact& fact : all(score, of)) figures[of][fact.name] += night_fee;
      for (const Fact& fact : all(spend, of)) figures[of][""] -= fact.amount;
      for (const Fact& fact : all(pay, of)) {
        figures[of][fact.name] -= fact.amount;
        figures[of][""] += fact.amount;
      }
    }
    std::set<std::tuple<std::string, int, int>> charged;
    for (const auto& [date, of] : in_order) {
      for (const auto& [name, is_active] : roster(of)) {
        if (dues_on(of, date) > 0 && is_member(of, name, date) &&
            charged.emplace(name, date.year, date.month).second)
          figures[of][name] += dues_on(of, date);
      }
    }
    return figures;
  }

  void check_money() {
    auto expected = own_figures();
    for (int of = 0; of < seasons(); ++of) {
      if (of + 1 < seasons() && all(season, of + 1).at(0).amount != 0) {
        for (const auto& [name, amount] : std::exchange(expected[of], {}))
          expected[of + 1][name] += amount;
      }
      const Json money = get(fmt::format("league/money?league=S{}", of));
      std::map<std::string, Amount> shown{{"", money["cash"]}};
      for (const Json& bowler : money["bowlers"]) shown[bowler["name"]] = bowler["owes"];
      for (auto* figures : {&shown, &expected[of]})
        std::erase_if(*figures, [](const auto& each) { return each.second == 0; });
      ASSERT_EQ(shown, expected[of]) << "season " << of;
    }
  }

  /// Every season's own items before the date.
  std::multiset<std::string> past(Date date) {
    std::multiset<std::string> items;
    for (int of = 0; of < seasons(); ++of) {
      for (const league::Item& item : accounts_of(club, fmt::format("S{}", of)).ledger) {
        if (item.date < date && !contains(item.kind_name(), "carried") &&
            !contains(item.kind_name(), "passed"))
          items.insert(
              fmt::format("{} {} {} {}", of, to_text(item.date), item.person, item.amount));
      }
    }
    return items;
  }

  /// Each match is decided by its bowlers' next games, and the prizes add up.
  void check_event() {
    std::map<std::string, std::size_t> used;
    for (const Json stage = get("view/stage?event=E&stage=2");
         const Json& round : stage["rounds"]) {
      for (const Json& match : round["matches"]) {
        if (match["winner"].is_null() || match["walkover"]) continue;
        std::map<Amount, std::string> by_pins;
        for (const Json& side : match["entries"])
          by_pins[all(game, 2, side["name"]).at(used[side["name"]]++).amount] = side["name"];
        ASSERT_EQ(by_pins.rbegin()->second, match["winner"].get<std::string>());
      }
    }
    const club::EventResults results = event_results(club, "E");
    const Json places = places_json(results->event, results->divisions[0]);
    Amount paid = places["left_over"];
    for (const Json& entry : places["entries"]) {
      paid += entry["prize"].get<Amount>();
      ASSERT_TRUE(entry["prize"] == 0 || !all(game, 1, entry["name"]).empty()) << entry;
    }
    ASSERT_EQ(paid, 16'050);
  }

  /// Gives whether the book took it.
  bool act(const std::string& path, const Json& body, Fact fact) {
    const auto before = past(fact.date);
    const Json answer = post(path, dump(body));
    EXPECT_LT(answer["status"], 500) << answer;
    if (answer["status"] != 200 || answer["change"].is_null()) return false;
    fact.change = answer["change"];
    facts.push_back(fact);
    EXPECT_EQ(past(fact.date), before) << path << body;
    return true;
  }

  void undo_or_redo() {
    Fact& fact = facts[facts.size() - 1 - below(std::min(static_cast<int>(facts.size()), 12))];
    if (fact.change.empty()) return;
    const auto before = past(fact.date);
    const Json answer = post("undo", dump({{"change", fact.change}}));
    if (answer["status"] != 200) return;
    fact.stands = !fact.stands;
    fact.change = answer["change"];
    EXPECT_EQ(past(fact.date), before) << answer;
  }

  void start_season() {
    const int of = seasons();
    const Fact next{season, of, "", league::end_of_time, below(4), roster(of - 1)};
    if (!act("league/next",
             {{"league", fmt::format("S{}", of - 1)},
              {"new_name", fmt::format("S{}", of)},
              {"without_money", next.amount == 0}},
             next))
      return;
    facts.push_back({dues, of, "", league::always, dues_on(of - 1, league::end_of_time)});
    facts[facts.size() - 2].change.clear();
  }

  void act_in_league() {
    const int of = below(seasons());
    const std::string league = fmt::format("S{}", of);
    const std::string name(1, static_cast<char>('A' + below(6)));
    const Date date = days_after(first_day, (30 * of) + (7 * below(9)));
    const Amount amount = 1 + below(30);
    const Json who{{"league", league}, {"bowler", name}};
    const auto with = [](Json body, const Json& more) { return body.update(more), body; };
    const Json entry{{"league", league}, {"amount", amount}, {"date", to_text(date)}};
    const int choice = below(10);
    if (choice < 4)
      act("night/cells",
          {{"league", league},
           {"date", to_text(date)},
           {"cells", {{{"name", name}, {"number", 1}, {"score", "150"}}}}},
          {score, of, name, date});
    if (choice == 4 || choice == 5)
      act("league/pay", with(entry, {{"bowler", name}}), {pay, of, name, date, amount});
    if (choice == 6) act("league/spend", entry, {spend, of, "", date, amount});
    if (choice == 7)
      act("league/set", {{"league", league}, {"monthly_dues", amount}},
          {dues, of, "", next_night(of), amount});
    if (choice == 8 && joiners.insert(league + name).second && !roster(of).contains(name))
      act("league/member", with(who, {{"new", true}}), {join, of, name, next_night(of)});
    if (choice == 9 && !all(score, of, name).empty() && roster(of).at(name)) {
      joiners.insert(league + name);
      act("league/member", with(who, {{"role", "inactive"}}), {leave, of, name, next_night(of)});
    }
  }

  void act_in_event() {
    const std::string name(1, static_cast<char>('P' + below(5)));
    if (below(12) == 0) {
      act("event/withdraw", {{"event", "E"}, {"entry", name}},
          {withdrawal, 0, name, league::end_of_time});
      return;
    }
    const int stage = all(game, 1, name).empty() ? 1 : 2;
    const int pins = 100 + static_cast<int>(facts.size());
    const bool is_first_final = stage == 2 && all(game, 2).empty();
    const std::size_t number = all(game, stage, name).size() + 1 + (below(8) == 0 ? 1 : 0);
    const Json cell{{"name", name}, {"number", number}, {"score", std::to_string(pins)}};
    if (!act("night/cells", {{"event", "E"}, {"stage", stage}, {"cells", {cell}}},
             {game, stage, name, league::end_of_time, pins}))
      return;
    EXPECT_EQ(number, all(game, stage, name).size()) << "a gap";
    for (const char other : std::string(is_first_final ? "PQRST" : ""))
      EXPECT_GT(all(game, 1, {other}).size() + all(withdrawal, 0, {other}).size(), 0) << other;
  }

  std::mt19937 random{GetParam()};
  std::vector<Fact> facts{{season}, {dues, 0, "", league::always, 15}};
  std::set<std::string> joiners;
};

TEST_P(Chain, NothingEarlierMovesAndTheMoneyAddsUp) {
  run("league create S0 --currency KRW --games 1 --night-fee 7 --monthly-dues 15");
  run("event create E");
  run("event entries E -", "name\nP\nQ\nR\nS\nT\n");
  run("event stage E pins --games 1");
  run("event stage E knockout --take 4");
  run("event prizes E 100 50.50 10");
  for (int step = 0; step < 150 && !HasFailure(); ++step) {
    const int choice = below(20);
    if (choice < 11) act_in_league();
    if (choice >= 11 && choice < 15) act_in_event();
    if (choice >= 15 && choice < 19) undo_or_redo();
    if (choice == 19 && seasons() < 4) start_season();
    check_money();
    check_event();
  }
  EXPECT_GT(seasons(), 1);
}

INSTANTIATE_TEST_SUITE_P(, Chain, testing::Range(1U, 7U));

}  // namespace
}  // namespace scorebook::test
