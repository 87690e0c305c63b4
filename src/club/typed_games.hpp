// Finished games that a person types in.
#pragma once

#include <span>

#include "club/reception.hpp"

namespace scorebook::club {

struct Added {
  IntakeCounts counts;
  std::string name;
  Date date;
  std::vector<Score> scores;
  /// The bowler, if they are new and their name is close to another's.
  std::vector<Newcomer> slips;
  std::optional<LeagueNews> league;
  Twins twins;
  std::string change;
};

/// Thrown when the book has another score in a game's place.
struct ScoreConflict : Failure {
  explicit ScoreConflict(const files::Finding& finding)
      : Failure(finding.error), stored_total(finding.computed) {}
  std::optional<int> stored_total;
};

/// Each score is a total, a whole game or, in a league, a mark such as `a`. Reads a `Destination`,
/// `date`, `position`, `handicap`, the first game's `number`, and `replace` or the total that it
/// `replaces`.
Added add_games(Club& club, const Parameters& given, std::string_view name,
                std::span<const std::string> scores);

}  // namespace scorebook::club
