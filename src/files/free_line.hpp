// A line of plain text: a game, perhaps with a date and a name before it and a total after.
#pragma once

#include <string_view>

#include <scorebook/bowling.hpp>

#include "files/rows.hpp"

namespace scorebook::files {

enum FreeLinePart : std::uint8_t { free_name, free_date, free_game, free_total, free_parts };

/// The row's cells joined again and cut into a cell for each `FreeLinePart`.
Row split_free_line(const Row& row, char separator, const bowling::Rules& rules);

}  // namespace scorebook::files
