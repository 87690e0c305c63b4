#include "table/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "base/dates.hpp"
#include "base/words.hpp"
#include "lib/internal.hpp"

namespace scorebook {
namespace {

enum CharacterSort : std::uint8_t { digit = 1, mark = 2, letter = 4, beyond_ascii = 8 };

/// `E` is no letter here, for the sake of `1.8E+02`.
constexpr std::array<std::uint8_t, 256> sorts = [] {
  std::array<std::uint8_t, 256> table{};
  for (int c = 0; c < 256; ++c) {
    if (c >= 0x80) table[c] = beyond_ascii;
    if ((c | 32) >= 'a' && (c | 32) <= 'z' && c < 0x80 && c != 'E') table[c] = letter;
    if (is_one_of(static_cast<char>(c), "XxOoFfGgSs/|[(")) table[c] = mark;
    if (is_digit(static_cast<char>(c))) table[c] = digit;
  }
  return table;
}();

bool has_dates_shape(std::string_view text, unsigned seen) {
  if (text.size() < 5 || text.size() > 40) return false;
  // Three numbers with the same sign between them, which no frame and no decimal has.
  const std::size_t first = text.find_first_not_of("0123456789");
  if (first > 0 && first <= 4 && is_one_of(text[first], "-/.") && text.size() >= 6) {
    const std::size_t second = text.find_first_not_of("0123456789 ", first + 1);
    if (second < text.size() - 1 && second > first + 1 && text[second] == text[first] &&
        is_digit(text[second - 1]) && (first == 4 || is_date(text)))
      return true;
  }
  if ((seen & (letter | beyond_ascii)) == 0) return false;
  return may_name_a_month(text) && is_date(text);
}

}  // namespace

std::string_view plain(std::string_view cell) {
  if (cell.size() < 2) return cell;
  if (cell.front() == '\'') cell.remove_prefix(1);
  if (cell.size() <= 4 && is_one_of(cell.front(), "Nn#") &&
      is_among(cell, "NA na N/A n/a #N/A NaN nan NAN NULL null Null None none NONE nil")) {
    return {};
  }
  const std::size_t point = cell.find('.');
  if (point == std::string_view::npos || point + 1 == cell.size()) return cell;
  const bool whole = cell.find_first_not_of('0', point + 1) == std::string_view::npos;
  return whole && to_integer(cell.substr(0, point)) ? cell.substr(0, point) : cell;
}

std::optional<int> number_in(std::string_view cell) {
  constexpr std::size_t longest = 32;
  constexpr int largest = 100'000'000;
  cell = plain(cell);
  std::optional<int> number = to_integer(cell);
  if (!number && !cell.empty() && cell.size() <= longest) {
    if (cell.ends_with("점")) cell.remove_suffix(std::string_view("점").size());
    std::string text(trim(Glyphs(cell).plain));
    if (text.starts_with('+')) text.erase(0, 1);
    if (text.ends_with(",0") || text.ends_with(",00")) text.erase(text.rfind(','));
    if (text.size() > 4 && is_one_of(text[text.size() - 4], ", '") && text.size() <= 6) {
      text.erase(text.size() - 4, 1);
    }
    number = to_integer(text);
    const auto real = contains(text, "E+") ? to_real(text) : std::nullopt;
    if (real && std::abs(*real) < largest && *real == std::floor(*real))
      number = static_cast<int>(*real);
  }
  return number && *number > -largest && *number < largest ? number : std::nullopt;
}

std::optional<double> decimal_in(std::string_view cell) {
  std::string text(plain(cell).substr(0, 32));
  std::ranges::replace(text, ',', '.');
  return !text.empty() && is_digit(text.back()) ? to_real(text) : std::nullopt;
}

std::optional<double> to_real(const std::string& text) {
  // libc++ has no `from_chars` for a double, and `strtod` alone would take `0x1` and `nan`.
  if (text.empty() || text[0] == '+' ||
      text.find_first_not_of("0123456789.eE+-") != std::string::npos)
    return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool is_date(std::string_view cell) { return !all_digits(cell) && read_date(cell).any(); }

void type_cell(Cell& cell) {
  if (cell.kind == CellKind::error) return;
  cell.number = 0;
  const std::string_view text = plain(cell.text);
  unsigned seen = 0;
  for (const char c : text) seen |= sorts[static_cast<unsigned char>(c)];
  const bool may_be_number =
      (seen & beyond_ascii) != 0 || ((seen & digit) != 0 && (seen & (letter | mark)) == 0);
  if (text.empty()) {
    cell.kind = CellKind::blank;
  } else if ((seen & digit) != 0 && has_dates_shape(text, seen)) {
    cell.kind = CellKind::date;
  } else if (const auto number = may_be_number ? number_in(text) : std::nullopt) {
    cell.kind = CellKind::whole;
    cell.number = *number;
  } else if (may_be_number && decimal_in(text)) {
    cell.kind = CellKind::decimal;
  } else if (text.front() == '#' && text.size() > 4 && is_one_of(text.back(), "!?")) {
    cell.kind = CellKind::error;
  } else {
    const bool in_marks =
        (seen & letter) == 0 &&
        ((seen & beyond_ascii) == 0 || Glyphs(text).plain.find(Glyphs::other) == std::string::npos);
    cell.kind = in_marks ? CellKind::marks : CellKind::word;
  }
}

}  // namespace scorebook
