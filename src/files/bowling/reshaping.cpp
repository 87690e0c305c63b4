// Sheets whose games do not stand one to a cell, on one row. Each row is given more columns, and
// is then read like any other.

#include <algorithm>

#include "files/bowling/bowling.hpp"
#include "files/bowling/widened.hpp"

namespace scorebook::files {
namespace {

constexpr int most_listed = 12;

class ListReader : public RowReader {
 public:
  ListReader(const Block& block, const Layout& layout, const bowling::Rules& rules)
      : column_(*layout.column(Role::total)),
        wide_(block, layout, {column_}, {Role::total, most_listed}, rules) {}

  bool read(const Row& row, Findings& findings) override {
    std::vector<std::string_view> totals = totals_listed(row.text(column_));
    if (totals.empty()) totals = {row.text(column_)};
    return wide_.read(row, totals, findings);
  }

 private:
  Column column_;
  Widened wide_;
};

/// The row's cells under the balls, if they are a rising total for each frame.
std::vector<std::string_view> running_totals_in(const Row& row, const Columns& balls,
                                                const bowling::Rules& rules) {
  std::vector<std::string_view> totals;
  int last = 0;
  int falls = 0;
  for (const Column column : balls) {
    const Cell& cell = row.at(column);
    if (cell.text.empty()) continue;
    if (cell.kind != CellKind::whole) return {};
    falls += cell.number < std::exchange(last, cell.number) ? 1 : 0;
    totals.push_back(cell.text);
  }
  // One slip may make it fall once.
  const bool are_totals =
      std::ssize(totals) == rules.frames() && falls <= 1 && last > 2 * rules.rack();
  return are_totals ? totals : std::vector<std::string_view>();
}

Columns ball_columns(const Layout& layout) {
  return layout.columns(layout.has(Role::ball) ? Role::ball : Role::frame);
}

/// A paper card has a row of marks, and its running totals on the next.
class CardReader : public RowReader {
 public:
  CardReader(const Block& block, const Layout& layout, const bowling::Rules& rules)
      : header_(block.header_row),
        rules_(rules),
        balls_(ball_columns(layout)),
        wide_(block, layout, {}, {Role::running, rules.frames(), 1}, rules) {}

  bool read(const Row& row, Findings& findings) override {
    const auto totals = running_totals_in(row, balls_, rules_);
    if (marks_ && !totals.empty()) {
      // The name or the final total may stand on either row.
      for (const Cell& cell : row.cells) {
        if (std::ranges::count(balls_, cell.column) == 0) marks_->add(cell);
      }
      return wide_.read(*std::exchange(marks_, std::nullopt), totals, findings);
    }
    finish(findings);
    const auto is_as_header = [&](Column column) {
      return row.text(column) == header_.text(column);
    };
    if (std::ranges::all_of(balls_, is_as_header)) return false;
    if (std::ranges::count_if(balls_, [&](Column column) { return !row.text(column).empty(); }) < 3)
      return wide_.read_as_it_is(row, findings);
    marks_ = row;
    return true;
  }

  void finish(Findings& findings) override {
    if (marks_) wide_.read(*std::exchange(marks_, std::nullopt), {}, findings);
  }

 private:
  const Row& header_;
  bowling::Rules rules_;
  Columns balls_;
  Widened wide_;
  std::optional<Row> marks_;
};

bool is_card(const Block& block, const Layout& layout, const bowling::Rules& rules) {
  const Columns balls = ball_columns(layout);
  if (balls.empty() || layout.has(Role::running) || rules.frames() < 5) return false;
  const auto is_pair = [&](const Row& marks, const Row& next) {
    return running_totals_in(marks, balls, rules).empty() &&
           !running_totals_in(next, balls, rules).empty();
  };
  return std::ranges::adjacent_find(block.body, is_pair) != block.body.end();
}

}  // namespace

std::vector<std::string_view> totals_listed(std::string_view cell) {
  std::vector<std::string_view> totals = split(cell, " ,;/-+|\n[]()");
  const auto is_total = [](std::string_view word) {
    return all_digits(word) && word.size() >= 2 && word.size() <= 3;
  };
  const auto is_high = [](std::string_view word) { return word.size() == 3; };
  if (totals.size() < 2 || totals.size() > most_listed || !std::ranges::all_of(totals, is_total) ||
      std::ranges::none_of(totals, is_high))
    totals.clear();
  return totals;
}

std::unique_ptr<RowReader> reshaping_reader(const Block& block, const Layout& layout,
                                            const bowling::Rules& rules) {
  if (layout.is_lines) return line_reader(block, rules);
  if (layout.is_log) return log_reader(block, layout, rules);
  if (layout.has_lists) return std::make_unique<ListReader>(block, layout, rules);
  if (is_card(block, layout, rules)) return std::make_unique<CardReader>(block, layout, rules);
  return bowling_reader(block, layout, rules);
}

}  // namespace scorebook::files
