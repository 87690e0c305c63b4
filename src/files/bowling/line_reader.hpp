// Lines of plain text or of a chat. Scores belong to a name that the book knows, or to the sender.
#pragma once

#include "files/reader.hpp"

namespace scorebook::files {

std::unique_ptr<RowReader> line_reader(const Block& block, const bowling::Rules& rules,
                                       bool keeps_absences);

/// Whether enough of the rows read as scores to take them all so.
bool are_lines_of_scores(std::span<const Row> rows, const bowling::Rules& rules);

}  // namespace scorebook::files
