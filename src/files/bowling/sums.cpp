// Finds the columns that add up a layout's games.
#include <algorithm>
#include <ranges>
#include <set>

#include "files/bowling/bowling.hpp"

namespace scorebook::files {
namespace {

struct Agreement {
  int rows = 0;
  int exact = 0;
  /// The sum has something more for each game, or once: a handicap that has no known header.
  int with_more = 0;
};

/// Each of the row's games that has a total other than 0.
std::vector<std::optional<int>> totals_of(const GamePlan& plan, const Row& row,
                                          const bowling::Rules& rules) {
  std::vector<std::optional<int>> totals;
  GameCells cells;
  for (const GameColumns& game : plan.games) {
    cells.clear();
    for (const auto& [at, role, frame] : game.parts)
      cells.push_back({role, frame, {}, row.text(at)});
    const auto total = holds_game(cells) ? judge(cells, rules).score.total : std::nullopt;
    totals.push_back(total == 0 ? std::nullopt : total);
  }
  return totals;
}

/// One for each of the layout's sums, by column.
std::map<Column, Agreement> agreements_in(const Block& block, const Layout& layout,
                                          const bowling::Rules& rules) {
  const GamePlan plan(block, layout);
  std::map<Column, Agreement> agreements;

  for (const Row& row : plan.series.empty() ? std::span<const Row>() : block.body) {
    const std::vector<std::optional<int>> totals = totals_of(plan, row, rules);
    std::set<int> numbers;
    for (const Cell& cell : row.cells) numbers.insert(cell.number);
    for (const Series& series : plan.series) {
      const int recorded = row.at(series.column).number;
      const GamePlan::Sum sum = recorded == 0 ? GamePlan::Sum() : plan.sum_for(series, row, totals);
      if (sum.games == 0) continue;
      const int more = recorded - sum.scratch;
      Agreement& found = agreements[series.column];
      ++found.rows;
      found.exact += sum.nearest == recorded ? 1 : 0;
      const bool is_handicap =
          (sum.games > 2 && more % sum.games == 0) || numbers.contains(more) || more == 0;
      found.with_more += std::abs(more) <= 120 * sum.games && is_handicap ? 1 : 0;
    }
  }
  return agreements;
}

/// A row's games so far: since its last sum, and from the start.
struct RunningSums {
  std::array<int, 2> pins{};
  std::array<int, 2> games{};

  [[nodiscard]] bool make(int number) const {
    return (games[0] > 1 && number == pins[0]) || (games[1] > 1 && number == pins[1]);
  }

  void add(int number) {
    for (std::size_t from = 0; from < 2 && number > 0; ++from) {
      pins.at(from) += std::min(number, 1000);
      ++games.at(from);
    }
  }
};

/// A column that adds up the games since the last such column, or all of them, is a sum whatever it
/// is called.
Layout with_evident_sums(const Block& block, Layout layout) {
  std::vector<RunningSums> rows(block.body.size());
  for (Column column = 0; column < layout.roles.size(); ++column) {
    const bool is_game = layout.roles[column] == Role::total;
    if (!is_game && !layout.is_free(column)) continue;
    int filled = 0;
    int adding_up = 0;
    for (std::size_t i = 0; i < rows.size() && layout.numbers[column] == 0; ++i) {
      const int number = block.body[i].at(column).number;
      filled += number > 0 && rows[i].games[1] > 1 ? 1 : 0;
      adding_up += rows[i].make(number) ? 1 : 0;
    }
    const bool is_sum = 2 * adding_up > filled && (adding_up > 1 || !is_game);
    if (is_sum) layout.roles[column] = Role::series;
    for (std::size_t i = 0; i < rows.size() && is_sum; ++i) rows[i].pins[0] = rows[i].games[0] = 0;
    for (std::size_t i = 0; i < rows.size() && !is_sum && is_game; ++i)
      rows[i].add(block.body[i].at(column).number);
  }
  return layout;
}

/// Whether the column adds up the few just before it, none of which is one of the layout's games.
bool adds_up_others(const Block& block, const Layout& layout, Column column) {
  constexpr Column reach = 12;
  const auto adds_up = [&](const Row& row) {
    int rest = row.at(column).number;
    for (Column back = 1; back <= std::min(column, reach) && rest > 0 &&
                          layout.roles[column - back] > Role::handicap;
         ++back) {
      rest -= row.at(column - back).number;
      if (rest == 0 && back > 1) return true;
    }
    return false;
  };
  return 2 * std::ranges::count_if(block.body, adds_up) > std::ssize(block.body);
}

}  // namespace

Layout with_sums(const Block& block, Layout layout, const bowling::Rules& rules) {
  constexpr int enough_rows = 3;
  if (layout.has(Role::series)) return layout;
  const bool is_grid = GamePlan(block, layout).games.front().in_grid;
  if (is_grid && !layout.is_chosen()) layout = with_evident_sums(block, layout);
  const Columns columns = block.free_columns(layout, [&](const Header& header, Column column) {
    return names_total(header) &&
           (!is_grid || header.names(Idea::sum) ||
            header.names_only({Idea::score, Idea::handicap, Idea::with})) &&
           holds_totals(block, column, rules);
  });
  std::map<Column, Agreement> agreements =
      columns.empty() ? std::map<Column, Agreement>()
                      : agreements_in(block, layout.with(columns, Role::series), rules);
  const auto agrees = [](const Agreement& each) {
    return 2 * each.exact >= each.rows && each.exact > 0;
  };
  const bool any_agrees = std::ranges::any_of(agreements | std::views::values, agrees);
  for (const Column column : columns) {
    const auto [rows, exact, with_more] = agreements[column];
    const bool sums_other_columns = column > 0 && (layout.roles[column - 1] == Role::difference ||
                                                   layout.roles[column - 1] == Role::handicapped);
    // A grid's only sum is held to its games even if it is often wrong, since nothing else shows
    // them right.
    Role role = is_grid && !sums_other_columns && (!any_agrees || rows < enough_rows)
                    ? Role::series
                    : Role::statistic;
    if (is_grid && rows >= enough_rows && 4 * with_more > 3 * rows) role = Role::handicapped;
    if (agrees(agreements[column])) role = Role::series;
    // A league's own rules may make its handicapped games, and their sum, anything.
    if (role == Role::series && layout.has(Role::series) && adds_up_others(block, layout, column))
      role = Role::handicapped;
    layout.roles[column] = role;
  }
  return layout;
}

}  // namespace scorebook::files
