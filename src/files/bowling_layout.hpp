// Which of a table's columns hold what, in a bowling file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/game_cells.hpp"
#include "files/sample.hpp"

namespace scorebook::files {

/// The columns of one game in each row.
struct GameColumns {
  struct Part {
    Column column;
    GameCell::Role role;
    int frame = 0;
  };
  std::vector<Part> parts;
  /// In a club's grid: the number in the header, and whether the cell may be a whole game's text.
  std::optional<int> number;
  bool in_grid = false;
  /// Whose game it is. A row may hold several bowlers side by side.
  std::optional<Column> name;
  std::optional<Column> handicap;
};

/// A sum of games, by their places in `BowlingLayout::games`.
struct Series {
  Column column;
  std::size_t first_game = 0;
  std::size_t end_game = 0;
};

struct BowlingLayout {
  std::vector<GameColumns> games;
  std::vector<Series> series;
  std::vector<Column> handicaps;
  std::optional<Column> name;
  std::optional<Column> surname;
  std::optional<Column> date;
  std::optional<Column> number;
  std::optional<Column> rules;
  /// Each role with its headers, for the report.
  std::vector<std::pair<std::string, std::string>> recognised;
  int strength = 0;
};

inline constexpr std::string_view bowling_roles =
    "game total name date number handicap series ball frame running";

/// Empty if no column holds games.
std::optional<BowlingLayout> recognise_bowling(Table& table, const bowling::Rules& rules);

/// Whether the text is written in balls alone, legal or not.
bool is_notation(std::string_view text, const bowling::Rules& rules);
/// Whether the text has enough balls to be meant as a whole game.
bool looks_like_game(std::string_view text, const bowling::Rules& rules);

GameCells cells_of(const GameColumns& game, const Row& row, std::span<const Header> headers,
                   const bowling::Rules& rules);

}  // namespace scorebook::files
