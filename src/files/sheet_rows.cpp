#include "files/sheet_rows.hpp"

#include <algorithm>

#include "files/header.hpp"
#include "files/layout.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

constexpr std::size_t rows_in_reach = 200;
constexpr std::size_t bytes_in_reach = std::size_t{8} << 20;

std::size_t bytes_of(const Row& row) {
  std::size_t bytes = 0;
  for (const Cell& cell : row.cells) bytes += sizeof(Cell) + cell.text.size();
  return bytes;
}

/// A header's only numbers are those that count its frames, balls or games.
bool has_counting_numbers_only(const Row& row) {
  int last = 0;
  int longest = 0;
  for (const Cell& cell : row.cells) {
    if (cell.kind != CellKind::whole) continue;
    if (cell.number != last + 1 && cell.number != 1) return false;
    last = cell.number;
    longest = std::max(longest, last);
  }
  return longest != 1;
}

bool is_label(const Cell& cell, const Header& header) {
  // `F9` and `G` are balls as well as headers, so a letter alone counts only beside a number.
  return header.is_known() && !header.names_only({Idea::absent, Idea::vacant, Idea::injured}) &&
         (cell.text.size() > 1 || cell.kind == CellKind::word) && header.numbers.size() <= 2 &&
         // `Team 1` and `Team 2` head a match's sides, and `Team 7` is one.
         (!header.is(Idea::team) || header.numbers.empty() || header.numbers[0] <= 2);
}

/// A date, a number, or a frame and its ball, of which the first in a row must be frame 1's.
bool is_counter(const Cell& cell, const Header& header, bool is_first) {
  if (cell.kind == CellKind::date || cell.kind == CellKind::whole) return true;
  return header.names_only({}) && !header.numbers.empty() && header.numbers.size() <= 2 &&
         cell.text.size() >= 3 && header.numbers[0] > 0 && header.numbers.back() <= 3 &&
         header.numbers.back() > 0 && (!is_first || cell.text.starts_with('1'));
}

}  // namespace

HeaderLike header_like(const Row& row) {
  if (!has_counting_numbers_only(row)) return HeaderLike::no;
  int labels = 0;
  int counters = 0;
  int with_digits = 0;
  int letters = 0;
  for (const Cell& cell : row.cells) {
    const Header header(cell.text);
    if (is_label(cell, header)) {
      ++labels;
      letters += cell.text.size() == 1 ? 1 : 0;
    } else if (is_counter(cell, header, counters == 0)) {
      ++counters;
    }
    with_digits += std::ranges::any_of(cell.text, is_digit) || cell.kind == CellKind::marks ? 1 : 0;
  }
  const int cells = static_cast<int>(row.cells.size());
  // Teams may be called A and B.
  if (labels > letters && labels + counters >= 2 && 3 * (labels + counters) >= 2 * cells &&
      (labels > 1 || counters > 1))
    return HeaderLike::plainly;
  if (labels > 0) return cells > 1 ? HeaderLike::labelled : HeaderLike::possibly;
  return cells > 1 && (with_digits == 0 || counters > 2) ? HeaderLike::possibly : HeaderLike::no;
}

bool SheetRows::next(Row& row) {
  if (ahead_.empty()) return sheet_.next(row);
  row = std::move(ahead_.front());
  ahead_.pop_front();
  bytes_ahead_ -= bytes_of(row);
  return true;
}

const Row* SheetRows::peek(std::size_t index) {
  for (Row row; ahead_.size() <= index && ahead_.size() < rows_in_reach &&
                bytes_ahead_ < bytes_in_reach && sheet_.next(row);) {
    bytes_ahead_ += bytes_of(row);
    ahead_.push_back(std::exchange(row, {}));
  }
  return index < ahead_.size() ? &ahead_[index] : nullptr;
}

std::vector<Row> SheetRows::block_from(std::size_t index) {
  std::vector<Row> rows;
  for (const Row* row = peek(index);
       row != nullptr && (sheet_.is_chat() || header_like(*row) != HeaderLike::plainly);
       row = peek(++index))
    rows.push_back(*row);
  return rows;
}

bool SheetRows::goes_on() {
  return !has_header_ahead() && (ahead_.size() >= rows_in_reach || bytes_ahead_ >= bytes_in_reach);
}

bool has_numbers(const Row& row) {
  return std::ranges::any_of(row.cells, [](const Cell& cell) {
    return (cell.kind == CellKind::whole && cell.number != 0) || cell.kind == CellKind::decimal;
  });
}

std::span<const Row> first_run(std::span<const Row> rows) {
  const auto last = std::ranges::adjacent_find(rows, [](const Row& a, const Row& b) {
    return a.line + 1 != b.line || has_numbers(a) != has_numbers(b);
  });
  return {rows.begin(), last == rows.end() ? last : last + 1};
}

std::vector<Row> without_other_tables(std::span<const Row> rows) {
  std::vector<Row> kept;
  std::optional<Columns> usual;
  while (!rows.empty()) {
    const std::span<const Row> run = first_run(rows);
    rows = rows.subspan(run.size());
    if (!usual && run.size() > 1 && has_numbers(run[0])) {
      usual.emplace();
      for (const Cell& cell : run[0].cells) {
        const auto lacks_it = [&](const Row& row) { return row.text(cell.column).empty(); };
        if (cell.kind != CellKind::word && std::ranges::none_of(run, lacks_it))
          usual->push_back(cell.column);
      }
    }
    const auto is_usual = [&](const Row& row) {
      return std::ranges::none_of(*usual, [&](Column column) { return row.text(column).empty(); });
    };
    if (!usual || !has_numbers(run[0]) || std::ranges::any_of(run, is_usual))
      kept.insert(kept.end(), run.begin(), run.end());
  }
  return kept;
}

bool Shapes::see(const Row& row) {
  constexpr std::size_t most_shapes = 32;
  constexpr std::size_t longest = 24;
  by_column_.resize(std::max<std::size_t>(by_column_.size(), row.width()));
  bool is_new = false;
  std::string shape;
  for (const Cell& cell : row.cells) {
    std::set<std::string>& shapes = by_column_[cell.column];
    if (shapes.size() == most_shapes || std::ranges::none_of(cell.text, is_digit)) continue;
    const bool is_zero = cell.text.find_first_of("123456789") == std::string::npos;
    shape.clear();
    for (const char c : std::string_view(cell.text).substr(0, longest)) {
      const char letter = is_one_of(c, "-:()/") ? c : 'a';
      const char kind = is_digit(c) ? "nz"[is_zero ? 1 : 0] : letter;
      if (shape.empty() || shape.back() != kind) shape += kind;
    }
    is_new = shapes.insert(shape).second || is_new;
  }
  return is_new;
}

std::vector<Row> SheetRows::section_from(const Row& first) {
  constexpr std::size_t enough = 20;
  std::vector<Row> rows{first};
  for (const Row* row = peek(0); row != nullptr && row->line == rows.back().line + 1 &&
                                 rows.size() < enough && header_like(*row) != HeaderLike::plainly;
       row = peek(rows.size() - 1)) {
    rows.push_back(*row);
  }
  return rows;
}

Row as_one_cell(const Row& row, char separator) {
  if (row.cells.size() == 1) return row;
  Row joined{row.line, {{.column = row.cells.front().column}}};
  for (const Cell& cell : row.cells)
    joined.cells[0].text +=
        (&cell == row.cells.data() ? "" : std::string(1, separator)) + cell.text;
  type_cell(joined.cells[0]);
  return joined;
}

}  // namespace scorebook::files
