// Finished games that a person types in.
#pragma once

#include <span>

#include "club/importing/import.hpp"

namespace scorebook::club {

struct TypedGames {
  GamesFor to = {};
  std::string name;
  /// Each is a total, a whole game or, in a league, a mark such as `a`.
  std::vector<std::string> scores;
  std::optional<Date> date = std::nullopt;
  std::optional<int> number = std::nullopt;  ///< That of the first.
  std::optional<int> handicap = std::nullopt;
  std::optional<int> position = std::nullopt;
  bool replaces = false;
};

/// This and `set_cells` tell only of those newcomers whose names are close to others.
Imported add_games(Club& club, const TypedGames& typed);

struct CellEdit {
  std::string name;
  std::string group = {};  ///< Its row's team or squad.
  std::optional<int> position = std::nullopt;
  int number = 0;
  std::string score;  ///< Empty to empty the cell.
  std::optional<int> handicap = std::nullopt;
  std::string seen = {};  ///< What the person saw in it.
  bool erases_balls = false;
  /// A score that may be a slip is refused with `conflict.unlikely`.
  bool is_questioned = false;
};

struct CellEdits {
  GamesFor to = {};
  std::optional<Date> date = std::nullopt;
  std::vector<CellEdit> cells = {};
};

/// Changes all the cells of a night's sheet, or none. Throws `conflict` if one does not hold what
/// was seen.
Imported set_cells(Club& club, const CellEdits& edits);

}  // namespace scorebook::club
