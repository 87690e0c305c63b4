// Every change can be taken back, and taking one back destroys nothing.
#include <random>
#include <set>

#include "book/leagues.hpp"
#include "club/nights/typed_games.hpp"
#include "club/safekeeping.hpp"
#include "support/club.hpp"
#include "support/commands.hpp"
#include "support/games.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using History = Commands;

constexpr std::string_view one_night =
    "date,name,G1,G2\n2026-03-05,Ada,190,180\n2026-03-05,Bo,170,160\n";

TEST_F(History, EachKindOfChangeSaysHowToTakeItBackAndIsTakenBackWhole) {
  import(one_night);
  const std::string id = json("bowling play Cy Dee", "X 7\n")["id"];
  const auto state = [&] {
    return run("export").out + run("players --json").out + run("settings").out +
           run("matches --json").out;
  };
  const std::string before = state();
  folder.write("new.csv", "date,name,G1\n2026-03-05,Ada,100\n2026-03-12,Eve,120\n");
  for (const std::string& command :
       std::vector<std::string>{"bowling add Bo 175 --date 2026-03-05 --number 1 --replace",
                                "bowling import new.csv --replace", "delete " + id,
                                "player rename Ada Adele", "player merge Ada Bo",
                                "player handicap Zed 5", "settings --handicap-base 200", "undo"}) {
    const std::string out = run(command).out;
    const std::string after = state();
    EXPECT_NE(after, before) << command;
    const std::string redo = json(std::string(trim(out.substr(out.rfind("undo ")))))["change"];
    EXPECT_EQ(state(), before) << command;
    const std::string again = json("undo " + redo)["change"];
    EXPECT_EQ(state(), after) << command;
    run("undo " + again);
  }
}

TEST_F(History, ALeaguesPackedLinesAreItsSeatsAfterEveryKindOfChange) {
  const auto expect_in_step = [&](const std::string& after) {
    club_in(folder).book.read([&](book::Transaction& book) {
      const league::League league = load_league(book, book::known_league(book, "L"));
      std::multiset<std::string> lines;
      std::multiset<std::string> seats;
      const auto text = [](Date date, const auto&... parts) {
        return fmt::format("{} {} {} {} {} {} {} {} {}", to_text(date), parts...);
      };
      for (const league::Line& line : league.lines)
        lines.insert(text(line.date, line.person, line.number, line.total,
                          letter_of(line.attendance), league.line_teams[line.team],
                          std::optional<int>(line.handicap).value_or(-999), line.week.value_or(0),
                          line.position));
      for (const book::Seat& seat : seats_in(book, league.serial, {})) {
        if (seat.score.total || !seat.score.was_played())
          seats.insert(text(seat.date, seat.player, seat.number, seat.score.total.value_or(0),
                            letter_of(seat.score.attendance), seat.group(),
                            seat.handicap.value_or(-999), seat.place.round().value_or(0),
                            seat.place.in_league().position));
      }
      EXPECT_EQ(lines, seats) << after;
      EXPECT_FALSE(lines.empty());
    });
  };
  run("league create L");
  import(one_night, "--league L");
  run("bowling add Dee 99 --date 2026-03-19");
  run("export -o backup.json");
  folder.write("new.csv",
               "date,name,team,G1,hcp\n2026-03-05,Ada,A,100,0\n2026-03-12,Eve,B,120,-5\n");
  folder.write("balls", "XXXXXXXXXXXX\n");
  for (const std::string command :
       {"bowling add Cy 175 a --league L --date 2026-03-05",
        "bowling import new.csv --league L --replace", "league move L --date 2026-03-19",
        "league move L Bo --date 2026-03-05 --out", "league remove L Eve --date 2026-03-12",
        "player merge Dee Cy"}) {
    for (const std::string& step : {command, std::string("undo"), command}) {
      const Outcome outcome = run(step);
      ASSERT_EQ(outcome.code, 0) << step << outcome.err;
      expect_in_step(step);
    }
  }
  ASSERT_EQ(run("bowling play Fay --league L < balls").code, 0);
  expect_in_step("play");
  std::filesystem::remove(folder.path("book.db"));
  ASSERT_EQ(run("restore backup.json").code, 0);
  expect_in_step("restore");
  run("league rename L Old");
  run("league create L");
  run("league schedule L -", "week,date,home,away\n1,2026-04-02,A,B\n");
  import("name,team,position,G1\nAda,A,2,150\nBo,B,1,160\n", "--league L --week 1");
  expect_in_step("a week");
  ASSERT_EQ(run("league week L 1 --date 2026-04-09").code, 0);
  expect_in_step("a week's new date");
}

TEST_F(History, TheLaterChangeInTheWayIsNamed) {
  const std::string id = json("bowling add Ada 150 --date 2026-03-05")["change"];
  const std::string match = json("matches")["matches"][0]["id"];
  const std::string deletion = json("delete " + match)["change"];
  run("bowling add Bo 100");
  const std::string taker = json("bowling add Ada 160 --date 2026-03-05")["change"];
  run("settings --handicap-base 200");
  EXPECT_THAT(run("undo " + id).err, HasSubstr(deletion + " builds on"));
  const Outcome refused = run("undo " + deletion);
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, HasSubstr(taker + " builds on " + deletion + ": Added 160 for Ada"));
  EXPECT_EQ(json("history")["changes"].size(), 5);
}

TEST_F(History, ABallThatBuildsOnAnImportKeepsItAndIsNotListed) {
  import("date,name,frames\n2026-03-05,Ada,X X X X X X X X X XXX\n");
  const std::string match = json("matches")["matches"][0]["id"];
  run("resume " + match, "fix Ada 1 9/\n");
  EXPECT_THAT(run("undo").err, HasSubstr("match " + match));
  EXPECT_EQ(games(), "2026-03-05,Ada,1,290\n");
  EXPECT_EQ(json("history")["changes"].size(), 1);
}

TEST_F(History, ALaterChangeIsInTheWayEvenIfItsValueCameBack) {
  const std::string first = json("player handicap Ada 5")["change"];
  run("player handicap Ada 9");
  run("player handicap Ada 5");
  EXPECT_EQ(json("undo " + first)["error"]["code"], "conflict");
  EXPECT_EQ(json("players")["players"][0]["fixed_handicap"], 5);
}

TEST_F(History, ARevisionNeverGoesBack) {
  const Json played = json("bowling play Ada", "XXXXXXXXXXXX\n");
  run("bowling add Ada 200 --number 1 --replace");
  run("undo");
  const Json now = json("show " + played["id"].get<std::string>());
  EXPECT_EQ(now["players"], played["players"]);
  EXPECT_EQ(now["revision"], 3);
}

TEST_F(History, WhatChangesNothingIsNoChange) {
  EXPECT_EQ(run("undo").code, 2);
  import(one_night);
  EXPECT_EQ(import(one_night), "0 0 4");
  run("player rename Ada Ada");
  EXPECT_EQ(json("history")["changes"].size(), 1);
}

TEST_F(History, ANameThatWasTakenBackIsFreeAgain) {
  run("bowling add ada 150");
  run("undo");
  EXPECT_EQ(json("players")["players"].size(), 0);
  const std::string added = json("bowling add Ada 160")["change"];
  const std::string undone = json("undo " + added)["change"];
  run("bowling add Bo 170");
  EXPECT_EQ(run("player rename Bo Ada").code, 0);
  EXPECT_EQ(run("undo " + undone).code, 1) << "there would be two of that name";
}

/// The model keeps whole copies of a map of games, and of the club's base.
class ModelClub {
 public:
  using State = std::map<std::string, int>;

  void command(std::mt19937& random) {
    const std::string name = std::array{"Ada", "Bo", "Cy"}[random() % 3];
    const std::string date = fmt::format("2026-03-0{}", 1 + (random() % 2));
    const auto number = 1 + (random() % 2);
    const int total = 100 + static_cast<int>(random() % 100);
    State after = now;
    std::string id;
    if (const auto kind = random() % 4; kind == 0) {
      id = add_games(*club, {.name = std::string(name),
                             .scores = {std::to_string(total)},
                             .date = iso_date(date),
                             .number = static_cast<int>(number),
                             .replaces = true})
               .change;
      after[fmt::format("{} {} {}", name, date, number)] = total;
    } else if (kind == 1) {
      id =
          import(*club, fmt::format("date,name,G1,G2\n{},{},{},99\n", date, name, total), "replace")
              .change;
      after[fmt::format("{} {} 1", name, date)] = total;
      after[fmt::format("{} {} 2", name, date)] = 99;
    } else if (kind == 2) {
      id = fix_handicap(*club, name, total).change;
      after[name] = total;
    } else if (const auto all = matches(); !all.empty()) {
      const auto& [key, match] = *std::next(all.begin(), static_cast<int>(random() % all.size()));
      id = club::delete_match(*club, match);
      after.erase(key);
    }
    ASSERT_EQ(id.empty(), after == now);
    if (!id.empty()) changes.push_back({id, std::exchange(now, after), after});
  }

  /// An undo either does just the opposite of its change, or is refused and does nothing.
  void undo(std::mt19937& random) {
    if (changes.empty()) return;
    const bool latest = random() % 2 == 0;
    const auto [id, before, after] = latest ? changes.back() : changes[random() % changes.size()];
    std::string undone;
    const std::string reason = reason_of([&] { undone = club::undo(*club, id).change.id; });
    if (reason != "none") {
      ASSERT_FALSE(latest) << reason;
      ASSERT_THAT(reason, testing::AnyOf("conflict.undone", "conflict.later_change"));
      ++refusals;
      return;
    }
    State reversed = now;
    State keys = before;
    keys.insert(after.begin(), after.end());
    const auto at = [](const State& state, const std::string& key) {
      return state.contains(key) ? state.at(key) : -1;
    };
    for (const auto& [key, unused] : keys) {
      if (at(before, key) == at(after, key)) continue;
      ASSERT_EQ(at(now, key), at(after, key)) << key << " would be destroyed";
      before.contains(key) ? (void)(reversed[key] = before.at(key)) : (void)reversed.erase(key);
    }
    changes.push_back({undone, std::exchange(now, reversed), reversed});
  }

  void move_to_a_restored_book() {
    std::string backup;
    back_up(*club, [&](std::string_view text) { backup += text; });
    club.emplace(folder.path(std::to_string(++books)), fixed_time);
    ByteSource file("backup", backup);
    restore(*club, file);
  }

  State stored() {
    State state;
    std::map<club::Serial, std::int64_t> pins;
    export_games(*club, {}, [&](const club::ExportedGame& game) {
      state[key_of(game)] = *game.seat.score.total;
      pins[game.seat.player] += *game.seat.score.total;
    });
    for (const club::Player& player : players(*club, {})) {
      if (player.handicap) state[player.name] = *player.handicap;
    }
    const auto tallies =
        club->book.read([](auto& book) { return tallies_before(book, "tenpin", {2030, 1, 1}); });
    for (const auto& [player, tally] : tallies) EXPECT_EQ(tally.pins, pins[player]);
    return state;
  }

  State now;
  int refusals = 0;

 private:
  struct Change {
    std::string id;
    State before;
    State after;
  };

  static std::string key_of(const club::ExportedGame& game) {
    return fmt::format("{} {} {}", game.name, to_text(game.seat.date), game.seat.number);
  }

  std::map<std::string, std::string> matches() {
    std::map<std::string, std::string> ids;
    export_games(*club, {},
                 [&](const club::ExportedGame& game) { ids[key_of(game)] = game.seat.match; });
    return ids;
  }

  Folder folder;
  int books = 0;
  std::optional<club::Club> club{std::in_place, folder.path("0"), fixed_time};
  std::vector<Change> changes;
};

TEST(HistoryModel, RandomCommandsUndosAndRestoresAgree) {
  std::mt19937 random(9);
  ModelClub model;
  for (int step = 0; step < 300 && !HasFatalFailure(); ++step) {
    const auto choice = random() % 40;
    if (choice == 0) model.move_to_a_restored_book();
    choice < 20 ? model.command(random) : model.undo(random);
    ASSERT_EQ(model.stored(), model.now) << step;
  }
  EXPECT_GT(model.refusals, 10);
}

}  // namespace
}  // namespace scorebook::test
