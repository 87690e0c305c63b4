// Matches in the book.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/dates.hpp"
#include "base/failure.hpp"
#include "book/placement.hpp"
#include "play/match.hpp"

namespace scorebook::book {

struct Saved {
  Match match;
  Date date = {};
  Occasion occasion = {};
  std::string follows = {};  ///< The same players' last game.
  std::string id = {};       ///< Empty until the match is in the book.
  int revision = 0;
  std::vector<std::string> player_ids = {};          ///< By seat; empty for an unnamed player.
  std::optional<std::string> sequel = std::nullopt;  ///< The same players' next game.
};

/// The limit on a game with its handicap. Games in no league have one only in a helper's book.
std::optional<int> game_cap(Transaction& book, Serial league, Date date);

bool has_match(Transaction& book, std::string_view id);
/// Throws `not_found` if there is none.
Saved load_match(Transaction& book, std::string_view id);
/// If the match follows none, the same players' last game that day is looked for.
Saved add_match(Transaction& book, const Saved& unsaved);
/// Stores `match` in place of `before`, which was loaded in this transaction.
Saved update_match(Transaction& book, const Saved& before, const Match& match);
void delete_match(Transaction& book, const Saved& saved);
/// An empty `id`, as an absence has, is no match.
void raise_revision(Transaction& book, std::string_view id);
/// An entry is no change, so it stamps its match's trail with this many letters, for a merge.
inline constexpr std::size_t trail_step = 5;
/// Replays every match. Throws if one breaks the rules, or differs from its stored totals.
/// Gives their number.
int check_matches(Transaction& book);

/// The game that each of the date's lanes is on, oldest first.
std::vector<Saved> played_on(Transaction& book, Date date);

/// Those of one week or stage that are not over, oldest first.
std::vector<Saved> unfinished_in(Transaction& book, const Placement& place);

struct MatchFilter {
  std::string player = {};
  std::string rules = {};
  DateRange dates = {};
  std::string after = {};  ///< A cursor from an earlier list.
  int limit = 50;
  std::optional<bool> over = std::nullopt;
  bool is_live = false;  ///< Only those that were scored ball by ball, and not typed or imported.
};

struct MatchList {
  std::vector<Saved> matches;  ///< Newest first.
  std::optional<std::string> cursor;
};

MatchList list_matches(Transaction& book, const MatchFilter& filter);

/// What was read from a row. Throws `bad_book` if the rules refused it.
template <class T>
T intact(Result<T> result) {
  if (!result) fail("bad_book.row", describe(result.error()));
  return *std::move(result);
}

}  // namespace scorebook::book
