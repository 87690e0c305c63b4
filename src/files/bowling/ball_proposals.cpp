// Proposes the columns that hold a game's balls, frames or running totals.
#include <algorithm>
#include <map>

#include "base/dates.hpp"
#include "files/bowling/bowling.hpp"

namespace scorebook::files {
namespace {

class BallProposer {
 public:
  BallProposer(const Block& block, const bowling::Rules& rules) : block_(block), rules_(rules) {}

  std::vector<Layout> propose(const Layout& layout) {
    std::vector<Layout> shapes = as_chosen(layout);
    if (shapes.empty()) shapes = as_boxes(layout);
    if (shapes.empty()) shapes = as_spread_frames(layout);
    if (shapes.empty()) shapes = block_.has_header() ? as_rolls(layout) : as_bare_boxes(layout);
    if (shapes.empty()) shapes = as_frames(layout);
    if (shapes.empty()) shapes = as_written_games(layout);
    std::vector<Layout> layouts;
    for (const Layout& shape : shapes) {
      if (!add_frame_totals(shape, true, layouts)) layouts.push_back(shape);
    }
    if (layout.has(Role::running) && shapes.empty()) layouts.push_back(layout);
    // Columns that hold balls are no running totals as well.
    const bool has_balls = std::ranges::any_of(shapes, [](const Layout& shape) {
      return shape.has(Role::ball) && shape.is_named() && !shape.is_fallback;
    });
    if (!layout.is_chosen() && !has_balls) add_frame_totals(layout, false, layouts);
    return layouts;
  }

 private:
  /// Gives the role to any more columns, and numbers all that have it by frame.
  [[nodiscard]] Layout counted(const Layout& before, Role role, const Columns& more = {},
                               Basis basis = Basis::cells) const {
    Layout layout = before.with(more, role, basis);
    const int per_frame = role == Role::ball ? rule_set(rules_).balls : 1;
    for (int index = 0; const Column column : layout.columns(role)) {
      const int frame = (index++ / per_frame) + 1;
      layout.numbers[column] = per_frame > 1 ? std::min(frame, rules_.frames()) : frame;
    }
    return layout;
  }

  /// Balls that follow one another have a place for every box, or else leave no gaps.
  [[nodiscard]] std::vector<Layout> both_ways(const Layout& layout, const Columns& columns,
                                              Basis basis) const {
    if (columns.empty()) return {};
    return {counted(layout, Role::ball, columns, basis),
            layout.with(columns, Role::roll, basis).as_fallback()};
  }

  [[nodiscard]] std::vector<Layout> as_chosen(const Layout& layout) const {
    if (layout.has(Role::ball)) return both_ways(layout, layout.columns(Role::ball), Basis::user);
    if (layout.has(Role::frame) || layout.has(Role::game)) return {counted(layout, Role::frame)};
    return {};
  }

  /// The header's frame and ball, led by a merged cell above it such as "Frame 3".
  [[nodiscard]] std::vector<int> numbers_at(Column column) const {
    const Header& header = block_.headers[column];
    if (const auto date = header.numbers.size() == 3 || header.names(Idea::unknown)
                              ? read_date(header.text).under(DateOrder::mdy)
                              : std::nullopt) {
      return {date->month, date->day};  // A spreadsheet made a date of `1-2`.
    }
    if (!header.names_only({Idea::frame, Idea::ball, Idea::number}) &&
        (!header.names(Idea::frame) || header.numbers.size() != 2))
      return {};
    const Header upper(block_.above[column].empty() ? "" : block_.above[column].front());
    const bool under_frame =
        upper.numbers.size() == 1 && upper.names_only({Idea::frame}) && !header.names(Idea::frame);
    return under_frame && header.numbers.size() == 1
               ? std::vector{upper.numbers[0], header.numbers[0]}
               : header.numbers;
  }

  [[nodiscard]] bool holds_balls(Column column) const {
    return !holds_totals(block_, column, rules_) && block_.share(column, CellKind::word) < most;
  }

  [[nodiscard]] Layout with_fill_balls(Layout layout, Role role) const {
    const Column last = layout.columns(role).back();
    const Columns fills = block_.free_columns(layout, [&](const Header& header, Column column) {
      return column > last && column <= last + 2 && header.is(Idea::ball, {Idea::frame}) &&
             holds_balls(column);
    });
    for (const Column column : fills) layout.numbers[column] = rules_.frames() + 1;
    return layout.with(fills, role);
  }

  /// A file may have several facts for each ball, so each family of headers is tried on its own.
  [[nodiscard]] std::vector<Layout> as_boxes(const Layout& layout) const {
    std::map<std::string, std::vector<std::pair<std::vector<int>, Column>>> families;
    for (const Column column :
         block_.free_columns(layout, [&](const Header&, Column c) { return holds_balls(c); })) {
      const Header& header = block_.headers[column];
      const bool is_plain =
          header.names_only({Idea::frame, Idea::ball, Idea::number}) || !header.names(Idea::frame);
      if (numbers_at(column).size() == 2)
        families[is_plain ? "" : header.family].emplace_back(numbers_at(column), column);
    }
    std::vector<Layout> layouts;
    for (auto& [family, boxes] : families) {
      if (std::ranges::any_of(boxes, [](const auto& box) { return box.first[1] > 3; })) {
        for (auto& [numbers, column] : boxes) std::swap(numbers[0], numbers[1]);
      }
      std::erase_if(boxes, [](const auto& box) { return box.first[0] < 1 || box.first[0] > 12; });
      if (boxes.size() < 2) continue;
      std::ranges::sort(boxes);
      Layout boxed = layout;
      for (const auto& [numbers, column] : boxes) {
        boxed = boxed.with({column}, Role::ball, Basis::headers);
        boxed.numbers[column] = numbers[0];
      }
      layouts.push_back(with_fill_balls(boxed, Role::ball).as_fallback(!family.empty()));
    }
    return layouts;
  }

  /// The free columns numbered 1, 2, 3 and so on that pass, if there are `least` or more.
  [[nodiscard]] Columns numbered(const Layout& layout, int least, const ColumnTest& passes) const {
    Columns found;
    const Columns passing = block_.free_columns(
        layout, [&](const Header& h, Column c) { return h.numbers.size() == 1 && passes(h, c); });
    for (int number = 1;; ++number) {
      const auto next = std::ranges::find(passing, number,
                                          [&](Column c) { return block_.headers[c].numbers[0]; });
      if (next == passing.end()) return std::ssize(found) < least ? Columns() : found;
      found.push_back(*next);
    }
  }

  [[nodiscard]] std::vector<Layout> as_rolls(const Layout& layout) const {
    const auto is_roll = [&](const Header& header, Column column) {
      return header.names_only({Idea::ball, Idea::number}) && holds_balls(column);
    };
    return both_ways(layout, numbered(layout, 2 * rules_.frames(), is_roll), Basis::headers);
  }

  /// Without a header, a row may still have a cell for every box.
  [[nodiscard]] std::vector<Layout> as_bare_boxes(const Layout& layout) const {
    const auto is_box = [](const Cell& cell) { return cell.text.size() == 1 || cell.text == "10"; };
    Columns columns = block_.free_columns(
        layout, [&](const Header&, Column c) { return block_.share(c, is_box, 1) >= 0.9; });
    const std::size_t boxes = (std::size_t{1} * rule_set(rules_).balls * (rules_.frames() - 1)) +
                              rules_.boxes(rules_.frames());
    if (columns.size() + 1 < boxes || columns.size() > boxes + 4) return {};
    // A count of the rows may stand before them.
    columns.erase(columns.begin(),
                  columns.end() - static_cast<std::ptrdiff_t>(std::min(columns.size(), boxes)));
    return {counted(layout, Role::ball, columns, Basis::hint)};
  }

  /// Bare numbers head frames only if there is one for each. Fewer are a night's games.
  [[nodiscard]] Columns frame_columns(const Layout& layout) const {
    const Columns columns = numbered_frames(layout);
    // Frames are under 100, and running totals only rise. A row that is neither is of games.
    const auto is_of_games = [&](const Row& row) {
      int falls = 0;
      for (std::size_t i = 2; i < columns.size(); ++i) {
        const Cell& cell = row.at(columns[i - 1]);
        if (cell.whole() && row.at(columns[i - 2]).number > std::max(cell.number, 99)) ++falls;
      }
      return falls > 1;
    };
    const bool are_games =
        std::ranges::any_of(block_.body, is_of_games) && block_.headers[columns[0]].names_only({});
    return are_games ? Columns() : columns;
  }

  [[nodiscard]] Columns numbered_frames(const Layout& layout) const {
    if (Columns named = numbered(layout, 1, header_is(Idea::frame)); !named.empty()) return named;
    return numbered(layout, rules_.frames(), [&](const Header& header, Column column) {
      return header.names_only({}) &&
             (header.numbers[0] > 1 || block_.share_above(column, 99) < most);
    });
  }

  /// A frame's number heads only the first of its boxes.
  [[nodiscard]] std::vector<Layout> as_spread_frames(const Layout& layout) const {
    const Columns firsts =
        numbered(layout, std::max(rules_.frames(), 3),
                 [](const Header& header, Column) { return header.names_only({Idea::frame}); });
    const auto are_next = [&](Column a, Column b) { return b != a + rule_set(rules_).balls; };
    if (std::ssize(firsts) != rules_.frames() ||
        std::ranges::adjacent_find(firsts, are_next) != firsts.end() ||
        !block_.headers[firsts[0] + 1].text.empty())
      return {};
    Columns boxes;
    const Column end = std::min<Column>(firsts.back() + rules_.boxes(rules_.frames()),
                                        static_cast<Column>(block_.headers.size()));
    for (Column column = firsts[0];
         column < end && (column <= firsts.back() || block_.headers[column].text.empty()); ++column)
      boxes.push_back(column);
    return {counted(layout, Role::ball, boxes, Basis::headers)};
  }

  [[nodiscard]] std::vector<Layout> as_frames(const Layout& layout) const {
    const Columns columns = frame_columns(layout);
    if (columns.empty()) return {};
    return {with_fill_balls(counted(layout, Role::frame, columns, Basis::headers), Role::frame)};
  }

  [[nodiscard]] std::vector<Layout> as_written_games(const Layout& layout) const {
    const auto has_marks = [](const Cell& cell) {
      return cell.kind != CellKind::date && cell.text.find_first_of("Xx/") != std::string::npos;
    };
    std::vector<Layout> layouts;
    for (const Column column : layout.columns(Role::none)) {
      const Header& header = block_.headers[column];
      // A column of games may be blank all through the block's top, where only totals were kept.
      const bool is_for_games =
          header.is(Idea::notation, {Idea::ball}) && !header.names_only({Idea::score});
      const bool is_named = header.numbers.empty() && header.names_any({Idea::notation, Idea::game,
                                                                        Idea::frame, Idea::score});
      const bool has_games = holds_games(block_, column, rules_);
      if (has_games || (is_named && header.names_only({Idea::notation, Idea::game, Idea::ball}) &&
                        block_.share(column, has_marks, is_for_games ? 1 : 0) >= most))
        layouts.push_back(
            layout.with({column}, Role::game, is_named ? Basis::headers : Basis::hint));
    }
    return layouts;
  }

  /// Numbers for each frame may be running totals or, beside the balls, the frames' own scores.
  bool add_frame_totals(const Layout& layout, bool has_balls, std::vector<Layout>& layouts) const {
    if (layout.has(Role::running)) {
      layouts.push_back(layout);
      return true;
    }
    Columns columns =
        numbered(layout, std::max(rules_.frames(), 2), [&](const Header& header, Column) {
          return header.names_any({Idea::score, Idea::sum, Idea::running}) &&
                 header.names_only({Idea::frame, Idea::score, Idea::sum, Idea::running}) &&
                 (header.names_any({Idea::frame, Idea::running}) || has_balls);
        });
    if (columns.empty()) columns = frame_columns(layout);
    const auto has_numbers = [&](Column column) {
      return block_.share(column, CellKind::whole, 1) > most;
    };
    if (columns.empty() || !std::ranges::all_of(columns, has_numbers)) return false;
    layouts.push_back(
        counted(layout, Role::running, columns, Basis::headers).as_fallback(!has_balls));
    if (has_balls) layouts.push_back(counted(layout, Role::frame_score, columns).as_fallback());
    return true;
  }

  const Block& block_;
  const bowling::Rules& rules_;
};

}  // namespace

std::vector<Layout> propose_balls(const Block& block, const Layout& layout,
                                  const bowling::Rules& rules) {
  return BallProposer(block, rules).propose(layout);
}

}  // namespace scorebook::files
