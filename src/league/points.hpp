// How the points of a scheduled match fall.
#pragma once

#include "league/night.hpp"

namespace scorebook::league {

/// One prize, from one team's side.
struct Contest {
  enum class Against : std::uint8_t {
    opponent,  ///< Totals with handicap are compared.
    target,    ///< There is a forfeit or a bye, so the scratch score must reach a mark.
    nobody,    ///< The same, but the rules give the points outright.
    forfeited,
  };
  int game = 0;      ///< From 1, or 0 for the series.
  int position = 0;  ///< From 1, or 0 for the whole team.
  Against against = Against::forfeited;
  int ours = 0;
  int theirs = 0;
  double won = 0;
  double unearned = 0;
};

struct TeamGame {
  std::vector<Slot> lineup = {};  ///< With vacancies in the missing places.
  int missing = 0;
  bool is_forfeit = false;
  /// It is still to be bowled or finished, and counts for nothing yet.
  bool is_open = false;
  int scratch = 0;
  int total = 0;

  /// Whether anyone has really bowled in it.
  [[nodiscard]] bool has_begun() const;
};

struct Side {
  std::string team;
  std::vector<SheetRow> rows = {};
  std::vector<TeamGame> games = {};
  int scratch = 0;
  int total = 0;
  std::vector<Contest> contests = {};
  double points = 0;
  double unearned = 0;
  double undecided = 0;  ///< The points of the open games, and then of the series.
  /// It stands in place of what the contests gave.
  std::optional<Ruling> ruling = std::nullopt;
};

struct TeamMatch {
  int lane = 0;
  Date date;
  std::vector<Side> sides = {};  ///< Just one, for a bye.
  double at_stake = 0;
  /// Each team has a row or a ruling. Until then there are no points.
  bool counts = false;

  /// Whether it counts, and no team's game is still empty or open.
  [[nodiscard]] bool is_complete() const;
};

/// `rows` are the whole week's.
TeamMatch play_match(const Averages& averages, const Week& week, const Pairing& pairing,
                     std::span<const SheetRow> rows);

/// The match without the points of games that a team has yet to begin, and without the series
/// points until the last game has begun. A team that is absent throughout is not waited for.
TeamMatch so_far(TeamMatch match);

}  // namespace scorebook::league
