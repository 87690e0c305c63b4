#include "files/workbook.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <deque>
#include <filesystem>
#include <map>

#include "base/dates.hpp"
#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "files/text_source.hpp"
#include "files/zipped_xml.hpp"
#include "lib/internal.hpp"

namespace scorebook {
namespace {

constexpr std::size_t max_columns = 16'384;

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
  std::vector<std::pair<std::string, std::string>> sheets;  // Name and part.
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
  archive.parse(part,
                {.open =
                     [&](const XmlTag& tag) {
                       const int id = to_integer(tag.attribute("numFmtId")).value_or(0);
                       if (tag.name() == "numFmt") codes[id] = tag.attribute("formatCode");
                       if (tag.name() == "cellXfs") in_cell_styles = true;
                       if (tag.name() == "xf" && in_cell_styles)
                         book.styles.push_back(shown_by(id, codes[id]));
                     },
                 .close = [&](std::string_view name) { in_cell_styles &= name != "cellXfs"; }});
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
                    book.sheets.emplace_back(tag.attribute("name"), link.part);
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
  double number = 0;
  if (shown == Shown::number && all_digits(value)) return value;
  if (std::from_chars(value.data(), value.data() + value.size(), number).ec != std::errc{})
    return value;
  const bool in_range = number >= 0 && number < 1e6;
  if (shown == Shown::date && in_range) {
    return to_text(
        date_of_serial(static_cast<int>(number) + (counts_from_1904 ? days_to_1904 : 0)));
  }
  if (shown == Shown::time && in_range) {
    const long minutes = std::lround(number * minutes_a_day);
    return std::to_string(minutes / 60) + (minutes % 60 < 10 ? ":0" : ":") +
           std::to_string(minutes % 60);
  }
  // A spreadsheet keeps 15 digits, and what lies beyond them is noise.
  std::array<char, 32> digits{};
  return {digits.data(),
          std::to_chars(digits.begin(), digits.end(), number, std::chars_format::general, 15).ptr};
}

class WorksheetRows {
 public:
  WorksheetRows(Archive& archive, const std::string& part, const Workbook& book)
      : book_(book),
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
      std::size_t named = 0;
      for (const char letter : tag.attribute("r").substr(0, 4)) {
        if (letter >= 'A' && letter <= 'Z') named = (named * 26) + (letter - 'A' + 1);
      }
      column_ = named > 0 ? named : column_ + 1;
      if (column_ > max_columns) fail("cannot_read.damaged");
      type_ = tag.attribute("t");
      style_ = to_integer<std::size_t>(tag.attribute("s")).value_or(0);
      value_.clear();
    }
    in_value_ = tag.name() == "v" || tag.name() == "t";
    in_reading_aid_ |= tag.name() == "rPh";
  }

  void close(std::string_view name) {
    in_value_ = false;
    in_reading_aid_ &= name != "rPh";
    if (name == "row" && trim_row(row_))
      ready_.push_back({row_.line, std::exchange(row_.cells, {})});
    if (name != "c" || value_.empty() || column_ == 0) return;
    row_.cells.resize(std::max(row_.cells.size(), column_));
    Cell& cell = row_.cells[column_ - 1];
    if (type_ == "s") {
      add(book_.shared_string(trim(value_)), cell.text);
    } else if (type_.empty() || type_ == "n") {
      const Shown shown = style_ < book_.styles.size() ? book_.styles[style_] : Shown::number;
      cell = {number_text(value_, shown, book_.counts_from_1904), shown == Shown::number};
    } else {
      cell.text = value_;
    }
  }

  const Workbook& book_;
  XmlStream stream_;
  std::deque<Row> ready_;
  Row row_;
  std::size_t row_size_ = 0;
  std::size_t column_ = 0;
  std::size_t style_ = 0;
  std::string type_;
  std::string value_;
  bool in_value_ = false;
  bool in_reading_aid_ = false;
};

}  // namespace

void read_workbook(ByteSource& bytes, const std::function<void(Sheet&)>& visit) {
  auto on_progress = std::exchange(bytes.on_progress, nullptr);
  Archive archive(bytes.read_all(std::size_t{1} << 30, "too_large.workbook"));
  archive.on_progress = std::move(on_progress);
  const Workbook book = read_contents(archive);
  for (const auto& [name, part] : book.sheets) {
    WorksheetRows rows(archive, part, book);
    Sheet sheet{.name = name, .format = "XLSX", .next = [&](Row& row) { return rows.next(row); }};
    visit(sheet);
  }
}

}  // namespace scorebook
