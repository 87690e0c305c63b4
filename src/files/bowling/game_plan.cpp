#include <algorithm>
#include <set>

#include "files/bowling/bowling.hpp"

namespace scorebook::files {
namespace {

std::vector<GameColumns> games_of(const Block& block, const Layout& layout) {
  GameColumns whole;
  for (const Role role :
       {Role::ball, Role::roll, Role::frame, Role::game, Role::running, Role::frame_score}) {
    for (const Column column : layout.columns(role))
      whole.parts.push_back({column, role, layout.numbers[column]});
  }
  Columns totals = layout.columns(Role::total);
  if (layout.columns(Role::game).size() > 1) {
    totals = layout.columns(Role::game);
  } else if (!whole.parts.empty()) {
    if (!totals.empty()) whole.parts.push_back({totals.front(), Role::total});
    return {whole};
  }
  std::vector<GameColumns> games;
  for (const Column column : totals) {
    const int number = layout.numbers[column];
    games.push_back({{{column, Role::total}},
                     number > 0 ? std::optional(number) : std::nullopt,
                     totals.size() > 1 || number > 0 || is_date(block.headers[column].text)});
  }
  return games;
}

void name_by_headings(const Block& block, std::span<GameColumns> games) {
  std::map<std::string, int> games_by_bowler;
  for (GameColumns& game : games)
    ++games_by_bowler[game.heading = bowler_over(block, game.first())];
  for (GameColumns& game : games) {
    // The number in `Player 2` is the bowler's.
    if (games_by_bowler.size() < 2 || games_by_bowler.contains(""))
      game.heading.clear();
    else if (block.headers[game.first()].is(Idea::name))
      game.number.reset();
  }
}

/// As many on each side as a night has games. The columns are in order.
std::span<const Column> nearest_to(std::span<const Column> columns, Column column) {
  constexpr std::ptrdiff_t reach = 13;
  const auto at = std::ranges::lower_bound(columns, column);
  return {at - std::min(reach, at - columns.begin()), at + std::min(reach, columns.end() - at)};
}

/// A sum covers the games since the sum before it, or all of them if it stands first.
std::vector<Series> series_of(const Layout& layout, std::span<const GameColumns> games) {
  std::vector<Series> series;
  Series last{0, 0, 0};
  Columns firsts;
  for (const GameColumns& game : games) firsts.push_back(game.first());
  std::ranges::sort(firsts);
  Columns sums = layout.columns(Role::series);
  std::ranges::sort(sums);
  for (const Column column : sums) {
    const auto end =
        static_cast<std::size_t>(std::ranges::lower_bound(firsts, column) - firsts.begin());
    last = end > last.end_game ? Series{column, last.end_game, end}
                               : Series{column, last.first_game, last.end_game};
    series.push_back(end == 0 ? Series{column, 0, games.size()} : last);
  }
  return series;
}

}  // namespace

GamePlan::GamePlan(const Block& block, const Layout& layout)
    : games(games_of(block, layout)), handicaps(layout.columns(Role::handicap)) {
  std::ranges::sort(handicaps);
  const Columns names = layout.columns(Role::name);
  // A column is the bowler's with the same number, or else the nearest one's to its left.
  std::map<std::vector<int>, Column> by_number;
  for (const Column name : names) {
    if (!block.headers[name].numbers.empty() && names.size() == games.size())
      by_number.try_emplace(block.headers[name].numbers, name);
  }
  const std::set<Column> from_left(names.begin(), names.end());
  const auto owner = [&](Column column) -> std::optional<Column> {
    if (const auto own = by_number.find(block.headers[column].numbers); own != by_number.end())
      return own->second;
    if (names.empty()) return std::nullopt;
    const auto next = from_left.lower_bound(column);
    return next == from_left.begin() ? names.front() : *std::prev(next);
  };
  std::map<std::optional<Column>, Columns> handicaps_of;
  for (const Column column : handicaps) handicaps_of[owner(column)].push_back(column);
  for (GameColumns& game : games) {
    const Column first = game.first();
    game.name = owner(first);
    // With a game each, the number in `Score 2` is the bowler's.
    if (names.size() > 1 && names.size() == games.size()) game.number.reset();
    // Of several handicaps: one for a single game, of the game's own date and number, and the
    // nearest.
    const auto distance = [&](Column column) {
      const Header& header = block.headers[column];
      const std::string date = date_over(block, column);
      return std::tuple(header.names(Idea::sum), !date.empty() && date != date_over(block, first),
                        !header.numbers.empty() && header.numbers != block.headers[first].numbers,
                        std::max(column, first) - std::min(column, first));
    };
    const std::span<const Column> near = nearest_to(handicaps_of[game.name], first);
    if (!near.empty()) game.handicap = std::ranges::min(near, {}, distance);
  }
  series = series_of(layout, games);
  if (names.empty()) name_by_headings(block, games);
}

GamePlan::Sum GamePlan::sum_for(const Series& sum, const Row& row,
                                std::span<const std::optional<int>> totals) const {
  const int recorded = row.at(sum.column).number;
  std::optional<Sum> best;
  for (const std::size_t from : {sum.first_game, std::size_t{0}}) {
    // Adding up the whole row is worth it only for a sum that is too large for its own games.
    if (best && (best->nearest == recorded || recorded <= best->scratch + 30)) break;
    int scratch = 0;
    int own_handicaps = 0;
    int count = 0;
    for (std::size_t game = from; game < sum.end_game; ++game) {
      if (!totals[game]) continue;
      scratch += *totals[game];
      own_handicaps += row.at(games[game].handicap).number;
      ++count;
    }
    const auto consider = [&](int extra, bool once) {
      if (!best || std::abs(scratch + extra - recorded) < std::abs(best->nearest - recorded))
        best = {scratch + extra, scratch, count, once};
    };
    consider(0, false);
    consider(own_handicaps, false);
    for (const Column column : nearest_to(handicaps, sum.column)) {
      consider(row.at(column).number * count, false);
      consider(row.at(column).number, count > 1 && column == games[sum.end_game - 1].handicap);
    }
  }
  return *best;
}

}  // namespace scorebook::files
