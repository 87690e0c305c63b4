#include "audit/shootout_cells.hpp"

#include <algorithm>

#include "audit/cells.hpp"
#include "audit/header.hpp"
#include "core/glyphs.hpp"
#include "core/strings.hpp"
#include "shootout/notation.hpp"
#include "table/dates.hpp"
#include "table/words.hpp"
#include "text/unicode.hpp"

namespace scorebook::audit {
namespace {

/// Each `4-2` or `4 : 2` in the text. A longer chain, such as a date, is none.
std::vector<FinalScore> scores_in(std::string_view text) {
  constexpr std::string_view score_characters = "0123456789-: ";
  std::vector<FinalScore> scores;
  const std::string plain_text = Glyphs(text).plain;
  std::string tight;
  for (std::size_t i = 0; i < plain_text.size(); ++i) {
    const char c = is_one_of(plain_text[i], score_characters) ? plain_text[i] : '/';
    const bool beside_sign = (!tight.empty() && is_one_of(tight.back(), "-:")) ||
                             (i + 1 < plain_text.size() && is_one_of(plain_text[i + 1], "-:"));
    if (c != ' ' || !beside_sign) tight += c;
  }
  for (std::string_view word : split(tight, " /")) {
    word = trim(word, "-:");
    if (word.ends_with(":00") && std::ranges::count(word, ':') == 2) word.remove_suffix(3);
    const auto score = parse_final_score(word);
    if (score && std::max(score->left, score->right) < 1000) scores.push_back(*score);
  }
  return scores;
}

}  // namespace

ScoreCell score_in(std::string_view cell) {
  constexpr std::size_t longest = 200;
  cell = plain(cell);
  if (cell.size() > longest) return {};
  const std::vector<FinalScore> scores = scores_in(cell);
  if (scores.empty()) {
    const DateReadings date = read_date(cell);
    const auto either =
        date.under(DateOrder::mdy) ? date.under(DateOrder::mdy) : date.under(DateOrder::dmy);
    if (!either || all_digits(cell)) return {};
    // `3-0` is no day, so it becomes March 2000.
    const bool year_for_zero = either->year == 2000 && either->day == 1;
    return {FinalScore{either->month, year_for_zero ? 0 : either->day}, false, true};
  }
  const auto is_penalty_word = [](const Word& word) {
    return Header(word.text).names(Idea::penalty);
  };
  const bool says_so = std::ranges::any_of(words_of(cell), is_penalty_word);
  // Beside a level match score, the other one is the shoot-out's. Else it is the last.
  const bool after_draw = scores.size() == 2 && scores[0].left == scores[0].right;
  const bool before_draw =
      scores.size() > 1 && says_so && scores[1].left == scores[1].right && !after_draw;
  if (scores.size() > 1 && !says_so && !after_draw) return {};
  return {before_draw ? scores.front() : scores.back(), says_so || after_draw};
}

std::string_view kicks_in(std::string_view cell) {
  return trim(plain(cell.substr(cell.rfind(':') + 1)));
}

bool looks_like_kicks(std::string_view cell, std::size_t fewest) {
  const auto kicks = shootout::scan(kicks_in(cell));
  return kicks ? kicks->size() >= fewest : kicks.error().code() == "ambiguous";
}

Error unfinished(const shootout::Game& game) {
  return fault("unfinished.shootout", game.kicks().size(), game.goals(0), game.goals(1));
}

Result<shootout::Game> read_kicks(const Cell& cell, const shootout::Rules& rules) {
  const std::string_view text = kicks_in(cell.text);
  if (contains(fold(text), "e+")) return fault("bad_mark.kicks_as_number", text);
  auto game = shootout::read(text, rules);
  if (game && game->over()) return game;
  std::vector<shootout::Game> padded;
  for (int zeros = 1; zeros <= 2 * rules.rounds() && zeros <= 20 && cell.is_number; ++zeros) {
    const auto tried = shootout::read(repeat("0", zeros).append(text), rules);
    if (tried && tried->over()) padded.push_back(*tried);
  }
  if (padded.size() == 1) return padded.front();
  if (!padded.empty()) return fault("ambiguous.lost_zeros", text);
  return game ? unfinished(*game) : game.error();
}

Result<std::pair<shootout::Game, bool>> read_sides(std::string_view left, std::string_view right,
                                                   const shootout::Rules& rules) {
  const auto left_first = shootout::read_by_side(left, right, rules);
  if (left_first && left_first->over()) return std::pair(*left_first, true);
  const auto right_first = shootout::read_by_side(right, left, rules);
  if (right_first && right_first->over()) return std::pair(*right_first, false);
  const auto& likelier = !left_first && (right_first || left_first.error().code() == "bad_order")
                             ? right_first
                             : left_first;
  return likelier ? unfinished(*likelier) : likelier.error();
}

std::optional<bool> outcome_in(std::string_view cell) {
  const std::string word = fold(plain(cell));
  if (is_among(word, "1 o ○ ◯ true yes y goal scored score made converted success 골 성공 득점"))
    return true;
  if (is_among(word,
               "0 x × false no n miss missed saved save post bar crossbar wide over offtarget "
               "nogoal fail "
               "failed woodwork 실축 실패 노골 선방")) {
    return false;
  }
  return std::nullopt;
}

}  // namespace scorebook::audit
