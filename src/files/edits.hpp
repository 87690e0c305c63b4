// Cells that the user has put right, for one reading of a file.
#pragma once

#include "files/report.hpp"
#include "table/rows.hpp"

namespace scorebook::files {

/// As `read_sheets`, with the overrides' edits made.
void read_edited_sheets(ByteSource& file, const Overrides& overrides,
                        const std::function<void(Sheet&)>& visit);

}  // namespace scorebook::files
