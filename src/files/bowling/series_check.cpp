#include "files/bowling/series_check.hpp"

#include <algorithm>

namespace scorebook::files {

std::vector<Fix> SeriesCheck::fixes_for(const Series& series, int due) const {
  const Cell& sum = row.at(series.column);
  std::vector<Fix> fixes{{block.headers[series.column].text, sum.text, std::to_string(due)}};
  for (std::size_t i = series.first_game;
       i < series.end_game && finds_fixes && sum.kind == CellKind::whole; ++i) {
    if (!totals[i] || !games[i].score.balls.empty()) continue;
    const Column column = plan.games[i].last();
    const int meant = *totals[i] + sum.number - due;
    if (can_score(games[i].rules, meant) &&
        is_slip(std::to_string(*totals[i]), std::to_string(meant)))
      fixes.push_back(
          {block.headers[column].text, std::string(row.text(column)), std::to_string(meant)});
  }
  return fixes;
}

void SeriesCheck::report(Findings& findings) const {
  for (const Series& series : plan.series) {
    const Cell& cell = row.at(series.column);
    const auto added = games.first(series.end_game).subspan(series.first_game);
    const auto stands_in = [](const RowGame& game) {
      return game.score.attendance != Attendance::bowled;
    };
    if (cell.text.empty()) continue;
    const GamePlan::Sum sum = plan.sum_for(series, row, totals);
    // A sum may include what an absentee or a vacancy scored for the team.
    constexpr int least_stand_in = 50;
    if (std::ranges::none_of(cell.text, is_digit) || cell.kind == CellKind::error ||
        cell.is_repeat || std::ranges::none_of(added, &RowGame::is_there) ||
        (std::ranges::any_of(added, stands_in) && cell.number >= sum.scratch + least_stand_in))
      continue;
    if (cell.whole() == sum.nearest) {
      ++findings.confirmed;
      for (RowGame& game : sum.has_handicap_once ? added : std::span<RowGame>())
        game.handicap_shared_by = sum.games;
      continue;
    }
    findings.add(row.line,
                 {.column = block.headers[series.column].text,
                  .error = cell.whole() ? fault("wrong_total.series", cell.number, sum.nearest)
                                        : fault("bad_mark.total", cell.text),
                  .recorded = cell.whole(),
                  .computed = sum.nearest,
                  .fixes = fixes_for(series, sum.nearest)});
    return;
  }
}

}  // namespace scorebook::files
