#include "table/rows.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "lib/internal.hpp"
#include "table/delimited.hpp"
#include "table/workbook.hpp"

namespace scorebook {

const Cell& Row::search(std::optional<Column> column) const {
  static const Cell blank;
  const auto found =
      column ? std::ranges::lower_bound(cells, *column, {}, &Cell::column) : cells.end();
  return found != cells.end() && found->column == column ? *found : blank;
}

bool finish_row(Row& row) {
  bool has_empty = false;
  for (Cell& cell : row.cells) {
    if (!is_ascii(cell.text)) {
      cell.text = tidy(cell.text);
    } else if (!cell.text.empty() && (cell.text.front() <= ' ' || cell.text.back() <= ' ')) {
      cell.text = std::string(trim(cell.text));
    }
    has_empty = has_empty || cell.text.empty();
    type_cell(cell);
  }
  if (has_empty) std::erase_if(row.cells, [](const Cell& cell) { return cell.text.empty(); });
  if (row.width() > max_columns)
    throw Failure(at_line(row.line, fault("too_large.columns", row.width(), max_columns)));
  return !row.cells.empty();
}

void read_sheets(ByteSource& bytes, std::string_view encoding,
                 const std::function<void(Sheet&)>& visit) {
  const std::string_view start = bytes.peek(4096);
  // An encrypted workbook is wrapped in the container of the old .xls format.
  if (start.starts_with("\xD0\xCF\x11\xE0")) fail("cannot_read.locked");
  if (start.starts_with("PK\x03\x04") || start.starts_with("PK\x05\x06")) {
    read_workbook(bytes, visit);
    return;
  }
  const bool has_zeros = std::ranges::count(start, '\0') > 1;
  if (start.starts_with("%PDF") ||
      (has_zeros && encoding.empty() && wide_encoding(start).empty())) {
    fail("cannot_read.binary");
  }
  DelimitedText text(bytes, encoding);
  Sheet sheet{"", std::string(text.encoding()), text.separator(), false,
              [&](Row& row) { return text.next(row); }};
  visit(sheet);
}

}  // namespace scorebook
