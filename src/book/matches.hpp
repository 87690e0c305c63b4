// Matches in the book.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "book/book.hpp"
#include "match/match.hpp"

namespace scorebook::book {

struct Saved {
  std::string id;
  std::string date;
  int revision = 0;
  Match match;
  std::vector<std::string> player_ids;  ///< By seat; empty for an unnamed player.
  std::optional<std::string> sequel;    ///< The same players' next game.
};

/// Throws `not_found` if there is none.
Saved load_match(Pages& pages, std::string_view id);
/// `follows` is the ID of the same players' last game. If it is empty, that game is looked for.
Saved add_match(Pages& pages, const Match& match, const std::string& date,
                std::string_view follows = {});
/// Stores `match` in place of `before`. Throws `conflict` if the book has moved on since.
Saved update_match(Pages& pages, const Saved& before, const Match& match);
void delete_match(Pages& pages, std::string_view id);
std::optional<std::string> newest_unfinished(Pages& pages);
/// The last in the chain of the match's sequels, or the match itself.
Saved last_sequel(Pages& pages, Saved saved);

/// The date's matches that were scored live, oldest first, less those that have a sequel.
std::vector<Saved> played_on(Pages& pages, const std::string& date, int limit);

/// Dates are `2026-03-05`, and both ends are included.
struct DateRange {
  std::string from = "0000";
  std::string to = "9999";
};

struct MatchFilter {
  std::string player;
  std::string rules;
  DateRange dates;
  std::string after;  ///< A cursor from an earlier list.
  int limit = 50;
  std::optional<bool> over = std::nullopt;
};

struct MatchList {
  std::vector<Saved> matches;  ///< Newest first.
  std::optional<std::string> cursor;
};

MatchList list_matches(Pages& pages, const MatchFilter& filter);

}  // namespace scorebook::book
