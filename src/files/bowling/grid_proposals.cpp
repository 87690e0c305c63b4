// Proposes the columns of a club's grid, where a row holds several games.
#include <algorithm>

#include "files/bowling/bowling.hpp"

namespace scorebook::files {
namespace {

int game_number(const Header& header) {
  const bool is_one =
      header.numbers.size() == 1 && header.numbers[0] <= 1000 && !is_date(header.text);
  return is_one ? header.numbers[0] : 0;
}

/// A cell above the column says that its numbers are averages, differences or with handicap.
bool is_under_figures(const Block& block, Column column) {
  return std::ranges::any_of(block.above[column], [](const std::string& text) {
    const Header words(text);
    return announces_figures(text) ||
           (words.names(Idea::with) && words.is(Idea::handicap, {Idea::with, Idea::score}));
  });
}

/// The amount by which `later` exceeds `earlier`, if in most rows it is the same for every game.
std::optional<int> steady_excess(const Block& block, const Columns& earlier, const Columns& later,
                                 const Columns& amounts) {
  int rows = 0;
  int steady = 0;
  int named = 0;
  std::int64_t sum = 0;
  for (const Row& row : block.body) {
    std::vector<int> excesses;
    for (std::size_t i = 0; i < earlier.size(); ++i) {
      if (row.at(earlier[i]).number != 0 && row.at(later[i]).kind == CellKind::whole)
        excesses.push_back(row.at(later[i]).number - row.at(earlier[i]).number);
    }
    if (excesses.empty()) continue;
    // An average with a fraction is rounded one way or the other.
    const auto [least, greatest] = std::ranges::minmax(excesses);
    const auto is_the_gap = [&, gap = std::abs(least)](Column c) {
      return std::abs(decimal_in(row.text(c)).value_or(-9) - gap) <= 1;
    };
    ++rows;
    named += greatest - least <= 1 && std::ranges::any_of(amounts, is_the_gap) ? 1 : 0;
    steady += greatest == least && excesses.size() > 1 ? 1 : 0;
    sum += least;
  }
  const bool holds = 2 * named > rows || (steady > 1 && 2 * steady > rows);
  return holds ? std::optional(static_cast<int>(sum / rows)) : std::nullopt;
}

/// Leaves out each run of games that is another run again: as it is, with a handicap or less an
/// average.
void drop_derived_runs(const Block& block, Layout& layout) {
  constexpr int least_average = 70;
  std::vector<Columns> runs;
  for (const Column column : layout.columns(Role::total)) {
    if (runs.empty() || layout.numbers[column] <= layout.numbers[runs.back().back()])
      runs.emplace_back();
    runs.back().push_back(column);
  }
  Columns amounts = layout.columns(Role::handicap);
  std::ranges::copy(layout.columns(Role::average), std::back_inserter(amounts));
  Columns names = layout.columns(Role::name);
  std::ranges::sort(names);
  const auto between = [&](Column from, Column to) {
    return std::span(std::ranges::upper_bound(names, from),
                     std::ranges::upper_bound(names, std::max(from, to)));
  };
  const auto names_another = [&](Column name) {
    return std::ranges::any_of(block.body, [&](const Row& row) {
      return !row.text(name).empty() && row.text(name) != row.text(names.front());
    });
  };
  for (std::size_t kept = 0, next = 1; next < runs.size(); ++next) {
    const Columns& earlier = runs[kept];
    const Columns& later = runs[next];
    const bool same_games = earlier.size() == later.size() &&
                            (date_over(block, earlier[0]).empty() ||
                             date_over(block, earlier[0]) == date_over(block, later[0])) &&
                            std::ranges::none_of(between(earlier[0], later[0]), names_another) &&
                            layout.numbers[later[0]] > 0;
    const auto excess = same_games ? steady_excess(block, earlier, later, amounts) : std::nullopt;
    if (!excess) {
      kept = next;
      continue;
    }
    const auto is_small = [](const Cell& cell) { return cell.number < least_average; };
    const Columns& lower = *excess < 0 ? later : earlier;
    const Columns& higher = *excess < 0 ? earlier : later;
    const bool are_differences = block.share(lower[0], is_small) > most;
    layout = are_differences ? layout.with(lower, Role::difference)
                             : layout.with(higher, Role::handicapped);
    if (layout.roles[later[0]] == Role::total) kept = next;
  }
}

Layout grid_of(const Block& block, const Layout& layout, const Columns& columns, Basis basis,
               const bowling::Rules& rules) {
  Layout grid = layout.with(columns, Role::total, basis);
  for (const Column column : grid.columns(Role::total))
    grid.numbers[column] = game_number(block.headers[column]);
  if (!layout.is_chosen()) drop_derived_runs(block, grid);
  return with_sums(block, grid, rules);
}

/// The totals that the user chose are a grid if there are several, or one with a game's number.
std::vector<Layout> chosen_grid(const Block& block, const Layout& layout,
                                const bowling::Rules& rules) {
  const Columns totals = layout.columns(Role::total);
  if (totals.size() == 1 && game_number(block.headers[totals[0]]) == 0) return {};
  return {grid_of(block, layout, {}, Basis::user, rules)};
}

bool suggests_a_game(const Header& header) {
  using enum Idea;
  return (header.names(game) && header.names_only({game, score, first, unknown})) ||
         (game_number(header) > 0 && !header.names_only({}) &&
          header.names_only({week, date, score, notation, sum, ball}));
}

bool heads_a_game(const Block& block, Column column, bool follows_one,
                  const bowling::Rules& rules) {
  const Header& header = block.headers[column];
  if (game_number(header) > 0 && !header.names_only({}))
    return header.names_only({Idea::game, Idea::score, Idea::scratch});
  // Under a date, a night's later games may have no heading of their own.
  if (header.text.empty())
    return follows_one && !date_over(block, column).empty() &&
           holds_totals(block, column, rules, true);
  return (game_number(header) > 0 || is_date(header.text)) &&
         (holds_totals(block, column, rules, true) || holds_games(block, column, rules));
}

Columns possible_games(const Block& block, const Layout& layout, const ColumnTest& test) {
  return block.free_columns(layout, [&](const Header& h, Column c) {
    return !is_under_figures(block, c) && block.share(c, CellKind::decimal) < most &&
           block.share(c, CellKind::date) < most && test(h, c);
  });
}

/// Headers may only suggest games: `Week 1`, `first game`, or `score` several times over.
std::vector<Layout> suggested_grids(const Block& block, const Layout& layout,
                                    const bowling::Rules& rules) {
  const Columns columns = possible_games(block, layout, [&](const Header& h, Column c) {
    return holds_totals(block, c, rules, true) &&
           (suggests_a_game(h) ||
            (h.is(Idea::score, {Idea::scratch}) && block.choice_for(c) != h.text));
  });
  const auto is_filled = [&](Column c) { return holds_totals(block, c, rules); };
  if (columns.size() < 2 || std::ranges::none_of(columns, is_filled)) return {};
  return {grid_of(block, layout, columns, Basis::hint, rules)};
}

/// Whatever heads them, such as each bowler's name, numbers may be games if their sum says so: all
/// that could be, or one numbered run such as `set 1`, `set 2`.
std::vector<Layout> grids_by_arithmetic(const Block& block, const Layout& layout,
                                        const bowling::Rules& rules) {
  constexpr std::size_t most_runs = 4;
  const auto has_totals = [&](const Header&, Column c) { return holds_totals(block, c, rules); };
  Columns all;
  std::map<std::string, Columns> runs;
  bool has_score = false;
  for (const Column column : possible_games(block, layout, has_totals)) {
    const Header& header = block.headers[column];
    const bool is_numbered = game_number(header) > 0;
    if (header.names_any({Idea::number, Idea::handicap})) continue;
    if (is_numbered && !header.names(Idea::statistic) &&
        (runs.size() < most_runs || runs.contains(header.family)))
      runs[header.family].push_back(column);
    if (!could_be_games(block, column, rules)) continue;
    has_score = has_score || header.is(Idea::score);
    if (!block.has_header() ||
        (block.choice_for(column) == header.text && (is_numbered || !header.names(Idea::sum))))
      all.push_back(column);
  }
  std::vector<Layout> grids;
  const auto add = [&](const Columns& games) {
    if (games.size() < 2) return;
    Layout& grid = grids.emplace_back(grid_of(block, layout, games, Basis::cells, rules));
    // What follows the last sum is an average or the like.
    const auto last_sum =
        std::ranges::find(grid.roles.rbegin(), grid.roles.rend(), Role::series).base();
    if (std::find(grid.roles.begin(), last_sum, Role::total) != last_sum)
      std::replace(last_sum, grid.roles.end(), Role::total, Role::none);
  };
  if (!has_score) add(all);
  for (const auto& [family, run] : runs) add(run);
  return grids;
}

}  // namespace

std::vector<Layout> propose_grids(const Block& block, const Layout& layout,
                                  const bowling::Rules& rules) {
  if (layout.is_chosen()) {
    if (std::ranges::any_of(layout.roles, [](Role role) { return role <= Role::game; })) return {};
    if (layout.has(Role::total)) return chosen_grid(block, layout, rules);
  }
  std::optional<Column> last_game;
  const Columns plain = possible_games(block, layout, [&](const Header&, Column c) {
    if (heads_a_game(block, c, last_game == c - 1, rules)) last_game = c;
    return last_game == c;
  });
  const auto is_bare = [&](Column c) {
    return block.headers[c].names_only({}) && game_number(block.headers[c]) > 0;
  };
  const bool are_frames =
      std::ranges::any_of(plain, is_bare) && !propose_balls(block, layout, rules).empty();
  if (!plain.empty() && !are_frames) return {grid_of(block, layout, plain, Basis::headers, rules)};
  if (auto grids = suggested_grids(block, layout, rules); !grids.empty()) return grids;
  return grids_by_arithmetic(block, layout, rules);
}

}  // namespace scorebook::files
