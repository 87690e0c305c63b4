// Scoring a match entry by entry, on a terminal or from a pipe.
#pragma once

#include "cli/context.hpp"
#include "club/scoring/scoring.hpp"

namespace scorebook::cli {

/// Plays until `quit` or the end of input.
int play(const Context& context, club::LiveMatch match);

}  // namespace scorebook::cli
