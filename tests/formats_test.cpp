// Books and backups of every released format. The fixtures were written by those releases, and
// must never be made anew.
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "club/safekeeping.hpp"
#include "support/club.hpp"
#include "support/commands.hpp"
#include "support/games.hpp"

namespace scorebook::test {
namespace {

namespace fs = std::filesystem;

std::string fixture(const std::string& name) { return SOURCE_DIR "/tests/fixtures/" + name; }

using Format2 = Commands;

TEST_F(Format2, ABookAndItsBackupOpenWithTheirLeaguesAndHistory) {
  fs::copy(fixture("book-v2.db"), folder.path("book.db"));
  ASSERT_EQ(run("restore " + fixture("backup-v2.json") + " --book copy.db").code, 0);
  for (const std::string book : {" --book book.db", " --book copy.db"}) {
    EXPECT_EQ(json("league night Spring" + book)["bowlers"][0]["total"], 573);
    EXPECT_EQ(json("league standings Doubles" + book)["teams"][0]["won"], 6.5);
    EXPECT_EQ(json("bowling night" + book)["bowlers"][0]["scratch"], 300);
    run("undo" + book);
    EXPECT_EQ(json("league standings Doubles" + book)["teams"][0]["won"], 7);
  }
}

/// Each line of the fixture is what format 2's release showed before one more of its changes.
TEST_F(Format2, EveryChangeOfItsHistoryCanBeTakenBackAndDoneAgain) {
  fs::copy(fixture("book-v2-teams.db"), folder.path("book.db"));
  ASSERT_EQ(run("export -o backup.json").code, 0);
  ASSERT_EQ(run("restore backup.json --book copy.db").code, 0);
  const auto state = [&](const std::string& book) {
    std::string text = run("export" + book).out;
    for (const Json list = json("league list" + book); const Json& league : list["leagues"]) {
      const std::string which = league["name"].get<std::string>() + book;
      text += columns(json("league roster " + which)["bowlers"], "name team average");
      text += columns(json("league standings " + which).value("teams", Json()), "name won lost");
    }
    return Json(text);
  };
  const Json steps = Json::parse(read_file(fixture("book-v2-teams.json")));
  for (const std::string book : {" --book book.db", " --book copy.db"}) {
    const Json last = state(book);
    std::vector<std::string> undone;
    for (const Json& step : steps) {
      undone.push_back(json("undo " + step["change"].get<std::string>() + book)["change"]);
      ASSERT_EQ(state(book), step["before"]) << step["command"];
    }
    for (; !undone.empty(); undone.pop_back()) run("undo " + undone.back() + book);
    EXPECT_EQ(state(book), last);
  }
}

using Format3 = Commands;

TEST_F(Format3, ABookAndItsBackupOpenWithTheirMoneyAndEvents) {
  fs::copy(fixture("book-v3.db"), folder.path("book.db"));
  ASSERT_EQ(run("restore " + fixture("backup-v3.json") + " --book copy.db").code, 0);
  for (const std::string book : {" --book book.db", " --book copy.db"}) {
    EXPECT_EQ(json("league money Spring" + book)["cash"], 7000);
    EXPECT_EQ(json("league lineup Spring --date 2026-03-19" + book)["teams"].size(), 2);
    EXPECT_EQ(columns(json("event standings Open" + book)["entries"], "name prize"),
              "Ben,1000 Ann,500 Cy,0");
    EXPECT_EQ(json("show vfsnqp70" + book)["players"][0]["frames"][1]["bowler"], "Ben");
    for (const Json changes = json("history" + book)["changes"]; const Json& change : changes)
      ASSERT_EQ(run("undo " + change["id"].get<std::string>() + book).code, 0) << change;
    EXPECT_EQ(
        dump(json("event list" + book)["events"]) + dump(json("league list" + book)["leagues"]),
        "[][]");
  }
}

/// First went on to Lost, which was deleted, and then to Second. Forgiven's carry was corrected by
/// hand, and the season before Orphan was deleted.
TEST_F(Format3, StoredCarriesBecomeLinksAndTheirHistoryCanBeWalked) {
  fs::copy(fixture("book-v3-seasons.db"), folder.path("book.db"));
  ASSERT_EQ(run("restore " + fixture("backup-v3-seasons.json") + " --book copy.db").code, 0);
  for (const std::string book : {" --book book.db", " --book copy.db"}) {
    const auto money = [&] {
      std::string text;
      for (const char* league : {"First", "Second", "Apart", "Forgiven", "Orphan"}) {
        const Json all = json("league money " + (league + book));
        text += columns(all["bowlers"], "name owes") + ' ' + dump(all["cash"]) + ';';
      }
      return text;
    };
    const std::string expected = "Ann,0 Ben,0 0;Ann,15000 17000; 0;Cy,400 0;Dee,700 0;";
    EXPECT_EQ(money(), expected);
    std::vector<std::string> undone;
    for (const Json changes = json("history" + book)["changes"]; const Json& change : changes) {
      const Json undo =
          json("undo " +
               (contains(dump(change), "Third") ? "none" : change["id"].get<std::string>()) + book);
      if (undo.contains("change")) undone.push_back(undo["change"]);
    }
    EXPECT_EQ(json("league list" + book)["leagues"].size(), 0);
    for (; !undone.empty(); undone.pop_back()) run("undo " + undone.back() + book);
    EXPECT_EQ(money(), expected);
  }
  const std::string ids = " --format json | grep -o 'decimals.*id.*'";
  EXPECT_EQ(run("export" + ids).out, run("export --book copy.db" + ids).out);
}

using Format4 = Commands;

/// The deputy's copy was merged once, and has taken a payment since.
TEST_F(Format4, ABookAndItsBackupOpenAndStillMergeWithTheirCopy) {
  fs::copy(fixture("book-v4.db"), folder.path("book.db"));
  ASSERT_EQ(run("restore " + fixture("backup-v4.json") + " --book copy.db").code, 0);
  for (const std::string book : {" --book book.db", " --book copy.db"}) {
    const auto debts = [&] {
      return columns(json("league money Summer" + book)["bowlers"], "name owes");
    };
    EXPECT_EQ(debts(), "Ben,18000 Ann,7000 Cy,2000");
    ASSERT_EQ(run("merge " + fixture("backup-v4-deputy.json") + book).code, 0);
    EXPECT_EQ(debts(), "Ben,15000 Ann,7000 Cy,2000");
    for (const Json changes = json("history" + book)["changes"]; const Json& change : changes)
      ASSERT_EQ(run("undo " + change["id"].get<std::string>() + book).code, 0) << change;
    EXPECT_EQ(json("league list" + book)["leagues"].size(), 0);
  }
}

TEST(Migration, AFullDiskIsCalledThat) {
  const Folder folder;
  fs::copy(fixture("book-v2.db"), folder.path("book.db"));
  const WriteHook full([](int, const void*, std::size_t, off_t) -> ssize_t {
    errno = ENOSPC;
    return -1;
  });
  EXPECT_EQ(reason_of([&] { club_in(folder).book.version(); }), "cannot_write.full");
}

class Format1 : public Commands, public testing::WithParamInterface<bool> {
 protected:
  void open(const std::string& name) {
    if (GetParam()) {
      fs::copy(fixture("book-" + name + ".db"), folder.path("book.db"));
    } else {
      ASSERT_EQ(run("restore " + fixture("backup-" + name + ".json")).code, 0);
    }
  }
};

TEST_P(Format1, OpensWhole) {
  open("v1");
  const Json list = json("matches")["matches"];
  ASSERT_EQ(list.size(), 7);
  EXPECT_EQ(json("show " + list[0]["id"].get<std::string>())["kicks"], "101");
  const Json lane = json("resume " + list[1]["id"].get<std::string>(), "undo\n");
  EXPECT_EQ(lane["revision"], 4);
  EXPECT_EQ(columns(lane["players"], "handicap"), "0 20");
  EXPECT_EQ(lane["players"][1]["frames"][0]["balls"][0]["leave"], Json({7, 10}));
  EXPECT_EQ(json("bowling stats Annie")["bowlers"][0]["pins"], 225 + 182 + 210);
  EXPECT_EQ(json("bowling night 2026-03-05")["bowlers"][1]["handicap"], -5);
  EXPECT_EQ(json("settings")["handicap_base"], 200);
  run("undo");
  EXPECT_EQ(json("bowling stats Ann")["bowlers"][0]["pins"], 225 + 182 + 201);
}

TEST_P(Format1, KeepsRecordedHandicapsAndGivesEachGameItsOwnNumber) {
  open("v1-club");
  EXPECT_EQ(columns(json("bowling night 2026-03-05")["bowlers"], "name handicap"), "Cy,70 Ada,0");
  EXPECT_EQ(columns(json("bowling night 2026-03-12")["bowlers"], "name handicap"), "Ada,22 Cy,76");
  EXPECT_EQ(columns(json("bowling night")["bowlers"], "name numbers handicap"),
            "Eve,[1,2],0 Dee,[1],30 Bo,[1],0");
}

TEST_P(Format1, EachImportCanBeTakenBackInTurn) {
  open("v1-club");
  EXPECT_EQ(columns(json("history")["changes"], "summary"),
            "Imported lane.csv: 0 added, 1 replaced. Imported fix.csv: 1 added, 1 replaced. "
            "Imported march.csv: 6 added, 0 replaced.");
  for (int i = 0; i < 3; ++i) EXPECT_EQ(run("undo").code, 0);
  EXPECT_EQ(columns(json("bowling stats")["bowlers"], "name pins"), "Bo,300 Dee,267 Eve,449");
  EXPECT_EQ(run("export -o backup.json").code, 0);
}

INSTANTIATE_TEST_SUITE_P(, Format1, testing::Bool(),
                         [](const auto& kind) { return kind.param ? "book" : "backup"; });

std::string contents(const Folder& folder) {
  club::Club club = club_in(folder);
  std::string text = std::to_string(history(club, {}).size());
  export_games(club, {}, [&](const club::ExportedGame& game) {
    text += fmt::format(" {} {} {} {}", game.seat.match, game.name, game.frames,
                        *game.seat.score.total);
  });
  return text;
}

TEST(Migration, AKillAtAnyWriteLeavesABookThatOpensWhole) {
  static int writes_left = 0;
  const Folder whole;
  fs::copy(fixture("book-v1-club.db"), whole.path("book.db"));
  const std::string expected = contents(whole);
  int kills = 0;
  for (int status = 1; status != 0; ++kills) {
    const Folder folder;
    fs::copy(fixture("book-v1-club.db"), folder.path("book.db"));
    writes_left = kills;
    const pid_t child = fork();
    if (child == 0) {
      const WriteHook hook([](int file, const void* bytes, std::size_t count, off_t offset) {
        if (writes_left-- == 0) (void)raise(SIGKILL);
        return pwrite(file, bytes, count, offset);
      });
      club_in(folder).book.version();
      _exit(0);
    }
    waitpid(child, &status, 0);
    ASSERT_EQ(contents(folder), expected) << kills;
    ASSERT_EQ(read_file(folder.path("book.db.format-1")).substr(100),
              read_file(fixture("book-v1-club.db")).substr(100));
  }
  EXPECT_GT(kills, 50);
}

using Backups = Commands;

TEST_F(Backups, RestoreWithNothingLost) {
  run("bowling play Ann Ben", "X 7\n");
  run("shootout play", "101\n");
  run("player handicap Ann 5");
  import("name,date,score\nCy,2026-03-05,150\n");
  const std::string backup = run("export --format json").out;
  EXPECT_EQ(run("restore -", backup).code, 2) << "the book is not empty";
  EXPECT_EQ(json("restore - --book copy.db", backup)["restored"], 3);
  EXPECT_EQ(run("export --format json --book copy.db").out, backup);
  EXPECT_EQ(json("restore - --book sorted.db", nlohmann::json::parse(backup).dump(2))["restored"],
            3);
  EXPECT_EQ(run("undo --book sorted.db").code, 0);
}

TEST_F(Backups, ABadOneIsRefusedAndCreatesNothing) {
  run("bowling play Ann Ben", "X 7\n");
  const std::string backup = run("export --format json").out;
  const auto with = [&](std::string_view from, std::string_view to) {
    return std::string(backup).replace(backup.find(from), from.size(), to);
  };
  for (const std::string& text :
       {backup.substr(0, backup.size() / 2), with(R"("balls":"7")", R"("balls":"7 7")"),
        with(R"("total":null)", R"("total":300)"),
        with(R"("player":1,"date)", R"("player":9,"date)"),
        with(R"("version":4)", R"("version":99)"), with("\"seats\"", "\"x; DROP\""),
        std::string(3'000'000, '['), R"({"format":")" + std::string(3'000'000, 'x'),
        std::string("7")}) {
    EXPECT_EQ(json("restore - --book copy.db", text)["error"]["code"], "bad_backup")
        << text.substr(0, 50);
  }
  EXPECT_FALSE(fs::exists(folder.path("copy.db")));
}

}  // namespace
}  // namespace scorebook::test
