// No acknowledged ball is lost, and a book that cannot be used is left as it was.
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "club/nights/night.hpp"
#include "show/json/state.hpp"
#include "support/club.hpp"
#include "support/games.hpp"

namespace scorebook::book {
namespace {

using club::LiveMatch;
using test::club_in;
using test::Folder;
using test::reason_of;

Saved lane_of(const std::vector<std::string>& names, std::string_view rules = "tenpin") {
  BowlingMatch lane(*bowling::Rules::named(rules));
  for (const std::string& name : names) lane.join({name});
  return {lane, {2026, 3, 5}};
}

MatchList all_matches(const Folder& folder) {
  return Book(folder.path("book.db")).read([](Transaction& book) {
    return list_matches(book, {});
  });
}

void run_sql(const std::string& path, const char* sql) {
  sqlite3* database = nullptr;
  sqlite3_open(path.c_str(), &database);
  sqlite3_exec(database, sql, nullptr, nullptr, nullptr);
  sqlite3_close(database);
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

TEST(BookSafety, AFailureAtEachWriteInTurnSavesNothingAndShowsNothing) {
  static int writes_left = 0;
  const auto write_until_full = [](int file, const void* bytes, std::size_t count, off_t offset) {
    errno = ENOSPC;
    return writes_left-- > 0 ? pwrite(file, bytes, count, offset) : -1;
  };
  const Folder folder;
  club::Club club = club_in(folder);
  LiveMatch live(club, lane_of({"Ann"}));
  int failures = 0;
  for (std::size_t balls = 0; balls < 2; ++balls) {
    for (int writes = 0;; ++writes, ++failures) {
      const std::string reason = reason_of([&] {
        writes_left = writes;
        const test::WriteHook disk(write_until_full);
        live.enter("3");
      });
      if (reason == "none") break;
      ASSERT_EQ(reason, "cannot_write.full");
      ASSERT_EQ(std::get<BowlingMatch>(live.now().match).turns().size(), balls);
      ASSERT_EQ(balls_saved(folder), balls);
    }
  }
  EXPECT_GT(failures, 10);
  EXPECT_EQ(balls_saved(folder), 2);
}

TEST(BookSafety, TwoScorersNeverOverwriteEachOther) {
  const Folder folder;
  club::Club first_club = club_in(folder);
  club::Club second_club = club_in(folder);
  LiveMatch first(first_club, lane_of({"Ann"}));
  first.enter("1");
  LiveMatch second(second_club, all_matches(folder).matches[0]);
  first.enter("2");
  EXPECT_EQ(reason_of([&] { second.enter("3"); }), "conflict.stale");
  second.enter("3");
  EXPECT_EQ(balls_saved(folder), 3);
}

TEST(BookSafety, ABallIsSavedWhileAReaderHoldsTheBookWhichEndsAsOneFile) {
  const Folder folder;
  {
    club::Club club = club_in(folder);
    LiveMatch live(club, lane_of({"Ann"}));
    live.enter("1");
    live.enter("2");
    Book(folder.path("book.db")).read([&](Transaction& book) {
      live.enter("3");
      EXPECT_EQ(load_match(book, live.now().id).revision, 2);
    });
  }
  EXPECT_EQ(test::shell(folder, "ls").out, "book.db\n");
  EXPECT_EQ(test::read_file(folder.path("book.db")).at(18), 1) << "the header's write version";
  EXPECT_EQ(balls_saved(folder), 3);
}

TEST(BookSafety, NoCheckpointOverlapsAWrite) {
  const Folder folder;
  club::Club writer = club_in(folder);
  writer.book.go_live();
  for (const char* name : {"Ann", "Ben"}) start(writer, lane_of({name}));
  Book other(folder.path("book.db"));
  other.version();
  const std::string before = test::read_file(folder.path("book.db"));
  writer.book.write([&](Transaction&) { EXPECT_FALSE(other.settle()); });
  EXPECT_EQ(test::read_file(folder.path("book.db")), before);
  EXPECT_TRUE(other.settle());
  EXPECT_NE(test::read_file(folder.path("book.db")), before);
}

TEST(BookSafety, ManyProcessesShareANewBook) {
  const Folder folder;
  EXPECT_EQ(
      test::shell(folder, "for i in 1 2 3 4 5 6; do scorebook bowling add Ann 100 110 & done; wait")
          .err,
      "");
  club::Club club = club_in(folder);
  EXPECT_EQ(night(club, {}, {}).rows.at(0).games.back().number, 12);
}

TEST(BookSafety, AFileThatIsNoUsableBookStaysAsItWas) {
  const Folder folder;
  const std::string path = folder.path("book.db");
  const auto expect_refusal = [&](const std::string& reason) {
    const std::string before = test::read_file(path);
    EXPECT_EQ(reason_of([&] {
                Book(path).write([](Transaction& book) { add_match(book, lane_of({"A"})); });
              }),
              reason);
    EXPECT_EQ(test::read_file(path), before);
  };
  for (const char* content : {"x", "name,score\nAnn,180\n"}) {
    folder.write("book.db", content);
    expect_refusal("bad_book.foreign");
  }
  folder.write("book.db", "");
  run_sql(path, "CREATE TABLE theirs (a)");
  expect_refusal("bad_book.foreign");

  const std::string good = test::read_file(SOURCE_DIR "/tests/fixtures/book-v1.db");
  folder.write("book.db", good.substr(0, good.size() / 2));
  expect_refusal("bad_book.damaged");
  folder.write("book.db", good);
  run_sql(path, "PRAGMA user_version = 999");
  expect_refusal("bad_book.newer");
}

/// The model is a list of matches that never meets the disk.
TEST(BookSafety, RandomOperationsAgreeWithAModel) {
  const std::vector<std::string> entries{
      "X",   "X X X", "9", "5",    "/",     "0",         "F",         "[7-10]",     "(8)",
      "F:5", "undo",  "1", "up b", "out a", "join c +5", "fix a 1 X", "fix b 2 5-", "X X X X"};
  const auto rule_sets = bowling::Rules::names();
  const Folder folder;
  club::Club club = club_in(folder);
  club.book.go_live();
  std::vector<std::pair<std::string, Match>> model;
  std::mt19937 random(6);
  for (int step = 0; step < 1500; ++step) {
    if (model.size() < 6) {
      Saved planned = lane_of({"a", "b"}, rule_sets[random() % rule_sets.size()]);
      if (step % 5 == 0) planned.match = ShootoutMatch{};
      model.emplace_back(start(club, planned).id, planned.match);
    }
    const auto chosen = std::next(model.begin(), static_cast<int>(random() % model.size()));
    Match& expected = chosen->second;
    const Saved saved = find_match(club, chosen->first);
    ASSERT_EQ(state_json(saved.match, Messages()), state_json(expected, Messages()));
    if (random() % 200 == 0) {
      club::delete_match(club, saved.id);
      model.erase(chosen);
      continue;
    }
    const std::string& entry = entries[random() % entries.size()];
    ASSERT_EQ(
        reason_of([&] { club::enter(club, saved.id, {saved.revision}, entry); }),
        reason_of([&] { expected = apply_entry(expected, parse_entry(entry, expected)).match; }));
  }
  std::int64_t expected_pins = 0;
  for (const auto& [id, match] : model) {
    const auto* lane = std::get_if<BowlingMatch>(&match);
    for (const Bowler& bowler : lane != nullptr ? lane->bowlers() : std::vector<Bowler>())
      expected_pins += bowler.complete() ? bowler.total() : 0;
  }
  std::int64_t pins = 0;
  club.book.read([&](Transaction& book) {
    for (const club::BowlerStats& stats : club::club_table(book, {}, {})) pins += stats.pins;
  });
  EXPECT_EQ(pins, expected_pins);
  EXPECT_GT(pins, 0);
}

TEST(Turns, TheProgramWaitsForOneThatCannotSeeItsLocks) {
  const test::Folder folder;
  shell(folder, "scorebook bowling add Ann 150");
  for (const std::string command : {"bowling add Ann 160", "bowling stats"}) {
    EXPECT_EQ(shell(folder, "touch book.db.turn-$$; (scorebook " + command +
                                " >/dev/null; echo done) & sleep 0.3; echo free; "
                                "rm book.db.turn-$$; wait; ls book*")
                  .out,
              "free\ndone\nbook.db\n");
  }
  EXPECT_EQ(shell(folder, "touch book.db.turn-4999999; scorebook players; ls book*").out,
            "Ann\nbook.db\n");
}

}  // namespace
}  // namespace scorebook::book
