// A club's own ways: kinds of night, named fines and prizes, and teams that leave.
#pragma once

#include "club/leagues/change.hpp"

namespace scorebook::club {

/// As the league spells it, and empty for `none`. Throws if it has no such kind.
std::string known_kind(const League& league, std::string_view kind);
/// The same for an item, with its price.
std::pair<std::string, Price> known_item(const League& league, std::string_view item);

/// Each league's name with each of its kinds.
std::vector<std::array<std::string, 2>> all_kinds(Club& club);

/// Within a change. `kind` is as the league spells it.
void mark_night(Transaction& book, const League& league, Date night, const std::string& kind);

struct KindEdit {
  std::string kind;
  std::vector<league::Setting> rules = {};
  std::optional<Date> from = std::nullopt;
  bool removes = false;
};

LeagueChanged set_kind(Club& club, std::string_view name, const KindEdit& edit);
LeagueChanged set_night_kind(Club& club, std::string_view name, Date night, std::string_view kind);
/// With no price, the item is forgotten. Earlier charges stay as they are.
LeagueChanged set_item(Club& club, std::string_view name, std::string_view item,
                       const std::optional<Price>& price);
LeagueChanged withdraw_team(Club& club, std::string_view name, std::string_view team, int week);

}  // namespace scorebook::club
