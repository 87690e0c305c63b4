// The dates of one file, which all have their day and month in one order.
#pragma once

#include <span>

#include "base/dates.hpp"

namespace scorebook::club {

struct WrittenDate {
  DateReadings readings;
  std::string text;
  std::int64_t line = 0;
  bool is_title = false;
};

/// The order that suits every date. Throws if none does, or if two do and disagree.
DateOrder settle_order(std::span<const WrittenDate* const> dates);

}  // namespace scorebook::club
