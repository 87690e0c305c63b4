// The awards of a season, among those who qualify.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "league/bowlers.hpp"

namespace scorebook::league {

struct SeasonAward {
  enum class Kind : std::uint8_t {
    high_average,
    high_series,
    high_game,
    high_series_with_handicap,
    high_game_with_handicap,
    most_improved
  };
  static constexpr auto kind_names = std::to_array<std::string_view>(
      {"high_average", "high_series", "high_game", "high_series_with_handicap",
       "high_game_with_handicap", "most_improved"});

  /// A bowler's result for the award, which is `pins / games - start`.
  struct Claim {
    std::string name = {};
    std::int64_t pins = 0;
    std::int64_t games = 1;
    int start = 0;
    /// How many of the bowler's first games `start` averages. With 0, it is the entering average.
    int first_games = 0;
    // For a game or a series.
    int handicap = 0;
    Date date = {};

    [[nodiscard]] std::int64_t gain() const { return pins - (start * games); }
    /// The result in hundredths, rounded toward zero.
    [[nodiscard]] std::int64_t hundredths() const { return 100 * gain() / games; }
  };

  Kind kind = Kind::high_average;
  std::string group;
  std::vector<Claim> winners = {};  ///< By name.
};

/// Group by group, and in each in the order of their kinds.
std::vector<SeasonAward> season_awards(const Averages& averages, const Period& period);

}  // namespace scorebook::league
