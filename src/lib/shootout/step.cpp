#include "shootout/step.hpp"

#include <algorithm>

namespace scorebook::shootout {

int kicker(const Rules& rules, std::int64_t kicks_before) {
  const int leader = rule_set(rules).leader(kicks_before / 2, rules.rounds());
  return kicks_before % 2 == 0 ? leader : 1 - leader;
}

std::int64_t taken_by(const Rules& rules, std::int64_t kicks, int side) {
  const bool led_open_round = kicks % 2 == 1 && kicker(rules, kicks - 1) == side;
  return (kicks / 2) + (led_open_round ? 1 : 0);
}

Position step(const Rules& rules, Position from, bool scored) {
  const int swing = kicker(rules, from.kicks) == 0 ? 1 : -1;
  return {from.kicks + 1, from.lead + (scored ? swing : 0)};
}

Outcome outcome(const Rules& rules, Position position) {
  const std::int64_t rounds = std::max<std::int64_t>(rules.rounds(), (position.kicks + 1) / 2);
  const auto remaining = [&](int side) { return rounds - taken_by(rules, position.kicks, side); };
  if (position.lead > remaining(1)) return Outcome::first_wins;
  if (-position.lead > remaining(0)) return Outcome::second_wins;
  return position.kicks == 2 * rounds && !rules.has_sudden_death() ? Outcome::tie : Outcome::open;
}

}  // namespace scorebook::shootout
