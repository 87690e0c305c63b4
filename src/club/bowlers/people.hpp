// The club's players and its handicap rule.
#pragma once

#include <set>

#include "book/players.hpp"
#include "club/club.hpp"
#include "league/rules.hpp"

namespace scorebook::club {

using book::Player;

/// By name. With `rule_sets`, only those who have played one of them.
std::vector<Player> players(Club& club, const std::vector<std::string_view>& rule_sets = {});

struct PlayerChanged {
  Player player;  ///< As they now are.
  std::string change;
};

PlayerChanged rename_player(Club& club, std::string_view name, std::string_view new_name);
struct PlayersMerged : PlayerChanged {
  /// The nights with the same scores under both names, which now count once.
  std::set<Date> repeated = {};
  /// Those with other scores under each, which now follow one another.
  std::set<Date> joined = {};
};
PlayersMerged merge_player(Club& club, std::string_view name, std::string_view into);
/// With no handicap, it follows the average again.
PlayerChanged fix_handicap(Club& club, std::string_view name, std::optional<int> handicap);

struct HandicapChange {
  std::optional<int> base = std::nullopt;
  std::optional<int> percent = std::nullopt;
};

/// The rules of the games in no league: the club's settings, with any `change` tried out.
league::Rules club_rules(Transaction& book, HandicapChange change = {});

struct Settings {
  league::Rules rules;
  std::string app_address;
  std::string change = {};
};

/// Changes those that are given, and gives them all.
Settings settings(Club& club, HandicapChange change = {},
                  const std::optional<std::string>& app_address = std::nullopt);

}  // namespace scorebook::club
