// One night as a sheet of totals: a row for each bowler, and a cell for each game.
#pragma once

#include "club/bowlers/stats.hpp"
#include "club/leagues/results.hpp"
#include "club/nights/typed_games.hpp"

namespace scorebook::club {

struct NightSheet {
  struct Row {
    std::string name;  ///< Empty for a vacancy.
    std::string team = {};
    int position = 0;
    std::map<int, book::Seat> games = {};  ///< By number.
    /// The games in which its place is empty, and counts as a vacancy.
    std::vector<int> gaps = {};
    std::string event_team = {};  ///< In an event, `team` is the squad.
  };

  book::LeagueName league;
  League::Night night;  ///< Its lines point into `results`.
  /// The nearest nights with scores, or the schedule's neighbouring weeks.
  std::optional<league::NightRef> previous = std::nullopt;
  std::optional<league::NightRef> next = std::nullopt;
  int games = 3;
  /// In a league, the rows start from the night's lineup or, if there is none, from the members.
  std::vector<Row> rows = {};
  /// The matches being scored ball by ball, each lane's latest.
  std::vector<book::Saved> lanes = {};
  int highest_game = 0;
  /// Those who bowled on the league's last night before this.
  std::vector<std::string> last_time = {};
  /// The league that it was made from, so that a page reads its scores once.
  std::shared_ptr<const LeagueResults> results = nullptr;
};

/// With no date and no week, gives tonight's sheet or, if nothing is scheduled tonight, that of the
/// latest week with scores. With no league, it covers the games that are in no league.
NightSheet night_sheet(Club& club, const ForLeague& asked, const bowling::Rules& casual_rules,
                       std::optional<Date> date);

}  // namespace scorebook::club
