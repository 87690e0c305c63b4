// Reading rows as if they had more columns than their sheet has, into which a game's parts move.
#pragma once

#include "files/bowling/bowling.hpp"

namespace scorebook::files {

class Widened {
 public:
  struct Added {
    Role role;
    int count;
    int per_frame = 0;  ///< How many of them each frame has in turn, if they are frames'.
  };

  /// The `added` columns take the place and the header of those that are `replaced`.
  Widened(Block block, const Layout& narrow, const Columns& replaced, Added added,
          const bowling::Rules& rules)
      : block_(std::move(block)) {
    const Header header = replaced.empty() ? Header() : block_.headers[replaced.front()];
    const Column end = first_ + added.count;
    block_.headers.resize(first_);
    block_.headers.resize(end, header);
    block_.above.resize(end);
    Layout layout = narrow.with(replaced, Role::ignore);
    layout.roles.resize(first_, Role::none);
    layout.roles.resize(end, added.role);
    layout.order.resize(end);
    layout.numbers.resize(end);
    for (int i = 0; i < added.count && added.per_frame > 0; ++i)
      layout.numbers[first_ + i] = (i / added.per_frame) + 1;
    reader_ = bowling_reader(block_, layout, rules);
  }
  Widened(Widened&&) = delete;

  /// Reads the row with `texts` in the added columns.
  bool read(Row row, std::span<const std::string_view> texts, Findings& findings) {
    std::erase_if(row.cells, [&](const Cell& cell) { return cell.column + 1 >= first_; });
    for (Column column = first_; const std::string_view text : texts)
      type_cell(row.cells.emplace_back(Cell{std::string(text), column++}));
    return reader_->read(row, findings);
  }
  bool read_as_it_is(const Row& row, Findings& findings) { return reader_->read(row, findings); }

 private:
  Block block_;
  /// One blank column parts the added ones from the row's own.
  Column first_ = static_cast<Column>(block_.headers.size()) + 1;
  std::unique_ptr<RowReader> reader_;
};

}  // namespace scorebook::files
