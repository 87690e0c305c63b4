#include "show/exports.hpp"

#include "table/spreadsheet.hpp"

namespace scorebook {
namespace {


Record heading(std::string_view key, const Messages& say) {
  const std::vector<std::string> names = say.list(key);
  return {names.begin(), names.end()};
}

Value or_blank(std::optional<int> number) { return number ? Value(*number) : Value(""); }

Record game_record(const club::ExportedGame& game) {
  const book::Seat& seat = game.seat;
  return {seat.date,
          game.name,
          seat.number,
          std::string(seat.rules.name()),
          game.frames,
          or_blank(seat.score.total),
          or_blank(seat.handicap)};
}

}  // namespace

void write_export(club::Club& club, const Parameters& given, std::string_view format,
                  const Messages& say, const Write& write) {
  if (format == "json") {
    back_up(club, write);
    return;
  }
  Worksheet games{say("export.games_sheet"), {heading("export.game_columns", say)}};
  std::string csv = std::string(csv_start) + csv_line(games.records.front());
  const auto tables = export_games(club, given, [&](const club::ExportedGame& game) {
    if (format == "csv") {
      write(std::exchange(csv, {}) + csv_line(game_record(game)));
    } else {
      games.records.push_back(game_record(game));
    }
  });
  Worksheet table{say("export.table_sheet"), {heading("export.table_columns", say)}};
  for (const auto& [rules, bowlers] : tables) {
    for (const club::BowlerStats& stats : bowlers) {
      table.records.push_back({rules, stats.rank, stats.player.name, stats.games, stats.pins,
                               stats.average(), stats.handicap, stats.high_game,
                               or_blank(stats.high_series)});
    }
  }
  std::vector<Worksheet> sheets;
  sheets.push_back(std::move(games));
  sheets.push_back(std::move(table));
  write(format == "csv" ? csv : workbook_of(sheets));
}

}  // namespace scorebook
