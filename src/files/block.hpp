// A sample of a block's rows, held in memory so that its columns can be recognised.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "files/header.hpp"
#include "files/report.hpp"

namespace scorebook::files {

/// The share of a column's cells that decides what it holds. The rest may be slips.
inline constexpr double most = 0.5;

using ColumnTest = std::function<bool(const Header&, Column)>;

/// Tests of the header alone: its `is`, its `names_any`, and its `family` among some words.
ColumnTest header_is(Idea idea, Ideas beside = {});
ColumnTest header_names(Ideas ideas);
ColumnTest header_among(std::string_view words);

struct Block {
  /// `header` is empty where there is none.
  Block(std::vector<Row> titles_above, Row header, std::vector<Row> rows);

  /// The share of the column's filled cells that pass; `if_empty` when it has none.
  [[nodiscard]] double share(Column column, const std::function<bool(const Cell&)>& passes,
                             double if_empty = 0) const;
  [[nodiscard]] double share(Column column, CellKind kind, double if_empty = 0) const;
  [[nodiscard]] double share_above(Column column, int number) const;
  [[nodiscard]] Columns columns(const ColumnTest& passes) const;
  /// The columns that have no role yet, and pass.
  [[nodiscard]] Columns free_columns(const Layout& layout, const ColumnTest& passes) const;
  /// Gives the role to the first free column that passes, unless some column has it.
  void assign(Layout& layout, Role role, const ColumnTest& passes) const;
  /// The same, but to all that pass.
  void assign_all(Layout& layout, Role role, const ColumnTest& passes) const;
  /// The header, or the column's number where that would not tell it from the others.
  [[nodiscard]] std::string choice_for(Column column) const;
  /// The fault of a row that runs on past the header's last column, if it does. What stands apart
  /// from it is a note, and so is all but a possible game in a workbook, where no separator can
  /// slip.
  [[nodiscard]] std::optional<Error> overflow(const Row& row, bool is_text) const;
  /// Whether the row is the header again, but for a few cells.
  [[nodiscard]] bool is_headed_by(const Row& row) const;
  [[nodiscard]] bool has_header() const { return !header_row.cells.empty(); }

  [[nodiscard]] std::int64_t first_line() const {
    return (has_header() ? header_row : body.front()).line;
  }

  std::vector<Row> titles;
  Row header_row;
  std::vector<Row> body;
  std::vector<Header> headers;
  /// What the rows just above the header say over each column, the nearest first.
  std::vector<std::vector<std::string>> above;

  /// Each of its rows is a line of a chat.
  bool is_chat = false;

 private:
  std::vector<bool> is_sum_row_;
  std::map<std::string, int> header_uses_;
};

/// How a name, or a game's number, stands in for a row that is nobody's.
enum class Label : std::uint8_t {
  none,
  possible,  ///< `Sum` and `Max` are people too, so the numbers must show it.
  certain,
};

Label label_in(std::string_view cell);
/// Whether one of the row's first two words labels it as a total, an average or the like.
bool is_summary(const Row& row);
/// The team that a heading such as `1조` or `Team B` names, or nothing.
std::string_view team_headed(std::string_view heading);
inline constexpr std::string_view squad_words = "squad shift 조 스쿼드 시프트";
inline constexpr std::string_view division_words = "division class category 부문 부 종별";

/// Whether a title announces awards, averages or differences.
bool announces_figures(std::string_view title);

}  // namespace scorebook::files
