// A sheet's rows, with a look ahead for where its blocks begin and end.
#pragma once

#include <deque>
#include <set>
#include <span>

#include "table/rows.hpp"

namespace scorebook::files {

enum class HeaderLike : std::uint8_t {
  no,
  possibly,  ///< It holds no scores, so it is a header if the rows under it can be read.
  labelled,  ///< It has a known word, and more than one column.
  plainly,   ///< Most of its words are known. Such a row begins a new block.
};

HeaderLike header_like(const Row& row);

class SheetRows {
 public:
  explicit SheetRows(Sheet& sheet) : sheet_(sheet) {}

  bool next(Row& row);
  /// The row that is `index` ahead, if there is one within reach.
  const Row* peek(std::size_t index);
  /// Copies of the rows from `index` ahead, up to the next header or as far as the reach goes.
  std::vector<Row> block_from(std::size_t index);
  /// Whether the block at hand goes on beyond the reach.
  bool goes_on();
  bool has_header_ahead() { return peek(block_from(0).size()) != nullptr; }
  /// `first`, and the rows that follow it with no blank between.
  std::vector<Row> section_from(const Row& first);

 private:
  Sheet& sheet_;
  std::deque<Row> ahead_;
  std::size_t bytes_ahead_ = 0;
};

bool has_numbers(const Row& row);

/// The first of the rows, up to a gap or to where they begin or cease to have numbers.
std::span<const Row> first_run(std::span<const Row> rows);

/// The rows without the runs, after a gap or a note, that lack what the first run always has.
/// Those are other tables, and say nothing of the header's columns.
std::vector<Row> without_other_tables(std::span<const Row> rows);

/// The shapes that each column's cells have had, such as `n-n (n-n)`.
class Shapes {
 public:
  /// Whether the row has a number in a shape that is new to its column.
  bool see(const Row& row);

 private:
  std::vector<std::set<std::string>> by_column_;
};

/// The row as the one cell that it is under a header of one column.
Row as_one_cell(const Row& row, char separator);

}  // namespace scorebook::files
