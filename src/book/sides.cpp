#include "book/sides.hpp"

#include <algorithm>

#include "base/values.hpp"
#include "sql.hpp"

namespace scorebook::book {

void load_sides(Transaction& book, league::League& league) {
  using league::SideGame;
  std::map<std::string, std::vector<league::Person>, std::less<>> entrants;
  Rows entries = book.query(
      "SELECT side, player FROM side_entries WHERE league = ? ORDER BY side, place", league.serial);
  for (auto side = entrants.end(); entries.next(); side->second.push_back(entries.serial(1))) {
    if (side == entrants.end() || side->first != entries.view(0))
      side = entrants.try_emplace(entries.text(0)).first;
  }
  if (entrants.empty()) return;
  Rows rows = book.query(
      "SELECT date, week, kind, fee, prizes, measure, game, number, id FROM sides WHERE league = ? "
      "ORDER BY number, id",
      league.serial);
  while (rows.next()) {
    league::NightRef night = league::night_ref(rows.date(0), rows.maybe_number(1));
    // The schedule may have come after it.
    for (const league::Week& week :
         rows.is_null(1) ? std::span(league.schedule) : std::span<league::Week>())
      night = week.date == rows.date(0) ? league::WeekNumber{week.number} : night;
    std::vector<SideGame>& sides = league.sides[night];
    // Two copies of the book may each have given the same number.
    const int number = std::max(rows.number(7), sides.empty() ? 1 : sides.back().number + 1);
    SideGame& side = sides.emplace_back(
        SideGame{SideGame::Kind(one_of(rows.view(2), "kind", SideGame::kind_names)),
                 Price::read(rows.view(3), "fee"),
                 {},
                 SideGame::Measure(one_of(rows.view(5), "by", SideGame::measure_names)),
                 rows.number(6),
                 std::move(entrants[rows.text(8)]),
                 number,
                 rows.text(8)});
    for (const std::string_view prize : split(rows.view(4), " "))
      side.prizes.push_back(Price::read(prize, "prizes"));
    if (side.entrants.empty()) fail("bad_book.row", side.id);
  }
  Rows leavers = book.query(
      "SELECT date, week, player FROM matches CROSS JOIN seats ON id = match WHERE gone AND "
      "+league = ?",
      league.serial);
  while (leavers.next())
    league.leavers.emplace(league::night_ref(leavers.date(0), leavers.maybe_number(1)),
                           leavers.serial(2));
}

void add_side(Transaction& book, Serial league, league::NightRef night,
              const league::SideGame& side) {
  const std::string id = side.id.empty() ? shared_id() : side.id;
  const auto* week = std::get_if<league::WeekNumber>(&night);
  book.insert("sides", id, league,
              week == nullptr ? std::optional(std::get<Date>(night)) : std::nullopt,
              week == nullptr ? std::nullopt : std::optional(week->number), side.number,
              league::SideGame::kind_names.at(static_cast<std::size_t>(side.kind)), side.fee.text(),
              join(list_of(side.prizes, &Price::text), " "),
              league::SideGame::measure_names.at(static_cast<std::size_t>(side.by)),
              unless_empty(side.game));
  for (int place = 0; const league::Person person : side.entrants)
    book.insert("side_entries", league, id, place++, person);
}

void remove_side(Transaction& book, Serial league, std::string_view id) {
  book.execute("DELETE FROM side_entries WHERE league = ? AND side = ?", league, id);
  book.execute("DELETE FROM sides WHERE id = ?", id);
}

}  // namespace scorebook::book
