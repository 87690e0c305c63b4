// Checks the rows of a bowling file, once its layout is known.
#pragma once

#include "files/bowling_layout.hpp"

namespace scorebook::files {

/// With `free_lines`, each row is first cut up as a line of plain text.
Reading reading_of(const BowlingLayout& layout, const Table& table, const bowling::Rules& rules,
                   bool free_lines);

}  // namespace scorebook::files
