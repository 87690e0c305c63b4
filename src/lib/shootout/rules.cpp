// The rule sets. docs/rules.md describes each and names its source.
#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "shootout/step.hpp"

namespace scorebook::shootout {
namespace {

using detail::RuleSet;

constexpr int max_rounds = 1000;

int first_always(std::int64_t /*round*/, int /*rounds*/) { return 0; }
int by_turns(std::int64_t round, int /*rounds*/) { return static_cast<int>(round % 2); }
int second_in_sudden_death(std::int64_t round, int rounds) { return round < rounds ? 0 : 1; }
int by_series(std::int64_t round, int rounds) { return static_cast<int>(round / rounds % 2); }

constexpr std::array rule_sets{
    RuleSet{.name = "football", .leader = first_always, .takers_rotate = true},
    RuleSet{.name = "football-abba", .leader = by_turns, .takers_rotate = true},
    RuleSet{.name = "nhl", .rounds = 3, .leader = first_always},
    RuleSet{.name = "iihf", .leader = second_in_sudden_death},
    RuleSet{.name = "field-hockey", .leader = by_series},
    RuleSet{.name = "coin",
            .sudden_death = false,
            .leader = first_always,
            .tossed = true,
            .opener_first = true,
            .usual_rate = {1, 2}},
};

}  // namespace

Rules::Rules() : set_(rule_sets.data()), rounds_(set_->rounds) {}

Result<Rules> Rules::named(std::string_view name, std::optional<int> rounds) {
  // NOLINTNEXTLINE(readability-qualified-auto): an iterator is no pointer in libc++.
  const auto found = std::ranges::find(rule_sets, name, &RuleSet::name);
  if (found == rule_sets.end()) return fault("usage.rules", name);
  Rules rules;
  rules.set_ = &*found;
  rules.rounds_ = rounds.value_or(found->rounds);
  if (rules.rounds_ < 1 || rules.rounds_ > max_rounds) {
    return fault("usage.rounds", rules.rounds_, max_rounds);
  }
  return rules;
}

std::vector<std::string_view> Rules::names() {
  std::vector<std::string_view> names(rule_sets.size());
  std::ranges::transform(rule_sets, names.begin(), &RuleSet::name);
  return names;
}

std::string_view Rules::name() const { return set_->name; }

bool Rules::has_sudden_death() const { return set_->sudden_death; }

}  // namespace scorebook::shootout
