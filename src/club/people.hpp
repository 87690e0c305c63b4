// The club's players and its handicap rule.
#pragma once

#include "book/players.hpp"
#include "club/club.hpp"

namespace scorebook::club {

using book::Player;

/// By name. With a `kind`, `bowling` or `shootout`, only those who have played it.
std::vector<Player> players(Club& club, const Parameters& given);

struct PlayerChanged {
  Player player;  ///< As they now are.
  std::string change;
};

PlayerChanged rename_player(Club& club, std::string_view name, std::string_view new_name);
PlayerChanged merge_player(Club& club, std::string_view name, std::string_view into);
/// With no handicap, it follows the average again.
PlayerChanged fix_handicap(Club& club, std::string_view name, std::optional<int> handicap);

struct HandicapRule {
  int base = 210;
  int percent = 90;

  [[nodiscard]] int for_average(int average) const;
};

/// The club's rule, with any part that `handicap-base` and `handicap-percent` give.
HandicapRule handicap_rule(Transaction& book, const Parameters& given = {});

struct Settings {
  HandicapRule handicap;
  std::string change;
};

/// Changes those that are given, and gives them all.
Settings settings(Club& club, const Parameters& given);

}  // namespace scorebook::club
