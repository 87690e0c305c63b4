// A file's sheets, as the user has chosen and corrected them.
#pragma once

#include "files/report.hpp"

namespace scorebook::files {

/// A short key for the book's answers. It is the same on every machine.
std::string question_key(std::string_view kind, std::string_view about);

/// A line whose columns only spaces part, less any number that a list gives it. Words that follow
/// one another share a cell, while there are more than `columns`.
Row split_at_spaces(const Row& row, std::size_t columns = 0);

/// As `read_sheets`, in the encoding that was given or is remembered, with the edits made. Where
/// the user points at columns by number, lines of plain text are split at their spaces.
void read_edited_sheets(ByteSource& file, const Overrides& overrides, const Listener& listener,
                        const std::function<void(Sheet&)>& visit);
/// The same, but only the chosen sheet or those that are not hidden, and without the skipped lines.
void read_chosen_sheets(ByteSource& file, const Overrides& overrides, const Listener& listener,
                        const std::function<void(Sheet&)>& visit);
bool is_skipped(const Overrides& overrides, const std::string& sheet, std::int64_t line);

}  // namespace scorebook::files
