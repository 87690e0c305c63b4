// A shoot-out's final score as people write it, with either side first.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <scorebook/shootout.hpp>

namespace scorebook {

struct FinalScore {
  std::int64_t left = 0;
  std::int64_t right = 0;
};

/// Reads `5-3`, `5:3`, `5–3` or `5 3`.
std::optional<FinalScore> parse_final_score(std::string_view text);

/// Why no shoot-out ends so, given that none does with either side first.
Error why_impossible(const shootout::Rules& rules, FinalScore score);

}  // namespace scorebook
