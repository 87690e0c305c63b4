// A lane that is scored on a helper's phone, which has no copy of the book.
#pragma once

#include "club/leagues/lanes.hpp"
#include "files/lane_message.hpp"

namespace scorebook::club {

/// All that the helper's phone is told.
struct LaneCode {
  struct Bowler {
    std::string name;
    std::string team;
    int handicap = 0;
    int number = 1;  ///< That of their next game.
  };

  std::string league;
  Date date;
  std::optional<int> week = std::nullopt;
  bowling::Rules rules = {};
  std::vector<Bowler> bowlers = {};
  int cap = 0;  ///< The league's limit on a game with its handicap, or 0.
};

LaneCode lane_code(Club& club, const LeagueLane& lane);

struct HelpedLane {
  std::string first;  ///< The match of its first game.
  std::string latest;
};

/// On the helper's phone. It starts the lane, unless `first` is still there.
HelpedLane help_with(Club& club, const LaneCode& code, std::string_view first);
/// The finished games of that match and of those that follow it.
files::LaneMessage games_helped(Club& club, const LaneCode& code, std::string_view first);

}  // namespace scorebook::club
