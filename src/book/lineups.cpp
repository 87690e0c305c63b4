#include "book/lineups.hpp"

#include "book/teams.hpp"
#include "sql.hpp"

namespace scorebook::book {

void load_nights(Transaction& book, league::League& league) {
  Rows places = book.query(R"sql(
    SELECT date, week, name, lane, player, position FROM lineups JOIN teams ON teams.serial = team
    WHERE lineups.league = ? ORDER BY lineups.serial)sql",
                           league.serial);
  while (places.next()) {
    league::Lineup& lineup =
        league.lineups[league::night_ref(places.date(0), places.maybe_number(1))];
    if (lineup.empty() || lineup.back().team != places.view(2))
      lineup.push_back({places.text(2), places.number(3)});
    lineup.back().places.push_back({places.serial(4), places.number(5)});
  }
  if (!league.is_scheduled()) return;
  Rows dates = book.query(
      "SELECT week, name, date FROM postponements JOIN teams ON serial = team WHERE "
      "postponements.league = ?",
      league.serial);
  while (dates.next()) league.postponed[{dates.number(0), dates.text(1)}] = dates.date(2);
  Rows games = book.query(R"sql(
    SELECT DISTINCT week, name, (SELECT max(number) FROM seats WHERE match = id)
    FROM matches CROSS JOIN seats its ON id = match AND NOT over JOIN teams ON teams.serial = team
    WHERE +its.league = ? AND total IS NULL AND NOT gone)sql",
                          league.serial);
  while (games.next()) league.on_lane.push_back({games.number(0), games.text(1), games.number(2)});
}

void store_lineup(Transaction& book, Serial league, league::NightRef night,
                  const league::Lineup& lineup) {
  const auto* number = std::get_if<league::WeekNumber>(&night);
  const auto week = unless_empty(number == nullptr ? 0 : number->number);
  const auto date = week ? std::nullopt : std::optional(std::get<Date>(night));
  book.execute("DELETE FROM lineups WHERE league = ? AND date IS ? AND week IS ?", league, date,
               week);
  for (const auto& [team, lane, places] : lineup) {
    for (const auto& [person, position] : places)
      book.insert("lineups", new_serial, league, date, week, team_row(book, league, team),
                  unless_empty(lane), unless_empty(person), position);
  }
}

void store_postponement(Transaction& book, Serial league, int week, std::string_view team,
                        std::optional<Date> date) {
  const auto row = team_row(book, league, team);
  book.execute("DELETE FROM postponements WHERE league = ? AND week = ? AND team = ?", league, week,
               row);
  if (date) book.insert("postponements", league, week, row, date);
}

}  // namespace scorebook::book
