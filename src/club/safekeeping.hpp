// The history, taking changes back, and copies of the book.
#pragma once

#include "base/byte_source.hpp"
#include "book/backup.hpp"
#include "book/merging/merge.hpp"
#include "club/bowlers/stats.hpp"
#include "league/movement.hpp"
#include "table/safe_file.hpp"

namespace scorebook::club {

using book::Change;
struct Undone {
  Change change;  ///< The undo itself.
  std::vector<league::Movement> moved = {};
};

/// Newest first.
std::vector<Change> history(Club& club, int limit);
Change change_with_id(Club& club, std::string_view id);
/// With no ID, the latest change that stands.
Undone undo(Club& club, std::string_view id);

/// Each of these two refuses a book that is damaged anywhere, before it gives anything.
void back_up(Club& club, const Write& write);

struct ExportedGame {
  const book::Seat& seat;
  const std::string& name;
  const std::string& competition;
  std::string frames;
  /// For a Baker game, whose name is its team's. It is empty where they are not known.
  std::optional<std::vector<std::string>> crew;
};

/// What the book has beside plain games.
struct Exported {
  bool has_leagues = false;
  bool has_events_or_bakers = false;
};
Exported exported_from(Club& club);
/// Visits the games that count, Baker games and absences, all or just those of `league`. Gives the
/// club's table for each rule set.
std::vector<std::pair<std::string, std::vector<BowlerStats>>> export_games(
    Club& club, std::string_view league, const std::function<void(const ExportedGame&)>& visit);

/// Gives the number of matches. If it `replaces` a book, that is kept as a former one.
int restore(Club& club, ByteSource& backup, bool replaces = false);

struct BooksMerged {
  book::Merged brought;
  std::vector<league::Movement> moved;
  std::string change;
};

/// Thrown where the two copies together would break a rule that each keeps alone.
struct Unmergeable : Failure {
  explicit Unmergeable(Error rule)
      : Failure(fault("conflict.merge_rule")), broken(std::move(rule)) {}
  Error broken;
};

/// Brings in, as one change, what was done in the backup's book and not in this one.
BooksMerged merge_backup(Club& club, ByteSource& backup, const book::Choices& choices);

/// The other way round, and with no change to anything: what restoring it would lose.
book::Merged lacked_by_backup(Club& club, ByteSource& backup);

/// The former book and the present one change places. Gives the number of matches.
int bring_back(Club& club, Serial former);

}  // namespace scorebook::club
