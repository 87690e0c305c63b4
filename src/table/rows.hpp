// A file as sheets of rows of cells, whatever its format.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_source.hpp"
#include "table/cells.hpp"

namespace scorebook {

using Column = std::uint32_t;

inline constexpr Column max_columns = 4096;

struct Row {
  std::int64_t line = 0;    ///< As an editor or a spreadsheet shows it.
  std::vector<Cell> cells;  ///< The filled ones alone, from the left.

  /// A blank cell where there is none.
  [[nodiscard]] const Cell& at(std::optional<Column> column) const {
    const bool in_place = column && *column < cells.size() && cells[*column].column == *column;
    return in_place ? cells[*column] : search(column);
  }
  [[nodiscard]] std::string_view text(std::optional<Column> column) const {
    return at(column).text;
  }
  [[nodiscard]] Column width() const { return cells.empty() ? 0 : cells.back().column + 1; }
  /// Puts the cell in its place, unless its column is filled.
  void add(const Cell& cell);

 private:
  [[nodiscard]] const Cell& search(std::optional<Column> column) const;
};

struct Sheet {
  std::string name;       ///< Empty in a text file.
  std::string format;     ///< `XLSX`, `XLS`, or a text file's encoding.
  char separator = '\t';  ///< A chat's is a line's end, so each of its rows is one cell.
  bool is_hidden = false;
  /// Fills in the next row that is not blank; false at the end.
  std::function<bool(Row&)> next;

  [[nodiscard]] bool is_chat() const { return separator == '\n'; }
  [[nodiscard]] bool is_text() const { return name.empty(); }
};

/// Streams each sheet of a workbook, or the one sheet of a text file. Text is UTF-16 if it is
/// marked so, or else in `encoding`, or else UTF-8.
void read_sheets(ByteSource& bytes, std::string_view encoding,
                 const std::function<void(Sheet&)>& visit);

/// Trims and types each cell, and drops the empty ones. False if none is left. Throws for a row
/// that runs past `max_columns`.
bool finish_row(Row& row);

}  // namespace scorebook
