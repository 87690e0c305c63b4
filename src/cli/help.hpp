// Help, drawn from the command definitions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "show/text/style.hpp"

namespace scorebook::cli {

struct Definition {
  std::string term;
  std::string meaning;
};

/// Terms at the left, with their meanings wrapped beside them.
Lines draw_definitions(const std::vector<Definition>& definitions, const Style& style);

/// As in `scorebook bowling score GAME`.
std::string synopsis(const Command& command);
std::vector<Definition> define(const acts::Fields& options, const Messages& say);

Lines short_help(const Style& style);
/// Lists the commands of `group`, or all of them if it is empty.
Lines group_help(std::string_view group, const Style& style);
Lines command_help(const Command& command, const Style& style);

}  // namespace scorebook::cli
