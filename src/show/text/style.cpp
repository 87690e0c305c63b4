#include "show/text/style.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "show/words/findings.hpp"
#include "show/words/merging.hpp"

namespace scorebook {
namespace {

/// Printable text that keeps its end when it is too wide.
std::string tail(std::string_view text, int columns, std::string_view ellipsis) {
  if (width(text) <= columns) return std::string(text);
  const auto is_inside_character = [&] {
    return (static_cast<unsigned char>(text[0]) & 0xC0U) == 0x80;
  };
  text.remove_prefix(text.size() - std::min(text.size(), static_cast<std::size_t>(columns) * 4));
  while (!text.empty() && (is_inside_character() || width(text) >= columns)) text.remove_prefix(1);
  return std::string(ellipsis).append(text);
}

}  // namespace

std::string Style::paint(Ink ink, std::string_view text) const {
  if (!color || text.empty()) return std::string(text);
  return "\x1b[" + std::to_string(static_cast<int>(ink)) + 'm' + std::string(text) + "\x1b[0m";
}

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

void add_paragraph(Lines& lines, std::string_view text, const Style& style,
                   std::optional<Ink> ink) {
  for (const std::string_view part : split(text, "\n")) {
    for (const std::string& line : wrap(printable(part), style.columns))
      lines.push_back(ink ? style.paint(*ink, line) : line);
  }
}

Lines draw_columns(const std::vector<Lines>& rows, std::string_view alignment) {
  std::vector<int> widths(alignment.size());
  for (const Lines& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths.at(i) = std::max(widths.at(i), width(row[i]));
  }
  Lines lines;
  for (const Lines& row : rows) {
    Lines cells;
    for (std::size_t i = 0; i < row.size(); ++i) {
      cells.push_back((alignment[i] == 'r' ? align_right : align_left)(row[i], widths[i]));
    }
    std::string line = join(cells, "  ");
    line.erase(line.find_last_not_of(' ') + 1);
    lines.push_back(std::move(line));
  }
  return lines;
}

Lines draw_table(const Lines& header, std::vector<Lines> rows, std::string_view alignment,
                 const Style& style) {
  rows.insert(rows.begin(), header);
  Lines lines = draw_columns(rows, alignment);
  lines.front() = style.paint(Ink::bold, lines.front());
  return lines;
}

Lines draw_failure(const Failure& failure, const Style& style) {
  constexpr int longest_argument = 400;
  Error error = worded_error(failure, style.say);
  for (std::string& argument : error.arguments) {
    argument = shorten(printable(argument), longest_argument, style.ellipsis());
  }
  const auto* question = dynamic_cast<const files::Question*>(&failure);
  const std::string place =
      files::place_of(failure.file, question == nullptr ? "" : question->sheet);
  Lines lines{style.paint(Ink::red, style.say("error.label")) + ' ' +
              (place.empty() ? "" : printable(place) + ": ") + style.say.describe(error)};
  if (question != nullptr) append(lines, draw_candidates(*question, style));
  if (const auto* bytes = dynamic_cast<const EncodingQuestion*>(&failure))
    append(lines, draw_candidates(*bytes, style));

  if (const auto* dispute = dynamic_cast<const book::Disputed*>(&failure)) {
    for (const book::Difference& conflict : dispute->conflicts) {
      for (const std::string& line : conflict_in_words(conflict, style.say))
        lines.push_back(printable(line));
    }
  }

  std::string text = failure.text();
  const Span span{error.place.offset, error.place.length};
  if (span.length == 0 || span.end() > text.size()) return lines;
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  const int room = std::max(style.columns, 30) - 2;
  const std::string before =
      tail(printable(text.substr(0, span.offset)), room - 12, style.ellipsis());
  const int rest = room - width(before);
  const int marked = std::clamp(width(printable(span.of(text))), 1, rest);
  lines.push_back("  " + before +
                  shorten(printable(text.substr(span.offset)), rest, style.ellipsis()));
  lines.push_back(repeat(" ", 2 + width(before)) + style.paint(Ink::red, repeat("^", marked)));
  return lines;
}

}  // namespace scorebook
