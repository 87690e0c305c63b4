#include "requests/money.hpp"

#include "requests/leagues.hpp"

namespace scorebook {

club::ItemEdit item_edit_in(const Parameters& given) {
  return {given.value("bowler"),
          given.read("amount", [](const std::string& text) { return Price::read(text, "amount"); }),
          given.date("date"), given.value("for"), to_integer<Amount>(given.text("seen-paid"))};
}

std::optional<Price> price_in(const Parameters& given, std::string_view name) {
  return given.read(name, [&](const std::string& text) {
    return league::positive_price(text, given.spelling(name));
  });
}

club::PrizeQuery prize_query_in(const Parameters& given) {
  const auto places = given.read("places", [&](const std::string& text) {
    return league::places_in(text, given.spelling("places"));
  });
  if (!places)
    at_field(given.field("places"), [&] { fail("usage.needs", given.spelling("places")); });
  return {period_query_in(given), *places, price_in(given, "fund"), price_in(given, "per-point"),
          price_in(given, "round")};
}

}  // namespace scorebook
