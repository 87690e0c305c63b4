// Bringing in what was done in another copy of the book. docs/book-format.md has the method.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "base/failure.hpp"
#include "book/book.hpp"

namespace scorebook::book {

/// What a fact is about. A merge stores these names in the book.
enum class Subject : std::uint8_t {
  setting,
  address,
  answer,
  player,
  spelling,
  league,
  team,
  season,
  term,
  week,
  ruling,
  postponement,
  lineup,
  team_term,
  side,
  ties,
  stage,
  entry,
  pairs,
  roll_off,
  prizes,
  match,
  absence,
  amount
};
inline constexpr auto subject_names = std::to_array<std::string_view>(
    {"setting", "address", "answer", "player",       "spelling", "league",    "team",    "season",
     "term",    "week",    "ruling", "postponement", "lineup",   "team_term", "side",    "ties",
     "stage",   "entry",   "pairs",  "roll_off",     "prizes",   "match",     "absence", "amount"});
inline std::string_view name_of(Subject subject) {
  return subject_names.at(static_cast<std::size_t>(subject));
}

/// A row by its columns, with a name in place of each serial.
using NamedRow = std::map<std::string, std::string, std::less<>>;

/// One thing as each copy has it. A copy that lacks it has no rows.
struct Difference {
  Subject subject = Subject::setting;
  std::vector<NamedRow> mine;
  std::vector<NamedRow> theirs;
  std::string id = {};  ///< Names a conflict, for as long as neither copy changes.
  bool may_keep_both = false;
};

enum class Keep : std::uint8_t { mine, theirs, both };

struct Choices {
  std::optional<Keep> usual = std::nullopt;
  std::map<std::string, Keep> by_id = {};
};

struct Merged {
  /// How many things of each subject are new, by league and then by date. Either may be empty.
  std::map<std::pair<std::string, std::string>, std::map<Subject, int>> added;
  /// The first of the things that were corrected or removed, and of the new rules and names.
  std::vector<Difference> altered;
  int all_altered = 0;
};

/// Thrown for conflicts that the choices leave open.
struct Disputed : Failure {
  explicit Disputed(std::vector<Difference> open)
      : Failure(fault("conflict.merge", open.size())), conflicts(std::move(open)) {}
  std::vector<Difference> conflicts;
};

/// Whether one book was copied from the other, or both from a third.
bool are_copies(Transaction& mine, Transaction& theirs);

/// It must be recorded as a change of this kind, which tells a later merge that it is no act.
inline constexpr std::string_view merge_kind = "book_merge";
Merged merge(Transaction& mine, Transaction& theirs, const Choices& choices);

}  // namespace scorebook::book
