// Scoring a match entry by entry, on a terminal or from a pipe.
#pragma once

#include "cli/context.hpp"
#include "cli/keeper.hpp"

namespace scorebook::cli {

/// Plays until `quit` or the end of input.
int play(const Context& context, Keeper keeper);

}  // namespace scorebook::cli
