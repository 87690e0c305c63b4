// Questions about the rules, which need no book.
#pragma once

#include <scorebook/analysis.hpp>

#include "lib/internal.hpp"
#include "requests/parameters.hpp"

namespace scorebook {

inline constexpr int largest_total = 1'000'000'000;

/// From `total` and `totals`.
bowling::Clues clues_in(const Parameters& given);
/// Whether a shoot-out can end on the score of `text`. Reads `rules`, `rounds` and `first`.
ScoreVerdict verdict_on(std::string_view text, const Parameters& given);

}  // namespace scorebook
