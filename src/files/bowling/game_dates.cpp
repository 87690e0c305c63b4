#include "files/bowling/game_dates.hpp"

#include <algorithm>
#include <set>

#include "base/dates.hpp"
#include "base/words.hpp"

namespace scorebook::files {
namespace {

int first_year_in(std::string_view title) {
  for (const Word& word : words_of(title.substr(0, 400))) {
    const int number = word.text.size() == 4 ? to_integer(word.text).value_or(0) : 0;
    if (number >= 1950 && number < 2100) return number;
  }
  return 0;
}

/// A stamp such as `Exported: 2026-09-01` dates the file, and not its games.
bool is_stamp(std::string_view text) {
  return std::ranges::any_of(words_of(text.substr(0, 400)), [](const Word& word) {
    return Header(word.text).is(Idea::stamp, {Idea::day, Idea::date});
  });
}

/// The row's cells as one text, less any stamp and the date that follows it.
std::string title_text(const Row& row) {
  std::string text;
  for (bool stamped = false; const Cell& cell : row.cells) {
    const bool follows_stamp = std::exchange(stamped, is_stamp(cell.text));
    if (!stamped && !follows_stamp) text.append(cell.text) += ' ';
  }
  return std::string(trim(text));
}

}  // namespace

void TitleDate::see(std::string_view title) {
  const DateReadings found = find_date(title);
  const auto has_year = [](const std::optional<Date>& date) { return date && date->year > 0; };
  // A date with its year outranks one without, but for a title that is just a date.
  if (found.any() && (std::ranges::any_of(found.by_order, has_year) || first_year_in(text) == 0 ||
                      found.certain()))
    text = title;
  if (first_year_in(title) > 0) year = first_year_in(title);
}

void TitleDate::see(const Row& row) {
  if (is_title(row)) see(title_text(row));
}

bool TitleDate::is_title(const Row& row) {
  const auto is_figure = [](const Cell& cell) {
    return cell.kind == CellKind::decimal ||
           (cell.kind == CellKind::whole && first_year_in(cell.text) == 0);
  };
  // `Night,12,2026-03-05` is a title, and a bowler's row with only a lane is taken for one too.
  const auto figures = std::ranges::count_if(row.cells, is_figure);
  return figures == 0 || (figures <= 2 && row.cells.size() <= 6 &&
                          std::ranges::count(row.cells, CellKind::date, &Cell::kind) == 1);
}

bool TitleDate::is_in(const Row& row) { return find_date(title_text(row)).any(); }

std::string date_over(const Block& block, Column column) {
  if (is_date(block.headers[column].text)) return block.headers[column].text;
  for (const std::string& text : block.above[column]) {
    if (find_date(text).any() && !is_stamp(text)) return text;
  }
  return {};
}

GameDates::GameDates(const Block& block, const Layout& layout)
    : block_(block), columns_(layout.columns(Role::date)), by_column_(block.headers.size()) {
  if (columns_.empty() && layout.has(Role::month) && layout.has(Role::day)) {
    columns_ = layout.columns(Role::year);
    columns_.insert(columns_.end(), {*layout.column(Role::month), *layout.column(Role::day)});
  }
  // One date over them all is a title, which a later title replaces.
  std::set<std::string> distinct;
  for (const Column column : layout.columns(Role::total))
    distinct.insert(by_column_[column] = date_over(block, column));
  if (distinct.size() == 1 && !is_date(block.headers[*layout.column(Role::total)].text))
    by_column_.assign(by_column_.size(), "");
  const auto repeat_a_date = [&](const Row& row, const Row& next) {
    const Cell& date = next.at(columns_.back());
    return date.kind != CellKind::blank && date.text == row.text(columns_.back());
  };
  carries_down_ =
      columns_.empty() || std::ranges::adjacent_find(block.body, repeat_a_date) == block.body.end();
}

void GameDates::see(const Row& row) {
  if (columns_.empty()) return;
  std::string_view text = plain(row.text(columns_.back()));
  std::string joined;
  if (columns_.size() > 1 && !text.empty()) {
    const auto part = [&](std::size_t from_end) {
      return plain(row.text(columns_[columns_.size() - from_end]));
    };
    const bool is_named = !all_digits(part(2));
    joined =
        columns_.size() == 3
            ? fmt::format(fmt::runtime(is_named ? "{} {} {}" : "{}-{}-{}"), part(3), part(2), text)
            : fmt::format(fmt::runtime(is_named ? "{} {}" : "{}월 {}일"), part(2), text);
    text = joined;
  }
  if (text == in_row_ || (text.empty() && carries_down_)) return;
  in_row_ = text;
  finding_.reset();
  if (std::ranges::any_of(text, is_digit) && !read_cell_date(text).any()) {
    finding_ = {.column = block_.headers[columns_.back()].text,
                .error = fault("bad_date.no_such_day", text)};
  }
}

std::pair<std::string_view, bool> GameDates::of(Column game, const TitleDate& title) const {
  if (!in_row_.empty()) return {in_row_, false};
  if (!by_column_[game].empty()) return {by_column_[game], true};
  return {title.text, true};
}

}  // namespace scorebook::files
