// The marks that a league's sheet has in place of a game.
#pragma once

#include <optional>
#include <string_view>

#include "play/score.hpp"

namespace scorebook::files {

/// From `a`, `a137`, `결석`, `v120`, `i173` and the like. Empty for any other text.
std::optional<Score> marked_score(std::string_view cell);
/// Whether the name is `Vacant`, or the like.
bool is_vacancy(std::string_view name);

}  // namespace scorebook::files
