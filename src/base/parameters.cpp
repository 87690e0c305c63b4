#include "base/parameters.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace scorebook {

int whole_number(std::string_view text, std::string_view what, int least, int most) {
  const auto number = to_integer(trim(text).substr(text.starts_with('+') ? 1 : 0));
  if (!number || *number < least || *number > most) fail("usage.number", what, text, least, most);
  return *number;
}

std::size_t one_of(std::string_view text, std::string_view what,
                   std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, text);
  if (found != choices.end()) return found - choices.begin();
  const std::string_view near = nearest(text, choices);
  fail(near.empty() ? "usage.choice" : "usage.choice_near", what, text, join(choices, ", "), near);
}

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
  const auto given = value(name);
  return given ? std::optional(whole_number(*given, spelling(name), least, most)) : std::nullopt;
}

std::optional<std::size_t> Parameters::choice(std::string_view name,
                                              std::span<const std::string_view> choices) const {
  const auto given = value(name);
  return given ? std::optional(one_of(*given, spelling(name), choices)) : std::nullopt;
}

std::string Parameters::spelling(std::string_view name) const {
  std::string spelt(name);
  if (from_url) std::ranges::replace(spelt, '-', '_');
  return from_url ? spelt : "--" + spelt;
}

}  // namespace scorebook
