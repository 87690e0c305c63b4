// Shorthand for making errors.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include <scorebook/result.hpp>

namespace scorebook {

/// The longest text of one game, in bytes.
inline constexpr std::size_t max_game_text = 4096;

inline std::string as_argument(std::string_view text) { return std::string(text); }
std::string as_argument(std::integral auto number) { return std::to_string(number); }

/// `reason` is a key of the message catalogues.
template <class... Arguments>
Error fault(std::string_view reason, const Arguments&... arguments) {
  return {std::string(reason), {as_argument(arguments)...}, {}};
}

struct Span {
  std::size_t offset = 0;
  std::size_t length = 0;

  [[nodiscard]] std::size_t end() const { return offset + length; }
  [[nodiscard]] std::string_view of(std::string_view text) const {
    return text.substr(offset, length);
  }
};

inline Error at(Span span, Error error) {
  error.place.offset = span.offset;
  error.place.length = span.length;
  return error;
}

inline Error at_line(std::int64_t line, Error error) {
  error.place.line = line;
  return error;
}

}  // namespace scorebook
