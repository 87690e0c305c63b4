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
  /// Another team for which the placed bowler also bowls that week.
  std::string also_in = {};
};

/// Replaces the lineups of the teams in the file. Without a schedule, scores move with their
/// bowlers. With one, leaving out a bowler who has a score is a `conflict`.
LineupChanged load_lineup(Club& club, std::string_view name, league::NightRef night,
                          const ListFile& file);

struct LineupMove {
  league::NightRef night;
  /// A newcomer with an average joins the roster as a guest.
  NamedBowler bowler;
  std::string team = {};
  /// If `bowler` is already in the lineup, the two swap. Otherwise `bowler` replaces this one.
  std::string other = {};
  bool is_dropped = false;
  /// Keeps `other` in the lineup, above the substitute, since their games are yet to be entered.
  bool keeps_other = false;
};
LineupChanged move_bowler(Club& club, std::string_view name, const LineupMove& move);

struct DrawRequest {
  int size = 0;
  Date date;
  int number = 1;  ///< Each number gives another draw.
  int first_lane = 1;
  std::vector<NamedBowler> bowlers = {};  ///< With none, every member.
  /// Names a team from its number, counted from 1.
  std::function<std::string(int)> team_name = {};
  std::optional<std::string> kind = std::nullopt;  ///< Of the night.
};
/// It changes nothing.
NightLineup draw_lineup(Club& club, std::string_view name, const DrawRequest& asked);
/// Makes the same draw the night's whole lineup.
LineupChanged keep_draw(Club& club, std::string_view name, const DrawRequest& asked);

}  // namespace scorebook::club
