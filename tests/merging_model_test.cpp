// Three copies of a book, with random acts, undos and merges.

#include <map>
#include <random>
#include <set>

#include "club/safekeeping.hpp"
#include "support/routes.hpp"

namespace scorebook::test {
namespace {

class Copies : public Routes, public testing::WithParamInterface<unsigned> {
 protected:
  /// An amount or a game that only one act has entered.
  struct Deed {
    std::string change;
    bool was_touched = false;
    bool was_removed = false;
  };

  int below(int limit) { return static_cast<int>(random() % limit); }
  std::string name() { return std::array{"Ann", "Ben", "Cyrus", "Dot"}.at(below(4)); }
  std::string date() { return fmt::format("2026-02-0{}", 1 + below(3)); }

  Json act(const std::string& target, Json body) {
    if (!body.contains("league") && !body.contains("change") && !body.contains("player"))
      body["league"] = "L";
    const Json answer = call_on(copies[at], "POST", target, dump(body));
    EXPECT_LT(answer["status"], 500) << answer;
    if (answer.value("change", Json()).is_string()) changes[at].push_back(answer["change"]);
    return answer;
  }
  Json ask(int copy, const std::string& target) { return call_on(copies[copy], "GET", target, ""); }

  std::string backup(int copy) {
    std::string text;
    back_up(copies[copy], [&](std::string_view piece) { text += piece; });
    return text;
  }
  Json merge(int into, int from, const std::string& query = "") {
    const Json answer = call_on(copies[into], "POST", "merge?" + query, backup(from));
    if (answer.value("change", Json()).is_string()) changes[into].push_back(answer["change"]);
    return answer;
  }

  void enter_amount() {
    const std::string size = std::to_string(++counter);
    const Json answer = act("league/receive", {{"amount", size}, {"for", size}, {"date", date()}});
    amounts[size] = {answer["change"]};
  }

  void change_amount() {
    const Json items = ask(at, "view/money?league=L&limit=1000")["entries"];
    if (items.empty()) return;
    const Json& item = items[below(static_cast<int>(items.size()))];
    const bool removes = below(2) == 0;
    const Json answer =
        act("league/correct",
            {{"entry", item["entry"]}, {"remove", removes}, {"date", removes ? "" : date()}});
    const auto deed = amounts.find(item.value("for", Json()).is_string() ? item["for"] : "");
    if (deed == amounts.end() || !answer["change"].is_string()) return;
    deed->second = {answer["change"], true, removes && !deed->second.was_touched};
  }

  void enter_lone_game() {
    const std::string day = to_text(days_after({2025, 1, 1}, ++counter));
    games[day] = {
        act("bowling/add", {{"name", "Eve"}, {"score", {"150"}}, {"date", day}})["change"]};
  }

  void bowl_live() {
    const Json match = call_on(copies[at], "POST", "matches",
                               R"({"frames": 1, "players": [{"name": "Ann"}, {"name": "Liv"}]})");
    lanes.push_back(match["id"]);
  }

  void bowl_a_ball() {
    if (lanes.empty()) return;
    const std::string path = "matches/" + lanes[below(static_cast<int>(lanes.size()))];
    const Json body{{"revision", ask(at, path).value("revision", 0)},
                    {"entry", std::to_string(below(5))}};
    EXPECT_LT(call_on(copies[at], "POST", path + "/entries", dump(body))["status"], 500);
  }

  void undo() {
    if (changes[at].empty()) return;
    const int back = below(std::min(static_cast<int>(changes[at].size()), 3));
    const std::string change = changes[at].rbegin()[back];
    if (act("undo", {{"change", change}})["status"] != 200) return;
    for (auto* deeds : {&amounts, &games}) {
      for (auto& [key, deed] : *deeds) {
        if (deed.change == change) deed = {"", true, false};
      }
    }
  }

  void step() {
    at = below(3);
    const std::vector<std::function<void()>> acts{
        [&] { enter_amount(); },
        [&] { change_amount(); },
        [&] { enter_lone_game(); },
        [&] { bowl_live(); },
        [&] { bowl_a_ball(); },
        [&] { undo(); },
        [&] { undo(); },
        [&] { act("league/pay", {{"bowler", name()}, {"amount", "5"}, {"date", date()}}); },
        [&] {
          act("bowling/add", {{"name", name()},
                              {"score", {std::array{"a", "150", "160"}.at(below(3))}},
                              {"date", date()},
                              {"number", 1 + below(2)},
                              {"replace", true}});
        },
        [&] { act("league/remove", {{"bowler", name()}, {"date", date()}}); },
        [&] { act("league/set", {{"night_fee", std::to_string(below(3))}, {"from", date()}}); },
        [&] {
          act("league/member", {{"bowler", name()},
                                {"new", below(2) == 0},
                                {"average", std::to_string(150 + below(3))}});
        },
        [&] {
          act("league/place",
              {{"bowler", name()}, {"team", below(2) == 0 ? "Red" : "Blue"}, {"date", date()}});
        },
        [&] {
          act("player/rename", {{"player", "Ann"}, {"new_name", fmt::format("Ann {}", below(3))}});
        },
        [&] { act("player/merge", {{"player", "Dot"}, {"into", "Ben"}}); },
        [&] { act("league/create", {{"league", fmt::format("Other {}", below(2))}}); },
        [&] {
          act("league/delete", {{"league", fmt::format("Other {}", below(2))}, {"yes", true}});
        }};
    if (below(4) != 0) {
      acts[below(static_cast<int>(acts.size()))]();
      return;
    }
    const int from = (at + 1 + below(2)) % 3;
    const Json answer = merge(at, from, below(2) == 0 ? "keep=mine" : "keep=theirs");
    ASSERT_EQ(answer["status"], 200) << answer;
    ASSERT_EQ(merge(at, from)["change"], nullptr);
  }

  /// All but the IDs and the numbers of entries, which are each copy's own.
  std::string answers(int copy) {
    std::string all =
        dump(ask(copy, "view/names")) + dump(ask(copy, "league/money?league=L")) +
        ask(copy, "league/standings?league=L&format=report")["chat"].get<std::string>();
    for (const std::string day : {"2026-02-01", "2026-02-02", "2026-02-03"}) {
      for (const std::string route : {"league/night", "league/lineup"})
        all +=
            dump(ask(copy, fmt::format("{}?league=L&format=report&date={}", route, day))["chat"]);
    }
    for (const std::string& id : lanes)
      all += columns(ask(copy, "matches/" + id)["players"], "name frames");
    return all;
  }

  std::mt19937 random{GetParam()};
  std::array<club::Club, 3> copies{club_in(folder, "0.db"), club_in(folder, "1.db"),
                                   club_in(folder, "2.db")};
  std::array<std::vector<std::string>, 3> changes;
  std::map<std::string, Deed> amounts;
  std::map<std::string, Deed> games;
  std::vector<std::string> lanes;
  int at = 0;
  int counter = 0;
};

TEST_P(Copies, LoseNothingDoubleNothingAndEndAlike) {
  act("league/create", {{"currency", "USD"}, {"night_fee", "1"}});
  for (const char* bowler : {"Ann", "Ben"})
    act("league/member", {{"bowler", bowler}, {"new", true}});
  changes[0].clear();
  for (const int copy : {1, 2})
    ASSERT_EQ(call_on(copies[copy], "POST", "restore", backup(0))["status"], 200);
  for (int i = 0; i < 60 && !HasFailure(); ++i) step();

  for (const int from : {1, 2}) ASSERT_EQ(merge(0, from, "keep=mine")["status"], 200);
  for (const int into : {1, 2}) {
    const Json answer = merge(into, 0);
    ASSERT_EQ(answer["status"], 200) << answer;
    EXPECT_EQ(answers(into), answers(0));
    club::Club fresh = club_in(folder, fmt::format("fresh {}.db", into));
    EXPECT_EQ(call_on(fresh, "POST", "restore", backup(into))["status"], 200);
  }
  std::multiset<Json> entered;
  for (Json ledger = ask(0, "view/money?league=L&limit=1000"); Json & item : ledger["entries"])
    entered.insert(item["for"]);
  for (const auto& [size, deed] : amounts) {
    EXPECT_LE(entered.count(size), deed.was_removed ? 0 : 1) << size;
    EXPECT_GE(entered.count(size), deed.was_touched ? 0 : 1) << size;
  }
  for (const auto& [day, deed] : games) {
    const std::string scores =
        columns(ask(0, "league/night?league=L&date=" + day)["bowlers"], "scores");
    EXPECT_TRUE(scores == "[150,null,null]" || (deed.was_touched && scores.empty()))
        << day << scores;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Copies, testing::Range(1U, 7U));

}  // namespace
}  // namespace scorebook::test
