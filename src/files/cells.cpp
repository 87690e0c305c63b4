#include "files/cells.hpp"

#include <algorithm>
#include <cmath>

#include "base/dates.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

constexpr std::size_t longest_label = 40;

/// Max and Min are left out: they are also people.
bool is_summary_label(std::string_view cell) {
  constexpr std::string_view sums =
      "total totals subtotal sum average averages avg mean median maximum minimum count "
      "합계 총계 소계 총합 합 계 총점 평균 에버 에버리지 애버리지 최고 최저";
  constexpr std::string_view qualifiers =
      "grand sub team club overall season night game games pins score scores scratch "
      "handicap high all 팀 전체 총 점수";
  const std::vector<Word> words = words_of(cell);
  const auto is_sum = [&](const Word& word) { return is_among(word.text, sums); };
  const auto fits = [&](const Word& word) {
    return is_sum(word) || is_among(word.text, qualifiers) || all_digits(word.text);
  };
  return is_among(fold(cell), sums) ||
         is_among(fold(cell), "전체평균 팀평균 팀합계 총합계 전체합계") ||
         (std::ranges::any_of(words, is_sum) && std::ranges::all_of(words, fits));
}

}  // namespace

std::string_view plain(std::string_view cell) {
  if (cell.size() < 2) return cell;
  if (cell.front() == '\'') cell.remove_prefix(1);
  if (cell.size() <= 4 && is_one_of(cell.front(), "Nn#") &&
      is_among(fold(cell), "na n/a #n/a nan null none nil")) {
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
    double real = 0;
    const char* end = text.data() + text.size();
    if (contains(text, "E+") && std::from_chars(text.data(), end, real).ptr == end &&
        std::abs(real) < largest && real == std::floor(real)) {
      number = static_cast<int>(real);
    }
  }
  return number && *number > -largest && *number < largest ? number : std::nullopt;
}

bool is_date(std::string_view cell) { return !all_digits(cell) && read_date(cell).any(); }

bool labels_no_game(std::string_view cell) {
  return cell.size() >= 3 && cell.size() <= longest_label &&
         (is_summary_label(cell) || is_among(fold(cell), "series handicap hdcp hcp 핸디 핸디캡"));
}

bool is_summary(const Row& row) {
  // The label may follow one other text, such as a team.
  int texts = 0;
  for (const Cell& cell : row.cells) {
    if (cell.text.size() < 3 || is_digit(cell.text.front())) continue;
    if (cell.text.size() <= longest_label && is_summary_label(cell.text)) return true;
    if (++texts == 2) break;
  }
  return false;
}

}  // namespace scorebook::files
