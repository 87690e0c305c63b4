// All that one bowler's page shows.
#pragma once

#include "club/stats.hpp"

namespace scorebook::club {

struct Profile {
  Player player;
  std::vector<BowlerStats> stats;  ///< Theirs alone with its details, or none without a game.
  /// Those that they have bowled in or whose roster has them.
  std::map<Serial, std::string> leagues = {};
};

/// Reads what `stats` does.
Profile profile_of(Club& club, const Parameters& given, std::string_view name);

}  // namespace scorebook::club
