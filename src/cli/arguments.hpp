// The command line, taken apart.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <scorebook/result.hpp>

#include "cli/command.hpp"
#include "requests/parameters.hpp"

namespace scorebook::cli {

struct Arguments : Parameters {
  const Command* command = nullptr;
  /// `bowling`, say, when only a group was named.
  std::string group;
  std::vector<std::string> operands;
  /// The first mistake. Parsing goes on past it, so that `--json` and `--lang` shape its report.
  std::optional<Error> mistake;

  /// Throws unless there are `least` to `most` operands.
  void expect_operands(std::size_t least, std::size_t most) const;
};

Arguments parse(std::span<const std::string> words);

}  // namespace scorebook::cli
