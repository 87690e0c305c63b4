// A request's named values: a command's options, a URL's query, or a JSON body.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/dates.hpp"
#include "base/failure.hpp"

namespace scorebook {

/// Each reader throws `usage`, at its field, for a value that is not of its kind.
struct Parameters {
  /// Names are spelt as options are, without the leading dashes: `date-order`.
  std::multimap<std::string, std::string, std::less<>> options;
  bool from_url = false;
  /// What the word `today` means.
  Date today = {};
  /// Where these stand in a body with lists, as in `cells.2.`.
  std::string prefix = {};

  [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
  [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name) const { return value(name).value_or(""); }
  [[nodiscard]] std::vector<std::string> values(std::string_view name) const;
  /// Whether it is there, other than as `false`, `0`, `no` or `off`.
  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] std::optional<int> number(std::string_view name, int least, int most) const;
  [[nodiscard]] int needed_number(std::string_view name, int least, int most) const;
  /// The value's place among the choices.
  [[nodiscard]] std::optional<std::size_t> choice(std::string_view name,
                                                  std::span<const std::string_view> choices) const;
  /// The name of a player, a team or a league, which must be there.
  [[nodiscard]] std::string proper_name(std::string_view name) const;
  [[nodiscard]] std::optional<Date> date(std::string_view name) const;
  /// From `date`, or `from` and `to`.
  [[nodiscard]] DateRange dates() const;
  [[nodiscard]] std::optional<DateOrder> date_order() const;
  /// Throws unless the text has one reading, with a year.
  [[nodiscard]] Date date_meant_by(std::string_view text) const;

  /// What `parse` makes of the value, if there is one.
  [[nodiscard]] auto read(std::string_view name, const auto& parse) const {
    const auto given = value(name);
    return at_field(field(name),
                    [&] { return given ? std::optional(parse(*given)) : std::nullopt; });
  }

  /// The name as whoever gave it writes it: `--date-order` or `date_order`.
  [[nodiscard]] std::string spelling(std::string_view name) const;
  /// The name as an error's `field`.
  [[nodiscard]] std::string field(std::string_view name) const {
    return from_url ? prefix + spelling(name) : "";
  }
};

}  // namespace scorebook
