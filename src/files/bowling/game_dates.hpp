// Where each game's date is written: in its row, above its column, or in a title.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/block.hpp"

namespace scorebook::files {

/// The date and the year that a sheet's titles have given so far.
struct TitleDate {
  std::string text;
  int year = 0;

  void see(std::string_view title);
  void see(const Row& row);
  /// Whether the row's only numbers are a year, or parts of a date.
  static bool is_title(const Row& row);
  static bool is_in(const Row& row);
};

/// It is shown a block's rows in order.
class GameDates {
 public:
  GameDates(const Block& block, const Layout& layout);

  void see(const Row& row);
  /// The fault in the last row's own date, if it has one.
  [[nodiscard]] const std::optional<Finding>& finding() const { return finding_; }
  /// The text that holds the date of a game in the last row, and whether that is a title.
  [[nodiscard]] std::pair<std::string_view, bool> of(Column game, const TitleDate& title) const;
  [[nodiscard]] const std::vector<std::string>& by_column() const { return by_column_; }

 private:
  const Block& block_;
  Columns columns_;  // The date's, or the year's, month's and day's.
  std::vector<std::string> by_column_;
  std::string in_row_;
  std::optional<Finding> finding_;
  /// The sheet writes a date once for the rows below it, as it does when their cells are merged.
  bool carries_down_ = true;
};

/// The date that a header, or a cell above it, gives the column's games. Empty if none does.
std::string date_over(const Block& block, Column column);

}  // namespace scorebook::files
