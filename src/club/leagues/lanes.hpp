// Bowling for a league, ball by ball.
#pragma once

#include "club/importing/checked_games.hpp"
#include "club/leagues/leagues.hpp"
#include "club/scoring/matches.hpp"

namespace scorebook::club {

struct LeagueLane {
  ForLeague to;
  std::optional<bowling::Rules> rules = std::nullopt;  ///< If given, they must be the league's.
  std::vector<std::string> teams;
  std::vector<NewPlayer> players;  ///< With none, the teams' lineups bowl.
  /// The night, in a league with no schedule. It is tonight or today.
  std::optional<Date> date = std::nullopt;
};

/// As `plan_bowling`.
Saved plan_for_league(Club& club, const LeagueLane& lane);

/// Those of a planned lane who will join the league's roster by bowling.
std::vector<Newcomer> newcomers_in(Club& club, const Saved& planned);

/// A lane's next game, with its teams as the week's lineup now has them.
BowlingMatch with_substitutes(Transaction& book, const Saved& next);
/// Gives the lane's bowlers, or just the one in `seat`, their teams and the league's handicaps.
/// Throws if one of them has no game left to bowl, or no place in a lineup.
BowlingMatch seated_for_league(Transaction& book, const Saved& saved,
                               std::optional<int> seat = std::nullopt);

}  // namespace scorebook::club
