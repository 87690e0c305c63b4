// The money of seasons that follow one another.
#pragma once

#include "league/league.hpp"

namespace scorebook::league {

struct SeasonLedger {
  const League* league = nullptr;
  std::vector<Item> items;
};

/// Takes each season's own ledger, oldest first. Keeps only the first charge of each month's dues,
/// and carries each season's cash and debts into the season that takes its money.
void link_ledgers(std::span<SeasonLedger> seasons);

}  // namespace scorebook::league
