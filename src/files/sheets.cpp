#include "files/sheets.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "lib/internal.hpp"
#include "table/text_source.hpp"

namespace scorebook::files {
namespace {

/// False if that leaves the row blank.
bool make_edits(Row& row, std::string_view sheet, std::span<const Edit> edits) {
  bool is_edited = false;
  for (const Edit& edit : edits) {
    if (edit.line != row.line || edit.sheet != sheet) continue;
    std::erase_if(row.cells, [&](const Cell& cell) { return cell.column == edit.column; });
    row.add({edit.text, edit.column});
    is_edited = true;
  }
  return !is_edited || finish_row(row);
}

/// Leaves the sheet only the rows that `keeps`, which may also change them.
void filter_rows(Sheet& sheet, std::function<bool(Row&)> keeps) {
  sheet.next = [next = std::move(sheet.next), keeps = std::move(keeps)](Row& row) {
    while (next(row)) {
      if (keeps(row)) return true;
    }
    return false;
  };
}

/// An answer is kept by the bytes of the first line, less its digits, which may be a title's date.
std::string encoding_of(ByteSource& file, const Overrides& overrides, const Listener& listener) {
  const std::string_view start = file.peek(4096);
  std::string header(start.substr(0, start.find_first_of("\r\n")));
  std::erase_if(header, is_digit);
  const std::string key = question_key("encoding", header);
  if (!overrides.encoding.empty()) listener.answer(key, overrides.encoding);
  const auto answer = overrides.known.answers.find(key);
  if (!overrides.encoding.empty() || answer == overrides.known.answers.end())
    return overrides.encoding;
  const std::string_view lines = file.peek(max_line);
  return is_utf8(lines.substr(0, lines.size() < max_line ? max_line : lines.rfind('\n')))
             ? ""
             : answer->second;
}

}  // namespace

std::string question_key(std::string_view kind, std::string_view about) {
  std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a.
  for (const char c : about) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return fmt::format("{} {:x}", kind, hash);
}

Row split_at_spaces(const Row& row, std::size_t columns) {
  std::vector<std::string_view> words = split(row.cells[0].text, " ");
  if (words.size() > 1 && all_digits(trim(words[0], ".)")) && !all_digits(words[0]))
    words.erase(words.begin());
  Row parted{row.line};
  auto spare = std::ssize(words) - static_cast<std::ptrdiff_t>(columns);
  const auto is_word = [](std::string_view text) { return std::ranges::none_of(text, is_digit); };
  for (const std::string_view word : words) {
    if (!parted.cells.empty() && is_word(parted.cells.back().text) && is_word(word) &&
        spare-- > 0) {
      parted.cells.back().text += ' ' + std::string(word);
    } else {
      parted.cells.push_back({std::string(word), static_cast<Column>(parted.cells.size())});
    }
  }
  finish_row(parted);
  return parted;
}

void read_edited_sheets(ByteSource& file, const Overrides& overrides, const Listener& listener,
                        const std::function<void(Sheet&)>& visit) {
  read_sheets(file, encoding_of(file, overrides, listener), [&](Sheet& sheet) {
    const bool splits = sheet.is_text() && !sheet.is_chat() &&
                        std::ranges::any_of(overrides.columns, [](const auto& choice) {
                          return (choice.first == "name" || choice.first == "total") &&
                                 choice.second.starts_with('#');
                        });
    filter_rows(sheet, [&](Row& row) {
      if (splits && row.width() == 1) row = split_at_spaces(row);
      return make_edits(row, sheet.name, overrides.edits);
    });
    visit(sheet);
  });
}

bool is_skipped(const Overrides& overrides, const std::string& sheet, std::int64_t line) {
  return std::ranges::any_of(overrides.skipped, [&](const auto& each) {
    const auto& [where, run] = each;
    return (where.empty() || where == sheet) && run.first <= line && line <= run.second;
  });
}

void read_chosen_sheets(ByteSource& file, const Overrides& overrides, const Listener& listener,
                        const std::function<void(Sheet&)>& visit) {
  std::vector<std::string> others;
  bool has_sheet = overrides.sheet.empty();
  read_edited_sheets(file, overrides, listener, [&](Sheet& sheet) {
    if (overrides.sheet.empty() ? sheet.is_hidden : fold(sheet.name) != fold(overrides.sheet)) {
      others.push_back(sheet.name);
      if (overrides.sheet.empty()) listener.left_out({file.name(), sheet.name, "hidden"});
      return;
    }
    has_sheet = true;
    filter_rows(sheet, [&](Row& row) { return !is_skipped(overrides, sheet.name, row.line); });
    visit(sheet);
  });
  if (!has_sheet) fail("usage.sheet", overrides.sheet, join(others, ", "));
}

}  // namespace scorebook::files
