// The command line, taken apart.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <scorebook/result.hpp>

#include "cli/command.hpp"

namespace scorebook::cli {

struct Arguments {
  const Command* command = nullptr;
  /// `bowling`, say, when only a group was named.
  std::string group;
  std::vector<std::string> operands;
  std::multimap<std::string, std::string, std::less<>> options;
  /// The first mistake. Parsing goes on past it, so that `--json` and `--lang` shape its report.
  std::optional<Error> mistake;

  [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }
  [[nodiscard]] std::optional<std::string> value(std::string_view option) const;
  [[nodiscard]] std::vector<std::string> values(std::string_view option) const;
  /// Throws unless the option's value is a whole number from `least` to `most`.
  [[nodiscard]] std::optional<int> number(std::string_view option, int least, int most) const;
  /// Throws unless there are `least` to `most` operands.
  void expect_operands(std::size_t least, std::size_t most) const;
};

Arguments parse(std::span<const std::string> words);

/// Throws unless `text` is a whole number from `least` to `most`; `what` names it in the error.
int whole_number(std::string_view text, std::string_view what, int least, int most);

}  // namespace scorebook::cli
