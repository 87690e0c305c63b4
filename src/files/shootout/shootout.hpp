// The parts of reading a file of shoot-outs.
#pragma once

#include "files/reader.hpp"

namespace scorebook::files {

/// For a layout with a shoot-out in each row.
std::unique_ptr<RowReader> score_reader(const Block& block, const Layout& layout,
                                        const shootout::Rules& rules);
/// For a layout with a kick in each row.
std::unique_ptr<RowReader> kick_reader(const Block& block, const Layout& layout,
                                       const shootout::Rules& rules);

/// The left side's column and the right's, or the one that holds both.
Columns score_columns(const Layout& layout);

}  // namespace scorebook::files
