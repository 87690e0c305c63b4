// Moving scores into and out of a league, removing them, and setting points by hand.
#pragma once

#include "book/scores.hpp"
#include "club/leagues/change.hpp"

namespace scorebook::club {

/// Where a bowler's game on a date stands in the league. `asked` has the week and the team if they
/// were given. Throws if the schedule has no place for it.
book::LeaguePlace placement_in(const League& league, Serial player, std::string_view name,
                               Date date, book::LeaguePlace asked);

/// Puts stored seats in the league, each in its week and team.
void place_seats(Transaction& book, const League& league, std::span<const book::Seat> seats);
/// Takes seats out of their league. Games are numbered after their bowler's other games that day,
/// and absences are removed.
void release_seats(Transaction& book, std::span<const book::Seat> seats);

struct GamesMoved : LeagueChanged {
  std::size_t games = 0;
};

struct GameMove {
  DateRange dates;
  bool is_out = false;                    ///< The league's own games leave it.
  std::vector<std::string> bowlers = {};  ///< With none, everyone.
};

/// Takes games that are in no league into this one, or the other way.
GamesMoved move_games(Club& club, std::string_view name, const GameMove& move);

/// One bowler's row of a night, perhaps just for one team or one game.
struct ScoreRemoval {
  std::string bowler;
  league::NightRef night;
  std::optional<std::string> team = std::nullopt;
  std::optional<int> number = std::nullopt;
};

GamesMoved remove_scores(Club& club, std::string_view name, const ScoreRemoval& removal);

struct Rulings {
  struct Team {
    std::string name;
    /// Kept as text, since its limit depends on the league. If empty, the scores decide again.
    std::optional<std::string> points;
    std::string field = {};  ///< What an error in the points is to blame.
  };

  int week = 0;
  std::string reason;
  std::vector<Team> teams = {};
};

LeagueChanged set_points(Club& club, std::string_view name, const Rulings& rulings);

}  // namespace scorebook::club
