// Making a schedule.
#pragma once

#include "league/league.hpp"

namespace scorebook::league {

struct Calendar {
  Date start;
  int weeks = 0;
  std::vector<Date> skipped = {};
  std::vector<int> position_rounds = {};
  int first_lane = 1;
};

/// Every team meets every other before it meets one again, with a bye if their number is odd.
/// Lane pairs are shared out evenly, and so are the two lanes of a pair.
Schedule make_schedule(std::span<const std::string> teams, const Calendar& calendar);

}  // namespace scorebook::league
