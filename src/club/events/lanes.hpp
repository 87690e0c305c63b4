// Bowling in an event, ball by ball.
#pragma once

#include "club/events/change.hpp"
#include "club/scoring/matches.hpp"

#include "club/importing/destination.hpp"

namespace scorebook::club {

struct EventLane {
  /// A squad is for one who has several. Without one, it is their first with a game left.
  ForEvent to;
  /// Bowlers or teams. A Baker team may bring its bowlers in an order of its own.
  std::vector<NewPlayer> players = {};
};

/// As `plan_bowling` for their next game, or else the lane that these bowlers are on already.
Saved plan_for_event(Club& club, const EventLane& lane);

/// Gives the lane's bowlers, or just the one in `seat`, their squads and handicaps. Throws if one
/// of them has no game left to bowl.
BowlingMatch seated_for_event(Transaction& book, const Saved& saved,
                              std::optional<int> seat = std::nullopt);

/// Where the lane is the last game of a longer match, gives its bowlers their earlier games' pins.
Saved with_earlier_games(Transaction& book, Saved saved);

}  // namespace scorebook::club
