#include "table/workbook.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <deque>
#include <filesystem>
#include <map>

#include "base/dates.hpp"
#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "lib/internal.hpp"
#include "table/cells.hpp"
#include "table/text_source.hpp"
#include "table/zipped_xml.hpp"

namespace scorebook {
namespace {

enum class Shown : std::uint8_t { number, date, time };

Shown shown_by_built_in(int id) {
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47) || id == 32 || id == 33) return Shown::time;
  // 27 to 36 and 50 to 58 are East Asian dates.
  const bool date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return date ? Shown::date : Shown::number;
}

/// A number format without its quoted text, colours and escapes.
std::string letters_of(std::string_view code) {
  std::string letters;
  char closer = 0;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (closer != 0) {
      if (code[i] == closer) closer = 0;
    } else if (code[i] == '"' || (code[i] == '[' && code.substr(i + 1, 1) != "h")) {
      closer = code[i] == '"' ? '"' : ']';
    } else {
      is_one_of(code[i], "\\_*") ? (void)++i : letters.push_back(code[i]);
    }
  }
  return fold(letters);
}

Shown shown_by(int id, std::string_view code) {
  if (code.empty()) return shown_by_built_in(id);
  const std::string letters = letters_of(code);
  if (letters.starts_with("g/")) return Shown::number;
  if (contains(letters, "y") || contains(letters, "d") || contains(letters, "mmm"))
    return Shown::date;
  return contains(letters, "h") ? Shown::time : Shown::number;
}

/// What the worksheets' cells refer to.
struct Workbook {
  struct Tab {
    std::string name;
    std::string part;
    bool is_hidden;
  };
  std::vector<Tab> sheets;
  std::string strings;
  std::vector<std::uint32_t> string_ends{0};
  std::vector<Shown> styles;
  bool counts_from_1904 = false;

  [[nodiscard]] std::string_view shared_string(std::string_view index) const {
    const auto i = to_integer<std::uint32_t>(index).value_or(UINT32_MAX);
    if (i >= string_ends.size() - 1) fail("cannot_read.damaged");
    return std::string_view(strings).substr(string_ends[i], string_ends[i + 1] - string_ends[i]);
  }
};

struct Link {
  std::string type;
  std::string part;
};

std::map<std::string, Link> links_of(Archive& archive, const std::filesystem::path& part) {
  std::map<std::string, Link> links;
  const std::string list = part.parent_path() / "_rels" / (part.filename().string() + ".rels");
  if (!archive.has(list)) fail("cannot_read.not_xlsx");
  archive.parse(
      list, {.open = [&](const XmlTag& tag) {
        const std::string_view type = tag.attribute("Type");
        links[std::string(tag.attribute("Id"))] = {
            std::string(type.substr(type.rfind('/') + 1)),
            (part.parent_path() / tag.attribute("Target")).lexically_normal().relative_path()};
      }});
  return links;
}

void read_strings(Archive& archive, const std::string& part, Workbook& book) {
  bool in_text = false;
  bool in_reading_aid = false;
  const auto track = [&](std::string_view name, bool opens) {
    if (name == "t") in_text = opens;
    if (name == "rPh") in_reading_aid = opens;
    if (name == "si" && !opens)
      book.string_ends.push_back(static_cast<std::uint32_t>(book.strings.size()));
  };
  archive.parse(part, {[&](const XmlTag& tag) { track(tag.name(), true); },
                       [&](std::string_view name) { track(name, false); },
                       [&](std::string_view text) {
                         if (in_text && !in_reading_aid) book.strings += text;
                         if (book.strings.size() - book.string_ends.back() > max_line)
                           fail("too_large.line");
                       }});
}

void read_styles(Archive& archive, const std::string& part, Workbook& book) {
  std::map<int, std::string> codes;
  bool in_cell_styles = false;
  // Hancom offers one style twice: as its own `Choice`, and as a `Fallback` for other programs.
  bool in_choice = false;
  const auto track = [&](std::string_view name, bool opens) {
    if (name == "cellXfs") in_cell_styles = opens;
    if (name == "Choice") in_choice = opens;
  };
  archive.parse(part, {[&](const XmlTag& tag) {
                         track(tag.name(), true);
                         const int id = to_integer(tag.attribute("numFmtId")).value_or(0);
                         if (tag.name() == "numFmt") codes[id] = tag.attribute("formatCode");
                         if (tag.name() == "xf" && in_cell_styles && !in_choice)
                           book.styles.push_back(shown_by(id, codes[id]));
                       },
                       [&](std::string_view name) { track(name, false); }});
}

Workbook read_contents(Archive& archive) {
  std::string main;
  for (const auto& [id, link] : links_of(archive, "")) {
    if (link.type == "officeDocument") main = link.part;
  }
  if (!main.ends_with(".xml")) fail("cannot_read.not_xlsx");
  Workbook book;
  auto links = links_of(archive, main);
  archive.parse(main, {.open = [&](const XmlTag& tag) {
                  const std::string_view flag = tag.attribute("date1904");
                  book.counts_from_1904 |= flag == "1" || flag == "true";
                  if (tag.name() != "sheet") return;
                  const Link& link = links[std::string(tag.attribute("id"))];
                  if (link.type == "worksheet")
                    book.sheets.push_back({std::string(tag.attribute("name")), link.part,
                                           contains(fold(tag.attribute("state")), "hidden")});
                }});
  if (book.sheets.empty()) fail("cannot_read.not_xlsx");
  for (const auto& [id, link] : links) {
    if (link.type == "sharedStrings") read_strings(archive, link.part, book);
    if (link.type == "styles") read_styles(archive, link.part, book);
  }
  return book;
}

std::string number_text(const std::string& value, Shown shown, bool counts_from_1904) {
  constexpr int days_to_1904 = 1462;
  constexpr double minutes_a_day = 24 * 60;
  const auto real = shown == Shown::number && all_digits(value) ? std::nullopt : to_real(value);
  if (!real) return value;
  const double number = *real;
  const bool in_range = number >= 0 && number < 1e6;
  if (shown == Shown::date && in_range) {
    return to_text(
        date_of_serial(static_cast<int>(number) + (counts_from_1904 ? days_to_1904 : 0)));
  }
  if (shown == Shown::time && in_range) {
    const long minutes = std::lround(number * minutes_a_day);
    return fmt::format("{}:{:02}", minutes / 60, minutes % 60);
  }
  // A spreadsheet keeps 15 digits, and what lies beyond them is noise.
  return fmt::format("{:.15g}", number);
}

/// XML cannot hold control characters, so a workbook writes one as `_x000D_`.
std::string unescaped(std::string_view text) {
  std::string plain_text;
  for (std::size_t at = text.find("_x"); at != std::string_view::npos; at = text.find("_x")) {
    const std::string_view escape = text.substr(at, 7);
    std::uint16_t code = 0;
    const bool is_escape = escape.size() == 7 && escape.back() == '_' &&
                           std::from_chars(&escape[2], &escape[6], code, 16).ptr == &escape[6] &&
                           (code < 0xD800 || code > 0xDFFF);
    plain_text.append(text.substr(0, at)) += is_escape ? utf8_of(code) : "_";
    text.remove_prefix(at + (is_escape ? escape.size() : 1));
  }
  return plain_text.append(text);
}

/// From 1; 0 if the reference has no letters.
Column column_in(std::string_view reference) {
  Column column = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter >= 'A' && letter <= 'Z') column = (column * 26) + (letter - 'A' + 1);
  }
  return column;
}

/// The last line of each merged range of several rows, by its first line and column.
using Merges = std::map<std::pair<std::int64_t, Column>, std::int64_t>;

/// They are listed after the rows, so they take a pass of their own.
Merges merges_in(Archive& archive, const std::string& part) {
  Merges merges;
  if (!archive.mentions(part, "mergeCell")) return merges;
  archive.parse(part, {.open = [&](const XmlTag& tag) {
                  const auto corners = tag.name() == "mergeCell" ? split(tag.attribute("ref"), ":")
                                                                 : std::vector<std::string_view>();
                  const auto line = [&](int i) {
                    return to_integer(trim(corners[i], "ABCDEFGHIJKLMNOPQRSTUVWXYZ")).value_or(0);
                  };
                  if (corners.size() == 2 && line(1) > line(0))
                    merges[{line(0), column_in(corners[0]) - 1}] = line(1);
                }});
  return merges;
}

class WorksheetRows {
 public:
  WorksheetRows(Archive& archive, const std::string& part, const Workbook& book)
      : book_(book),
        merges_(merges_in(archive, part)),
        stream_(archive, part,
                {[this](const XmlTag& tag) { open(tag); },
                 [this](std::string_view name) { close(name); },
                 [this](std::string_view text) {
                   if (in_value_ && !in_reading_aid_) add(text, value_);
                 }}) {}

  bool next(Row& row) {
    while (ready_.empty()) {
      if (!stream_.advance()) return false;
    }
    row = std::move(ready_.front());
    ready_.pop_front();
    return true;
  }

 private:
  void add(std::string_view text, std::string& to) {
    row_size_ += text.size();
    if (row_size_ > max_line) throw Failure(at_line(row_.line, fault("too_large.line")));
    to += text;
  }

  void open(const XmlTag& tag) {
    if (tag.name() == "row") {
      row_ = {to_integer(tag.attribute("r")).value_or(static_cast<int>(row_.line + 1)), {}};
      row_size_ = column_ = 0;
    } else if (tag.name() == "c") {
      const Column named = column_in(tag.attribute("r"));
      column_ = named > 0 ? named : column_ + 1;
      has_formula_ = false;
      type_ = tag.attribute("t");
      style_ = to_integer<std::size_t>(tag.attribute("s")).value_or(0);
      value_.clear();
    }
    in_value_ = tag.name() == "v" || tag.name() == "t";
    in_reading_aid_ |= tag.name() == "rPh";
    has_formula_ |= tag.name() == "f";
  }

  void close(std::string_view name) {
    in_value_ = false;
    in_reading_aid_ &= name != "rPh";
    if (name == "c" && column_ > row_.width()) end_cell();
    if (name != "row" || !finish_row(row_)) return;
    repeat_merged_cells();
    ready_.push_back({row_.line, std::exchange(row_.cells, {})});
  }

  void end_cell() {
    // A formula whose value is empty text has the type `str`.
    const bool lacks_value = value_.empty() && has_formula_ && type_ != "str";
    if (value_.empty() && !lacks_value) return;
    Cell& cell = row_.cells.emplace_back(Cell{.column = column_ - 1});
    if (lacks_value || type_ == "e") {
      cell.text = lacks_value ? "=" : value_;
      cell.kind = CellKind::error;
    } else if (type_ == "s") {
      add(unescaped(book_.shared_string(trim(value_))), cell.text);
    } else if (type_.empty() || type_ == "n") {
      const Shown shown = style_ < book_.styles.size() ? book_.styles[style_] : Shown::number;
      cell.text = number_text(value_, shown, book_.counts_from_1904);
      cell.is_number = shown == Shown::number;
    } else if (type_ == "b") {
      cell.text = value_ == "0" ? "FALSE" : "TRUE";
    } else {
      cell.text = unescaped(value_);
    }
  }

  void repeat_merged_cells() {
    std::erase_if(merged_, [&](const auto& open) { return open.second < row_.line; });
    for (const auto& [cell, last_line] : merged_) row_.add(cell);
    for (const Cell& cell : row_.cells) {
      const auto merge = merges_.find({row_.line, cell.column});
      if (merge != merges_.end()) merged_.emplace_back(cell, merge->second).first.is_repeat = true;
    }
  }

  const Workbook& book_;
  Merges merges_;
  std::vector<std::pair<Cell, std::int64_t>> merged_;  // Those that reach this row, and how far.
  XmlStream stream_;
  std::deque<Row> ready_;
  Row row_;
  std::size_t row_size_ = 0;
  Column column_ = 0;
  std::size_t style_ = 0;
  std::string type_;
  std::string value_;
  bool has_formula_ = false;
  bool in_value_ = false;
  bool in_reading_aid_ = false;
};

}  // namespace

void read_workbook(Archive& archive, const std::function<void(Sheet&)>& visit) {
  const Workbook book = read_contents(archive);
  for (const Workbook::Tab& tab : book.sheets) {
    // A sheet that is passed over is never opened.
    std::optional<WorksheetRows> rows;
    Sheet sheet{
        .name = tab.name, .format = "XLSX", .is_hidden = tab.is_hidden, .next = [&](Row& row) {
          if (!rows) rows.emplace(archive, tab.part, book);
          return rows->next(row);
        }};
    visit(sheet);
  }
}

}  // namespace scorebook
