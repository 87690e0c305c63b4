// Who is likely to win, going by the book.
#pragma once

#include "club/club.hpp"
#include "play/bowling_match.hpp"

namespace scorebook::club {

struct Forecast {
  struct Seat {
    double win = 0;
    /// The chance of each scratch total, from 0.
    std::vector<double> totals;
    /// What it rests on.
    int games = 0;
    int written_games = 0;
    int average = 0;
    std::string near = {};  ///< A name in the book that an unknown one may be a slip for.

    [[nodiscard]] double expected() const;
    /// The least total that this share of games does not pass.
    [[nodiscard]] int percentile(double share) const;
    [[nodiscard]] double reach(int target) const;
  };
  std::vector<Seat> seats;
  double tie = 0;
};

/// From each bowler's last 60 games under the lane's rules.
Forecast forecast_for(Club& club, const BowlingMatch& lane);

}  // namespace scorebook::club
