// The parts of reading a bowling file.
#pragma once

#include "files/bowling/game_cells.hpp"
#include "files/reader.hpp"

namespace scorebook::files {

/// The columns of one game in each row.
struct GameColumns {
  struct Part {
    Column column;
    Role role;
    int frame = 0;
  };
  std::vector<Part> parts;
  std::optional<int> number = std::nullopt;
  /// In a club's grid, the one cell may be a total or a whole game's text.
  bool in_grid = false;
  /// Whose game it is. A row may hold several bowlers side by side.
  std::optional<Column> name = std::nullopt;
  std::optional<Column> handicap = std::nullopt;
  /// Whose it is, where each bowler has columns under their name.
  std::string heading = {};

  [[nodiscard]] Column first() const { return parts.front().column; }
  [[nodiscard]] Column last() const { return parts.back().column; }
};

/// A sum of games, by their places in `GamePlan::games`.
struct Series {
  Column column;
  std::size_t first_game = 0;
  std::size_t end_game = 0;
};

/// What follows from a layout: each row's games, whose they are, and their sums.
struct GamePlan {
  GamePlan(const Block& block, const Layout& layout);

  struct Sum {
    int nearest = 0;  ///< Of the ways to add up the games, the one nearest to the recorded sum.
    int scratch = 0;
    int games = 0;
    bool has_handicap_once = false;
  };
  /// A sum may be scratch, or include a handicap once or for each game. A later sum may also be a
  /// grand total of everything before it. `totals` has an item for each game.
  [[nodiscard]] Sum sum_for(const Series& sum, const Row& row,
                            std::span<const std::optional<int>> totals) const;

  std::vector<GameColumns> games;
  std::vector<Series> series;
  Columns handicaps;
};

/// Whether the column's numbers are too high for balls. One with no cells gives `if_empty`.
bool holds_totals(const Block& block, Column column, const bowling::Rules& rules,
                  bool if_empty = false);
/// Whether most of its numbers are above a frame's, and no higher than a game's.
bool could_be_games(const Block& block, Column column, const bowling::Rules& rules);
bool holds_games(const Block& block, Column column, const bowling::Rules& rules);
/// The words in or above a game's header that could be its bowler's name.
std::string bowler_over(const Block& block, Column column);
/// Whether the header could be that of a game's total or of a sum of games.
bool names_total(const Header& header);

/// Each completes the layout in every way worth trying: with balls, frames or a written game,
std::vector<Layout> propose_balls(const Block& block, const Layout& layout,
                                  const bowling::Rules& rules);
/// and with several totals in a row.
std::vector<Layout> propose_grids(const Block& block, const Layout& layout,
                                  const bowling::Rules& rules);
/// The same for a block whose rows are balls or frames. Nothing if they are not.
std::optional<std::vector<Layout>> propose_log(const Block& block, Layout layout,
                                               const bowling::Rules& rules);
/// Whether enough of the rows read as lines of scores to take them all so.
bool are_lines_of_scores(std::span<const Row> rows, const bowling::Rules& rules);
/// Gives the free columns that add up the layout's games their roles.
Layout with_sums(const Block& block, Layout layout, const bowling::Rules& rules);

std::unique_ptr<RowReader> bowling_reader(const Block& block, const Layout& layout,
                                          const bowling::Rules& rules);
std::unique_ptr<RowReader> log_reader(const Block& block, const Layout& layout,
                                      const bowling::Rules& rules);
std::unique_ptr<RowReader> line_reader(const Block& block, const bowling::Rules& rules);
/// The same for any layout, even one with several games in a cell, or running totals on a row of
/// their own.
std::unique_ptr<RowReader> reshaping_reader(const Block& block, const Layout& layout,
                                            const bowling::Rules& rules);
/// The totals in a cell such as `206, 200, 208`. None unless there are several.
std::vector<std::string_view> totals_listed(std::string_view cell);

}  // namespace scorebook::files
