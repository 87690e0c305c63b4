#include "files/bowling/attendance.hpp"

#include "files/header.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {

std::optional<Score> marked_score(std::string_view cell) {
  constexpr std::size_t longest = 16;
  if (cell.empty() || cell.size() > longest || is_digit(cell.front())) return std::nullopt;
  const Header words(cell);
  if (words.numbers.size() > 1) return std::nullopt;
  Score score{.total = words.numbers.empty() ? std::nullopt : std::optional(words.numbers[0])};
  if (words.is(Idea::absent)) score.attendance = Attendance::absent;
  if (words.is(Idea::vacant)) score.attendance = Attendance::vacant;
  if (words.is(Idea::injured) && score.total) score.attendance = Attendance::injured;
  return score.attendance == Attendance::bowled ? std::nullopt : std::optional(score);
}

bool is_vacancy(std::string_view name) { return name.size() > 3 && Header(name).is(Idea::vacant); }

}  // namespace scorebook::files
