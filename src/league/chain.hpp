// The money of seasons that follow one another.
#pragma once

#include "league/league.hpp"

namespace scorebook::league {

struct SeasonLedger {
  const League* league = nullptr;
  std::vector<Item> items;
};

/// Takes each season's own ledger, oldest first. Leaves a month's dues only where they fell due
/// first, and closes each season into the one that takes its money.
void link_ledgers(std::span<SeasonLedger> seasons);

}  // namespace scorebook::league
