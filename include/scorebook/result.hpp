// How the library reports what cannot be done.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace scorebook {

/// Where a fault is. The numbers count from 1, and 0 means "does not apply".
struct Place {
  int frame = 0;
  int ball = 0;
  int kick = 0;
  std::int64_t line = 0;
  /// The bytes of the text that are at fault; `length` is 0 when no text is.
  std::size_t offset = 0;
  std::size_t length = 0;
};

struct Error {
  /// The code, a dot and a detail. Only the code is stable between releases.
  std::string reason;
  std::vector<std::string> arguments;
  Place place;

  /// For example `too_many_pins`, `game_over`, `bad_mark`, `ambiguous` or `too_large`.
  [[nodiscard]] std::string_view code() const {
    return std::string_view(reason).substr(0, reason.find('.'));
  }
};

/// The error as an English sentence that begins with its place.
std::string describe(const Error& error);

/// A value or an error. Asking for the one it does not hold throws `std::bad_variant_access`.
template <class T = std::monostate>
class [[nodiscard]] Result {
 public:
  Result() = default;
  Result(T value) : held_(std::move(value)) {}
  Result(Error error) : held_(std::move(error)) {}

  explicit operator bool() const { return held_.index() == 0; }
  const T& operator*() const& { return std::get<T>(held_); }
  T& operator*() & { return std::get<T>(held_); }
  T operator*() && { return std::get<T>(std::move(held_)); }
  const T* operator->() const { return &std::get<T>(held_); }
  T* operator->() { return &std::get<T>(held_); }
  [[nodiscard]] const Error& error() const { return std::get<Error>(held_); }

 private:
  std::variant<T, Error> held_;
};

}  // namespace scorebook
