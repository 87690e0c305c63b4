// Bowling in an event, ball by ball.
#pragma once

#include "club/events/change.hpp"
#include "club/scoring/matches.hpp"

#include "club/importing/destination.hpp"

namespace scorebook::club {

struct EventLane {
  /// Only a bowler in several squads needs a squad. The default is their first with a game left.
  ForEvent to;
  /// Bowlers or teams. A Baker team may bring its bowlers in an order of its own.
  std::vector<NewPlayer> players = {};
};

/// Plans their next game as `plan_bowling` does, or gives the lane that they are already on.
Saved plan_for_event(Club& club, const EventLane& lane);

/// Gives the lane's bowlers, or just the one in `seat`, their squads and handicaps. Throws if one
/// of them has no game left to bowl.
BowlingMatch seated_for_event(Transaction& book, const Saved& saved,
                              std::optional<int> seat = std::nullopt);

/// Where the lane is the last game of a longer match, gives its bowlers their earlier games' pins.
Saved with_earlier_games(Transaction& book, Saved saved);

}  // namespace scorebook::club
