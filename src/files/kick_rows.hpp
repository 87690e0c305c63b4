// Shoot-outs with a row for each kick.
#pragma once

#include "files/sample.hpp"

namespace scorebook::files {

/// Empty unless the table has a column of outcomes.
std::optional<Reading> recognise_kick_rows(Table& table, const shootout::Rules& rules);

}  // namespace scorebook::files
