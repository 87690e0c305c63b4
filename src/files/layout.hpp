// A way to read a block: a role for each column.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "table/rows.hpp"

namespace scorebook::files {

// clang-format off
enum class Role : std::uint8_t {
  // A bowling game. Those up to `game` hold balls.
  ball,  // One ball of a frame, or a box that the frame did not need.
  roll,  // One ball, in a list that pays no heed to frames.
  frame, game, running, frame_score, total, series, handicap,
  name, surname, date, year, month, day, number, rules, league, week, team, position, frame_number,
  event, stage, baker,
  // A shoot-out.
  score, left, right, kicks, first, match, order, scored, side,
  // A roster or a schedule.
  entering, bonus, role, pins, games, lanes, group, joined, squad, division, dues, id, team_division, quarter,
  // Left out, for this reason.
  ignore, average, difference, handicapped, other_date, statistic, none,
};
// clang-format on

/// As `--column` and the JSON spell it.
std::string_view name_of(Role role);

using Columns = std::vector<Column>;

/// What says which columns hold the scores, from the faintest to the plainest.
enum class Basis : std::uint8_t { cells, hint, headers, user };

/// Whether a column in this role holds scores, or what they are checked against.
bool holds_scores(Role role);

struct Layout {
  std::vector<Role> roles;
  /// A ball's or a frame's frame, or a game's number that night. Otherwise 0.
  std::vector<int> numbers;
  /// Sorts the columns of one role, where that is not from the left.
  std::vector<int> order;
  Basis basis = Basis::cells;
  /// It gives way to another that does as well.
  bool is_fallback = false;
  /// Each row is a line of plain text, and has no columns.
  bool is_lines = false;
  /// Its one column of totals has several in each cell.
  bool has_lists = false;
  /// Each row is one ball or one frame of its bowler's game.
  bool is_log = false;

  explicit Layout(std::size_t width = 0) : roles(width, Role::none), numbers(width), order(width) {}

  [[nodiscard]] Columns columns(Role role) const;
  [[nodiscard]] std::optional<Column> column(Role role) const;
  [[nodiscard]] bool has(Role role) const { return column(role).has_value(); }
  [[nodiscard]] bool is_free(Column column) const { return roles[column] == Role::none; }
  [[nodiscard]] bool is_chosen() const { return basis == Basis::user; }
  [[nodiscard]] bool is_named() const { return basis >= Basis::headers; }
  /// A copy in which these columns, in this order, have the role.
  [[nodiscard]] Layout with(const Columns& columns, Role role, Basis said_by = Basis::cells) const;
  [[nodiscard]] Layout as_fallback(bool is_one = true) const;
};

}  // namespace scorebook::files
