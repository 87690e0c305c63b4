// Checks files with a shoot-out in each row, once their columns are known.
#pragma once

#include "files/sample.hpp"

namespace scorebook::files {

struct ShootoutColumns {
  Columns score;  ///< One column, or the left side's and the right's.
  Columns kicks;  ///< The same.
  /// The score's column also holds match scores, so only those marked as a shoot-out's count.
  bool marked_only = false;
  std::optional<Column> first;
  Columns teams;
};

std::unique_ptr<SheetChecker> check_shootout_rows(const Report& report,
                                                  const shootout::Rules& rules,
                                                  const ShootoutColumns& columns,
                                                  const Table& table);

}  // namespace scorebook::files
