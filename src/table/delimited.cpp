#include "table/delimited.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "lib/internal.hpp"
#include "table/chat.hpp"

namespace scorebook {
namespace {

/// How many lines hold the separator outside quotes, and how many agree on how often.
std::pair<int, int> evidence_for(char separator, const std::deque<std::string>& lines) {
  std::map<int, int> lines_by_count;
  std::pair<int, int> evidence;
  bool quoted = false;
  int count = 0;
  for (const std::string& line : lines) {
    char before = separator;
    for (const char c : line) {
      // A quote in the middle of a cell opens nothing.
      if (c == '"' && (quoted || is_one_of(before, "\t;,| \"="))) quoted = !quoted;
      count += c == separator && !quoted ? 1 : 0;
      before = c;
    }
    if (quoted || count == 0) continue;
    ++evidence.first;
    evidence.second = std::max(evidence.second, ++lines_by_count[std::exchange(count, 0)]);
  }
  return evidence;
}

/// In a chat, commas and quotes are only talk.
bool is_chat(const std::deque<std::string>& lines) {
  const auto messages = std::ranges::count_if(lines, [](const std::string& line) {
    const std::string tidied = tidy(line.substr(0, 300));
    const auto read = read_chat_line(tidied);
    return read && !read->sender.empty();
  });
  return messages > 2 || (messages > 0 && lines.size() < 60);
}

char find_separator(const std::deque<std::string>& lines) {
  if (is_chat(lines)) return '\n';
  char best = ',';
  std::pair<int, int> most;
  for (const char separator : {'\t', ';', ',', '|'}) {
    const auto evidence = evidence_for(separator, lines);
    // A title may hold another separator by chance, so a later choice must win clearly.
    if (evidence.first + evidence.second > most.first + most.second + (most.first > 1 ? 1 : 0)) {
      best = separator;
      most = evidence;
    }
  }
  return best;
}

}  // namespace

DelimitedText::DelimitedText(ByteSource& bytes, std::string_view encoding)
    : text_(bytes, encoding) {
  constexpr std::size_t sample_lines = 200;
  for (std::size_t size = 0; read_ahead_.size() < sample_lines && size < max_line;) {
    const auto line = text_.next_line();
    if (!line) break;
    size += read_ahead_.emplace_back(*line).size();
  }
  // Excel's own way to name the separator.
  if (!read_ahead_.empty() && read_ahead_.front().starts_with("sep=") &&
      read_ahead_.front().size() == 5) {
    separator_ = read_ahead_.front().back();
    read_ahead_.front().clear();
  } else {
    separator_ = find_separator(read_ahead_);
  }
}

std::optional<std::string_view> DelimitedText::next_line() {
  ++line_;
  if (read_ahead_.empty()) return text_.next_line();
  current_ = std::move(read_ahead_.front());
  read_ahead_.pop_front();
  return current_;
}

/// `rest` begins after the opening quote, and is left after the closing one.
void DelimitedText::read_quoted(std::string_view& rest, std::string& into, const Row& row) {
  for (;;) {
    const std::size_t quote = rest.find('"');
    into += rest.substr(0, quote);
    if (quote != std::string_view::npos) {
      rest.remove_prefix(quote + 1);
      if (!rest.starts_with('"')) return;
      into += '"';
      rest.remove_prefix(1);
      continue;
    }
    const auto more = next_line();
    if (!more) throw Failure(at_line(row.line, fault("cannot_read.quote")));
    row_size_ += more->size() + 1;
    if (row_size_ > max_line) throw Failure(at_line(row.line, fault("too_large.quoted_row")));
    into += '\n';
    rest = *more;
  }
}

bool DelimitedText::next(Row& row) {
  while (const auto line = next_line()) {
    row.line = line_;

    row_size_ = line->size();
    std::string_view rest = *line;
    // The mark that some tools leave at the end of a DOS file.
    if (rest == "\x1a") continue;
    // The last row's cells are written over, which spares allocating their texts again.
    std::size_t filled = 0;
    Column column = 0;
    for (bool more = true; more; ++column) {
      if (filled == row.cells.size()) row.cells.emplace_back();
      row.cells[filled].column = column;
      row.cells[filled].kind = CellKind::blank;
      std::string& cell = row.cells[filled].text;
      cell.clear();
      rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
      // ="7/" is how exporters keep a spreadsheet from reinterpreting text.
      if (separator_ != '\n' && (rest.starts_with('"') || rest.starts_with("=\""))) {
        rest.remove_prefix(rest.find('"') + 1);
        read_quoted(rest, cell, row);
      }
      const std::size_t end = rest.find(separator_);
      cell += rest.substr(0, end);
      more = end != std::string_view::npos;
      if (more) rest.remove_prefix(end + 1);
      if (!cell.empty()) ++filled;
    }
    row.cells.resize(filled);
    if (finish_row(row)) return true;
  }
  return false;
}

}  // namespace scorebook
