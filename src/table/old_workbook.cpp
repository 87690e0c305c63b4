#include "table/old_workbook.hpp"

#include <fmt/format.h>
#include <freexl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <memory>

#include "base/failure.hpp"

namespace scorebook {
namespace {

using OldWorkbook = std::unique_ptr<const void, int (*)(const void*)>;

/// FreeXL opens only a path, and has read all that it needs when it returns.
OldWorkbook open_old_workbook(std::string_view content) {
  std::string path = std::filesystem::temp_directory_path() / "scorebook-XXXXXX";
  const int descriptor = ::mkstemp(path.data());
  if (descriptor < 0) fail("cannot_write.output", std::strerror(errno));
  const bool is_copied = ::write(descriptor, content.data(), content.size()) == std::ssize(content);
  ::close(descriptor);
  const void* handle = nullptr;
  const bool is_open = is_copied && freexl_open(path.c_str(), &handle) == FREEXL_OK;
  ::unlink(path.c_str());
  OldWorkbook book(handle, freexl_close);
  unsigned password = 0;
  if (is_open) freexl_get_info(handle, FREEXL_BIFF_PASSWORD, &password);
  // An XLSX workbook with a password has the same container, and no sheets in it.
  if (password != FREEXL_BIFF_PLAIN) fail("cannot_read.locked");
  return book;
}

Cell cell_of(const FreeXL_CellValue& found, Column column) {
  const auto& [type, value] = found;
  if (type == FREEXL_CELL_NULL) return {};
  if (type == FREEXL_CELL_INT) return {std::to_string(value.int_value), column, true};
  if (type == FREEXL_CELL_DOUBLE) return {fmt::format("{:.15g}", value.double_value), column, true};
  return {value.text_value == nullptr ? "" : value.text_value, column};
}

}  // namespace

void read_old_workbook(ByteSource& bytes, const std::function<void(Sheet&)>& visit) {
  const OldWorkbook book =
      open_old_workbook(bytes.read_all(std::size_t{64} << 20, "too_large.packed"));
  unsigned sheets = 0;
  freexl_get_info(book.get(), FREEXL_BIFF_SHEET_COUNT, &sheets);
  if (sheets == 0) fail("cannot_read.locked");
  for (unsigned number = 0; number < sheets; ++number) {
    const auto index = static_cast<std::uint16_t>(number);
    const char* name = nullptr;
    unsigned rows = 0;
    std::uint16_t columns = 0;
    if (freexl_get_worksheet_name(book.get(), index, &name) != FREEXL_OK || name == nullptr ||
        freexl_select_active_worksheet(book.get(), index) != FREEXL_OK ||
        freexl_worksheet_dimensions(book.get(), &rows, &columns) != FREEXL_OK)
      fail("cannot_read.damaged");
    unsigned next = 0;
    Sheet sheet{.name = name, .format = "XLS", .next = [&](Row& row) {
                  while (next < rows) {
                    row = {++next};
                    for (std::uint16_t column = 0; column < columns; ++column) {
                      FreeXL_CellValue value{};
                      if (freexl_get_cell_value(book.get(), next - 1, column, &value) == FREEXL_OK)
                        row.cells.push_back(cell_of(value, column));
                    }
                    if (finish_row(row)) return true;
                  }
                  return false;
                }};
    visit(sheet);
  }
}

}  // namespace scorebook
