// A night's lineup: showing it, drawing it and changing it.
#pragma once

#include "club/leagues/leagues.hpp"

namespace scorebook::club {

struct LineupTeam {
  struct Bowler {
    std::string name;  ///< Empty for a vacancy.
    std::optional<int> average = std::nullopt;
    int bonus = 0;
    int position = 0;
  };

  std::string name;
  int lane = 0;
  std::vector<Bowler> bowlers = {};
  /// Of the averages with their bonuses.
  double mean = 0;
};

struct NightLineup {
  std::string league;
  Date date;
  std::optional<int> week = std::nullopt;
  int games = 0;
  /// The average taken for those who have none.
  int assumed = 0;
  std::vector<LineupTeam> teams = {};

  /// Works out `assumed` and each team's mean.
  void weigh();
};

NightLineup lineup_on(const LeagueResults& results, league::NightRef night);

struct LineupChanged : LeagueChanged {
  league::NightRef night;
  std::vector<Newcomer> joined = {};
  /// Another team that the bowler who was placed has that week.
  std::string also_in = {};
};

/// Replaces those of the file's teams. Without a schedule the night's scores go with their bowlers.
/// With one, leaving out a bowler who has a score is a `conflict`.
LineupChanged load_lineup(Club& club, std::string_view name, league::NightRef night,
                          const ListFile& file);

struct LineupMove {
  league::NightRef night;
  /// A newcomer with an average joins the roster as a guest.
  NamedBowler bowler;
  std::string team = {};
  /// The two change places if the bowler has one. Otherwise the bowler stands in for this one.
  std::string other = {};
  bool is_dropped = false;
  /// The other has games still to be entered, and so stays above the substitute.
  bool keeps_other = false;
};
LineupChanged move_bowler(Club& club, std::string_view name, const LineupMove& move);

struct DrawRequest {
  int size = 0;
  Date date;
  int number = 1;  ///< Each number gives another draw.
  int first_lane = 1;
  std::vector<NamedBowler> bowlers = {};  ///< With none, every member.
  /// Is given each team's number, from 1.
  std::function<std::string(int)> team_name = {};
};
/// It changes nothing.
NightLineup draw_lineup(Club& club, std::string_view name, const DrawRequest& asked);
/// Makes the same draw the night's whole lineup.
LineupChanged keep_draw(Club& club, std::string_view name, const DrawRequest& asked);

}  // namespace scorebook::club
