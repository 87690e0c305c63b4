// How the program's layers give up: the library returns errors, and the layers above throw them.
#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "lib/internal.hpp"

namespace scorebook {

class Failure : public std::exception {
 public:
  /// `text` is what the error's offset points into.
  explicit Failure(Error error, std::string_view text = {})
      : error_(std::move(error)), text_(text) {}

  [[nodiscard]] const Error& error() const { return error_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const char* what() const noexcept override { return error_.reason.c_str(); }

  /// The file that the error is in, if any.
  std::string file;
  /// The part of the request that is at fault, if one is: `handicap`, or `cells.2.score`.
  std::string field;

 private:
  Error error_;
  std::string text_;
};

/// How every error of one code is answered.
struct ErrorKind {
  std::string_view name;  ///< A code, or one reason that differs from the rest of its code.
  int exit_status;
  int http_status;
  /// No later entry of a script can be trusted to land where it was meant to.
  bool ends_play = false;
};

std::span<const ErrorKind> error_kinds();
const ErrorKind& kind_of(const Error& error);

template <class... Arguments>
[[noreturn]] void fail(std::string_view reason, const Arguments&... arguments) {
  throw Failure(fault(reason, arguments...));
}

/// Throws the error, and blames the request's `field` for it.
[[noreturn]] inline void fail_at(std::string_view field, Error error) {
  Failure failure(std::move(error));
  failure.field = field;
  throw Failure(failure);
}

/// Gives what `work` does, and gives any failure in it the file, and the line unless that is 0.
auto in_file(const std::string& file, std::int64_t line, const auto& work) {
  try {
    return work();
  } catch (Failure& failure) {
    const std::string field = failure.field;
    if (line > 0) failure = Failure(at_line(line, failure.error()));
    failure.field = field;
    if (failure.file.empty()) failure.file = file;
    throw;
  }
}

/// Gives what `work` does, and blames the request's `field` for any failure in it.
auto at_field(std::string_view field, const auto& work) {
  try {
    return work();
  } catch (Failure& failure) {
    if (failure.field.empty()) failure.field = field;
    throw;
  }
}

/// The result's value, or its error thrown.
template <class T>
T must(Result<T> result, std::string_view text = {}) {
  if (!result) throw Failure(result.error(), text);
  return *std::move(result);
}

}  // namespace scorebook
