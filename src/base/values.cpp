#include "base/values.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "lib/internal.hpp"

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

}  // namespace scorebook
