// Who bowls for which team on a night, and in what order.
#pragma once

#include <set>

#include "league/league.hpp"

namespace scorebook::league {

/// The lineup that is kept for the team, or else the roster's, as its scores have changed it.
/// For a league with a schedule.
TeamLineup lineup_of(const League& league, const League::Night& night, std::string_view team);
/// For a league with no schedule: all the night's teams, as their scores have changed them.
Lineup teams_of(const League& league, const League::Night& night);
/// The team of a score that names none. Empty if the bowler has none.
std::string team_of(const League& league, const League::Night& night, Person person);

/// Those who have yet to bowl the team's game `number`: each position's latest bowler, unless that
/// one has something written in it.
std::vector<Place> due_in(const League& league, const League::Night& night, std::string_view team,
                          int number);

/// A place with nothing written in it, in a game that its team has bowled.
struct Gap {
  std::string team;
  Person person = 0;
  int number = 0;
};
std::vector<Gap> gaps_in(const League& league, const League::Night& night, std::string_view team);

/// Gives positions to a team's rows that come without one.
class Positions {
 public:
  /// `listed` is how many of the team's rows are entered together. If they are the whole team, they
  /// set its order, unless the night already has one.
  Positions(const League& league, const League::Night& night, std::string_view team,
            std::size_t listed);

  /// `number` is the row's first game. A stranger takes an absentee's place, or else a free one.
  int of(Person person, int number);
  /// Whether the lineup had the bowler before `of` was asked.
  [[nodiscard]] bool was_planned(Person person) const;
  [[nodiscard]] bool is_shared(int position) const;
  /// Notes a game that the league does not have yet.
  void fill(int position, int number) { filled_.emplace(position, number); }

 private:
  std::vector<Place> places_;
  std::size_t planned_ = 0;
  int size_;
  /// Each is a position and a game's number.
  std::set<std::pair<int, int>> filled_;
  std::set<std::pair<int, int>> away_;
};

}  // namespace scorebook::league
