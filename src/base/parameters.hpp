// A request's named values: a command's options, or a URL's query.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scorebook {

/// Each reader throws `usage` for a value that is not of its kind.
struct Parameters {
  /// Names are spelt as options are, without the leading dashes: `date-order`.
  std::multimap<std::string, std::string, std::less<>> options;
  bool from_url = false;

  [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
  [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name) const { return value(name).value_or(""); }
  [[nodiscard]] std::vector<std::string> values(std::string_view name) const;
  /// Whether it is there, other than as `false`, `0`, `no` or `off`.
  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] std::optional<int> number(std::string_view name, int least, int most) const;
  /// The value's place among the choices.
  [[nodiscard]] std::optional<std::size_t> choice(std::string_view name,
                                                  std::span<const std::string_view> choices) const;
  /// The name as whoever gave it writes it: `--date-order` or `date_order`.
  [[nodiscard]] std::string spelling(std::string_view name) const;
};

/// Throws unless `text` is a whole number from `least` to `most`; `what` names it in the error.
int whole_number(std::string_view text, std::string_view what, int least, int most);
/// The place of `text` among the choices. Throws if it is none, naming it as `what`.
std::size_t one_of(std::string_view text, std::string_view what,
                   std::span<const std::string_view> choices);

}  // namespace scorebook
