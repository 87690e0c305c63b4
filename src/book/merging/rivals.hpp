// Two games that were entered apart, and that claim one place: the same bowler's second, say.
#pragma once

#include "disputes.hpp"

namespace scorebook::book::merging {

/// Negates the numbers of a fact's seats, so that they can go in beside their rivals.
Fact parked(Fact fact);

/// Gives each parked seat its place, or takes it out again.
void seat_the_parked(Transaction& book, const Shapes& shapes, Disputes& disputes);

}  // namespace scorebook::book::merging
