#include "play/names.hpp"

#include "base/failure.hpp"
#include "base/unicode.hpp"

namespace scorebook {

std::string checked_name(std::string_view name) {
  constexpr std::size_t max_characters = 64;
  std::string tidied = tidy(name);
  if (code_points(tidied).size() > max_characters) fail("too_large.name", max_characters);
  if (fold(tidied).empty()) fail("bad_name.empty");
  if (printable(tidied) != tidied) fail("bad_name.control", printable(tidied));
  return tidied;
}

void check_distinct(std::string_view name, std::string_view other) {
  if (!name.empty() && fold(name) == fold(other)) fail("bad_name.shared", name);
}

}  // namespace scorebook
