// What a cell holds, once the habits of spreadsheets are allowed for.
#pragma once

#include <optional>
#include <string_view>

#include "files/rows.hpp"

namespace scorebook::files {

/// The cell with `NA` as nothing, `7.0` as `7`, and no apostrophe to mark it as text.
std::string_view plain(std::string_view cell);
/// A whole number, perhaps signed, full-width, or with separators as in `1,234` and `180,0`.
std::optional<int> number_in(std::string_view cell);
/// Whether the cell is a date, other than one of digits alone.
bool is_date(std::string_view cell);
/// Whether the row is labelled as a total, an average or the like.
bool is_summary(const Row& row);
/// Whether a cell in place of a name or a game's number heads a row of sums or handicaps.
bool labels_no_game(std::string_view cell);

}  // namespace scorebook::files
