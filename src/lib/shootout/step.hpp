// The rules of a shoot-out: who kicks, and when it stops. Nothing else decides either.
#pragma once

#include <cstdint>
#include "shootout/rule_set.hpp"

namespace scorebook::shootout {

/// Everything about the kicks so far that matters to the kicks to come.
struct Position {
  std::int64_t kicks = 0;
  std::int64_t lead = 0;  ///< The first side's goals less the second's.
};

enum class Outcome : std::uint8_t { open, first_wins, second_wins, tie };

int kicker(const Rules& rules, std::int64_t kicks_before);
std::int64_t taken_by(const Rules& rules, std::int64_t kicks, int side);
Position step(const Rules& rules, Position from, bool scored);
Outcome outcome(const Rules& rules, Position position);

inline Position position_of(const Game& game) {
  return {std::ssize(game.kicks()), game.goals(0) - game.goals(1)};
}

}  // namespace scorebook::shootout
