#include "club/club.hpp"

#include "book/receipts.hpp"

namespace scorebook::club {

std::string Club::change(const std::function<Summary(Transaction&)>& work) {
  return book.write(
      [&](Transaction& open) { return book::record(open, now(), [&] { return work(open); }); });
}

std::optional<std::string> Club::once(std::string_view key,
                                      const std::function<std::string()>& work) {
  return book.write([&](Transaction& open) {
    auto earlier = book::receipt(open, key);
    if (!earlier) book::keep_receipt(open, key, work());
    return earlier;
  });
}

Date Club::given_date(std::string_view text, std::optional<DateOrder> order) const {
  if (text == "today" || text == "오늘") return today();
  const DateReadings readings = read_date(text);
  const std::optional<Date> date = order ? readings.under(*order) : readings.certain();
  if (date && date->year > 0) return *date;
  fail(!date && !order && readings.any() ? "ambiguous.date" : "usage.date", text);
}

std::optional<Date> Club::date_in(const Parameters& given, std::string_view name) const {
  const auto text = given.value(name);
  return text ? std::optional(given_date(*text, date_order_in(given))) : std::nullopt;
}

DateRange Club::dates_in(const Parameters& given) const {
  const auto only = date_in(given, "date");
  const DateRange wide = only ? DateRange{*only, *only} : DateRange();
  const DateRange range{date_in(given, "from").value_or(wide.from),
                        date_in(given, "to").value_or(wide.to)};
  if (range.from > range.to) fail("usage.date_range", to_text(range.from), to_text(range.to));
  return range;
}

bowling::Rules bowling_rules_in(const Parameters& given) {
  return must(bowling::Rules::named(given.value("rules").value_or("tenpin"),
                                    given.number("frames", 1, 10).value_or(10)));
}

shootout::Rules shootout_rules_in(const Parameters& given) {
  return must(shootout::Rules::named(given.value("rules").value_or("football"),
                                     given.number("rounds", 1, 1000)));
}

std::optional<DateOrder> date_order_in(const Parameters& given) {
  const auto place = given.choice("date-order", date_order_names);
  return place ? std::optional(static_cast<DateOrder>(*place)) : std::nullopt;
}

Keys keys(Club& club, bool renew) {
  return club.book.write([&](Transaction& book) {
    return Keys{secret(book, "scorer_key", renew), secret(book, "watch_key", renew)};
  });
}

}  // namespace scorebook::club
