// Taking entries for side games.
#pragma once

#include "club/leagues/change.hpp"

namespace scorebook::club {

struct SideRequest {
  league::NightRef night;
  league::SideGame terms;  ///< With a `number`, it takes the place of that one.
  /// Each name, with how many brackets they enter.
  std::vector<std::pair<std::string, int>> entries = {};
  int size = 8;
  bool in_order = false;
};

struct SidesChanged : LeagueChanged {
  league::NightRef night;
  std::vector<std::pair<std::string, int>> left_over;  ///< The entries that fill no bracket.
};

SidesChanged add_sides(Club& club, std::string_view name, const SideRequest& asked);
SidesChanged remove_side(Club& club, std::string_view name, league::NightRef night, int number);

}  // namespace scorebook::club
