// One night's scores with their handicaps, and the ranking that follows.
#pragma once

#include <climits>

#include "league/averages.hpp"

namespace scorebook::league {

/// What one place in one game scores for its team.
struct Slot {
  /// An absentee with no average counts as a vacancy. A vacancy's average is the vacancy score.
  Attendance attendance = Attendance::vacant;
  int score = 0;
  HandicapBasis basis = {};
  std::optional<int> cap = std::nullopt;

  [[nodiscard]] bool was_played() const { return has_played(attendance); }
  [[nodiscard]] int total() const {
    return std::min(score + basis.handicap, cap.value_or(INT_MAX));
  }
  [[nodiscard]] bool is_capped() const { return total() < score + basis.handicap; }
};

Slot slot_for(const Averages& averages, const Line& line, Date night);
Slot vacancy_under(const Rules& rules);

/// One bowler's night for one team, or a vacancy's.
struct SheetRow {
  Person person = 0;
  std::string team;
  int position = 0;
  std::vector<std::optional<Slot>> games;  ///< One for each game of the night.

  /// That of the first game played, or else of the first there is.
  [[nodiscard]] const HandicapBasis& basis() const;
};

/// In the order of each team's lineup.
std::vector<SheetRow> rows_of(const Averages& averages, const League::Night& night);

/// A bowler's or a team's pins, and its place.
struct Placing {
  std::string name;
  int scratch = 0;
  int total = 0;
  std::optional<int> gain = std::nullopt;
  int rank = 0;  ///< 0 for a guest.
  int games = 0;
};

struct NightBowler : Placing {
  SheetRow row;
  bool is_guest = false;
  std::vector<std::vector<int>> tie_keys;
};

/// Those who played a game, best first.
std::vector<NightBowler> rank_bowlers(const League& league, std::span<const SheetRow> rows,
                                      Date night);
/// The teams that the rows name, best first.
std::vector<Placing> rank_teams(std::span<const SheetRow> rows, const Rules& rules);

/// The same in just that game, counted from 0, as far as it has been bowled.
std::vector<Placing> rank_teams_in(std::span<const SheetRow> rows, std::size_t game,
                                   const Rules& rules);

struct Award {
  enum class Kind : std::uint8_t { winner, high_game, high_series, best_rise, clean_game };
  Kind kind;
  std::vector<std::string> names = {};
  int pins = 0;
};

/// Guests win none, and equals share one. Clean games need the balls, and are not among these.
std::vector<Award> awards_among(std::span<const NightBowler> bowlers, const Rules& rules);
/// Whether every frame has a strike or a spare.
bool is_clean(const bowling::Game& game);

}  // namespace scorebook::league
