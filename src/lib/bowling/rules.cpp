// The rule sets. docs/rules.md describes each and names its source.
#include <algorithm>
#include <array>

#include "bowling/step.hpp"
#include "core/error.hpp"

namespace scorebook::bowling {
namespace {

constexpr int max_frames = 10;
constexpr std::array five_pins{2, 3, 5, 3, 2};

constexpr std::array rule_sets{
    RuleSet{.name = "tenpin"},
    RuleSet{.name = "current-frame", .bonus = Bonus::same_frame, .usual_average = 170},
    RuleSet{.name = "no-tap-9", .strike_at = 9, .usual_average = 185},
    RuleSet{.name = "no-tap-8", .strike_at = 8, .usual_average = 215},
    RuleSet{.name = "candlepin", .balls = 3, .usual_average = 90},
    RuleSet{.name = "duckpin", .balls = 3, .usual_average = 110},
    RuleSet{.name = "fivepin",
            .balls = 3,
            .rack = 15,
            .strike_at = 15,
            .pin_values = five_pins,
            .foul_penalty = 15,
            .usual_average = 180},
};

}  // namespace

Rules::Rules() : set_(rule_sets.data()) {}

Result<Rules> Rules::named(std::string_view name, int frames) {
  // NOLINTNEXTLINE(readability-qualified-auto): an iterator is no pointer in libc++.
  const auto found = std::ranges::find(rule_sets, name, &RuleSet::name);
  if (found == rule_sets.end()) return fault("usage.rules", name);
  if (frames < 1 || frames > max_frames) return fault("usage.frames", frames, max_frames);
  Rules rules;
  rules.set_ = &*found;
  rules.frames_ = frames;
  return rules;
}

std::vector<std::string_view> Rules::names() {
  std::vector<std::string_view> names(rule_sets.size());
  std::ranges::transform(rule_sets, names.begin(), &RuleSet::name);
  return names;
}

std::string_view Rules::name() const { return set_->name; }

int Rules::boxes(int frame) const {
  return frame == frames_ && set_->bonus == Bonus::next_balls ? 3 : set_->balls;
}

int Rules::rack() const { return set_->rack; }

}  // namespace scorebook::bowling
