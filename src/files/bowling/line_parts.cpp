#include "files/bowling/line_parts.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/bowling/game_cells.hpp"
#include "files/header.hpp"
#include "lib/internal.hpp"
#include "table/cells.hpp"

namespace scorebook::files {
namespace {

constexpr std::string_view gaps = " \t,;|";
constexpr std::string_view edges = " \t,;|:=";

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

/// A name may end in a word that is also a ball, so a later start that makes a whole game wins.
std::optional<std::size_t> start_of_game(std::string_view text, const bowling::Rules& rules) {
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
  return !start && looks_like_game(text, rules) ? 0 : start;
}

/// Such a game falls apart at its spares, into pieces of any length.
bool is_game_without_spaces(std::string_view word) {
  const auto is_no_total = [](std::string_view piece) {
    return !all_digits(piece) || piece.size() < 2 || piece.size() > 4;
  };
  return contains(word, "/") && looks_like_game(word, bowling::Rules()) &&
         std::ranges::any_of(split(word, "/+=()"), is_no_total);
}

/// A list has `1.` before each line.
void take_number(std::string& line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  for (const std::string_view after : {". ", ") ", "위 ", "등 "}) {
    if (digits > 0 && digits <= 2 && line.compare(digits, after.size(), after) == 0)
      line.erase(0, digits + after.size());
  }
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
      // `9/10` is a date before totals, and balls anywhere else.
      const bool is_short = last == first && contains(text, "/") && last + 1 < words.size() &&
                            words[last + 1].size() <= 3 && to_integer(words[last + 1]) >= 100 &&
                            (first == 0 || !is_digit(words[first - 1].back()));
      if ((text.size() < shortest_date && !is_short) || (!has_year && last > first) ||
          !is_date(text))
        continue;
      std::string date(text);
      line.replace(text.data() - line.data(), text.size(), " ");
      return date;
    }
  }
  return {};
}

/// Parts each score from a word or an emoji that is stuck to it, and `169-158-190` into three.
std::string spaced_out(std::string_view text) {
  std::string spaced;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
    const std::string_view rest = text.substr(end);
    const bool is_dashed = end - at == 3 && rest.starts_with('-') && text[at] < '4' &&
                           text[at] > '0' && all_digits(rest.substr(1, 3)) &&
                           (rest.size() == 4 || (rest.size() > 4 && !is_digit(rest[4])));
    const bool is_stuck =
        !is_ascii(rest.substr(0, 1)) || trim(rest.substr(0, 2), "!~.: ").empty() ||
        (rest.size() > 1 &&
         std::ranges::all_of(rest.substr(0, 2), [](char c) { return c >= 'a' && c < 'x'; }));
    const bool is_score = end - at == 2 || end - at == 3;
    if (is_score && at > 0 && !is_ascii(text.substr(at - 1, 1))) spaced += ' ';
    spaced += text.substr(at, std::max<std::size_t>(end - at, 1));
    if (is_score && (is_dashed || is_stuck)) spaced += ' ';
    at = std::max(end + (is_dashed ? 1 : 0), at + 1);
  }
  return spaced;
}

/// The games end at their sum: a number that adds them up, or is too high to be one of them.
void take_sum(LineParts& parts, const bowling::Rules& rules) {
  const int highest = bowling::Game(rules).max();
  int sum = 0;
  for (std::size_t i = 0; i < parts.totals.size(); ++i) {
    const int number = number_in(parts.totals[i]).value_or(0);
    if (i >= 2 && ((number == sum && (parts.totals.size() > 3 || number > highest)) ||
                   (number > highest && 4 * std::abs(number - sum) < sum))) {
      parts.sum = parts.totals[i];
      parts.totals.resize(i);
    }
    sum += number;
  }
}

/// A name may have an initial or two that are also balls.
bool hold_balls(std::span<const std::string_view> words) {
  const bowling::Rules rules;
  const auto is_balls = [&](std::string_view word) { return is_notation(word, rules); };
  const auto is_game = [&](std::string_view word) { return looks_like_game(word, rules); };
  return std::ranges::count_if(words, is_balls) > 2 || std::ranges::any_of(words, is_game);
}

/// Low numbers are more likely frames, such as `72 45 81`.
bool are_totals(std::span<const std::string> figures, bool expects_totals) {
  const auto count = std::ssize(figures);
  const auto high = std::ranges::count_if(figures, [](std::string_view word) {
    return number_in(word).value_or(word.size() > 2 ? 100 : 0) > 45;
  });
  if (std::ranges::any_of(figures, [](std::string_view word) { return word.size() >= 3; }))
    return 2 * high >= count && (figures[0].size() > 2 || count < 8);
  if (expects_totals && count > 1)
    return count < 9 && std::ranges::all_of(figures, is_meant_as_total);
  return count < 5 && 2 * high > count;
}

/// Takes the line as words and totals, unless it has balls or its numbers are too low.
bool take_totals(LineParts& parts, std::string_view line, bool expects_totals) {
  const auto is_balls = [](std::string_view word) {
    return is_game_without_spaces(word) || is_whole_game(word, bowling::Rules());
  };
  if (std::ranges::any_of(split(line, gaps), is_balls)) return false;
  const std::string spaced = spaced_out(line);
  const std::string_view text = spaced;
  const std::vector<std::string_view> words = split(text, " \t,;|/+=()>");
  const auto is_figure = [](std::string_view word) {
    return is_meant_as_total(word) || number_in(word);
  };
  auto first = std::ranges::find_if(words, is_figure);
  // `Game 2: 180` has one score.
  if (first != words.begin() && first != words.end() && first->size() == 1 &&
      Header(first[-1]).is(Idea::game))
    ++first;
  if (first == words.end() || hold_balls({words.begin(), first})) return false;
  LineParts found{std::string(trim(text.substr(0, first->data() - text.data()), " \t,;|:=-(*")),
                  parts.date};
  for (const std::string_view word : std::span(first, words.end())) {
    if (is_figure(word)) {
      found.totals.emplace_back(word);
      continue;
    }
    const Header label(word);
    if (is_notation(word, bowling::Rules()) && !label.is_known() && word != "-") return false;
    if (label.is(Idea::game) || word == "점" || (label.names(Idea::sum) && label.numbers.empty()))
      continue;
    if (!label.names_any({Idea::average, Idea::handicap, Idea::sum}))
      found.remark = text.substr(word.data() - text.data());
    break;
  }
  const std::size_t count = found.totals.size();
  if (!are_totals(found.totals, expects_totals) || count > most_totals_a_line ||
      (count == 1 && is_title(found.words, found.totals[0])))
    return false;
  parts = std::move(found);
  return true;
}

void take_game(LineParts& parts, std::string_view text, const bowling::Rules& rules) {
  constexpr std::size_t fewest_words = 3;
  const std::optional<std::size_t> start = start_of_game(text, rules);
  if (!start) return;
  const auto [game, total] = game_and_total(text.substr(*start), rules);
  const std::string_view words = trim(text.substr(0, *start), edges);
  const bool is_prose =
      !game.empty() && !looks_like_game(game, rules) &&
      (*start > 0 ? split(game, gaps).size() < fewest_words || !is_notation(game, rules)
                  : total.empty() && !is_notation(game, rules) && find_date(text).any());
  if (is_prose || (game.empty() && is_title(words, total))) return;
  parts.words = words;
  parts.game = game;
  if (!total.empty()) parts.totals = {std::string(total)};
}

}  // namespace

bool LineParts::ends_in_average() const {
  double pins = 0;
  for (std::size_t i = 0; i + 1 < totals.size(); ++i) pins += number_in(totals[i]).value_or(0);
  return totals.size() > 2 && std::abs(decimal_in(totals.back()).value_or(0) -
                                       (pins / static_cast<double>(totals.size() - 1))) < 1;
}

LineParts parts_of(std::string line, const bowling::Rules& rules, bool expects_totals) {
  LineParts parts;
  if (line.starts_with('#') || (line.starts_with("-----") && find_date(line).any())) return parts;
  if (line.size() > 2 * max_game_text) return {.game = line};
  take_number(line);
  if (contains(line, "\xEF\xBC")) line = plain_forms(line);  // Full-width digits.
  // A colon after a name needs no space.
  if (const std::size_t colon = line.find(':');
      colon > 1 && colon < line.size() && !is_digit(line[colon - 1]))
    line.insert(colon + 1, " ");
  parts.date = take_date(line);
  if (take_totals(parts, trim(line, edges), expects_totals)) {
    take_sum(parts, rules);
  } else {
    take_game(parts, trim(line, edges), rules);
  }
  // `Game 2` is nobody's name.
  if (const Header label(parts.words);
      label.is(Idea::game) && !label.numbers.empty() && parts.words.size() >= 4)
    parts.words.clear();
  return parts;
}

}  // namespace scorebook::files
