#include "files/sample.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/cells.hpp"
#include "files/text_source.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

constexpr std::size_t sample_rows = 120;
constexpr std::size_t most_title_rows = 30;
/// Columns beyond these are never looked at.
constexpr std::size_t most_columns = 2000;

/// By header or, failing that, by number from 1.
std::optional<Column> column_named(std::span<const Header> headers, std::string_view name) {
  const auto found =
      std::ranges::find(headers, fold(name), [](const Header& h) { return fold(h.text); });
  if (found != headers.end()) return found - headers.begin();
  const auto number = to_integer<std::size_t>(name).value_or(0);
  return number >= 1 && number <= headers.size() ? std::optional(number - 1) : std::nullopt;
}

bool repeats(const Row& row, const Row& header) {
  return std::ranges::equal(row.cells, header.cells, {}, &Cell::text, &Cell::text);
}

std::vector<Row> read_sample(Sheet& sheet) {
  std::vector<Row> rows;
  std::size_t size = 0;
  for (Row row; rows.size() < sample_rows && size < 4 * max_line && sheet.next(row);) {
    for (const Cell& cell : row.cells) size += sizeof(Cell) + cell.text.size();
    rows.push_back(std::move(row));
  }
  return rows;
}

/// A header has words, or else small rising numbers: frames, or games.
bool could_be_header(const Row& row) {
  const auto is_label = [](const Cell& cell) {
    const Header header(cell.text);
    return cell.text.size() > 1 && !header.names_only({Idea::unknown}) &&
           header.names_only({Idea::frame, Idea::ball, Idea::game, Idea::notation, Idea::score,
                              Idea::sum, Idea::running, Idea::handicap, Idea::average, Idea::name,
                              Idea::date, Idea::number, Idea::penalty, Idea::kick, Idea::outcome,
                              Idea::team, Idea::home, Idea::away, Idea::match});
  };
  const auto cells = std::span(row.cells).first(std::min(row.cells.size(), most_columns));
  const auto has_digit = [](const Cell& cell) { return std::ranges::any_of(cell.text, is_digit); };
  const auto has_run = [&](std::string_view run) {
    return !std::ranges::search(cells, split(run, " "), {}, &Cell::text).empty();
  };
  const auto is_total = [](const Cell& cell) {
    return cell.text.size() == 3 && all_digits(cell.text);
  };
  if (std::ranges::any_of(cells, is_total)) return false;
  return std::ranges::any_of(cells, is_label) || std::ranges::none_of(cells, has_digit) ||
         has_run("1 2 3") || has_run("1-1 1-2");
}

std::string what_was_seen(std::span<const Row> rows) {
  constexpr std::size_t most_shown = 12;
  const auto top = rows.first(std::min(rows.size(), most_title_rows));
  const Row& widest =
      *std::ranges::max_element(top, {}, [](const Row& row) { return row.cells.size(); });
  std::vector<std::string> cells;
  for (const Cell& cell : widest.cells) {
    if (cells.size() < most_shown)
      cells.push_back('"' + shorten(printable(cell.text), 24, "...") + '"');
  }
  return join(cells, ", ");
}

struct Choice {
  Reading reading;
  std::optional<std::size_t> header_row;
};

std::optional<Choice> best_reading(std::span<const Row> rows, const Overrides& overrides,
                                   const std::function<std::optional<Reading>(Table&)>& recognise) {
  std::optional<Choice> best;
  const auto consider = [&](std::optional<std::size_t> header_row) {
    Table table(rows, header_row, overrides);
    auto reading = table.has_chosen_columns() ? recognise(table) : std::nullopt;
    if (reading && (!best || reading->strength > best->reading.strength))
      best = {std::move(*reading), header_row};
  };
  const auto names_header = [&](const Row& row) {
    return std::ranges::any_of(overrides.columns, [&](const auto& chosen) {
      return !all_digits(chosen.second) &&
             std::ranges::count(row.cells, fold(chosen.second),
                                [](const Cell& c) { return fold(c.text); }) > 0;
    });
  };
  for (std::size_t row = 0; row < std::min(rows.size(), most_title_rows); ++row) {
    if (names_header(rows[row]) || could_be_header(rows[row])) consider(row);
  }
  if (best && best->reading.strength > 0) return best;
  auto weak = std::exchange(best, std::nullopt);
  consider(std::nullopt);
  return best ? best : weak;
}

/// The sampled rows below the header, and then the rest of the sheet.
void check_rows(const Choice& choice, const std::vector<Row>& rows, Sheet& sheet,
                const Report& report) {
  const auto& [reading, header_row] = choice;
  report.listener.recognised({report.file, sheet.name, sheet.format,
                              header_row ? rows[*header_row].line : 0, reading.columns});
  const auto checker = reading.start(report);
  for (const Row& row : std::span(rows).subspan(header_row ? *header_row + 1 : 0))
    checker->check(row);
  for (Row row; sheet.next(row);) checker->check(row);
  checker->finish();
}

}  // namespace

std::vector<std::string> carried_right(const Row& row, std::size_t width) {
  std::vector<std::string> cells(width);
  for (Column column = 0; column < width; ++column) {
    cells[column] = row.text(column).empty() && column > 0 ? cells[column - 1] : row.text(column);
  }
  return cells;
}

Heading::Heading(const Table& table) : headers(table.headers) {
  if (table.header_row != nullptr) row_ = *table.header_row;
}

bool Heading::is_repeated_by(const Row& row) const { return row_ && repeats(row, *row_); }

std::optional<Error> Heading::overflow(const Row& row) const {
  if (!row_ || row.cells.size() <= headers.size()) return std::nullopt;
  return fault("extra_cells.row", row.cells.size(), headers.size());
}

Table::Table(std::span<const Row> rows, std::optional<std::size_t> header_at,
             const Overrides& overrides)
    : titles(rows.first(header_at.value_or(0))),
      header_row(header_at ? &rows[*header_at] : nullptr) {
  std::size_t width = 0;
  for (const Row& row : rows.subspan(header_at ? *header_at + 1 : 0)) {
    if (is_summary(row) || (header_at && repeats(row, *header_row))) continue;
    body.push_back(&row);
    width = std::max(width, row.cells.size());
  }
  // A header's cell may be merged with the one above it, which then holds its text.
  const bool two_rows = !titles.empty() && titles.back().line + 1 == header_row->line;
  const Row upper = two_rows ? titles.back() : Row{};
  const bool lends_text = upper.cells.size() > 1;
  if (header_at) width = std::max(header_row->cells.size(), upper.cells.size());
  width = std::min(width, most_columns);
  above = carried_right(upper, width);
  for (Column column = 0; column < width; ++column) {
    const std::string_view own = header_at ? header_row->text(column) : "";
    headers.emplace_back(own.empty() && lends_text ? upper.text(column) : own);
  }
  taken_.resize(width);
  for (const auto& [role, name] : overrides.columns) {
    const auto column = column_named(headers, name);
    has_chosen_columns_ = has_chosen_columns_ && column;
    if (!column) continue;
    chosen_.emplace_back(role, *column);
    taken_[*column] = true;
  }
}

double Table::share(Column column, const std::function<bool(std::string_view)>& passes,
                    double if_empty) const {
  int filled = 0;
  int passed = 0;
  for (const Row* row : body) {
    const std::string_view cell = plain(row->text(column));
    if (cell.empty()) continue;
    ++filled;
    passed += passes(cell) ? 1 : 0;
  }
  return filled == 0 ? if_empty : static_cast<double>(passed) / filled;
}

std::vector<Column> Table::chosen(std::string_view role) const {
  std::vector<Column> columns;
  for (const auto& [given, column] : chosen_) {
    if (given == role) columns.push_back(column);
  }
  return columns;
}

Columns Table::free_columns(const std::function<bool(const Header&, Column)>& passes) const {
  Columns columns;
  for (Column column = 0; column < headers.size(); ++column) {
    if (is_free(column) && passes(headers[column], column)) columns.push_back(column);
  }
  return columns;
}

std::vector<Column> Table::take_all(std::string_view role,
                                    const std::function<bool(const Header&, Column)>& passes) {
  std::vector<Column> columns = chosen(role);
  if (columns.empty()) columns = free_columns(passes);
  for (const Column column : columns) taken_[column] = true;
  return columns;
}

Columns Table::take_among(std::string_view role, const Columns& candidates) {
  return take_all(role, [&](const Header&, Column column) {
    return std::ranges::count(candidates, column) > 0;
  });
}

std::optional<Column> Table::take(std::string_view role,
                                  const std::function<bool(const Header&, Column)>& passes) {
  bool found = false;
  const std::vector<Column> columns = take_all(role, [&](const Header& header, Column column) {
    return !found && (found = passes(header, column));
  });
  return columns.empty() ? std::nullopt : std::optional(columns.front());
}

std::string Table::names_of(std::span<const Column> columns) const {
  constexpr std::size_t most_listed = 6;
  std::vector<std::string> names;
  for (const Column column : columns) {
    names.push_back(headers[column].text.empty() ? '#' + std::to_string(column + 1)
                                                 : headers[column].text);
  }
  return names.size() > most_listed ? names.front() + " ... " + names.back() : join(names, ", ");
}

void Report::add(std::int64_t line, Finding finding) const {
  finding.file = file;
  finding.sheet = sheet.name;
  finding.line = line;
  ++counts.findings;
  listener.finding(finding);
}

Counts check_file(ByteSource& file, const Overrides& overrides, std::string_view roles,
                  const Listener& listener,
                  const std::function<std::optional<Reading>(Table&, const Sheet&)>& recognise) {
  for (const auto& [role, name] : overrides.columns) {
    if (!is_among(role, roles)) fail("usage.role", role, join(split(roles, " "), ", "));
  }
  Counts counts;
  std::vector<std::string> other_sheets;
  std::string seen;
  bool has_sheet = false;
  const auto check_sheet = [&](Sheet& sheet) {
    if (!overrides.sheet.empty() && fold(sheet.name) != fold(overrides.sheet)) {
      other_sheets.push_back(sheet.name);
      return;
    }
    has_sheet = true;
    const std::vector<Row> rows = read_sample(sheet);
    if (rows.empty()) return;
    const auto choice =
        best_reading(rows, overrides, [&](Table& table) { return recognise(table, sheet); });
    if (!choice) {
      if (seen.empty()) seen = what_was_seen(rows);
      if (!sheet.name.empty()) listener.recognised({file.name(), sheet.name, sheet.format, 0, {}});
      return;
    }
    check_rows(*choice, rows, sheet, {listener, file.name(), sheet, counts});
  };
  try {
    read_sheets(file, overrides.encoding, check_sheet);
    if (!has_sheet) fail("usage.sheet", overrides.sheet, join(other_sheets, ", "));
    if (counts.checked > 0) return counts;
    if (seen.empty()) fail("unrecognised.nothing");
    fail(overrides.columns.empty() ? "unrecognised.columns" : "unrecognised.chosen", seen,
         join(split(roles, " "), ", "));
  } catch (Failure& failure) {
    failure.file = file.name();
    throw;
  }
}

}  // namespace scorebook::files
