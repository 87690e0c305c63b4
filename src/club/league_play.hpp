// Bowling for a league, ball by ball.
#pragma once

#include "club/matches.hpp"

namespace scorebook::club {

/// As `plan_bowling`, for `league`, `week` and any `team`s. With no players, the teams' lineups
/// bowl.
Saved plan_for_league(Club& club, const Parameters& given, std::vector<NewPlayer> players);

/// Gives the lane's bowlers from seat `first` on their teams and the league's handicaps. Throws if
/// one of them has no game left to bowl, or no place in a lineup.
BowlingMatch seated_for_league(Transaction& book, const Saved& saved, std::size_t first);

}  // namespace scorebook::club
