#include "files/lists/list_blocks.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "files/sheet_rows.hpp"
#include "files/sheets.hpp"
#include "files/verdicts.hpp"

namespace scorebook::files {
namespace {

std::vector<Row> rows_of(Sheet& sheet) {
  constexpr std::size_t most_cells = 1'000'000;
  std::vector<Row> rows;
  std::size_t cells = 0;
  for (Row row; sheet.next(row); rows.push_back(std::exchange(row, {}))) {
    cells += row.cells.size();
    if (cells > most_cells) fail("too_large.list", most_cells);
  }
  return rows;
}

/// A later header has a header's word where the names or the dates are, and no number.
bool may_head_anew(const Row& row, const Row& header, const Layout& layout) {
  const auto key = layout.column(layout.has(Role::name) ? Role::name : Role::date);
  return row.text(key).empty() || row.text(key) == header.text(key) ||
         (header_like(row) == HeaderLike::plainly &&
          std::ranges::any_of(row.cells, [](const Cell& cell) {
            const Header words(cell.text);
            return words.is(Idea::name) && words.numbers.empty() && fold(cell.text) != "member";
          }));
}

/// Puts a header above rows that are just a name each, and perhaps a number.
void head_bare_names(std::vector<Row>& rows) {
  constexpr std::size_t most_words = 4;
  Row header{0, {{"name", 0}, {"average", 1}}};
  finish_row(header);
  std::vector<Row> headed{header};
  bool has_averages = false;
  for (const Row& row : rows) {
    const Row& own = headed.emplace_back(row.cells.size() == 1 ? split_at_spaces(row) : row);
    const Cell& name = own.at(0);
    const bool is_name = name.kind == CellKind::word && std::ranges::none_of(name.text, is_digit) &&
                         split(name.text, " ").size() <= most_words;
    const bool has_average =
        own.at(1).kind == CellKind::whole || own.at(1).kind == CellKind::decimal;
    if (!is_name || own.width() > (has_average ? 2 : 1) || Header(name.text).is(Idea::name) ||
        Header(name.text).is(Idea::role))
      return;
    has_averages = has_averages || has_average;
  }
  if (!has_averages) headed[0].cells.pop_back();
  rows = std::move(headed);
}

/// A line of text, in as many cells as its header has. Under two headers, a name keeps its spaces.
Row split_under(const Row* header, const Row& row) {
  if (header == nullptr) return split_at_spaces(row, max_columns);
  return split_at_spaces(row, header->cells.size() == 2 ? 1 : header->cells.size());
}

/// The layout that the row heads, if it is a header.
std::optional<Layout> layout_headed_by(const Row& row, const ListKind& kind,
                                       const Overrides& overrides) {
  const Block alone({}, row, {});
  Layout found = chosen_layout(kind.roles, alone, overrides.columns);
  return kind.heads(alone, found) ? std::optional(std::move(found)) : std::nullopt;
}

void add_blocks(std::vector<ListBlock>& blocks, const std::string& file, Sheet& sheet,
                const ListKind& kind, const Overrides& overrides) {
  std::optional<Layout> layout;
  Row header;
  std::vector<Row> body;
  const auto close = [&] {
    if (!layout || body.empty()) return;
    Block block({}, header, std::exchange(body, {}));
    kind.refine(block, *layout);
    Recognition recognition = recognition_of(block, *layout, file, sheet);
    blocks.push_back({std::move(block), *layout, std::move(recognition)});
  };
  bool is_spaced = false;
  std::vector<Row> rows = rows_of(sheet);
  if (kind.needs_no_header && sheet.is_text()) head_bare_names(rows);
  for (Row& row : rows) {
    if (row.cells.size() == 1 && sheet.is_text()) {
      const Row split = split_under(layout ? &header : nullptr, row);
      if (!layout) is_spaced = header_like(split) == HeaderLike::plainly;
      if (is_spaced) row = split;
    }
    const bool may_head = !layout || (row.cells.size() > 1 && may_head_anew(row, header, *layout) &&
                                      Header(row.cells.front().text).is_known());
    if (const auto found = may_head ? layout_headed_by(row, kind, overrides) : std::nullopt) {
      close();
      layout = found;
      header = row;
      continue;
    }
    // Text that is copied from a chat may end in a code fence.
    if (layout && !row.cells.front().text.starts_with("```")) body.push_back(std::move(row));
  }
  close();
}

}  // namespace

std::vector<ListBlock> list_blocks(ByteSource& file, const ListKind& kind,
                                   const Overrides& overrides, const Listener& listener) {
  check_roles(kind.roles, overrides.columns);
  std::vector<ListBlock> blocks;
  read_chosen_sheets(file, overrides, listener, [&](Sheet& sheet) {
    add_blocks(blocks, file.name(), sheet, kind, overrides);
  });
  for (const auto& choice : overrides.columns) {
    const auto has_it = [&](const ListBlock& each) {
      return !columns_named(each.block, choice.second).empty();
    };
    if (std::ranges::none_of(blocks, has_it)) fail("unrecognised.chosen", choice.second);
  }
  return blocks;
}

}  // namespace scorebook::files
