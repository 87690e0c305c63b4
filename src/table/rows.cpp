#include "table/rows.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "lib/internal.hpp"
#include "table/chat.hpp"
#include "table/delimited.hpp"
#include "table/old_workbook.hpp"
#include "table/workbook.hpp"
#include "table/zipped_xml.hpp"

namespace scorebook {
namespace {

/// The name of a format that people bring, and that is not read. Empty for any other.
std::string_view foreign_format(std::string_view start) {
  if (start.starts_with("%PDF")) return "pdf";
  if (start.starts_with("SQLite format")) return "sqlite";
  if (start.starts_with("\uFEFF")) start.remove_prefix(3);
  const std::string opening = join(split(start.substr(0, 40), " \t\r\n"), "");
  for (const std::string_view json : {"{\"", "[{", "[\"", "[["}) {
    if (opening.starts_with(json)) return "json";
  }
  return opening.size() > 1 && opening[0] == '<' && contains(start, "</") ? "html" : "";
}

void read_text(ByteSource& bytes, std::string_view encoding,
               const std::function<void(Sheet&)>& visit) {
  const std::string_view marked = marked_encoding(bytes);
  const std::string_view start = bytes.peek(4096);
  if (const std::string_view format = foreign_format(start); !format.empty())
    fail("cannot_read." + std::string(format));
  if (marked.empty() && encoding.empty() && std::ranges::count(start, '\0') > 1)
    fail("cannot_read.binary");
  if (!marked.empty() || encoding.empty()) encoding = marked.empty() ? "UTF-8" : marked;
  const bool is_chat_table = heads_chat_table(start);
  DelimitedText text(bytes, encoding);
  Sheet sheet{"", std::string(encoding), text.separator(), false,
              [&](Row& row) { return text.next(row); }};
  if (is_chat_table) sheet = as_chat(sheet);
  visit(sheet);
}

}  // namespace

const Cell& Row::search(std::optional<Column> column) const {
  static const Cell blank;
  const auto found =
      column ? std::ranges::lower_bound(cells, *column, {}, &Cell::column) : cells.end();
  return found != cells.end() && found->column == column ? *found : blank;
}

void Row::add(const Cell& cell) {
  const auto place = std::ranges::lower_bound(cells, cell.column, {}, &Cell::column);
  if (place == cells.end() || place->column != cell.column) cells.insert(place, cell);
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
  const std::string_view start = bytes.peek(4);
  if (start.starts_with("\xD0\xCF\x11\xE0")) {
    read_old_workbook(bytes, visit);
  } else if (start.starts_with("PK\x03\x04") || start.starts_with("PK\x05\x06")) {
    auto on_progress = std::exchange(bytes.on_progress, nullptr);
    Archive archive(bytes.read_all(std::size_t{1} << 30, "too_large.workbook"));
    archive.on_progress = std::move(on_progress);
    // WhatsApp on an iPhone puts a chat's text in a zip.
    std::vector<std::string> texts = archive.parts();
    std::erase_if(texts, [](const std::string& part) {
      return !part.ends_with(".txt") || contains(part, "/");
    });
    if (texts.size() == 1) {
      ByteSource text(bytes.name(), archive.read(texts[0]));
      read_text(text, encoding, visit);
    } else {
      read_workbook(archive, visit);
    }
  } else {
    read_text(bytes, encoding, visit);
  }
}

}  // namespace scorebook
