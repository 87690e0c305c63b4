// What a bowler should practise, and how two compare.
#pragma once

#include "club/bowlers/stats.hpp"

namespace scorebook::club {

struct Practice {
  struct Leave {
    bowling::Leave pins;
    Ratio picked_up = {};
    /// What the games would have gained, had each miss been a spare.
    int cost = 0;
  };

  std::string name;
  std::vector<book::Seat> games = {};  ///< Oldest first.
  book::Tally all = {};
  std::map<int, book::Tally> by_number = {};

  // The rest comes only from the games whose balls are known, which `clean` counts.
  Ratio clean = {};
  Ratio strikes = {};
  Ratio after_a_strike = {};
  Ratio single_pins = {};
  Ratio non_splits = {};
  Ratio splits = {};
  int longest_run = 0;             ///< Within one game.
  std::vector<Leave> leaves = {};  ///< The costliest first.
  /// What the average would gain from making nine single pins in ten.
  std::optional<double> gain = std::nullopt;
};

Practice practice_of(Club& club, const GameQuery& query);

struct HeadToHead {
  std::array<Practice, 2> bowlers;
  /// Of the games that both bowled with the same number on the same night, scratch.
  std::array<int, 2> won = {};
  int tied = 0;
};

HeadToHead head_to_head(Club& club, GameQuery query, std::string_view other);

}  // namespace scorebook::club
