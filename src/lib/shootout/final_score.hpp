// A shoot-out's final score as people write it, with either side first.
#pragma once

#include <array>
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

/// Which side takes the first kick.
enum class Opener : std::uint8_t { left, right, either };
inline constexpr std::array<std::string_view, 3> opener_names{"left", "right", "either"};

struct ScoreVerdict {
  shootout::Rules rules;
  FinalScore score;
  Opener asked = Opener::either;
  /// Who must have gone first. Empty if the score cannot happen.
  std::optional<Opener> opener = std::nullopt;
  /// A game that ends on the score, or else the one that stays on course for it longest. Empty if
  /// it would take more than 4,096 kicks.
  std::optional<shootout::Game> play = std::nullopt;
  bool left_leads_play = true;
};

ScoreVerdict judge_score(const shootout::Rules& rules, FinalScore score, Opener asked);

/// Why no shoot-out ends so, given that none does with either side first.
Error why_impossible(const shootout::Rules& rules, FinalScore score);

}  // namespace scorebook
