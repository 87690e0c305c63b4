// The bowlers' standings for a period.
#pragma once

#include "league/season.hpp"

namespace scorebook::league {

struct BowlerStanding {
  Person person = 0;
  std::string name;
  int rank = 0;  ///< 0 for a guest.
  bool is_guest = false;
  int nights = 0;
  std::int64_t games = 0;
  std::int64_t pins = 0;
  int high_game = 0;
  std::optional<int> high_series = std::nullopt;
  int handicap = 0;  ///< For the night after the league's last scores.
  /// Their average going into their first night of the period.
  std::optional<int> starting_average = std::nullopt;

  bool is_qualified = false;  ///< For the period's awards.

  [[nodiscard]] int average() const { return static_cast<int>(pins / games); }
  /// The average in tenths of a pin, with the rest dropped.
  [[nodiscard]] int tenths() const { return static_cast<int>(10 * pins / games); }
};

/// How many games the period's nights with scores hold for one bowler.
int games_in(const League& league, const Period& period);
/// The rule is the one that holds as the period ends.
int qualifying_games(const League& league, const Period& period);

/// Those with a game that counts in the period, best first.
std::vector<BowlerStanding> bowler_standings(const Averages& averages, const Period& period);
/// Those of them who qualify, ranked among themselves.
std::vector<BowlerStanding> qualified_among(std::vector<BowlerStanding> table);

}  // namespace scorebook::league
