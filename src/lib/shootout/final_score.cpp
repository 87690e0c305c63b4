#include "shootout/final_score.hpp"

#include <algorithm>

#include "core/glyphs.hpp"
#include "core/strings.hpp"

namespace scorebook {

std::optional<FinalScore> parse_final_score(std::string_view text) {
  const std::string plain = Glyphs(text).plain;
  const std::string_view whole = trim(plain);
  const std::size_t sign = whole.find_first_of("-:");
  const std::size_t middle = sign == std::string_view::npos ? whole.find(' ') : sign;
  if (middle == std::string_view::npos) return std::nullopt;
  const auto left = to_integer<std::int64_t>(trim(whole.substr(0, middle)));
  const auto right = to_integer<std::int64_t>(trim(whole.substr(middle + 1)));
  if (!left || !right || *right < 0) return std::nullopt;
  return FinalScore{*left, *right};
}

Error why_impossible(const shootout::Rules& rules, FinalScore score) {
  const auto [low, high] = std::minmax(score.left, score.right);
  const auto because = [&](std::string_view reason) {
    return fault(reason, score.left, score.right, rules.rounds());
  };
  if (high > rules.rounds() && !rules.has_sudden_death()) return because("impossible_score.rounds");
  if (high == low) return because("impossible_score.level");
  if (high > rules.rounds()) return because("impossible_score.sudden_death");
  return because("impossible_score.sooner");
}

}  // namespace scorebook
