#include "files/edits.hpp"

#include <algorithm>

namespace scorebook::files {
namespace {

/// False if that leaves the row blank.
bool make_edits(Row& row, std::string_view sheet, std::span<const Edit> edits) {
  bool is_edited = false;
  for (const Edit& edit : edits) {
    if (edit.line != row.line || edit.sheet != sheet) continue;
    std::erase_if(row.cells, [&](const Cell& cell) { return cell.column == edit.column; });
    row.cells.insert(std::ranges::lower_bound(row.cells, edit.column, {}, &Cell::column),
                     {edit.text, edit.column});
    is_edited = true;
  }
  return !is_edited || finish_row(row);
}

}  // namespace

void read_edited_sheets(ByteSource& file, const Overrides& overrides,
                        const std::function<void(Sheet&)>& visit) {
  read_sheets(file, overrides.encoding, [&](Sheet& sheet) {
    Sheet edited = sheet;
    edited.next = [&](Row& row) {
      while (sheet.next(row)) {
        if (make_edits(row, sheet.name, overrides.edits)) return true;
      }
      return false;
    };
    visit(overrides.edits.empty() ? sheet : edited);
  });
}

}  // namespace scorebook::files
