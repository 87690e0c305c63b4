#include "files/game_dates.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/words.hpp"
#include "files/cells.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

int year_in(std::string_view title) {
  for (const Word& word : words_of(title.substr(0, 400))) {
    const int number = word.text.size() == 4 ? to_integer(word.text).value_or(0) : 0;
    if (number >= 1950 && number < 2100) return number;
  }
  return 0;
}

}  // namespace

GameDates::GameDates(std::string_view sheet_name, const Table& table,
                     std::optional<Column> date_column) {
  read_title(sheet_name);
  for (const Row& title : table.titles) see_title(title);
  date_columns(table.headers, table.above);
  const auto repeat_a_date = [&](const Row* row, const Row* next) {
    return !plain(row->text(*date_column)).empty() &&
           row->text(*date_column) == next->text(*date_column);
  };
  carries_down_ =
      !date_column || std::ranges::adjacent_find(table.body, repeat_a_date) == table.body.end();
}

void GameDates::see_cell(std::string_view cell) {
  if (!cell.empty() || !carries_down_) in_row_ = cell;
}

void GameDates::see_title(const Row& row) {
  std::string text;
  for (const Cell& cell : row.cells) {
    if (!number_in(cell.text) || year_in(cell.text) > 0) text.append(cell.text) += ' ';
  }
  read_title(trim(text));
  last_title_ = row;
}

void GameDates::see_header(const Row& row, std::span<const Header> headers) {
  const bool just_above = last_title_.line + 1 == row.line;
  date_columns(headers, carried_right(just_above ? last_title_ : Row{}, headers.size()));
}

std::pair<std::string_view, bool> GameDates::of(std::optional<Column> grid_column) const {
  if (!in_row_.empty()) return {in_row_, false};
  if (grid_column && !by_column_[*grid_column].empty()) return {by_column_[*grid_column], true};
  return {title_, true};
}

void GameDates::read_title(std::string_view text) {
  const DateReadings found = find_date(text);
  const auto has_year = [](const std::optional<Date>& date) { return date && date->year > 0; };
  // A date with its year outranks one without.
  if (found.any() && (std::ranges::any_of(found.by_order, has_year) || year_in(title_) == 0))
    title_ = text;
  if (year_in(text) > 0) year_ = year_in(text);
}

void GameDates::date_columns(std::span<const Header> headers,
                             const std::vector<std::string>& above) {
  by_column_.assign(headers.size(), "");
  for (Column column = 0; column < headers.size(); ++column) {
    if (is_date(headers[column].text)) {
      by_column_[column] = headers[column].text;
    } else if (find_date(above[column]).any() && above.front() != above.back()) {
      // One text across the whole row is a title, which a later title replaces.
      by_column_[column] = above[column];
    }
  }
}

}  // namespace scorebook::files
