#include "club/importing/written_dates.hpp"

#include <vector>

#include "base/failure.hpp"

namespace scorebook::club {

DateOrder settle_order(std::span<const WrittenDate* const> dates) {
  std::vector<DateOrder> orders{DateOrder::ymd, DateOrder::mdy, DateOrder::dmy};
  for (const WrittenDate* date : dates) {
    std::erase_if(orders, [&](DateOrder order) { return !date->readings.under(order); });
    if (orders.empty())
      throw Failure(at_line(date->line, fault("ambiguous.mixed_dates", date->text)));
  }
  for (const WrittenDate* date : dates) {
    const Date one = *date->readings.under(orders.front());
    for (const DateOrder order : orders) {
      const Date other = *date->readings.under(order);
      if (other != one)
        throw Failure(at_line(date->line,
                              fault("ambiguous.dates", date->text, to_text(one), to_text(other))));
    }
  }
  return orders.front();
}

}  // namespace scorebook::club
