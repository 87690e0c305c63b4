#include "files/free_line.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/bowling_layout.hpp"
#include "files/cells.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

constexpr std::string_view gaps = " \t,;|";
constexpr std::string_view edges = " \t,;|:=";

bool is_whole_game(std::string_view text, const bowling::Rules& rules) {
  const auto game = bowling::read(text, rules);
  return game && game->complete();
}

/// Takes a date out of the line, from among the words before the game.
std::string take_date(std::string& line) {
  constexpr std::size_t most_words_before = 4;
  constexpr std::size_t shortest_date = 8;
  const std::vector<std::string_view> words = split(line, gaps);
  for (std::size_t first = 0; first < std::min(words.size(), most_words_before); ++first) {
    for (std::size_t last = std::min(first + 3, words.size()); last-- > first;) {
      const std::string_view text = trim({words[first].begin(), words[last].end()}, edges);
      const bool has_year = contains(text, "20") || contains(text, "19");
      if (text.size() < shortest_date || (!has_year && last > first) || !is_date(text)) continue;
      std::string date(text);
      line.replace(text.data() - line.data(), text.size(), " ");
      return date;
    }
  }
  return {};
}

/// A number, perhaps with a slip in it: `18O`, `180.5`. Not a time, a range or an ordinal.
bool is_meant_as_total(std::string_view word) {
  const auto digits = std::ranges::count_if(word, is_digit);
  return digits >= 2 && word.size() <= 5 && std::ssize(word) - digits <= 1 &&
         word.find_first_of("Xx/-:#", word.starts_with('-') ? 1 : 0) == std::string_view::npos;
}

/// `Season 2026` and `Week 12` have the shape of a name and a total.
bool is_title(std::string_view label, std::string_view total) {
  const int number = number_in(total).value_or(0);
  return (number > 2000 && number < 2100) ||
         (number < 100 && is_among(fold(label), "week round lane lanes game night squad page"));
}

/// Splits off a last number, unless the game needs it.
std::pair<std::string_view, std::string_view> game_and_total(std::string_view text,
                                                             const bowling::Rules& rules) {
  const std::size_t cut = text.find_last_of(edges) + 1;
  const std::string_view last = trim(text.substr(cut), "()");
  const std::string_view game = trim(text.substr(0, cut), " \t,;|:=>");
  if (is_whole_game(text, rules)) return {text, {}};
  if (is_meant_as_total(last) && (game.empty() || is_whole_game(game, rules))) return {game, last};
  const auto number = number_in(last);
  if (!number || last.starts_with('-')) return {text, {}};
  const bool set_apart = text.find_first_of("=:", game.size()) != std::string_view::npos;
  const bool is_total = game.empty() || set_apart || is_whole_game(game, rules) || *number >= 100 ||
                        (*number > rules.rack() &&
                         split(game, gaps).size() >= static_cast<std::size_t>(rules.frames()));
  return is_total ? std::pair(game, last) : std::pair(text, std::string_view());
}

}  // namespace

Row split_free_line(const Row& row, char separator, const bowling::Rules& rules) {
  std::string line;
  for (const Cell& cell : row.cells) line.append(plain(cell.text)) += separator;
  Row parts{row.line, std::vector<Cell>(free_parts)};
  if (line.starts_with('#')) return parts;
  if (line.size() > 2 * max_game_text) {
    parts.cells[free_game].text = line;
    return parts;
  }
  parts.cells[free_date].text = take_date(line);
  const std::string_view text = trim(line, edges);

  // A name may end in a word that is also a ball, so a later start that makes a whole game wins.
  constexpr int most_starts = 3;
  std::optional<std::size_t> start;
  int tried = 0;
  const std::size_t label_end = text.find(": ") < text.size() / 2 ? text.find(": ") : 0;
  for (const std::string_view word : split(text.substr(label_end), gaps)) {
    const bool is_total = number_in(word) || (word.end() == text.end() && is_meant_as_total(word));
    if (!is_notation(word, rules) && !is_total) continue;
    const auto at = static_cast<std::size_t>(word.data() - text.data());
    const bool whole = is_whole_game(game_and_total(text.substr(at), rules).first, rules);
    if (whole || !start) start = at;
    if (whole || ++tried == most_starts || word.find_first_of("FGSfgs") != 0 || word.size() > 1)
      break;
  }
  if (!start && looks_like_game(text, rules)) start = 0;
  if (!start) return parts;
  const auto [game, total] = game_and_total(text.substr(*start), rules);
  constexpr std::size_t fewest_words = 3;
  const bool is_prose = !looks_like_game(game, rules) && *start > 0 && !game.empty() &&
                        (split(game, gaps).size() < fewest_words || !is_notation(game, rules));
  const std::string_view name = trim(text.substr(0, *start), edges);
  if (is_prose || (game.empty() && is_title(name, total))) return parts;
  parts.cells[free_name].text = name;
  parts.cells[free_game].text = game;
  parts.cells[free_total].text = total;
  return parts;
}

}  // namespace scorebook::files
