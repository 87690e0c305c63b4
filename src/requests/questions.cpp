#include "requests/questions.hpp"

#include <algorithm>

#include "base/values.hpp"
#include "requests/games.hpp"

namespace scorebook {

bowling::Clues clues_in(const Parameters& given) {
  bowling::Clues clues{.total = given.number("total", 0, largest_total)};
  const std::string totals = Glyphs(given.text("totals")).plain;
  for (const std::string_view item : split(totals, " ,|;\n")) {
    // Some sheets, like the olympiad's, write -1 for a total that cannot be read.
    const bool unreadable = item.find_first_not_of('?') == std::string_view::npos || item == "-1";
    clues.running.push_back(
        unreadable ? std::nullopt
                   : std::optional(whole_number(item, given.spelling("totals"), 0, largest_total)));
  }
  return clues;
}

ScoreVerdict verdict_on(std::string_view text, const Parameters& given) {
  constexpr std::int64_t most_goals = 1'000'000'000'000'000;
  const shootout::Rules rules = shootout_rules_in(given);
  const auto score = parse_final_score(text);
  if (!score) fail("usage.final_score", text);
  if (std::max(score->left, score->right) > most_goals) fail("too_large.goals", most_goals);
  const auto first = given.choice("first", opener_names);
  const Opener usual = rule_set(rules).opener_first ? Opener::left : Opener::either;
  return judge_score(rules, *score, first ? Opener(*first) : usual);
}

}  // namespace scorebook
