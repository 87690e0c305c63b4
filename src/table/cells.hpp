// What a cell holds, once the habits of spreadsheets are allowed for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace scorebook {

enum class CellKind : std::uint8_t {
  blank,  ///< Nothing, or a word for nothing such as `NA`.
  whole,
  decimal,
  date,   ///< It has a date's shape, though it may be no real day.
  marks,  ///< Written in the characters of balls or kicks alone.
  word,
  error,  ///< `#REF!`, or a formula with no value.
};

struct Cell {
  /// UTF-8 without the spaces round it. A workbook's date is `2026-03-05`.
  std::string text;
  std::uint32_t column = 0;
  /// A workbook stored it as a number, which drops leading zeros.
  bool is_number = false;
  /// It is a lower part of a merged cell, and repeats the top one.
  bool is_repeat = false;
  CellKind kind = CellKind::blank;
  int number = 0;  ///< That of a `whole` one.

  [[nodiscard]] std::optional<int> whole() const {
    return kind == CellKind::whole ? std::optional(number) : std::nullopt;
  }
};

/// Sets the cell's kind and number from its text, unless it is already known as an error.
void type_cell(Cell& cell);

/// The cell with `NA` as nothing, `7.0` as `7`, and no apostrophe to mark it as text.
std::string_view plain(std::string_view cell);
/// A whole number, perhaps signed, full-width, or with separators as in `1,234` and `180,0`.
std::optional<int> number_in(std::string_view cell);
/// A number with a point, or with a comma for one.
std::optional<double> decimal_in(std::string_view cell);
/// A number as a program writes one, such as `1.5E+2`.
std::optional<double> to_real(const std::string& text);
/// Whether the cell is a date, other than one of digits alone.
bool is_date(std::string_view cell);

}  // namespace scorebook
