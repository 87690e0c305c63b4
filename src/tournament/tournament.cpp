#include "tournament/tournament.hpp"

#include "base/failure.hpp"
#include "base/values.hpp"

namespace scorebook::tournament {

std::vector<TieBreak> tie_breaks_in(std::string_view text, std::string_view what) {
  std::vector<TieBreak> ties;
  for (const std::string_view word : split(text == "none" ? "" : text, ", ")) {
    const auto tie = TieBreak(one_of(word, what, tie_break_names));
    std::erase(ties, tie);
    ties.push_back(tie);
  }
  return ties;
}

std::string written(const std::vector<TieBreak>& ties) {
  std::vector<std::string_view> names;
  names.reserve(ties.size());
  for (const TieBreak tie : ties)
    names.push_back(tie_break_names.at(static_cast<std::size_t>(tie)));
  return names.empty() ? "none" : join(names, ",");
}

Amount Prizes::usual_round(const Currency& currency) const {
  const Amount whole = currency.whole_unit();
  return std::ranges::all_of(places, [&](Amount each) { return each % whole == 0; }) ? whole : 1;
}

const Stage& Tournament::stage(int number) const {
  if (number < 1 || number > std::ssize(stages)) fail("not_found.stage", name, number);
  return stages[number - 1];
}

int Tournament::handicap_of(const Entrant& entry) const {
  return entry.bonus + (entry.average ? rules.handicap_for(*entry.average) : 0);
}

bool is_event_rule(std::string_view name) {
  return name == "rules" || name == "currency" || name.starts_with("handicap-");
}

}  // namespace scorebook::tournament
