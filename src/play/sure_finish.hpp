// What a bowler needs, put simply enough to say, and always enough to reach the target.
#pragma once

#include <optional>
#include <vector>

#include "scorebook/analysis.hpp"

namespace scorebook {

/// What is to be done with one rack, or with the rest of the one that is begun.
struct Feat {
  bowling::Mark mark = bowling::Mark::none;
  int pins = 0;  ///< At least so many, where there is no mark.
  /// The fewest pins that the rack's next ball must take, where a bonus depends on that ball.
  int first = 0;
};

/// The easiest finish, rack by rack from the next ball. However the balls fall within these feats,
/// the game reaches the target. Nothing if the finish is too long or too fine to be put so.
std::optional<std::vector<Feat>> sure_finish(const bowling::Game& game, const bowling::Need& need,
                                             int target);

}  // namespace scorebook
