#include "files/block.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"

namespace scorebook::files {
namespace {

/// Each cell carried on through the blanks to its right, as a merged one would be shown.
std::string carried_to(const Row& row, Column column) {
  const auto next = std::ranges::upper_bound(row.cells, column, {}, &Cell::column);
  return next == row.cells.begin() ? "" : std::prev(next)->text;
}

}  // namespace

ColumnTest header_is(Idea idea, Ideas beside) {
  return [=](const Header& header, Column) { return header.is(idea, beside); };
}

ColumnTest header_names(Ideas ideas) {
  return [=](const Header& header, Column) { return header.names_any(ideas); };
}

ColumnTest header_among(std::string_view words) {
  return [=](const Header& header, Column) { return is_among(header.family, words); };
}

Block::Block(std::vector<Row> titles_above, Row header, std::vector<Row> rows)
    : titles(std::move(titles_above)), header_row(std::move(header)), body(std::move(rows)) {
  constexpr std::ptrdiff_t most_header_rows = 2;
  std::vector<const Row*> upper;
  for (auto title = titles.rbegin();
       title != titles.rend() && std::ssize(upper) < most_header_rows &&
       title->line + std::ssize(upper) + 1 == header_row.line;
       ++title) {
    upper.push_back(&*title);
  }
  // A header's cell may be merged with the one above it, which then holds its text.
  const Row* lender = !upper.empty() && upper[0]->cells.size() > 1 ? upper[0] : nullptr;
  Column width = std::max(header_row.width(), lender == nullptr ? 0 : lender->width());
  // Where numbers head every second column, the last one heads its boxes too.
  if (const std::vector<Cell>& cells = header_row.cells; cells.size() > 2) {
    const auto [before, last] = std::tie(cells[cells.size() - 2], cells.back());
    if (last.kind == CellKind::whole && before.number + 1 == last.number &&
        last.column - before.column > 1)
      width = std::max(width, last.column + 3);
  }
  for (const Row& row : body) {
    if (!has_header()) width = std::max(width, row.width());
    is_sum_row_.push_back(is_summary(row));
  }
  if (std::ranges::count(is_sum_row_, false) == 0) is_sum_row_.flip();
  above.resize(width);
  for (Column column = 0; column < width; ++column) {
    const std::string_view own = header_row.text(column);
    const bool borrows =
        own.empty() && lender != nullptr && lender->at(column).kind != CellKind::whole;
    headers.emplace_back(borrows ? lender->text(column) : own);
    ++header_uses_[fold(headers.back().text)];
    for (const Row* row : upper) {
      // One text from the first column on is a title, and belongs to no column.
      const bool is_title = row->cells.size() == 1 && row->cells[0].column == 0;
      if (!is_title) above[column].push_back(carried_to(*row, column));
    }
  }
}

double Block::share(Column column, const std::function<bool(const Cell&)>& passes,
                    double if_empty) const {
  int filled = 0;
  int passed = 0;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const Cell& cell = body[i].at(column);
    if (cell.kind == CellKind::blank || is_sum_row_[i]) continue;
    ++filled;
    passed += passes(cell) ? 1 : 0;
  }
  return filled == 0 ? if_empty : static_cast<double>(passed) / filled;
}

double Block::share(Column column, CellKind kind, double if_empty) const {
  return share(column, [&](const Cell& cell) { return cell.kind == kind; }, if_empty);
}

double Block::share_above(Column column, int number) const {
  return share(column, [&](const Cell& cell) { return cell.number > number; });
}

Columns Block::columns(const ColumnTest& passes) const {
  return free_columns(Layout(headers.size()), passes);
}

Columns Block::free_columns(const Layout& layout, const ColumnTest& passes) const {
  Columns found;
  for (Column column = 0; column < headers.size(); ++column) {
    if (layout.is_free(column) && passes(headers[column], column)) found.push_back(column);
  }
  return found;
}

void Block::assign(Layout& layout, Role role, const ColumnTest& passes) const {
  if (layout.has(role)) return;
  const Columns found = free_columns(layout, passes);
  if (!found.empty()) layout.roles[found.front()] = role;
}

void Block::assign_all(Layout& layout, Role role, const ColumnTest& passes) const {
  if (!layout.has(role)) layout = layout.with(free_columns(layout, passes), role);
}

std::string Block::choice_for(Column column) const {
  const std::string& text = headers[column].text;
  return text.empty() || header_uses_.at(fold(text)) > 1 ? '#' + std::to_string(column + 1) : text;
}

std::optional<Error> Block::overflow(const Row& row, bool is_text) const {
  if (!has_header() || row.width() <= headers.size()) return std::nullopt;
  const Cell& next = row.at(headers.size());
  constexpr int least_game = 30;
  if (is_text ? next.text.empty() : next.number < least_game) return std::nullopt;
  return fault("extra_cells.row", row.width(), headers.size());
}

bool Block::is_headed_by(const Row& row) const {
  const auto same = std::ranges::count_if(row.cells, [&](const Cell& cell) {
    return cell.kind == CellKind::word && cell.text == header_row.text(cell.column);
  });
  return same > 1 && 3 * same > 2 * std::ssize(header_row.cells);
}

Label label_in(std::string_view cell) {
  constexpr std::size_t longest = 40;
  if (cell.size() < 2 || cell.size() > longest) return Label::none;
  const Header words(cell);
  if (words.is(Idea::label, {Idea::qualifier, Idea::maybe_label}) || announces_figures(cell))
    return Label::certain;
  return words.is(Idea::maybe_label, {Idea::qualifier}) ? Label::possible : Label::none;
}

bool is_summary(const Row& row) {
  // The label may follow one other text, such as a team.
  int words = 0;
  for (const Cell& cell : row.cells) {
    if (cell.kind != CellKind::word) continue;
    const bool is_total = label_in(cell.text) == Label::certain &&
                          Header(cell.text).names_any({Idea::sum, Idea::average});
    if (is_total || ++words == 2) return is_total;
  }
  return false;
}

std::string_view team_headed(std::string_view heading) {
  constexpr std::size_t longest = 30;
  // Its lane may follow it in brackets.
  heading = trim(heading, " []<>*#-=:");
  heading = trim(heading.substr(0, heading.find_first_of("(])>")));
  const std::vector<std::string_view> words = split(heading, " ");
  if (words.empty() || words.size() > 2 || heading.size() > longest) return {};
  if (words.size() == 2 && fold(words[0]) == "team")
    return Header(words[1]).is_known() && words[1].size() > 1 ? "" : heading;
  const bool is_counted = heading.size() <= 6 && is_ascii(heading.substr(0, heading.size() - 3));
  return heading.size() > 3 && (heading.ends_with("팀") || (heading.ends_with("조") && is_counted))
             ? heading
             : "";
}

bool announces_figures(std::string_view title) {
  using enum Idea;
  const Header words(title);
  return words.names_any({best, average, difference}) && words.text.size() > 4 &&
         fold(title) != "best" && fold(title) != "mean" &&
         words.names_only({best, average, difference, base, period, year, month, game, sum, score,
                           handicap, qualifier, name});
}

}  // namespace scorebook::files
