// Dates as people and spreadsheets write them.
#pragma once

#include <array>
#include <cstdint>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>

namespace scorebook {

struct Date {
  int year = 0;  ///< 0 where the text gave none.
  int month = 0;
  int day = 0;
  auto operator<=>(const Date&) const = default;
};

/// As in `2026-03-05`.
std::string to_text(Date date);
/// The reverse of `to_text`, for text that it wrote.
Date iso_date(std::string_view text);
/// In the local time zone.
Date date_at(std::time_t time);

/// Both ends are included.
struct DateRange {
  Date from = {1000, 1, 1};
  Date to = {9999, 12, 31};

  [[nodiscard]] bool holds(Date date) const { return date >= from && date <= to; }
  bool operator==(const DateRange&) const = default;
};
/// A spreadsheet's day number.
Date date_of_serial(int serial);
int serial_of(Date date);
inline Date days_after(Date date, int days) { return date_of_serial(serial_of(date) + days); }

/// Throws if a game or an amount of this date would be more than a year ahead.
void check_not_far_ahead(Date date, Date today);

enum class DateOrder : std::uint8_t { ymd, mdy, dmy };
inline constexpr std::array<std::string_view, 3> date_order_names{"ymd", "mdy", "dmy"};

/// What a text means under each `DateOrder`. One that shows its own order means the same under all.
struct DateReadings {
  std::array<std::optional<Date>, 3> by_order;

  [[nodiscard]] bool any() const { return by_order[0] || by_order[1] || by_order[2]; }
  [[nodiscard]] std::optional<Date> under(DateOrder order) const {
    return by_order.at(static_cast<std::size_t>(order));
  }
  /// The date, if only one is possible.
  [[nodiscard]] std::optional<Date> certain() const;
};

/// Reads a text that is a date, perhaps with a weekday or a time. The year may be missing.
DateReadings read_date(std::string_view text);
/// The same, or a spreadsheet's day number, as a column of dates may have.
DateReadings read_cell_date(std::string_view text);
/// A quick test that every text with a month's name passes.
bool may_name_a_month(std::string_view text);
/// Finds the one date in a title or a sheet's name. A period's two are none, and nor is `12-13`.
DateReadings find_date(std::string_view text);

}  // namespace scorebook
