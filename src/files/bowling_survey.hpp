// What the sampled rows say about a column of a bowling file.
#pragma once

#include "files/bowling_layout.hpp"

namespace scorebook::files {

struct Survey {
  Table& table;
  const bowling::Rules& rules;
  std::vector<std::pair<std::string, std::string>> recognised = {};
  /// How many columns were recognised by their headers.
  int strength = 0;

  void note(std::string_view role, const Columns& columns, bool by_header = true);
  std::optional<Column> noted(std::string_view role, std::optional<Column> column,
                              bool by_header = true);

  /// Whether its numbers are too high for balls. A column with no cells gives `if_empty`.
  [[nodiscard]] bool holds_totals(Column column, double if_empty = 0) const;
  [[nodiscard]] bool holds_games(Column column) const;
  /// How many rows make a game without fault when read so.
  [[nodiscard]] int sound_rows(const std::vector<GameColumns::Part>& parts) const;
};

/// Whether the header could be that of a game's total or of a sum of games.
bool names_total(const Header& header);

/// The columns numbered by ball or frame: those that hold balls, and those that hold totals.
std::pair<std::vector<GameColumns::Part>, std::vector<GameColumns::Part>> find_frame_columns(
    Survey& survey);

}  // namespace scorebook::files
