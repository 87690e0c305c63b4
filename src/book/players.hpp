// The people in the book, and the club's settings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "book/book.hpp"

namespace scorebook::book {

struct Player {
  std::int64_t serial = 0;
  std::string id;
  std::string name;
  std::optional<int> handicap;  ///< A fixed one, which stands in for the formula's.
};

/// By any name that the player has had, whatever its case, spacing and Unicode form.
std::optional<Player> find_player(Pages& pages, std::string_view name);
/// The same, throwing with a suggestion if there is none.
Player known_player(Pages& pages, std::string_view name);
Player find_or_add_player(Pages& pages, std::string_view name);
/// By name. With a `kind`, only those who have played it.
std::vector<Player> all_players(Pages& pages, std::string_view kind = {});

/// After either, the old name still matches.
void rename_player(Pages& pages, std::string_view name, std::string_view new_name);
void merge_player(Pages& pages, std::string_view name, std::string_view into);
void fix_handicap(Pages& pages, std::string_view name, std::optional<int> handicap);
/// Forgets those with neither a game nor a fixed handicap.
void forget_idle_players(Pages& pages);

struct HandicapRule {
  int base = 210;
  int percent = 90;

  [[nodiscard]] int for_average(int average) const {
    return average >= base ? 0 : percent * (base - average) / 100;
  }
};

HandicapRule handicap_rule(Pages& pages);
void set_handicap_rule(Pages& pages, HandicapRule rule);

/// A random key that the book keeps under this name, made anew if there is none or if `renew`.
std::string secret(Pages& pages, std::string_view name, bool renew);

}  // namespace scorebook::book
