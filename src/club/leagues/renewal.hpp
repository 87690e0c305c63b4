// Base averages: entering averages that a club sets afresh from time to time.
#pragma once

#include "club/leagues/change.hpp"

namespace scorebook::club {

/// Within a change. It holds from `since` until any later renewal, and is added to `terms` too.
void renew_average(Transaction& book, Serial league, league::Terms& terms, Serial person,
                   Date since, int average);

struct RenewalRule {
  DateRange period;
  bool rounds_to_nearest = false;
  std::optional<int> most = std::nullopt;
  int fewest_games = 1;
};

struct Renewed : LeagueChanged {
  struct Bowler {
    std::string name;
    std::int64_t games = 0;
    std::optional<int> before;
    std::optional<int> after;
  };
  std::vector<Bowler> bowlers;  ///< All who bowled in the period, by name.
};

Renewed renew_averages(Club& club, std::string_view name, const RenewalRule& rule);

/// The quarter that has ended since the league's latest base averages, if it has scores.
std::optional<DateRange> quarter_to_renew(const League& league, Date today);

}  // namespace scorebook::club
