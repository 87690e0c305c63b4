// The definitions from which parsing, help, the man page and completion all derive.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace scorebook::cli {

class Context;

/// Exit codes.
inline constexpr int yes = 0;
inline constexpr int no = 1;
inline constexpr int trouble = 2;

struct Option {
  std::string_view name;
  std::string_view value;  ///< What its value is called; empty for a flag.
  std::string help;        ///< A message key.
  std::vector<std::string_view> choices = {};
  char letter = 0;
  bool repeats = false;
};

struct Command {
  std::string_view name;  ///< One word, or a group and a word.
  std::string_view operands;
  std::vector<Option> options;
  int (*run)(Context&);
  std::string_view example;

  /// A game may begin with a dash, so such a command reads `--` and `-/` as operands.
  [[nodiscard]] bool takes_game() const;
  /// The message key of its summary, or with `.more` of its longer help.
  [[nodiscard]] std::string key() const;
};

const std::vector<Command>& commands();
const std::vector<Option>& common_options();

}  // namespace scorebook::cli
