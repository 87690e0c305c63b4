// What a command runs with: its arguments, and where and how it answers.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "board/style.hpp"
#include "cli/arguments.hpp"

namespace scorebook::cli {

/// The variable's value; empty if it is unset.
std::string_view environment(const char* name);

/// Writes to standard output. It and `flush` throw if the write fails.
void write_out(std::string_view text);
void flush();
void write_error(std::string_view text);
void print(const Lines& lines);
void print_json(const nlohmann::ordered_json& document);

class Context {
 public:
  explicit Context(Arguments parsed);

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

/// 1 where the answer is no, and 2 for every other failure.
int exit_code(const Error& error);

}  // namespace scorebook::cli
