#include "requests/parameters.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "base/values.hpp"
#include "base/words.hpp"
#include "play/names.hpp"

namespace scorebook {

std::optional<std::string> Parameters::value(std::string_view name) const {
  const std::vector<std::string> all = values(name);
  // A form sends the fields that were left empty too.
  if (all.empty() || (from_url && all.back().empty())) return std::nullopt;
  return all.back();
}

std::vector<std::string> Parameters::values(std::string_view name) const {
  std::vector<std::string> all;
  for (auto [at, end] = options.equal_range(name); at != end; ++at) all.push_back(at->second);
  return all;
}

bool Parameters::flag(std::string_view name) const {
  return has(name) && !is_among(fold(text(name)), "false 0 no off");
}

std::optional<int> Parameters::number(std::string_view name, int least, int most) const {
  return read(name, [&](const std::string& given) {
    return whole_number(given, spelling(name), least, most);
  });
}

int Parameters::needed_number(std::string_view name, int least, int most) const {
  if (!value(name)) at_field(field(name), [&] { fail("usage.needs", spelling(name)); });
  return *number(name, least, most);
}

std::optional<std::size_t> Parameters::choice(std::string_view name,
                                              std::span<const std::string_view> choices) const {
  return read(name,
              [&](const std::string& given) { return one_of(given, spelling(name), choices); });
}

std::string Parameters::proper_name(std::string_view name) const {
  return at_field(field(name), [&] { return checked_name(text(name)); });
}

Date Parameters::date_meant_by(std::string_view text) const {
  if (text == "today" || text == "오늘") return today;
  const DateReadings readings = read_date(text);
  const std::optional<DateOrder> order = date_order();
  const std::optional<Date> meant = order ? readings.under(*order) : readings.certain();
  if (meant && meant->year > 0) return *meant;
  fail(!meant && !order && readings.any() ? "ambiguous.date" : "usage.date", text);
}

std::optional<Date> Parameters::date(std::string_view name) const {
  return read(name, [&](const std::string& given) { return date_meant_by(given); });
}

DateRange Parameters::dates() const {
  const auto only = date("date");
  const DateRange wide = only ? DateRange{*only, *only} : DateRange();
  const DateRange range{date("from").value_or(wide.from), date("to").value_or(wide.to)};
  if (range.from > range.to) fail("usage.date_range", to_text(range.from), to_text(range.to));
  return range;
}

std::optional<DateOrder> Parameters::date_order() const {
  const auto place = choice("date-order", date_order_names);
  return place ? std::optional(static_cast<DateOrder>(*place)) : std::nullopt;
}

std::string Parameters::spelling(std::string_view name) const {
  std::string spelt(name);
  if (from_url) std::ranges::replace(spelt, '-', '_');
  return from_url ? spelt : "--" + spelt;
}

}  // namespace scorebook
