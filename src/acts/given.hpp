// The values that were given for an act's fields, on a command line or in a request.
#pragma once

#include <map>
#include <optional>

#include "acts/field.hpp"
#include "base/dates.hpp"
#include "base/failure.hpp"
#include "show/json/json.hpp"

namespace scorebook::acts {

/// A field that the act lacks reads as not given, so acts can share their readers. Every failure
/// is `usage`, and names its field.
struct Given {
  Fields fields = {};
  Surface surface = Surface::terminal;
  Date today = {};
  /// Where these stand in a body with lists, as in `cells.2.`.
  std::string prefix = {};
  std::multimap<std::string, std::string, std::less<>> texts = {};
  std::map<std::string, std::vector<Given>, std::less<>> lists = {};

  /// Takes a request's keys and values. Null and empty text stand for nothing.
  void take(const Json& object);
  /// The same for one pair of a query, where a flag needs no value.
  void take_query(const std::string& key, const std::string& text);
  /// Throws unless each value is of its field's type, and each field that is needed is there.
  void check() const;

  [[nodiscard]] const Field* find(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return texts.contains(name); }
  [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name) const { return value(name).value_or(""); }
  [[nodiscard]] std::vector<std::string> values(std::string_view name) const;
  /// Whether it is there, other than as `false`, `0`, `no` or `off`.
  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] std::optional<int> number(std::string_view name) const;
  /// The value's place among its field's choices.
  template <class Place = std::size_t>
  [[nodiscard]] std::optional<Place> choice(std::string_view name) const {
    return read(name, [&](const std::string& given) { return Place(place_of(given, name)); });
  }
  /// The name of a player, a team or a league, which must be there.
  [[nodiscard]] std::string proper_name(std::string_view name) const;
  [[nodiscard]] std::optional<Date> date(std::string_view name) const;
  /// From `date`, or `from` and `to`.
  [[nodiscard]] DateRange dates() const;
  /// Throws unless the text has one reading, with a year.
  [[nodiscard]] Date date_meant_by(std::string_view text) const;
  [[nodiscard]] std::vector<Given> items(std::string_view name) const;

  /// What `parse` makes of the value, if there is one.
  [[nodiscard]] auto read(std::string_view name, const auto& parse) const {
    const auto given = value(name);
    return at_field(field(name),
                    [&] { return given ? std::optional(parse(*given)) : std::nullopt; });
  }
  /// The same, for a parser whose errors name the field.
  template <class Value>
  [[nodiscard]] std::optional<Value> parsed(std::string_view name,
                                            Value (*parse)(std::string_view text,
                                                           std::string_view what)) const {
    return read(name, [&](const std::string& given) { return parse(given, spelling(name)); });
  }
  /// Throws unless it is there.
  void need(std::string_view name) const;
  void refuse_both(std::string_view one, std::string_view other) const;

  /// The name as whoever gave it writes it: `--date-order`, `AMOUNT` or `date_order`.
  [[nodiscard]] std::string spelling(std::string_view name) const;
  /// The name as an error's `field`.
  [[nodiscard]] std::string field(std::string_view name) const {
    return surface == Surface::page ? prefix + spelling(name) : "";
  }

 private:
  [[nodiscard]] std::size_t place_of(std::string_view text, std::string_view name) const;
  /// Throws if there is none.
  [[nodiscard]] const Field& field_for(const std::string& key) const;
  void take_value(const Field& own, const Json& value);
};

}  // namespace scorebook::acts
