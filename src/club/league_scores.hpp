// Moving scores into and out of a league, removing them, and setting points by hand.
#pragma once

#include "book/scores.hpp"
#include "club/league_change.hpp"

namespace scorebook::club {

/// Where a bowler's game on a date stands in the league. `asked` has the week and the team if they
/// were given. Throws if the schedule has no place for it.
book::Placement placement_in(const League& league, Serial player, std::string_view name, Date date,
                             book::Placement asked);

/// Puts stored seats in the league, each in its week and team.
void place_seats(Transaction& book, const League& league, std::span<const book::Seat> seats);
/// Takes seats out of their league. Games follow their bowler's others that day, and absences go.
void release_seats(Transaction& book, std::span<const book::Seat> seats);

struct GamesMoved : LeagueChanged {
  std::size_t games = 0;
};

/// The games in no league of `date`, or `from` and `to`; or with `out` the league's own, the other
/// way. No `bowlers` means everyone.
GamesMoved move_games(Club& club, std::string_view name, std::span<const std::string> bowlers,
                      const Parameters& given);
/// One bowler's row of a `date` or a `week`, perhaps just for a `team` or one game's `number`.
GamesMoved remove_scores(Club& club, std::string_view name, std::string_view bowler,
                         const Parameters& given);
/// Reads `week` and `reason`. The `points` `auto` let the scores decide again.
LeagueChanged set_points(Club& club, std::string_view name, std::string_view team,
                         std::string_view points, const Parameters& given);

}  // namespace scorebook::club
