#include "files/bowling_survey.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "files/cells.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {

bool is_notation(std::string_view text, const bowling::Rules& rules) {
  const auto tokens = scan(text, rules, bowling::Digits::boxes);
  return tokens &&
         std::ranges::count(*tokens, bowling::Token::Kind::unknown, &bowling::Token::kind) == 0;
}

bool looks_like_game(std::string_view text, const bowling::Rules& rules) {
  if (std::ssize(text) < rules.frames() || is_date(text)) return false;
  const auto tokens = scan(trim(text, "[]"), rules, bowling::Digits::boxes);
  if (!tokens) return false;
  const auto strays =
      std::ranges::count(*tokens, bowling::Token::Kind::unknown, &bowling::Token::kind);
  const auto balls = std::ssize(*tokens) - strays;
  // A long number, or a phone number, is digits enough but no game.
  const bool plausible = text.find_first_of("Xx/ ,|;") != std::string_view::npos ||
                         !is_ascii(text) || balls >= 2L * rules.frames();
  return plausible && balls >= std::min(rules.frames(), 8) && strays * 8 <= balls;
}

bool names_total(const Header& header) {
  return header.names_any({Idea::score, Idea::sum}) &&
         !header.names_any({Idea::average, Idea::statistic, Idea::number, Idea::frame, Idea::team,
                            Idea::running});
}

void Survey::note(std::string_view role, const Columns& columns, bool by_header) {
  if (columns.empty()) return;
  recognised.emplace_back(role, table.names_of(columns));
  if (by_header) strength += static_cast<int>(columns.size());
}

std::optional<Column> Survey::noted(std::string_view role, std::optional<Column> column,
                                    bool by_header) {
  if (column) note(role, {*column}, by_header);
  return column;
}

bool Survey::holds_totals(Column column, double if_empty) const {
  const auto is_total = [&](std::string_view cell) {
    return number_in(cell).value_or(0) > rules.rack();
  };
  const auto has_digit = [](std::string_view cell) {
    return std::ranges::any_of(cell, is_digit) && cell != "0";
  };
  return table.share(column, is_total, if_empty) >= most * table.share(column, has_digit, 1) &&
         table.share(column, is_total, if_empty) > 0;
}

bool Survey::holds_games(Column column) const {
  return table.share(column, [&](std::string_view cell) { return looks_like_game(cell, rules); }) >=
         most;
}

int Survey::sound_rows(const std::vector<GameColumns::Part>& parts) const {
  return static_cast<int>(std::ranges::count_if(table.body, [&](const Row* row) {
    return !judge(cells_of({parts}, *row, table.headers, rules), rules).finding;
  }));
}

}  // namespace scorebook::files
