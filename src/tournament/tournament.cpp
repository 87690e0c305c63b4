#include "tournament/tournament.hpp"

#include "base/failure.hpp"
#include "base/values.hpp"

namespace scorebook::tournament {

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
