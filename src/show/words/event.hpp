// An event's format, and how its stages stand, in sentences.
#pragma once

#include "show/text/style.hpp"
#include "tournament/results.hpp"

namespace scorebook {

/// As in `2. Stepladder`.
std::string stage_label(const tournament::Tournament& event, int number, const Messages& say);
Lines format_in_words(const tournament::Tournament& event, const Messages& say);
/// Which rule broke each tie, and which ties wait for a roll-off.
Lines ties_in_words(const tournament::StageResult& result, bool has_cut, const Messages& say);

}  // namespace scorebook
