// What a command runs with: its arguments, and where and how it answers.
#pragma once

#include <string>
#include <string_view>

#include "acts/readers.hpp"
#include "base/values.hpp"
#include "cli/arguments.hpp"
#include "show/text/style.hpp"

namespace scorebook::cli {

/// The variable's value; empty if it is unset.
std::string_view environment(const char* name);

/// Writes to standard output. It and `flush` throw if the write fails.
void write_out(std::string_view text);
void flush();
void write_error(std::string_view text);
void print(const Lines& lines);
void print_json(const Json& document);

/// Prints the question on standard error, and gives the line that is typed.
std::string ask(std::string_view question);
/// Whether that line says yes.
bool confirms(std::string_view question);

std::time_t system_time();

class Context {
 public:
  explicit Context(Arguments parsed);

  [[nodiscard]] club::Club club() const;

  /// Prints what was done, and how to take back any change.
  void report_change(std::string_view summary, const std::string& change) const;
  /// Prints a wrapped paragraph.
  void tell(std::string_view text) const;
  /// Prints a line on standard error.
  void warn(std::string_view text) const;
  /// Prints the failure: as JSON on standard output with `--json`, else on standard error.
  void report(const Failure& failure) const;

  Arguments arguments;
  bool json;
  Messages say;
  Style style;
};

}  // namespace scorebook::cli
