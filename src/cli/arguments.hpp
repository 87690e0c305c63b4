// The command line, taken apart.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <scorebook/result.hpp>

#include "cli/command.hpp"

namespace scorebook::cli {

struct Arguments : acts::Given {
  const Command* command = nullptr;
  /// `bowling`, say, when only a group was named.
  std::string group;
  std::vector<std::string> operands;
  /// The first mistake. Parsing goes on past it, so that `--json` and `--lang` shape its report.
  std::optional<Error> mistake;

  /// Gives each operand to its field, and throws unless all is as the command needs it.
  void bind();
  [[noreturn]] void refuse_too_few() const;
};

Arguments parse(std::span<const std::string> words);

}  // namespace scorebook::cli
