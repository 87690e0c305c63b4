#include "files/rows.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "files/delimited.hpp"
#include "files/workbook.hpp"
#include "lib/internal.hpp"

namespace scorebook {

bool trim_row(Row& row) {
  for (Cell& cell : row.cells) {
    if (!is_ascii(cell.text)) {
      cell.text = tidy(cell.text);
    } else if (const std::string_view kept = trim(cell.text); kept.size() < cell.text.size()) {
      cell.text = std::string(kept);
    }
  }
  while (!row.cells.empty() && row.cells.back().text.empty()) row.cells.pop_back();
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
  Sheet sheet{"", std::string(text.encoding()), text.separator(),
              [&](Row& row) { return text.next(row); }};
  visit(sheet);
}

}  // namespace scorebook
