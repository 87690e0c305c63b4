// Where each game's date is written: above its column, in its row, or in a title.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/sample.hpp"

namespace scorebook::files {

/// It is shown the sheet's rows in order.
class GameDates {
 public:
  GameDates(std::string_view sheet_name, const Table& table, std::optional<Column> date_column);

  /// The row's cell in the column of dates.
  void see_cell(std::string_view cell);
  /// A row that holds no game.
  void see_title(const Row& row);
  /// A repeat of the header, which may have new dates merged above it.
  void see_header(const Row& row, std::span<const Header> headers);

  /// The text that holds the date of a game in the last row, and whether that is a title.
  [[nodiscard]] std::pair<std::string_view, bool> of(std::optional<Column> grid_column) const;
  /// The year that a title gave, or 0.
  [[nodiscard]] int year() const { return year_; }

 private:
  void read_title(std::string_view text);
  void date_columns(std::span<const Header> headers, const std::vector<std::string>& above);

  std::vector<std::string> by_column_;
  std::string in_row_;
  std::string title_;
  Row last_title_;
  int year_ = 0;
  /// The sheet writes a date once for the rows below it, as it does when their cells are merged.
  bool carries_down_ = true;
};

}  // namespace scorebook::files
