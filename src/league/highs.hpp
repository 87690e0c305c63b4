// The best games and series of some weeks, for the weekly sheet.
#pragma once

#include "league/season.hpp"

namespace scorebook::league {

struct High {
  std::string name;
  int pins = 0;
  int rank = 0;
};

/// Scratch game, scratch series, and the same two with handicap. Each list has the first three
/// places, and a name at most once.
using Highs = std::array<std::vector<High>, 4>;

/// Only games that were really bowled count, and only series of them. Guests are left out.
Highs bowler_highs(const League& league, const Season& season, const Period& period);
Highs team_highs(const Season& season, const Period& period);

}  // namespace scorebook::league
