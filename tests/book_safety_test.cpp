// No acknowledged ball is lost, and a book that cannot be used is left as it was.
#include <gmock/gmock.h>
#include <sqlite3.h>
#include <unistd.h>

#include <csignal>

#include "book/pages.hpp"
#include "book/schema.hpp"
#include "book/stats.hpp"
#include "cli/keeper.hpp"
#include "core/strings.hpp"
#include "match/entry.hpp"
#include "match/state_json.hpp"
#include "support/games.hpp"
#include "support/program.hpp"

namespace scorebook::book {
namespace {

using cli::Keeper;
using test::Folder;
using test::reason_of;

BowlingMatch lane_of(const std::vector<std::string>& names, std::string_view rules = "tenpin") {
  BowlingMatch lane(*bowling::Rules::named(rules));
  for (const std::string& name : names) lane.join(name, 0);
  return lane;
}

MatchList all_matches(const Folder& folder) {
  return Book(folder.path("book.db")).read([](Pages& pages) {
    return list_matches(pages, {.limit = 1000});
  });
}

std::size_t balls_saved(const Folder& folder) {
  const MatchList list = all_matches(folder);
  return list.matches.empty() ? 0 : std::get<BowlingMatch>(list.matches[0].match).turns().size();
}

TEST(BookSafety, AKillLosesNoAcknowledgedBall) {
  std::mt19937 random(5);
  for (int round = 0; round < 15; ++round) {
    const Folder folder;
    folder.write("balls", repeat("1\n", 60));
    test::Terminal play(folder, "scorebook bowling play a b c --json <balls");
    std::string seen;
    for (auto lines = random() % 30; lines > 0; --lines) seen += play.read_until("\n");
    usleep(static_cast<useconds_t>(random() % 5000));
    play.signal(SIGKILL);
    seen += play.read_until("the end");
    play.exit_code();
    const auto acknowledged = static_cast<std::size_t>(std::ranges::count(seen, '\n'));
    EXPECT_THAT(balls_saved(folder), testing::AnyOf(acknowledged, acknowledged + 1));
  }
}

/// Makes SQLite's writes fail from the Nth on, as on a disk that has filled up.
class FullDisk {
 public:
  explicit FullDisk(int writes) {
    writes_left = writes;
    hook(reinterpret_cast<sqlite3_syscall_ptr>(write_or_fail));
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() { hook(nullptr); }

 private:
  static ssize_t write_or_fail(int file, const void* bytes, std::size_t count, off_t offset) {
    if (writes_left-- > 0) return pwrite(file, bytes, count, offset);
    errno = ENOSPC;
    return -1;
  }
  static void hook(sqlite3_syscall_ptr call) {
    sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
    for (const char* name : {"pwrite", "pwrite64"}) {
      if (system->xGetSystemCall(system, name) != nullptr)
        system->xSetSystemCall(system, name, call);
    }
  }
  static inline int writes_left = 0;
};

TEST(BookSafety, AFailureAtEachWriteInTurnSavesNothingAndShowsNothing) {
  const Folder folder;
  Book book(folder.path("book.db"));
  Keeper keeper(&book, lane_of({"Ann"}));
  int failures = 0;
  for (std::size_t balls = 0; balls < 2; ++balls) {
    for (int writes = 0;; ++writes, ++failures) {
      const std::string reason = reason_of([&] {
        const FullDisk disk(writes);
        keeper.enter("3", Messages());
      });
      if (reason == "none") break;
      ASSERT_EQ(reason, "cannot_write.full");
      ASSERT_EQ(std::get<BowlingMatch>(keeper.match()).turns().size(), balls);
      ASSERT_EQ(balls_saved(folder), balls);
    }
  }
  EXPECT_GT(failures, 10);
  EXPECT_EQ(balls_saved(folder), 2);
}

TEST(BookSafety, TwoScorersNeverOverwriteEachOther) {
  const Folder folder;
  Book first_book(folder.path("book.db"));
  Book second_book(folder.path("book.db"));
  Keeper first(&first_book, lane_of({"Ann"}));
  first.enter("1", Messages());
  Keeper second(second_book, all_matches(folder).matches[0]);
  first.enter("2", Messages());
  EXPECT_EQ(reason_of([&] { second.enter("3", Messages()); }), "conflict.stale");
  second.enter("3", Messages());
  EXPECT_EQ(balls_saved(folder), 3);
}

TEST(BookSafety, ManyProcessesShareANewBook) {
  const Folder folder;
  EXPECT_EQ(
      test::shell(folder, "for i in 1 2 3 4 5 6; do scorebook bowling add Ann 100 110 & done; wait")
          .err,
      "");
  const auto table =
      Book(folder.path("book.db")).read([](Pages& pages) { return club_table(pages, {}, {}); });
  EXPECT_EQ(table.at(0).nights.at(0).games.back().first, 12);
}

TEST(BookSafety, AFileThatIsNoUsableBookStaysAsItWas) {
  const Folder folder;
  const std::string path = folder.path("book.db");
  const auto expect_refusal = [&](const std::string& reason) {
    const std::string before = test::read_file(path);
    EXPECT_EQ(
        reason_of([&] {
          Book(path).write([](Pages& pages) { add_match(pages, lane_of({"A"}), "2026-03-05"); });
        }),
        reason);
    EXPECT_EQ(test::read_file(path), before);
  };
  for (const char* content : {"x", "name,score\nAnn,180\n"}) {
    folder.write("book.db", content);
    expect_refusal("bad_book.foreign");
  }
  folder.write("book.db", "");
  Pages(path).database.exec("CREATE TABLE theirs (a)");
  expect_refusal("bad_book.foreign");

  const std::string good = test::read_file(SOURCE_DIR "/tests/fixtures/book-v1.db");
  folder.write("book.db", good.substr(0, good.size() / 2));
  expect_refusal("bad_book.damaged");
  folder.write("book.db", good);
  Pages(path).database.exec("PRAGMA user_version = 999");
  expect_refusal("bad_book.newer");
}

TEST(BookFormat, MigrationRunsOnlyTheMissingSteps) {
  std::vector<std::string_view> steps(migrations().begin(), migrations().end());
  Pages pages("");
  migrate(pages.database, steps);
  add_match(pages, lane_of({"Ann"}), "2026-03-05");
  steps.emplace_back("ALTER TABLE matches ADD COLUMN lane INTEGER DEFAULT 7");
  migrate(pages.database, steps);
  migrate(pages.database, steps);
  EXPECT_EQ(pages.find("SELECT lane FROM matches"), 7);
  EXPECT_EQ(pages.find("PRAGMA user_version"), std::ssize(steps));
}

/// The model is a list of matches that never meets the disk.
TEST(BookSafety, RandomOperationsAgreeWithAModel) {
  const std::vector<std::string> entries{
      "X",   "X X X", "9", "5",    "/",     "0",         "F",         "[7-10]",     "(8)",
      "F:5", "undo",  "1", "up b", "out a", "join c +5", "fix a 1 X", "fix b 2 5-", "X X X X"};
  const auto rule_sets = bowling::Rules::names();
  Pages pages("");
  migrate(pages.database);
  std::vector<std::pair<std::string, Match>> model;
  std::mt19937 random(6);
  for (int step = 0; step < 1500; ++step) {
    if (model.size() < 6) {
      const Match match = step % 5 == 0
                              ? Match(ShootoutMatch{})
                              : lane_of({"a", "b"}, rule_sets[random() % rule_sets.size()]);
      model.emplace_back(add_match(pages, match, "2026-03-05").id, match);
    }
    const auto chosen = std::next(model.begin(), static_cast<int>(random() % model.size()));
    auto& [id, expected] = *chosen;
    const Saved saved = load_match(pages, id);
    ASSERT_EQ(state_json(saved.match, Messages()), state_json(expected, Messages()));
    if (random() % 200 == 0) {
      delete_match(pages, id);
      model.erase(chosen);
      continue;
    }
    const std::string& entry = entries[random() % entries.size()];
    Match stored = saved.match;
    ASSERT_EQ(reason_of([&] { enter(stored, entry, Messages()); }),
              reason_of([&] { enter(chosen->second, entry, Messages()); }));
    update_match(pages, saved, stored);
  }
  std::int64_t expected_pins = 0;
  for (const auto& [id, match] : model) {
    const auto* lane = std::get_if<BowlingMatch>(&match);
    for (const Bowler& bowler : lane != nullptr ? lane->bowlers() : std::vector<Bowler>())
      expected_pins += bowler.complete() ? bowler.total() : 0;
  }
  std::int64_t pins = 0;
  for (const BowlerStats& stats : club_table(pages, {}, {})) pins += stats.pins;
  EXPECT_EQ(pins, expected_pins);
  EXPECT_GT(pins, 0);
}

}  // namespace
}  // namespace scorebook::book
