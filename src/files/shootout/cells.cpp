#include "files/shootout/cells.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/header.hpp"
#include "lib/internal.hpp"
#include "table/cells.hpp"

namespace scorebook::files {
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

bool is_level(const FinalScore& score) { return score.left == score.right; }

/// `t.a.b.` and `i.E.` are each one word.
std::vector<Word> words_in(std::string_view cell) {
  std::vector<Word> words;
  bool follows_letter = false;
  for (Word& word : words_of(cell)) {
    const bool is_letter = word.text.size() == 1 && !is_digit(word.text[0]);
    if (std::exchange(follows_letter, is_letter) && is_letter && word.gap == ".") {
      words.back().text += word.text;
    } else {
      words.push_back(std::move(word));
    }
  }
  return words;
}

/// Whether words beside the last score call it an aggregate, or that of another period.
bool ends_in_other_score(std::string_view cell) {
  const std::size_t bracket = cell.rfind('(');
  const std::vector<Word> words =
      words_in(cell.substr(bracket == std::string_view::npos ? 0 : bracket));
  return std::ranges::any_of(words, [](const Word& word) {
    return is_among(word.text, "agg aggregate aet et ot ht nv 합산 연장");
  });
}

/// How many scores come before the word for penalties, if there is such a word.
std::optional<std::size_t> scores_before_penalty_word(std::string_view cell) {
  std::string before;
  for (const Word& word : words_in(cell)) {
    if (Header(word.text).names(Idea::penalty)) return scores_in(before).size();
    before += word.gap + word.text;
  }
  return std::nullopt;
}

/// As in `1 (4-2) 1`.
bool stands_inside_draw(std::string_view cell) {
  const std::vector<std::string_view> parts = split(cell, "()");
  return parts.size() == 3 && number_in(trim(parts[0])) && trim(parts[0]) == trim(parts[2]);
}

/// A match's score with another in brackets, which is its shoot-out's or its half-time's.
ScoreCell after_match(FinalScore goals, FinalScore bracketed) {
  const bool fits = bracketed.left <= goals.left && bracketed.right <= goals.right;
  if (fits && (!is_level(goals) || is_level(bracketed))) return {.is_half_time = true};
  return {.score = bracketed, .marked = true, .is_half_time = fits};
}

/// Each side's penalties in brackets beside its goals: `(4) 3-3 (2)` or `3 (4) - 3 (2)`.
std::optional<ScoreCell> bracketed_score(std::string_view cell) {
  if (std::ranges::count(cell, '(') < 2) return std::nullopt;
  std::vector<int> goals;
  std::vector<int> bracketed;
  for (const Word& word : words_of(cell)) {
    if (const auto number = to_integer(word.text))
      (word.gap.ends_with('(') ? bracketed : goals).push_back(*number);
  }
  // Extra time has the first brackets in `1 (0) (4)`.
  if (goals.size() == 2 && bracketed.size() == 4)
    return ScoreCell{FinalScore{bracketed[1], bracketed[3]}, true};
  if (goals.size() != 2 || bracketed.size() != 2) return std::nullopt;
  const FinalScore score{bracketed[0], bracketed[1]};
  return cell.starts_with('(') && !is_level(score) ? ScoreCell{score, true}
                                                   : after_match({goals[0], goals[1]}, score);
}

std::optional<bool> outcome_named(const std::string& word) {
  if (is_among(
          word,
          "1 o ○ ◯ true yes y goal scored score made converted success heads 골 성공 득점 앞면"))
    return true;
  if (is_among(word,
               "0 x × false no n miss missed saved save post bar crossbar wide over offtarget "
               "nogoal fail "
               "failed woodwork tails 실축 실패 노골 선방 뒷면")) {
    return false;
  }
  return std::nullopt;
}

}  // namespace

ScoreCell score_in(std::string_view cell) {
  constexpr std::size_t longest = 200;
  cell = plain(cell);
  // A time stamp's hour and minute are no score.
  if (cell.size() > longest || (contains(cell, ":") && is_date(cell) && !contains(cell, " 00:00")))
    return {};
  if (const auto score = bracketed_score(cell)) return *score;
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
  if (const auto before = scores_before_penalty_word(cell)) {
    // The word stands before or after its score, and a level score beside it is the match's.
    const bool follows = *before < scores.size() && (*before == 0 || !is_level(scores[*before]));
    return {scores[follows ? *before : std::min(*before, scores.size()) - 1], true};
  }
  if (ends_in_other_score(cell)) return {.is_other = true};
  if (scores.size() == 1) return {scores.front(), stands_inside_draw(cell)};
  if (scores.size() > 2) return {};
  const ScoreCell second = after_match(scores[0], scores[1]);
  // After a win, a second score that is no half-time's is more likely an aggregate.
  return is_level(scores[0]) || second.is_half_time ? second : ScoreCell{};
}

bool is_marked(const Cell& cell) { return score_in(cell.text).marked; }

bool is_goals_with_brackets(const Cell& cell) {
  return is_digit(cell.text.front()) && cell.text.ends_with(')');
}

ScoreCell score_across(std::string_view left, std::string_view right) {
  return bracketed_score(std::string(plain(left)).append(" ").append(plain(right)))
      .value_or(ScoreCell{});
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

Result<FinalScore> read_kicks(const Cell& cell, const shootout::Rules& rules) {
  const std::string_view text = kicks_in(cell.text);
  if (contains(fold(text), "e+")) return fault("bad_mark.kicks_as_number", text);
  auto game = shootout::read(text, rules);
  if (game && game->over()) return FinalScore{game->goals(0), game->goals(1)};
  std::vector<FinalScore> padded;
  for (int zeros = 1; zeros <= 2 * rules.rounds() && zeros <= 20 && cell.is_number; ++zeros) {
    const auto tried = shootout::read(repeat("0", zeros).append(text), rules);
    if (tried && tried->over()) padded.push_back({tried->goals(0), tried->goals(1)});
  }
  if (padded.size() == 1) return padded.front();
  if (!padded.empty()) return fault("ambiguous.lost_zeros", text);
  return game ? unfinished(*game) : game.error();
}

Result<FinalScore> read_sides(std::string_view left, std::string_view right,
                              const shootout::Rules& rules, std::optional<int> first) {
  const auto left_first = shootout::read_by_side(left, right, rules);
  if (first != 1 && left_first && left_first->over())
    return FinalScore{left_first->goals(0), left_first->goals(1)};
  const auto right_first = shootout::read_by_side(right, left, rules);
  if (first != 0 && right_first && right_first->over())
    return FinalScore{right_first->goals(1), right_first->goals(0)};
  const bool right_is_likelier =
      !left_first && (right_first || left_first.error().code() == "bad_order");
  const auto& likelier = first.value_or(right_is_likelier ? 1 : 0) == 1 ? right_first : left_first;
  return likelier ? unfinished(*likelier) : likelier.error();
}

std::optional<bool> outcome_in(std::string_view cell) {
  constexpr std::size_t longest = 60;
  if (const auto outcome = outcome_named(fold(plain(cell))); outcome || cell.size() > longest)
    return outcome;
  // A phrase such as `Kaltz, penalty missed` must name the kick and just one outcome.
  std::vector<bool> outcomes;
  for (const Word& word : words_of(cell)) {
    const auto outcome = word.text.size() > 1 ? outcome_named(fold(word.text)) : std::nullopt;
    if (outcome) outcomes.push_back(*outcome);
  }
  return outcomes.size() == 1 && Header(cell).names_any({Idea::penalty, Idea::kick, Idea::ball})
             ? std::optional<bool>(outcomes.front())
             : std::nullopt;
}

}  // namespace scorebook::files
