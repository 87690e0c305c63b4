// Bowling for a league, ball by ball.
#pragma once

#include "club/intake.hpp"
#include "club/matches.hpp"

namespace scorebook::club {

/// As `plan_bowling`, for `league`, `week` and any `team`s. With no players, the teams' lineups
/// bowl.
Saved plan_for_league(Club& club, const Parameters& given, std::span<const NewPlayer> players);

/// Those of a planned lane who will join the league's roster by bowling.
std::vector<Newcomer> newcomers_in(Club& club, const Saved& planned);

/// Gives the lane's bowlers, or just the one in `seat`, their teams and the league's handicaps.
/// Throws if one of them has no game left to bowl, or no place in a lineup.
BowlingMatch seated_for_league(Transaction& book, const Saved& saved,
                               std::optional<int> seat = std::nullopt);

}  // namespace scorebook::club
