// Reading seats. `seat_changes.cpp` writes them.
#include "book/scores.hpp"

#include <algorithm>

#include "sql.hpp"

namespace scorebook::book {
namespace {

constexpr std::string_view seat_columns =
    "player, date, rules, length, number, balls, total, marks, attendance, handicap, league, week, "
    "iif(team, (SELECT name FROM teams WHERE serial = team), ''), position, serial, match, seat, "
    "iif(week, league IN (SELECT events.league FROM events), 0)";

MarkCounts unpacked(std::int64_t marks) {
  const auto part = [&](unsigned i) { return static_cast<std::uint8_t>(marks >> (5 * i) & 31); };
  return {part(0), part(1), part(2), part(3)};
}

Seat seat_in(const Rows& row) {
  const bool is_baker = row.is_null(0) && Attendance(row.number(8)) == Attendance::bowled;
  return {row.serial(0),
          row.date(1),
          intact(bowling::Rules::named(row.view(2), row.number(3))),
          row.number(4),
          {row.text(5), row.maybe_number(6), unpacked(row.serial(7)), Attendance(row.number(8))},
          row.maybe_number(9),
          stored_place(
              {row.serial(10), row.maybe_number(11), is_baker ? "" : row.text(12), row.number(13)},
              row.number(17) != 0),
          row.serial(14),
          row.text(15),
          row.number(16),
          is_baker ? row.text(12) : ""};
}

std::vector<Seat> seats_where(Transaction& book, std::string_view condition,
                              const auto&... values) {
  const std::string sql =
      fmt::format("SELECT {} FROM seats WHERE {} AND number NOT NULL ORDER BY +serial",
                  seat_columns, condition);
  return list_of(book.query(sql, values...), seat_in);
}

/// Only the conditions that apply are written, so that the right index serves.
Rows games_where(Transaction& book, std::string_view columns, const GameFilter& filter,
                 std::string_view rest) {
  std::string conditions;
  if (!filter.rules.empty()) conditions += " AND rules = ?1";
  if (filter.dates != DateRange()) conditions += " AND date BETWEEN ?2 AND ?3";
  if (filter.player != 0) conditions += " AND player = ?4";
  if (filter.league != 0) conditions += " AND league = ?5";
  return book.query(
      fmt::format("SELECT {} FROM seats WHERE length = 10 {} AND {}", columns, conditions, rest),
      filter.rules, filter.dates.from, filter.dates.to, filter.player, filter.league);
}

constexpr std::string_view counts = "attendance = 0 AND total NOT NULL AND player NOT NULL";

std::optional<Date> nearest_night(Transaction& book, Serial league, Date date, bool is_before) {
  Rows rows =
      book.query(fmt::format("SELECT date FROM seats WHERE {} AND date {} ?2 ORDER BY date {}",
                             league == 0 ? "?1 = 0" : "league = ?1", is_before ? '<' : '>',
                             is_before ? "DESC" : ""),
                 league, date);
  return rows.next() ? std::optional(rows.date(0)) : std::nullopt;
}

}  // namespace

std::int64_t packed(MarkCounts marks) {
  return marks.strikes | marks.strike_chances << 5 | marks.spares << 10 | marks.spare_chances << 15;
}

Placement stored_place(LeaguePlace columns, bool is_event) {
  if (is_event)
    return EventPlace{columns.league, columns.week.value_or(1), std::move(columns.team)};
  return columns.league == 0 ? Placement() : std::move(columns);
}

Seat seat_for(const Saved& lane, const Bowler& bowler, Serial player) {
  Seat seat{.player = player,
            .date = lane.date,
            .rules = bowler.game.rules(),
            .place = lane.occasion.place,
            .match = lane.id};
  if (bowler.crew) seat.baker_team = bowler.name;
  if (LeaguePlace* place = seat.place.league()) place->team = bowler.team;
  if (EventPlace* place = seat.place.event()) place->squad = bowler.team;
  return seat;
}

Seat seat_at(Transaction& book, Serial serial) {
  return seats_where(book, "serial = ?", serial).at(0);
}

std::vector<Seat> seats_on(Transaction& book, Date date) {
  return seats_where(book, "date = ?", date);
}

std::vector<Seat> seats_of_night(Transaction& book, Serial league, league::NightRef night) {
  if (const auto* week = std::get_if<league::WeekNumber>(&night))
    return seats_where(book, "league = ? AND week = ?", league, week->number);
  return seats_where(book, "date = ? AND +league IS ?", std::get<Date>(night),
                     unless_empty(league));
}

std::vector<Seat> seats_of_stage(Transaction& book, Serial event, int stage) {
  return seats_where(book, "league = ? AND week = ?", event, stage);
}

std::vector<Seat> seats_beside(Transaction& book, const Placement& place, Date date) {
  if (const EventPlace* event = place.event())
    return seats_of_stage(book, event->event, event->stage);
  return seats_of_night(book, place.competition(), league::night_ref(date, place.round()));
}

std::vector<Seat> seats_waiting(Transaction& book, Serial league, league::NightRef night) {
  std::vector<Seat> seats;
  Rows rows = book.query(fmt::format(R"sql(
    SELECT {} FROM matches CROSS JOIN seats ON id = match AND NOT over
    WHERE +league = ? AND number IS NULL AND NOT gone)sql",
                                     seat_columns),
                         league);
  while (rows.next()) {
    if (league::night_ref(rows.date(1), rows.maybe_number(11)) == night)
      seats.push_back(seat_in(rows));
  }
  return seats;
}

std::vector<Seat> seats_of_player(Transaction& book, Serial player) {
  return seats_where(book, "player = ? AND (total NOT NULL OR attendance)", player);
}

int next_number(Transaction& book, const Seat& seat) {
  const Serial league = seat.place.competition();
  const std::optional<int> week = seat.place.round();
  const std::string& team = seat.group();
  const std::string_view night = week
                                     ? "league = ?3 AND week = ?4 AND team IS ?5"
                                     : "date = ?6 AND rules = ?7 AND length = ?8 AND +league IS ?3";
  const auto last = book.find(
      fmt::format("SELECT max(number) FROM seats WHERE player IS ?1 AND match IS NOT ?2 "
                  "AND attendance != 1 AND {}",
                  night),
      unless_empty(seat.player), seat.match, unless_empty(league), week,
      week && !team.empty()
          ? std::optional(book.find("SELECT team FROM seats JOIN teams ON teams.serial = team "
                                    "WHERE seats.league = ? AND week = ? AND name = ?",
                                    league, week, team)
                              .value_or(0))
          : std::nullopt,
      seat.date, seat.rules.name(), seat.rules.frames());
  return static_cast<int>(last.value_or(0)) + 1;
}

std::vector<Seat> seats_in(Transaction& book, Serial league, DateRange dates) {
  std::vector<Seat> seats;
  Rows rows = book.query(fmt::format("SELECT {} FROM seats WHERE date BETWEEN ? AND ? AND league "
                                     "IS ? ORDER BY date, number, serial",
                                     seat_columns),
                         dates.from, dates.to, unless_empty(league));
  while (rows.next()) {
    if (bowling::Rules::named(rows.view(2))) seats.push_back(seat_in(rows));
  }
  return seats;
}

void for_each_game(Transaction& book, const GameFilter& filter,
                   const std::function<void(const Seat&)>& visit, bool with_others) {
  Rows rows = games_where(book, seat_columns, filter,
                          fmt::format("({} OR {} AND (attendance > 0 OR total NOT NULL AND team "
                                      "NOT NULL)) ORDER BY +date, serial",
                                      counts, with_others));
  while (rows.next()) visit(seat_in(rows));
}

std::vector<Seat> latest_games(Transaction& book, Serial player, std::string_view rules, int most) {
  // Knowing how many there are ends the walk back through the dates at the last of them.
  const auto all =
      book.find("SELECT games FROM tallies WHERE player = ? AND rules = ?", player, rules);
  std::vector<Seat> seats;
  Rows rows = games_where(book, seat_columns, {.rules = std::string(rules), .player = player},
                          fmt::format("{} ORDER BY date DESC", counts));
  while (std::ssize(seats) < std::min<Serial>(most, all.value_or(0)) && rows.next())
    seats.push_back(seat_in(rows));
  return seats;
}

void for_each_total(Transaction& book, const GameFilter& filter,
                    const std::function<void(const GameTotal&)>& visit) {
  Rows rows = games_where(
      book, "player, date, ifnull(league << 16 | ifnull(week, 0), 0), number, total, marks", filter,
      counts);
  while (rows.next()) {
    visit({rows.serial(0), rows.date(1), rows.serial(2), rows.number(3), rows.number(4),
           unpacked(rows.serial(5))});
  }
}

std::vector<std::string> crew_of(Transaction& book, const std::string& match, int seat) {
  return book.texts(
      "SELECT name FROM bakers JOIN players ON serial = player WHERE match = ? AND seat = ? ORDER "
      "BY place",
      match, seat);
}

bool has_baker_games(Transaction& book) {
  return book.find("SELECT 1 FROM seats WHERE player IS NULL AND team NOT NULL AND attendance = 0")
      .has_value();
}

std::vector<BakerShare> baker_shares(Transaction& book, const GameFilter& filter) {
  Rows rows =
      book.query(R"sql(
    SELECT bakers.player, balls, place, (SELECT count(*) FROM bakers crew WHERE crew.match = bakers.match AND crew.seat = bakers.seat), date
    FROM bakers CROSS JOIN seats USING (match, seat)
    WHERE total NOT NULL AND length = 10 AND rules = ?1 AND date BETWEEN ?2 AND ?3 AND ?4 IN (0, bakers.player) AND ?5 IN (0, league))sql",
                 filter.rules, filter.dates.from, filter.dates.to, filter.player, filter.league);
  return list_of(rows, [&](const Rows& row) {
    const bowling::Game game =
        intact(read(row.view(1), intact(bowling::Rules::named(filter.rules))));
    return BakerShare{row.serial(0), row.date(4), game, row.number(2), row.number(3)};
  });
}

std::map<Serial, Tally> tallies_before(Transaction& book, std::string_view rules, Date date) {
  std::map<Serial, Tally> tallies;
  for (const Rows& row :
       book.query("SELECT player, games, pins FROM tallies WHERE rules = ?", rules))
    tallies[row.serial(0)] = {row.serial(1), row.serial(2)};
  for_each_total(book, {std::string(rules), {.from = date}}, [&](const GameTotal& game) {
    --tallies[game.player].games;
    tallies[game.player].pins -= game.total;
  });
  return tallies;
}

std::optional<Date> night_before(Transaction& book, Serial league, Date date) {
  return nearest_night(book, league, date, true);
}

std::optional<Date> night_after(Transaction& book, Serial league, Date date) {
  return nearest_night(book, league, date, false);
}

std::vector<std::string> rules_in_use(Transaction& book) {
  return book.texts("SELECT DISTINCT rules FROM tallies WHERE seats > 0");
}

std::optional<Date> latest_night(Transaction& book, std::string_view rules) {
  Rows rows = games_where(book, "date", {std::string(rules)},
                          fmt::format("{} AND league IS NULL ORDER BY date DESC", counts));
  return rows.next() ? std::optional(rows.date(0)) : std::nullopt;
}

}  // namespace scorebook::book
