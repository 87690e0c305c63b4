// Chooses how to read a bowling file: by its header, by its content, or as plain lines.
#include <algorithm>

#include "files/bowling_rows.hpp"
#include "files/free_line.hpp"

namespace scorebook::files {
namespace {

using Role = GameCell::Role;

/// Without a header, a row may still have a cell for every box.
std::optional<BowlingLayout> recognise_boxes(Table& table, const bowling::Rules& rules) {
  const auto is_box = [](std::string_view cell) { return cell.size() == 1 || cell == "10"; };
  Column first = 0;
  while (first < table.headers.size() && table.share(first, is_box) < 0.9) ++first;
  Column column = first;
  for (int frame = 1; frame <= rules.frames(); ++frame) {
    for (int box = 1; box <= rules.boxes(frame); ++box, ++column) {
      const bool fill_box = frame == rules.frames() && box == 3;
      if (column >= table.headers.size())
        return fill_box ? recognise_bowling(table, rules) : std::nullopt;
      if (table.share(column, is_box, 1) < 0.9) return std::nullopt;
      table.headers[column].numbers = {frame, box};
    }
  }
  return recognise_bowling(table, rules);
}

int sound_games(const Table& table, const std::function<GameCells(const Row&, Row&)>& cells_in,
                const bowling::Rules& rules) {
  return static_cast<int>(std::ranges::count_if(table.body, [&](const Row* row) {
    Row scratch;
    const GameCells cells = cells_in(*row, scratch);
    if (!holds_game(cells)) return false;
    const Verdict verdict = judge(cells, rules);
    return verdict.game.complete() || (verdict.total > rules.rack() * 2 && !verdict.finding);
  }));
}

/// Takes whichever makes more games: plain lines, or columns known by their content alone.
std::optional<Reading> read_without_header(Table& table, char separator,
                                           const bowling::Rules& rules) {
  const BowlingLayout lines{
      .games = {{.parts = {{free_game, Role::game}, {free_total, Role::total}}, .name = free_name}},
      .date = free_date,
      .recognised = {{"lines", ""}}};
  const std::vector<Header> unnamed(free_parts);
  int meant_as_games = 0;
  const int as_lines = sound_games(
      table,
      [&](const Row& row, Row& parts) {
        parts = split_free_line(row, separator, rules);
        meant_as_games +=
            looks_like_game(parts.text(free_game), rules) &&
                    parts.text(free_game).find_first_of("Xx/-") != std::string_view::npos
                ? 1
                : 0;
        return cells_of(lines.games[0], parts, unnamed, rules);
      },
      rules);

  Table boxed = table;
  auto columns = recognise_boxes(boxed, rules);
  const bool chosen = !table.chosen("game").empty() || !table.chosen("total").empty();
  if (!columns || chosen) columns = recognise_bowling(boxed = table, rules);
  const int as_columns = !columns
                             ? 0
                             : sound_games(
                                   boxed,
                                   [&](const Row& row, Row&) {
                                     return cells_of(columns->games[0], row, boxed.headers, rules);
                                   },
                                   rules);
  if (columns && (chosen || as_columns > as_lines))
    return reading_of(*columns, boxed, rules, false);
  if (meant_as_games == 0 && (as_lines == 0 || 2L * as_lines < std::ssize(table.body)))
    return std::nullopt;
  return reading_of(lines, table, rules, true);
}

}  // namespace

Counts check_bowling(ByteSource& file, const bowling::Rules& rules, const Overrides& overrides,
                     const Listener& listener) {
  return check_file(file, overrides, bowling_roles, listener,
                    [&](Table& table, const Sheet& sheet) -> std::optional<Reading> {
                      if (table.header_row == nullptr)
                        return read_without_header(table, sheet.separator, rules);
                      const auto is_game = [&](const Cell& cell) {
                        return looks_like_game(cell.text, rules);
                      };
                      if (std::ranges::any_of(table.header_row->cells, is_game))
                        return std::nullopt;
                      auto layout = recognise_bowling(table, rules);
                      if (!layout) return std::nullopt;
                      const auto has_game = [&](const Row* row) {
                        return std::ranges::any_of(layout->games, [&](const GameColumns& game) {
                          return holds_game(cells_of(game, *row, table.headers, rules));
                        });
                      };
                      if (std::ranges::none_of(table.body, has_game)) layout->strength = 0;
                      return reading_of(*layout, table, rules, false);
                    });
}

}  // namespace scorebook::files
