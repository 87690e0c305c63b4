#include "show/documents/exports.hpp"

#include "show/documents/document.hpp"

namespace scorebook {
namespace {

Record heading(std::string_view key, const Messages& say) {
  const std::vector<std::string> names = say.list(key);
  return {names.begin(), names.end()};
}

Record game_record(const club::ExportedGame& game, bool with_leagues, const Messages& say) {
  const book::Seat& seat = game.seat;
  const bool was_bowled = seat.score.attendance == Attendance::bowled;
  Record record{seat.date,
                seat.player == 0 ? say("league.vacant") : game.name,
                seat.number,
                std::string(seat.rules.name()),
                was_bowled ? game.frames : "",
                was_bowled ? value_or_blank(seat.score.total) : written(seat.score),
                value_or_blank(seat.handicap)};
  if (with_leagues)
    record.insert(record.end(), {game.league, value_or_blank(seat.place.week), seat.place.team,
                                 blank_if_zero(seat.place.position)});
  return record;
}

}  // namespace

void write_export(club::Club& club, std::string_view league, std::string_view format,
                  const Messages& say, const Write& write) {
  if (format == "json") {
    if (!league.empty()) fail("usage.backup_is_whole");
    back_up(club, write);
    return;
  }
  Worksheet games{say("export.games_sheet"), {heading("export.game_columns", say)}};
  const bool with_leagues = has_leagues(club);
  if (with_leagues)
    std::ranges::copy(heading("export.league_columns", say),
                      std::back_inserter(games.records.front()));
  std::string csv = std::string(csv_start) + csv_line(games.records.front());
  const auto tables = export_games(club, league, [&](const club::ExportedGame& game) {
    if (format == "csv") {
      write(std::exchange(csv, {}) + csv_line(game_record(game, with_leagues, say)));
    } else {
      games.records.push_back(game_record(game, with_leagues, say));
    }
  });
  Worksheet table{say("export.table_sheet"), {heading("export.table_columns", say)}};
  for (const auto& [rules, bowlers] : tables) {
    for (const club::BowlerStats& stats : bowlers) {
      table.records.push_back({rules, stats.rank, stats.player.name, stats.games, stats.pins,
                               stats.average(), stats.handicap, stats.high_game,
                               value_or_blank(stats.high_series)});
    }
  }
  std::vector<Worksheet> sheets;
  sheets.push_back(std::move(games));
  sheets.push_back(std::move(table));
  write(format == "csv" ? csv : workbook_of(sheets));
}

}  // namespace scorebook
