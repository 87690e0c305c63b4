#include "files/grid_columns.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "files/cells.hpp"

namespace scorebook::files {
namespace {

bool has_game_number(const Header& header) {
  return header.numbers.size() == 1 && header.numbers[0] >= 1 && header.numbers[0] < 100 &&
         !is_date(header.text);
}

/// Whether most rows have about the sum of `games` in the column, with room for a handicap.
bool holds_sums(const Table& table, Column column, const Columns& games) {
  const auto adds_up = [&](const Row* row) {
    std::int64_t sum = 0;
    for (const Column game : games) sum += number_in(row->text(game)).value_or(0);
    const std::int64_t recorded = number_in(row->text(column)).value_or(0);
    return recorded >= sum && recorded < 2 * sum;
  };
  return 2 * std::ranges::count_if(table.body, adds_up) >= std::ssize(table.body);
}

/// A sum covers the games since the sum before it, or all of them if it stands first.
std::vector<Series> find_series(Survey& survey, const Columns& grid) {
  const Columns columns = survey.table.take_all("series", [&](const Header& header, Column column) {
    return names_total(header) && (header.names(Idea::sum) || header.names_only({Idea::score})) &&
           survey.holds_totals(column);
  });
  std::vector<Series> series;
  Series last{0, 0, 0};
  for (const Column column : columns) {
    const auto end = static_cast<std::size_t>(
        std::ranges::count_if(grid, [&](Column game) { return game < column; }));
    last = end > last.end_game ? Series{column, last.end_game, end}
                               : Series{column, last.first_game, last.end_game};
    series.push_back(end == 0 ? Series{column, 0, grid.size()} : last);
  }
  survey.note("series", columns);
  return series;
}

/// The first column of names, and those that repeat its header or number it on: `Player 2`.
Columns name_columns(Survey& survey, const BowlingLayout& layout) {
  if (!layout.name) return {};
  const Header& first = survey.table.headers[*layout.name];
  Columns names = survey.table.take_all("", [&](const Header& header, Column column) {
    const bool is_numbered = has_game_number(first) && has_game_number(header);
    return column > *layout.name && column < layout.games.back().parts.front().column &&
           header.names(Idea::name) && (is_numbered || fold(header.text) == fold(first.text));
  });
  survey.note("name", names);
  names.insert(names.begin(), *layout.name);
  return names;
}

}  // namespace

Columns take_grid(Survey& survey) {
  return survey.table.take_all("", [&](const Header& header, Column column) {
    const bool numbered = has_game_number(header) && header.names_only({Idea::game, Idea::score});
    if (numbered && !header.names_only({})) return survey.table.share(column, is_date) < most;
    return (numbered || is_date(header.text)) &&
           (survey.holds_totals(column, 1) || survey.holds_games(column));
  });
}

Columns take_loose_grid(Survey& survey, const Columns& totals) {
  Table& table = survey.table;
  const auto is_game_total = [&](std::string_view cell) {
    const int total = number_in(cell).value_or(0);
    return total > survey.rules.rack() && can_score(survey.rules, total);
  };
  const auto repeats_total = [&](const Header& header) {
    return totals.size() > 1 && fold(header.text) == fold(table.headers[totals.front()].text);
  };
  Columns repeated;
  Columns suggested;
  for (Column column = 0; column < table.headers.size(); ++column) {
    const Header& header = table.headers[column];
    if (!table.is_free(column) || table.share(column, is_game_total) < most) continue;
    if (repeats_total(header)) repeated.push_back(column);
    if ((has_game_number(header) || header.names(Idea::game)) &&
        header.names_only({Idea::game, Idea::score, Idea::date, Idea::first, Idea::unknown})) {
      suggested.push_back(column);
    }
  }
  const bool has_own_total = !totals.empty() &&
                             std::ranges::count(suggested, totals.front()) == 0 &&
                             !holds_sums(table, totals.front(), suggested);
  const Columns& grid = has_own_total || suggested.size() < 2 ? repeated : suggested;
  return table.take_among("", grid.size() > 1 ? grid : Columns());
}

void lay_out_grid(Survey& survey, const Columns& grid, BowlingLayout& layout) {
  for (const Column column : grid) {
    const Header& header = survey.table.headers[column];
    layout.games.push_back(
        {.parts = {{column, GameCell::Role::total}},
         .number = has_game_number(header) ? std::optional(header.numbers[0]) : std::nullopt,
         .in_grid = true});
  }
  survey.note("total", grid);
  layout.series = find_series(survey, grid);
}

void find_bowlers(Survey& survey, BowlingLayout& layout) {
  const Columns names = name_columns(survey, layout);
  // A column is the bowler's with the same number, or else the nearest one's to its left.
  const auto owner = [&](Column column) -> std::optional<Column> {
    const auto& headers = survey.table.headers;
    std::optional<Column> found = layout.name;
    for (const Column name : names) {
      if (!headers[name].numbers.empty() && headers[name].numbers == headers[column].numbers &&
          names.size() == layout.games.size()) {
        return name;
      }
      if (name < column) found = name;
    }
    return found;
  };
  for (GameColumns& game : layout.games) {
    game.name = owner(game.parts.front().column);
    // With a game each, the number in `Score 2` is the bowler's.
    if (names.size() > 1 && names.size() == layout.games.size()) game.number.reset();
    if (std::ranges::count(layout.handicaps, game.name, owner) == 1)
      game.handicap = *std::ranges::find(layout.handicaps, game.name, owner);
  }
}

}  // namespace scorebook::files
