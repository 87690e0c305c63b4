// What tells one shoot-out rule set from another. rules.cpp has a row for each.
#pragma once

#include <cstdint>
#include <string_view>

#include <scorebook/analysis.hpp>

namespace scorebook::shootout {

struct detail::RuleSet {
  std::string_view name;
  int rounds = 5;
  bool sudden_death = true;
  /// The side that kicks first in a round, counted from 0.
  int (*leader)(std::int64_t round, int rounds);
  /// The sides have equal numbers, and nobody kicks again until all of their side have.
  bool takers_rotate = false;
  /// An attempt is a coin's toss, and not a kick.
  bool tossed = false;
  /// A final score names first the side that began. Otherwise it may name either.
  bool opener_first = false;
  /// The chance of scoring, where nobody gives one.
  Rate usual_rate = {};
};

struct detail::Access {
  static const RuleSet& set(const Rules& rules) { return *rules.set_; }
};

inline const detail::RuleSet& rule_set(const Rules& rules) { return detail::Access::set(rules); }

}  // namespace scorebook::shootout
