// A line of plain text: a game or a few totals, perhaps with a date and a name before.
#pragma once

#include <span>

#include <scorebook/bowling.hpp>

#include "table/rows.hpp"

namespace scorebook::files {

/// `free_doubt` holds a number among the totals that may be no game.
enum FreeLinePart : std::uint8_t {
  free_name,
  free_date,
  free_game,
  free_total,
  free_sum,
  free_doubt,
  free_totals
};
inline constexpr Column free_parts = free_totals + 12;

/// The row's cells joined again and cut into a column for each `FreeLinePart`.
Row split_free_line(const Row& row, char separator, const bowling::Rules& rules,
                    bool ends_in_average = false);

/// Whether enough of the rows read as scores to take them all so.
bool are_lines_of_scores(std::span<const Row> rows, const bowling::Rules& rules);
/// Whether the last number of most lines is the average of those before it.
bool lines_end_in_an_average(std::span<const Row> rows);

}  // namespace scorebook::files
