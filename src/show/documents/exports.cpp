#include "show/documents/exports.hpp"

#include "show/documents/document.hpp"

namespace scorebook {
namespace {

Record heading(const Lines& names) { return {names.begin(), names.end()}; }

Record game_record(const club::ExportedGame& game, club::Exported has, const Messages& say) {
  const book::Seat& seat = game.seat;
  const bool was_bowled = seat.score.attendance == Attendance::bowled;
  Record record{seat.date,
                game.name.empty() ? say("league.vacant") : game.name,
                blank_if_zero(seat.number),
                std::string(seat.rules.name()),
                was_bowled ? game.frames : "",
                was_bowled ? value_or_blank(seat.score.total) : written(seat.score),
                value_or_blank(seat.handicap)};
  const book::LeaguePlace& in_league = seat.place.in_league();
  const book::EventPlace* in_event = seat.place.event();
  if (has.has_leagues)
    record.insert(record.end(),
                  {in_event == nullptr ? game.competition : "", value_or_blank(in_league.week),
                   in_league.team, blank_if_zero(in_league.position)});
  const std::string crew = game.crew ? join(*game.crew, ", ") : "";
  if (has.has_events_or_bakers)
    record.insert(record.end(), {in_event == nullptr ? "" : game.competition,
                                 blank_if_zero(in_event == nullptr ? 0 : in_event->stage),
                                 in_event == nullptr ? "" : in_event->squad,
                                 game.crew && crew.empty() ? "?" : crew});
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
  const club::Exported has = exported_from(club);
  Lines columns = say.list("export.game_columns");
  if (has.has_leagues) append(columns, say.list("export.league_columns"));
  if (has.has_events_or_bakers) append(columns, say.list("export.event_columns"));
  Worksheet games{say("export.games_sheet"), {heading(columns)}};
  std::string csv = std::string(csv_start) + csv_line(games.records.front());
  const auto tables = export_games(club, league, [&](const club::ExportedGame& game) {
    if (format == "csv") {
      write(std::exchange(csv, {}) + csv_line(game_record(game, has, say)));
    } else {
      games.records.push_back(game_record(game, has, say));
    }
  });
  Worksheet table{say("export.table_sheet"), {heading(say.list("export.table_columns"))}};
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
