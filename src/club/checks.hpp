// The rules that the book's own keys cannot hold.
#pragma once

#include "club/events/change.hpp"
#include "club/leagues/change.hpp"
#include "league/movement.hpp"

namespace scorebook::club {

/// Every league and event, as they stood before a change that may touch any of them.
struct Baseline {
  Baseline() = default;
  explicit Baseline(Transaction& book);

  /// Throws if the book breaks a rule, or has changed since in a way that an act would refuse.
  void check(Transaction& book) const;
  /// The leagues' results that have changed since.
  [[nodiscard]] std::vector<league::Movement> moved(Transaction& book) const;

  std::map<Serial, League> leagues;
  std::map<Serial, EventResults> events;
};

}  // namespace scorebook::club
