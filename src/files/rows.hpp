// A file as sheets of rows of cells, whatever its format.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_source.hpp"

namespace scorebook {

struct Cell {
  /// UTF-8 without the spaces round it. A workbook's date is `2026-03-05`.
  std::string text;
  /// A workbook stored it as a number, which drops leading zeros.
  bool is_number = false;
};

struct Row {
  std::int64_t line = 0;    ///< As an editor or a spreadsheet shows it.
  std::vector<Cell> cells;  ///< Ends with a filled cell.

  /// Empty beyond the last cell.
  [[nodiscard]] std::string_view text(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
  }
  [[nodiscard]] std::string_view text(std::optional<std::size_t> column) const {
    return column ? text(*column) : std::string_view();
  }
};

struct Sheet {
  std::string name;    ///< Empty in a text file.
  std::string format;  ///< `XLSX`, or a text file's encoding.
  char separator = '\t';
  /// Fills in the next row that is not blank; false at the end.
  std::function<bool(Row&)> next;
};

/// Streams each sheet of a workbook, or the one sheet of a text file. `encoding` may be empty.
void read_sheets(ByteSource& bytes, std::string_view encoding,
                 const std::function<void(Sheet&)>& visit);

/// Drops blank cells from the row's end, and the spaces round the others. False if none is left.
bool trim_row(Row& row);

}  // namespace scorebook
